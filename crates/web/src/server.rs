//! Listens on the loopback address.

use crate::cache::Cache;
use crate::comparisons::Comparisons;
use crate::routes;
use crate::site::{Folders, Site};
use regent_app::batch::Reports;
use regent_app::live::Rulesets;
use regent_rules::Fault;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

pub struct Server {
    listener: TcpListener,
    site: Arc<Site>,
}

impl Server {
    pub fn bind(port: u16, rulesets: Rulesets, folders: Folders, reports: Reports) -> Result<Self, Fault> {
        if let Some(missing) = folders.runs.iter().find(|folder| !folder.is_dir()) {
            return Err(Fault::new("no such folder").in_file(missing.display(), None));
        }
        let taken =
            |error| Fault::new(format!("port {port} cannot be opened: {error}")).hint("name another with --port");
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(taken)?;
        let site = Site {
            port: listener.local_addr().map_err(taken)?.port(),
            reports,
            folders,
            rulesets,
            games: Cache::new(16),
            replays: Cache::new(4),
            comparisons: Comparisons::default(),
        };
        Ok(Self { listener, site: Arc::new(site) })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.site.port)
    }

    /// Serves until the process ends.
    pub fn run(self) -> Result<(), Fault> {
        let serve = || {
            self.listener.set_nonblocking(true)?;
            tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
                let listener = tokio::net::TcpListener::from_std(self.listener)?;
                // Otherwise the tail of an answer may wait 40 ms for an acknowledgement.
                let listener = axum::serve::ListenerExt::tap_io(listener, |stream| _ = stream.set_nodelay(true));
                axum::serve(listener, routes::router(self.site)).await
            })
        };
        serve().map_err(|error| Fault::new(format!("the server stopped: {error}")))
    }
}

//! Listens on the loopback address.

use crate::cache::{Cache, locked};
use crate::routes;
use crate::site::{Folders, Site};
use regent_app::batch::Reports;
use regent_app::lab::{Lab, Settings};
use regent_app::live::Rulesets;
use regent_rules::Fault;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tokio::sync::Notify;

pub const USUAL_PORT: u16 = 4747;

pub struct Server {
    listener: TcpListener,
    site: Arc<Site>,
}

fn draw_secret() -> Result<String, Fault> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| Fault::new(format!("no secret can be drawn: {error}")))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

impl Server {
    /// On the first of the ports that is free.
    pub fn bind(
        ports: &[u16],
        rulesets: Rulesets,
        settings: Settings,
        folders: Folders,
        reports: Reports,
    ) -> Result<Self, Fault> {
        if let Some(missing) = folders.runs.iter().find(|folder| !folder.is_dir()) {
            return Err(Fault::new("no such folder").in_file(missing.display(), None));
        }
        let taken =
            |error| Fault::new(format!("port {} cannot be opened: {error}", ports[0])).hint("name another with --port");
        let addresses: Vec<_> = ports.iter().map(|&port| (Ipv4Addr::LOCALHOST, port).into()).collect();
        let listener = TcpListener::bind::<&[_]>(&addresses).map_err(taken)?;
        let site = Site {
            port: listener.local_addr().map_err(taken)?.port(),
            secret: draw_secret()?,
            lab: Lab::new(rulesets, settings, reports, folders.runs, folders.out),
            saves: folders.saves,
            games: Cache::new(16),
            replays: Cache::new(4),
            last_request: Mutex::new(Instant::now()),
            quit: Notify::new(),
        };
        Ok(Self { listener, site: Arc::new(site) })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.site.port)
    }

    pub fn secret(&self) -> &str {
        &self.site.secret
    }

    /// The address that hands the secret to the page. A browser sends no server what follows the `#`.
    pub fn lab_url(&self) -> String {
        format!("{}#/key/{}", self.url(), self.secret())
    }

    /// For a server that nobody can see: it ends once no page has been open for so long, and no job is left.
    pub fn quit_when_idle(&self, patience: Duration) {
        let site = self.site.clone();
        std::thread::spawn(move || {
            while site.lab.is_busy() || locked(&site.last_request).elapsed() < patience {
                std::thread::sleep(patience / 10);
            }
            site.quit.notify_one();
        });
    }

    /// Serves until the page says to quit, or the process ends.
    pub fn run(self) -> Result<(), Fault> {
        let serve = || {
            self.listener.set_nonblocking(true)?;
            tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
                let listener = tokio::net::TcpListener::from_std(self.listener)?;
                // Otherwise the tail of an answer may wait 40 ms for an acknowledgement.
                let listener = axum::serve::ListenerExt::tap_io(listener, |stream| _ = stream.set_nodelay(true));
                let site = self.site.clone();
                axum::serve(listener, routes::router(self.site))
                    .with_graceful_shutdown(async move { site.quit.notified().await })
                    .await
            })
        };
        serve().map_err(|error| Fault::new(format!("the server stopped: {error}")))
    }
}

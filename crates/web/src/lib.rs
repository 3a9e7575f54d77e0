//! The local site: Explore, Watch and Play. Internal to Regent, but for its routes and its saves, which are public.
//!
//! The server knows the rules and decides everything. The client draws what it is sent, and sends back the commands
//! that it was offered.

mod board;
mod catalogue;
mod explore;
mod feed;
mod names;
mod open;
mod play;
mod problem;
mod routes;
mod scene;
mod seat;
mod setup;
mod shelf;
mod watch;

pub use seat::Seat;

use regent_formats::Recipe;
use regent_rules::{Fault, Ruleset, Source};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

/// What the command line lends to the site, so that the two give the same answers.
#[derive(Clone, Copy)]
pub struct Lab {
    /// The JSON document of a command line, less the program's name.
    pub answer: fn(&[String]) -> Result<serde_json::Value, Vec<Fault>>,
}

/// Beside the rules, all that the server may read or write.
pub struct Folders {
    /// Each is a run's folder, or holds some.
    pub runs: Vec<PathBuf>,
    pub saves: PathBuf,
    /// For the runs that it starts.
    pub out: PathBuf,
}

struct Site {
    port: u16,
    lab: Lab,
    folders: Folders,
    shelf: shelf::Shelf,
    games: open::Open<play::Session>,
    replays: open::Open<watch::Replay>,
    comparisons: explore::Comparisons,
}

pub struct Server {
    listener: TcpListener,
    site: Arc<Site>,
}

impl Server {
    /// `source` and `rules` are the recipe's, which the site offers before the built-ins.
    pub fn bind(
        port: u16,
        recipe: Recipe,
        source: Source,
        rules: Ruleset,
        folders: Folders,
        lab: Lab,
    ) -> Result<Self, Fault> {
        if let Some(missing) = folders.runs.iter().find(|folder| !folder.is_dir()) {
            return Err(Fault::new("no such folder").in_file(missing.display(), None));
        }
        let taken =
            |error| Fault::new(format!("port {port} cannot be opened: {error}")).hint("name another with --port");
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(taken)?;
        let site = Site {
            port: listener.local_addr().map_err(taken)?.port(),
            lab,
            folders,
            shelf: shelf::Shelf::new(recipe, source, rules),
            games: open::Open::new(16),
            replays: open::Open::new(4),
            comparisons: explore::Comparisons::default(),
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

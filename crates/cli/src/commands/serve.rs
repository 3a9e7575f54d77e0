//! `regent serve`: starts the local site.

use crate::console::Console;
use crate::flags::{REPORTS, RulesFlags};
use crate::outcome::{Outcome, Verdict};
use clap::Args;
use regent_app::live::Rulesets;
use regent_web::{Folders, Server};
use serde_json::json;
use std::path::PathBuf;

#[derive(Args)]
pub struct Serve {
    /// A run's folder, or a folder of them; repeatable
    #[arg(value_name = "DIR", default_value = ".")]
    runs: Vec<PathBuf>,
    /// The port on 127.0.0.1; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 4747)]
    port: u16,
    /// Where games are saved
    #[arg(long, value_name = "DIR", default_value = "regent-saves")]
    saves: PathBuf,
    /// Where the comparisons that are started in the browser keep their runs
    #[arg(long, value_name = "DIR", default_value = "regent-runs")]
    out: PathBuf,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Serve {
    pub fn run(self, console: &Console) -> Outcome {
        let rulesets = Rulesets::open(self.rules.recipe(), console)?;
        let folders = Folders { runs: self.runs, saves: self.saves, out: self.out };
        let server = Server::bind(self.port, rulesets, folders, REPORTS)?;
        let url = server.url();
        console.answer(&json!({ "url": url }), || format!("Regent is at {url}  (Ctrl+C stops it)"))?;
        server.run()?;
        Ok(Verdict::Done)
    }
}

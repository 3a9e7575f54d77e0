//! `regent serve`: starts the local site.

use crate::console::Console;
use crate::desktop::open_in_browser;
use crate::flags::{REPORTS, RulesFlags};
use crate::outcome::{Outcome, Verdict};
use clap::Args;
use regent_app::lab::Settings;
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
    #[arg(long, value_name = "N", default_value_t = regent_web::USUAL_PORT)]
    port: u16,
    /// Open the site in your browser
    #[arg(long)]
    open: bool,
    /// Where games are saved
    #[arg(long, value_name = "DIR", default_value = "regent-saves")]
    saves: PathBuf,
    /// Where the jobs that are started in the browser keep their runs
    #[arg(long, value_name = "DIR", default_value = "regent-runs")]
    out: PathBuf,
    /// Your copy of the program Cv4HeadlessMiniEngine, for jobs in the real Civ4 [default: engine_path in your settings]
    #[arg(long, value_name = "PROGRAM")]
    engine_path: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Serve {
    pub fn run(self, console: &Console) -> Outcome {
        let rulesets = Rulesets::open(self.rules.recipe(), console)?;
        let mut settings = Settings::read()?;
        settings.engine_path = self.engine_path.or(settings.engine_path);
        let folders = Folders { runs: self.runs, saves: self.saves, out: self.out };
        let server = Server::bind(&[self.port], rulesets, settings, folders, REPORTS)?;
        let (url, lab) = (server.url(), server.lab_url());
        console.answer(&json!({ "url": url, "lab": lab, "secret": server.secret() }), || {
            format!("Regent is at {url}  (Ctrl+C stops it)\nTo open mods, start jobs and apply patches, go in by {lab}")
        })?;
        if self.open {
            open_in_browser(console, &lab);
        }
        server.run()?;
        Ok(Verdict::Done)
    }
}

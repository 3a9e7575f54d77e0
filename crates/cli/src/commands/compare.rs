//! `regent compare`.

use crate::console::Console;
use crate::flags::{BatchFlags, ConfirmFlags};
use crate::outcome::Outcome;
use crate::print::print_played;
use crate::text::findings;
use clap::{Args, value_parser};
use regent_app::batch::MOST_GAMES;
use regent_app::compare::{CompareRequest, USUAL_PRECISION, compare};
use regent_app::input::tolerance;
use std::path::PathBuf;

#[derive(Args)]
#[command(group = clap::ArgGroup::new("other").required(true).multiple(true).args(["against", "changes", "sweep"]))]
pub struct Compare {
    /// The baseline: another folder or file, a built-in, or a git revision of --rules
    #[arg(long, value_name = "PATH|REVISION")]
    against: Option<String>,
    /// A change to try: a key as for --set, option=NAME, or a flag of the game setup such as level=deity; repeatable
    #[arg(long = "change", value_name = "KEY=VALUE")]
    changes: Vec<String>,
    /// Try each of several values, and draw the response
    #[arg(long, value_name = "KEY=A,B,C")]
    sweep: Option<String>,
    /// Exit with status 1 on such a change: changed, 'medieval>5', '|arrival|>5%' or 'wars<-2'; repeatable
    #[arg(long = "fail-if", value_name = "CHECK")]
    checks: Vec<String>,
    /// The most pairs of games to play, for each value of a sweep [default: 200; 48 of the real Civ4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: Option<u64>,
    /// An arrival is settled once its change is known to so many percent of it, or to a third of the change
    #[arg(long, value_name = "PERCENT", default_value_t = USUAL_PRECISION, value_parser = tolerance)]
    precision: f64,
    /// Stop each game once its players have entered this era, and compare the arrivals alone
    #[arg(long, value_name = "ERA")]
    until: Option<String>,
    /// Print the summary for a pull request in place of the text, or write it to a file
    #[arg(long, value_name = "FILE", num_args = 0..=1)]
    markdown: Option<Option<PathBuf>>,
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    engine: ConfirmFlags,
}

impl Compare {
    pub fn run(self, console: &Console) -> Outcome {
        let Self { against, changes, sweep, checks, games, precision, until, markdown, batch, engine } = self;
        let prints_markdown = markdown == Some(None);
        let request = CompareRequest {
            against,
            changes,
            sweep,
            checks,
            games,
            precision,
            until,
            markdown_file: markdown.flatten(),
            batch: batch.request(),
            engine: engine.request(),
        };
        print_played(console, &compare(&request, console)?, |found, folder| match &found.comparison {
            Some(comparison) if prints_markdown => comparison.markdown(found),
            _ => findings(found, folder),
        })
    }
}

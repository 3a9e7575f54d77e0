//! `regent calibrate`.

use crate::console::Console;
use crate::flags::{BatchFlags, ConfirmFlags, SeatFlags};
use crate::outcome::Outcome;
use crate::print::{print_played, print_real_games};
use crate::text::findings;
use clap::{Args, ValueEnum, value_parser};
use regent_app::batch::MOST_GAMES;
use regent_app::calibrate::{CalibrateRequest, LadderRequest, ObservedRequest, advise, calibrate};
use regent_app::input::{share, tolerance};
use regent_study::analysis::calibrate::{Method, Route};
use std::path::PathBuf;

#[derive(Args)]
pub struct Calibrate {
    /// The turn on which an era should arrive, such as medieval=140 or medieval=30%; repeatable
    #[arg(long = "target", value_name = "ERA=TURN")]
    targets: Vec<String>,
    /// A file with one ERA=TURN a line, or calendar: the turns on which the speed's calendar ends the eras
    #[arg(long = "targets", value_name = "FILE|calendar")]
    target_file: Option<PathBuf>,
    /// With --targets calendar: the checkpoints to take the turns from, as for regent calendar
    #[arg(long, value_name = "FILE")]
    checkpoints: Option<String>,
    /// By how many percent of its target an arrival may be early or late [default: 5; 20 with --ladder]
    #[arg(long, value_name = "PERCENT", value_parser = tolerance)]
    tolerance: Option<f64>,
    /// How much of a change in tech costs the production costs take too: 0.9 or 90% [default: 0; 0.9 for Caveman2Cosmos]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    build_share: Option<f64>,
    /// The most games to play, the search and the confirmation together [default: 2000; 20000 with --ladder; 400 of the real Civ4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: Option<u64>,
    /// With a real engine: the value to move for the first target, then for the next [default for freeciv: sciencebox]
    #[arg(long = "knob", value_name = "KEY")]
    knobs: Vec<String>,
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    engine: ConfirmFlags,
    #[command(flatten)]
    observed: ObservedFlags,
    #[command(flatten)]
    ladder: LadderFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum MethodFlag {
    Fit,
    Ratio,
}

#[derive(Args)]
#[command(next_help_heading = "Real games")]
pub struct ObservedFlags {
    /// Calibrate from real games: logs, tables, and the folders of earlier rounds
    #[arg(long = "observed", value_name = "FILE", num_args = 1.., conflicts_with = "confirm_with")]
    files: Vec<PathBuf>,
    /// fit uses every game so far; ratio is the hand method, cost times target over observed [default: fit]
    #[arg(long, value_enum, requires = "files")]
    method: Option<MethodFlag>,
    /// The power by which arrival follows cost, in place of what simulated games give, or else 0.6
    #[arg(long, value_name = "POWER", requires = "files", value_parser = exponent)]
    exponent: Option<f64>,
    /// By how many percent one game's arrival varies, until the games show it themselves [default: 20]
    #[arg(long, value_name = "PERCENT", requires = "files", value_parser = tolerance)]
    spread: Option<f64>,
    /// The techs on the usual route to the first target, or none for no adjustment [default: counted from the files]
    #[arg(long, value_name = "TECHS|none", requires = "files", value_parser = route)]
    route: Option<Route>,
    /// Count the games that seem to have been played on other values than the files hold
    #[arg(long, requires = "files")]
    keep_doubtful: bool,
    #[command(flatten)]
    seats: SeatFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Difficulty levels")]
pub struct LadderFlags {
    /// Tune the difficulty levels: to even steps, or to each --target LEVEL=RATIO or LEVEL=WINS%
    #[arg(long, conflicts_with_all = ["checkpoints", "build_share", "knobs", "level", "who"])]
    ladder: bool,
    /// The fields to tune [default: every played number that differs between the two ends]
    #[arg(long = "field", alias = "fields", value_name = "A,B", value_delimiter = ',', requires = "ladder")]
    fields: Vec<String>,
    /// Levels to leave alone, beside the two ends. The steps between each two are evened
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "ladder", conflicts_with_all = ["targets", "target_file"])]
    keep: Vec<String>,
    /// Add a level of this name, halfway between its neighbours unless it has a target
    #[arg(long, value_name = "NAME", requires_all = ["ladder", "after"])]
    insert: Option<String>,
    /// The level that the new one follows
    #[arg(long, value_name = "LEVEL", requires = "insert")]
    after: Option<String>,
    /// With --insert: even all the steps, and not only the new level's two
    #[arg(long, requires = "ladder", conflicts_with_all = ["targets", "target_file"])]
    even: bool,
}

impl Calibrate {
    pub fn run(self, console: &Console) -> Outcome {
        let Self { targets, target_file, checkpoints, tolerance, build_share, games, knobs, .. } = self;
        let request = CalibrateRequest {
            targets,
            target_file,
            checkpoints,
            tolerance,
            build_share,
            games,
            knobs,
            batch: self.batch.request(),
            engine: self.engine.request(),
            ladder: self.ladder.request(),
        };
        match self.observed.request() {
            Some(observed) => print_real_games(console, &advise(request, &observed, console)?),
            None => print_played(console, &calibrate(&request, console)?, findings),
        }
    }
}

impl ObservedFlags {
    fn request(self) -> Option<ObservedRequest> {
        let Self { files, method, exponent, spread, route, keep_doubtful, seats } = self;
        let method = if method == Some(MethodFlag::Ratio) { Method::Ratio } else { Method::Fit };
        let request = ObservedRequest { files, method, exponent, spread, route, keep_doubtful, humans: seats.humans };
        (!request.files.is_empty()).then_some(request)
    }
}

impl LadderFlags {
    fn request(self) -> Option<LadderRequest> {
        let Self { ladder, fields, keep, insert, after, even } = self;
        ladder.then_some(LadderRequest { fields, keep, insert, after, even })
    }
}

fn exponent(given: &str) -> Result<f64, &'static str> {
    given.parse().ok().filter(|power| (0.05..=3.0).contains(power)).ok_or("give a power from 0.05 to 3")
}

fn route(given: &str) -> Result<Route, &'static str> {
    let techs = given.parse().ok().filter(|techs| (1.0..=1e5).contains(techs)).map(Route::Given);
    techs.or((given == "none").then_some(Route::Ignored)).ok_or("give a count of techs, or none")
}

//! One module for each command: its flags, its call to `regent_app`, and its answer as text.

mod apply;
mod balance;
mod bench;
mod calendar;
mod calibrate;
mod compare;
mod completions;
mod explain;
mod fidelity;
mod init;
mod inspect;
mod leaders;
mod levels;
mod observe;
mod recorder;
mod replay;
mod schema;
mod serve;
mod simulate;
mod tune;
mod undo;
mod work;

use crate::console::Console;
use crate::outcome::Outcome;
use apply::Apply;
use balance::Balance;
use bench::Bench;
use calendar::Calendar;
use calibrate::Calibrate;
use clap::Subcommand;
use compare::Compare;
use completions::Completions;
use explain::Explain;
use fidelity::Fidelity;
use init::Init;
use inspect::Inspect;
use leaders::Leaders;
use levels::Levels;
use observe::Observe;
use recorder::Recorder;
use regent_app::project::Setting;
use replay::Replay;
use schema::Schema;
use serve::Serve;
use simulate::Simulate;
use tune::Tune;
use undo::Undo;
use work::Work;

#[derive(Subcommand)]
pub enum Command {
    /// Look at a mod and write its regent.toml, so that later commands need no flags
    Init(Init),
    /// Show what was loaded, from where, and which fields a simulation leaves out
    Inspect(Inspect),
    /// Give one exact number, with each step traced to a file and line
    Explain(Explain),
    /// Show what each difficulty level gives the human and the AI, or measure the levels in play
    Levels(Levels),
    /// Show the leaders side by side, put one into words, or measure them in a tournament
    Leaders(Leaders),
    /// Show the dates on which the eras end on each game speed, or fit a new calendar
    Calendar(Calendar),
    /// Play many games: when the eras arrive, who wins, how many wars there are
    Simulate(Simulate),
    /// Play the same maps with and without a change, and tell what it does
    Compare(Compare),
    /// Find the costs at which eras arrive on the turns that you name, or even out the levels, and confirm that on fresh games
    Calibrate(Box<Calibrate>),
    /// Rank the units, buildings, traits or others of a kind by what a player gains from having each
    Balance(Balance),
    /// Find the value at which a thing is worth so much, or as much as another, and confirm that on fresh games
    Tune(Tune),
    /// Add a Python module to a Civ4 mod, so that your own games write records for observe
    Recorder(Recorder),
    /// Read real games' logs, or a typed table, into game records
    Observe(Observe),
    /// Write the edits of a calibration or a fitted calendar, or values of your own, into the rule files
    Apply(Apply),
    /// Take back the last apply, byte for byte
    Undo(Undo),
    /// Play a run's game again from the rules that the run kept, and check that it ends the same or tell its story
    Replay(Replay),
    #[command(hide = true)]
    Work(Work),
    /// Open the lab in a browser: study and patch a mod, watch games and play them
    Serve(Serve),
    /// Hold simulated games against figures from real ones
    Fidelity(Fidelity),
    /// Play fixed games, and print their state hash and the speed
    Bench(Bench),
    /// Print the JSON Schema of a project file, a .toml ruleset or a game record
    Schema(Schema),
    /// Print a script with which a shell completes commands and flags
    Completions(Completions),
}

impl Command {
    /// `marks` are the project's intended findings, and `program` describes the whole command line.
    pub fn run(self, console: &Console, marks: Vec<Setting>, program: clap::Command) -> Outcome {
        match self {
            Self::Init(command) => command.run(console),
            Self::Inspect(command) => command.run(console, marks),
            Self::Explain(command) => command.run(console),
            Self::Levels(command) => command.run(console),
            Self::Leaders(command) => command.run(console),
            Self::Calendar(command) => command.run(console),
            Self::Simulate(command) => command.run(console),
            Self::Compare(command) => command.run(console),
            Self::Calibrate(command) => command.run(console),
            Self::Balance(command) => command.run(console),
            Self::Tune(command) => command.run(console),
            Self::Recorder(command) => command.run(console),
            Self::Observe(command) => command.run(console),
            Self::Apply(command) => command.run(console),
            Self::Undo(command) => command.run(console),
            Self::Replay(command) => command.run(console),
            Self::Work(command) => command.run(),
            Self::Serve(command) => command.run(console),
            Self::Fidelity(command) => command.run(console),
            Self::Bench(command) => command.run(console),
            Self::Schema(command) => command.run(console),
            Self::Completions(command) => command.run(console, program),
        }
    }
}

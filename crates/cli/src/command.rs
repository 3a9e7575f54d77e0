//! The command line: which commands there are, and what status each ending gives.

use crate::bench::Bench;
use crate::calendar::Calendar;
use crate::console::Console;
use crate::explain::Explain;
use crate::fidelity::Fidelity;
use crate::inspect::Inspect;
use crate::lab::LabCommand;
use crate::leaders::Leaders;
use crate::levels::Levels;
use crate::outcome::{BAD_INPUT, Outcome, Verdict};
use crate::serve::Serve;
use clap::{Parser, Subcommand};
use std::ffi::OsString;

const STATUS_HELP: &str = "Exit status: 0 done, 1 a target was missed or a check failed, 2 bad input.";

#[derive(Parser)]
#[command(name = "regent", version, about, after_help = STATUS_HELP)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON document on standard output
    #[arg(long, global = true, help_heading = "Output")]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Show what was loaded, from where, and which fields a simulation leaves out
    Inspect(Inspect),
    /// Give one exact number, with each step traced to a file and line
    Explain(Explain),
    /// Show what each difficulty level gives the human and the AI, or measure the ladder
    Levels(Levels),
    /// Show the leaders side by side, put one into words, or measure them in a tournament
    Leaders(Leaders),
    /// Count the eras' techs, hold each speed's dates against them, or fit new calendar rows
    Calendar(Calendar),
    #[command(flatten)]
    Lab(LabCommand),
    /// Explore the rules, watch games and play them in a browser
    Serve(Serve),
    /// Hold simulated games against figures from real ones
    Fidelity(Fidelity),
    /// Play fixed games, and print their state hash and the speed
    Bench(Bench),
}

impl Command {
    fn run(self, console: Console) -> Outcome {
        match self {
            Self::Inspect(command) => command.run(console),
            Self::Explain(command) => command.run(console),
            Self::Levels(command) => command.run(console),
            Self::Leaders(command) => command.run(console),
            Self::Calendar(command) => command.run(console),
            Self::Lab(command) => command.run(console),
            Self::Serve(command) => command.run(console),
            Self::Fidelity(command) => command.run(console),
            Self::Bench(command) => command.run(console),
        }
    }
}

pub fn run(arguments: Vec<OsString>) -> u8 {
    let line = match CommandLine::try_parse_from(arguments) {
        Ok(line) => line,
        Err(error) => {
            // Help that cannot be printed has nowhere else to go.
            let _ = error.print();
            return if error.use_stderr() { BAD_INPUT } else { Verdict::Done.status() };
        }
    };
    let console = Console { json: line.json };
    match line.command.run(console) {
        Ok(verdict) => verdict.status(),
        Err(failure) => {
            console.errors(&failure.faults);
            BAD_INPUT
        }
    }
}

/// The JSON document that a command line answers with. Nothing is printed.
pub fn document(arguments: &[String]) -> Result<serde_json::Value, Vec<regent_rules::Fault>> {
    let line = CommandLine::try_parse_from(["regent".to_owned()].iter().chain(arguments));
    let line =
        line.map_err(|error| vec![regent_rules::Fault::new(error.to_string().lines().next().unwrap_or_default())])?;
    let (outcome, document) = Console::capture(|console| line.command.run(console));
    outcome.map(|_| document).map_err(|failure| failure.faults)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn no_two_flags_of_a_command_clash() {
        super::CommandLine::command().debug_assert();
    }
}

//! The command line: which commands there are, and what status each ending gives.

use crate::bench::Bench;
use crate::calendar::Calendar;
use crate::completions::Completions;
use crate::console::Console;
use crate::explain::Explain;
use crate::fidelity::Fidelity;
use crate::init::Init;
use crate::inspect::Inspect;
use crate::lab::LabCommand;
use crate::leaders::Leaders;
use crate::levels::Levels;
use crate::outcome::{BAD_INPUT, Outcome, Verdict};
use crate::project::{self, ProjectFlags, Setting};
use crate::schema::Schema;
use crate::serve::Serve;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use regent_rules::Fault;
use regent_web::Lab;
use std::ffi::OsString;

const STATUS_HELP: &str =
    "Exit status: 0 done, 1 a target was missed, a check failed or there is no forecast, 2 bad input.";

#[derive(Parser)]
#[command(name = "regent", version, about)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON document on standard output
    #[arg(long, global = true, help_heading = "Output")]
    json: bool,
    #[command(flatten)]
    project: ProjectFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Look at a mod and write its regent.toml, so that later commands need no flags
    Init(Init),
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
    /// Print the JSON Schema of a project file, a native ruleset or a game record
    Schema(Schema),
    /// Print a script with which a shell completes commands and flags
    Completions(Completions),
}

impl Command {
    fn run(self, console: Console, marks: &[Setting]) -> Outcome {
        match self {
            Self::Init(command) => command.run(console),
            Self::Inspect(command) => command.run(console, marks),
            Self::Explain(command) => command.run(console),
            Self::Levels(command) => command.run(console),
            Self::Leaders(command) => command.run(console),
            Self::Calendar(command) => command.run(console),
            Self::Lab(command) => command.run(console),
            Self::Serve(command) => command.run(console, Lab { answer: document }),
            Self::Fidelity(command) => command.run(console),
            Self::Bench(command) => command.run(console),
            Self::Schema(command) => command.run(console),
            Self::Completions(command) => command.run(console, CommandLine::command()),
        }
    }
}

pub fn run(arguments: Vec<OsString>) -> u8 {
    let (line, matches) = match parse(&arguments) {
        Ok(parsed) => parsed,
        Err(error) => {
            // Help that cannot be printed has nowhere else to go.
            let _ = error.print();
            return if error.use_stderr() { BAD_INPUT } else { Verdict::Done.status() };
        }
    };
    let console = Console { json: line.json };
    match run_in_project(console, &arguments, &line.project, &matches) {
        Ok(verdict) => verdict.status(),
        Err(failure) => {
            console.errors(&failure.faults);
            failure.status
        }
    }
}

fn parse(arguments: &[OsString]) -> Result<(CommandLine, ArgMatches), clap::Error> {
    let matches = crate::examples::add_to(CommandLine::command(), STATUS_HELP).try_get_matches_from(arguments)?;
    Ok((CommandLine::from_arg_matches(&matches)?, matches))
}

/// Reads the line again, with the project's settings before its own flags.
fn run_in_project(console: Console, arguments: &[OsString], project: &ProjectFlags, typed: &ArgMatches) -> Outcome {
    let program = CommandLine::command();
    let (name, typed) = typed.subcommand().expect("a command is required");
    let settings = project.settings(console, program.find_subcommand(name).expect("it was just parsed"), typed)?;
    // Marks keep their lines, for the warning about one that matches nothing.
    let (marks, settings): (Vec<_>, Vec<_>) = settings.into_iter().partition(|it| it.key.name == "intended");
    let is_name = |&at: &usize| arguments[at] == name && arguments[at - 1] != "--project";
    let (start, flags) = arguments.split_at((1..arguments.len()).find(is_name).map_or(arguments.len(), |at| at + 1));
    let with = |settings: &[Setting]| {
        parse(&[start, &settings.iter().map(|it| it.flag().into()).collect::<Vec<_>>(), flags].concat())
    };
    let (line, matches) = with(&settings).map_err(|error| {
        let culprit = (0..settings.len()).find(|&last| with(&settings[..=last]).is_err());
        Fault { place: culprit.map(|at| settings[at].place.clone()), ..crate::flags::refusal(&error) }
    })?;
    let flags = matches.subcommand_matches(name).expect("the command is the same");
    line.command.run(console, &marks).map_err(|failure| project::blame(failure, &settings, flags))
}

/// The JSON document that a command line answers with. Nothing is printed, and no project file is read.
fn document(arguments: &[String]) -> Result<serde_json::Value, Vec<Fault>> {
    let line = CommandLine::try_parse_from(["regent".to_owned()].iter().chain(arguments));
    let line = line.map_err(|error| vec![crate::flags::refusal(&error)])?;
    let (outcome, document) = Console::capture(|console| line.command.run(console, &[]));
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

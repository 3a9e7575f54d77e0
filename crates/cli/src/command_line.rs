//! Parses the command line, adds the project's settings to it, and picks the exit status.

use crate::commands::Command;
use crate::console::Console;
use crate::desktop;
use crate::flags::{ProjectFlags, RulesFlags, refusal, slips};
use crate::outcome::{BAD_INPUT, Outcome, Verdict};
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};
use regent_app::problem::Problem;
use regent_app::project::{Setting, blame};
use regent_rules::Fault;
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

pub fn run(arguments: Vec<OsString>) -> u8 {
    if arguments.len() == 1 && desktop::is_double_click() {
        let console = &Console::new(false);
        return status(console, desktop::run(console));
    }
    let (line, matches) = match parse(&arguments) {
        Ok(parsed) => parsed,
        Err(error) => {
            let words: Vec<String> = arguments.iter().map(|it| it.to_string_lossy().into()).collect();
            if let Some(advice) = slips::advice(&words, &error) {
                return status(&Console::new(false), Err(refusal(&error).hint(advice).into()));
            }
            // Help that cannot be printed has nowhere else to go.
            let _ = error.print();
            return if error.use_stderr() { BAD_INPUT } else { Verdict::Done as u8 };
        }
    };
    let console = &Console::new(line.json);
    status(console, run_in_project(console, &arguments, &line.project, &matches))
}

fn status(console: &Console, outcome: Outcome) -> u8 {
    match outcome {
        Ok(verdict) => verdict as u8,
        Err(problem) => {
            console.errors(&problem.faults);
            BAD_INPUT
        }
    }
}

fn parse(arguments: &[OsString]) -> Result<(CommandLine, ArgMatches), clap::Error> {
    let matches = crate::examples::add_to(CommandLine::command(), STATUS_HELP).try_get_matches_from(arguments)?;
    Ok((CommandLine::from_arg_matches(&matches)?, matches))
}

/// Reads the line again, with the project's settings before its own flags.
fn run_in_project(console: &Console, arguments: &[OsString], project: &ProjectFlags, typed: &ArgMatches) -> Outcome {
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
        Fault { place: culprit.map(|at| settings[at].place.clone()), ..refusal(&error) }
    })?;
    let flags = matches.subcommand_matches(name).expect("the command is the same");
    let rules = || RulesFlags::from_arg_matches(flags).ok().map(RulesFlags::recipe);
    line.command.run(console, marks, program).map_err(|problem| point_to_help(blame(problem, &settings, rules), name))
}

/// For a fault that neither says what to do nor names a file to correct.
fn point_to_help(mut problem: Problem, command: &str) -> Problem {
    let help = match command {
        "explain" => "`regent explain all` lists each rule with its inputs".into(),
        _ => format!("`regent {command} --help` says what it takes"),
    };
    let is_in_no_file = |fault: &Fault| fault.place.as_ref().is_none_or(|place| place.file.starts_with("--"));
    let bare = problem.faults.iter_mut().filter(|fault| fault.hint.is_none() && is_in_no_file(fault));
    bare.for_each(|fault| fault.hint = Some(help.clone()));
    problem
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn no_two_flags_of_a_command_clash() {
        super::CommandLine::command().debug_assert();
    }
}

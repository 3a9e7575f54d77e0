//! Which project file a command line goes by, and which of its settings the command takes.

use super::keys::{Section, Shape};
use super::{FILE_NAME, Setting, are_same_rules, file, is_builtin};
use crate::console::Console;
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command};
use regent_formats::DEFAULT_RULES;
use regent_rules::Fault;
use std::path::{Path, PathBuf};

/// The others work on a run, which remembers its own rules, or on none. The bench's games are fixed.
const COMMANDS: [&str; 11] = [
    "inspect",
    "explain",
    "levels",
    "leaders",
    "calendar",
    "simulate",
    "compare",
    "calibrate",
    "observe",
    "serve",
    "fidelity",
];
/// These flags add to the file's list. Any other replaces the setting.
const ADDING: [&str; 3] = ["set", "option", "intended"];

#[derive(Args)]
#[command(next_help_heading = "Project")]
pub struct ProjectFlags {
    /// The project file, or its folder [default: the nearest regent.toml, here or above]
    #[arg(long, global = true, value_name = "FILE")]
    project: Option<PathBuf>,
    /// Read no project file
    #[arg(long, global = true, conflicts_with = "project")]
    no_project: bool,
}

impl ProjectFlags {
    /// The settings that stand in for flags which `matches` lacks.
    pub fn settings(&self, console: Console, command: &Command, matches: &ArgMatches) -> Result<Vec<Setting>, Fault> {
        let line = Line { command, matches };
        let named = self.project.as_ref().map(|path| if path.is_dir() { path.join(FILE_NAME) } else { path.clone() });
        let sets_values = command.get_name() == "apply" && line.gives("set");
        let is_wanted = !self.no_project && (sets_values || COMMANDS.contains(&command.get_name()));
        let Some(path) = named.or_else(|| is_wanted.then(nearest).flatten()) else { return Ok(Vec::new()) };
        let mut settings = file::read(&path)?;
        let own = settings.iter().find(|it| it.key.flag == "rules").map_or(DEFAULT_RULES, |it| &it.value);
        // One mod's base, levels and eras mean nothing to another.
        if !is_wanted || (self.project.is_none() && line.rules().is_some_and(|given| !are_same_rules(given, own))) {
            console.progress(format_args!("{} is for other rules, and is not used.", path.display()));
            return Ok(Vec::new());
        }
        console.progress(format_args!("Using {}.", path.display()));
        settings.retain(|setting| line.takes(setting));
        settings.iter().try_for_each(check_path)?;
        Ok(settings)
    }
}

/// The same flags, for a command that needs only to know where the project is.
#[derive(Args)]
pub struct ProjectFolder {
    #[arg(from_global)]
    project: Option<PathBuf>,
    #[arg(from_global)]
    no_project: bool,
}

impl ProjectFolder {
    /// The working folder, and then the project's if that is another.
    pub fn and_here(&self) -> Vec<PathBuf> {
        let named = self.project.as_ref().map(|path| if path.is_dir() { path.join(FILE_NAME) } else { path.clone() });
        let file = named.or_else(|| nearest().filter(|_| !self.no_project));
        let folder = file.as_deref().and_then(Path::parent).filter(|folder| !folder.as_os_str().is_empty());
        [Path::new(".")].into_iter().chain(folder).map(Path::to_owned).collect()
    }
}

fn nearest() -> Option<PathBuf> {
    let here = std::env::current_dir().ok()?;
    let folder = here.ancestors().find(|folder| folder.join(FILE_NAME).is_file())?;
    Some(if folder == here { FILE_NAME.into() } else { folder.join(FILE_NAME) })
}

/// Only of a setting in use, since a flag may make up for a folder that this computer lacks.
fn check_path(Setting { key, value, place }: &Setting) -> Result<(), Fault> {
    if key.shape != Shape::Path || is_builtin(value) || Path::new(value).exists() {
        return Ok(());
    }
    let fault = Fault::new(format!("{value} is no folder, file or built-in ruleset")).at(place.clone());
    Err(fault.hint(format!("a path starts in this file's folder, and --{} overrides it", key.flag)))
}

/// A command, and what was typed for it.
struct Line<'a> {
    command: &'a Command,
    matches: &'a ArgMatches,
}

impl Line<'_> {
    fn id(&self, flag: &str) -> Option<&str> {
        self.command.get_arguments().find(|it| it.get_long() == Some(flag)).map(|it| it.get_id().as_str())
    }

    fn gives(&self, flag: &str) -> bool {
        self.id(flag).is_some_and(|id| self.matches.value_source(id) == Some(ValueSource::CommandLine))
    }

    fn rules(&self) -> Option<&String> {
        self.gives("rules").then(|| self.matches.get_one("rules")).flatten()
    }

    fn takes(&self, Setting { key, .. }: &Setting) -> bool {
        let name = self.command.get_name();
        let flag = key.flag;
        let is_of_ladder = name == "levels" || self.gives("ladder");
        let suits = match (key.section, flag) {
            (Section::Targets, _) => !is_of_ladder && !self.gives("targets"),
            (Section::Calibration, _) => !is_of_ladder && name == "calibrate",
            // The project's overrides are for trying values, and are not to be written into the files.
            (_, "set") => name != "apply",
            (_, "intended") => self.gives("check"),
            // A ladder and a tournament fill their own seats, and a calendar covers every speed.
            (_, "level") => !is_of_ladder,
            (_, "human-seats" | "who") => !is_of_ladder && name != "leaders",
            (_, "leaders") => name != "leaders",
            (_, "speed") => name != "calendar",
            _ => true,
        };
        suits && self.id(flag).is_some() && (ADDING.contains(&flag) || !self.gives(flag))
    }
}

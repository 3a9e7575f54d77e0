//! Which project file a command line goes by, and which of its settings the command takes.

use crate::console::Console;
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command};
use regent_app::progress::ProgressSink;
use regent_app::project::{FILE_NAME, Section, Setting, are_same_rules, check_path, nearest_project, read_project};
use regent_formats::DEFAULT_RULES;
use regent_rules::Fault;
use std::path::{Path, PathBuf};

/// The commands that read a project file. The others take their rules from a run, need none, or play fixed games.
const COMMANDS: [&str; 14] = [
    "inspect",
    "explain",
    "levels",
    "leaders",
    "calendar",
    "simulate",
    "compare",
    "calibrate",
    "balance",
    "tune",
    "recorder",
    "observe",
    "serve",
    "fidelity",
];
const SAMPLE_RULES: &str = "These are Regent's made-up sample rules. For your mod, give --rules, or run this in its \
                            folder after `regent init`.";
/// These flags add to the file's list. Any other replaces the setting.
const ADDING: [&str; 4] = ["set", "declare", "option", "intended"];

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
    pub fn settings(&self, console: &Console, command: &Command, matches: &ArgMatches) -> Result<Vec<Setting>, Fault> {
        let line = Line { command, matches };
        let named = self.project.as_ref().map(|path| if path.is_dir() { path.join(FILE_NAME) } else { path.clone() });
        let sets_values = command.get_name() == "apply" && line.gives("set");
        let is_wanted = !self.no_project && (sets_values || COMMANDS.contains(&command.get_name()));
        let Some(path) = named.or_else(|| is_wanted.then(nearest_project).flatten()) else {
            if is_wanted && line.falls_to_sample_rules() {
                console.note(SAMPLE_RULES);
            }
            return Ok(Vec::new());
        };
        let mut settings = read_project(&path)?;
        let own = settings.iter().find(|it| it.key.flag == "rules").map_or(DEFAULT_RULES, |it| &it.value);
        // A project's base, levels and eras would be wrong for any other rules.
        if !is_wanted || (self.project.is_none() && line.rules().is_some_and(|given| !are_same_rules(given, own))) {
            console.status(&format!("{} is for other rules, and is not used.", path.display()));
            return Ok(Vec::new());
        }
        console.status(&format!("Using {}.", path.display()));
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
        let file = named.or_else(|| nearest_project().filter(|_| !self.no_project));
        let folder = file.as_deref().and_then(Path::parent).filter(|folder| !folder.as_os_str().is_empty());
        [Path::new(".")].into_iter().chain(folder).map(Path::to_owned).collect()
    }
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

    /// In the wrong folder, an answer for the default rules could pass for the mod's.
    fn falls_to_sample_rules(&self) -> bool {
        let needs_rules = !["serve", "observe", "fidelity"].contains(&self.command.get_name());
        needs_rules && !["rules", "base", "engine"].iter().any(|flag| self.gives(flag))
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
            (_, "human-seats" | "who") => !is_of_ladder && !["leaders", "balance", "tune"].contains(&name),
            (_, "leaders") => name != "leaders",
            (_, "speed") => name != "calendar",
            _ => true,
        };
        suits && self.id(flag).is_some() && (ADDING.contains(&flag) || !self.gives(flag))
    }
}

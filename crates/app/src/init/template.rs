//! The text of a new project file. What was not asked for stands in comments, in the mod's own names.

use crate::input::SetupRequest;
use crate::inspect::declaration_lines;
use crate::project::{FORMAT, Key, Section, TARGET, is_builtin};
use regent_formats::Recipe;
use regent_game::{MapKind, Settings};
use regent_rules::lint::Finding;
use regent_rules::{Named, RecordId, Ruleset, Source, Table};
use regent_study::calendar::{self, CalendarOptions, Plan};
use regent_study::experiment::Target;
use regent_study::setup::dates::opening_formulas;
use regent_study::setup::{SetupNames, era_to_reach};
use regent_study::text::terminal::printable;
use std::path::Path;
use toml_edit::Value;

const MOST_MARKS: usize = 20;

pub struct Template<'a> {
    pub folder: &'a Path,
    pub recipe: &'a Recipe,
    pub setup: &'a SetupRequest,
    pub source: &'a Source,
    pub rules: &'a Ruleset,
    pub settings: &'a Settings,
    pub targets: &'a [Target],
    pub findings: &'a [Finding],
}

impl Template<'_> {
    pub fn text(&self) -> String {
        let mut lines = vec![
            "# A Regent project. Commands that are run in this folder, or below it, take their flags from here.".into(),
            "# A flag overrides a setting. Paths start in this folder. Remove a line's # to use it.".into(),
            format!("format = {FORMAT}"),
        ];
        for section in [Section::Top].into_iter().chain(Section::NAMED) {
            lines.extend(
                (section != Section::Top)
                    .then(|| [String::new(), format!("[{}]", section.name())])
                    .into_iter()
                    .flatten(),
            );
            for key in section.keys() {
                lines.extend((section == Section::Top).then(String::new));
                lines.push(format!("# {}{}", key.about, self.remark(key).unwrap_or_default()));
                lines.extend(if key.name == "intended" { self.marks() } else { vec![self.setting(key)] });
            }
            if section == Section::Targets {
                lines.extend(self.targets());
            }
        }
        lines.extend(self.recipe.declarations.iter().flat_map(|it| declaration_lines(it)));
        lines.iter().map(|line| printable(line) + "\n").collect()
    }

    fn setting(&self, key: &Key) -> String {
        let recipe = self.recipe.clone();
        let setup = self.setup;
        let names = SetupNames::new(self.rules, self.settings);
        let (is_given, value) = match key.name {
            "rules" => (true, self.path(&recipe.rules).into()),
            "base" => (!recipe.bases.is_empty(), Value::from_iter(recipe.bases.iter().map(|base| self.path(base)))),
            "profile" => (true, self.source.profile.name().into()),
            "set" => (!recipe.overrides.is_empty(), Value::from_iter(recipe.overrides)),
            "level" => (setup.scale.level.is_some(), names.level.into()),
            "speed" => (setup.scale.speed.is_some(), names.speed.into()),
            "world" => (setup.scale.world.is_some(), names.world.into()),
            "start_era" => (setup.start_era.is_some(), names.start_era.into()),
            "teams" => (!names.teams.is_empty(), Value::from_iter(names.teams.iter().map(|&size| size as i64))),
            "map" => (setup.map.is_some(), names.map.into()),
            "players" => (setup.players.is_some(), (names.players as i64).into()),
            "human_seats" => (setup.human_seats.is_some(), (names.human_seats as i64).into()),
            "leaders" => (!names.leaders.is_empty(), Value::from_iter(names.leaders)),
            "options" => (!recipe.options.is_empty(), Value::from_iter(recipe.options)),
            "turns" => (names.turns.is_some(), i64::from(names.turns.unwrap_or_else(|| self.game_length())).into()),
            "victories" if setup.victories.is_empty() => (false, Value::from_iter(names.victories)),
            "victories" => (true, Value::from_iter(&setup.victories)),
            "who" => (false, "ai".into()),
            "tolerance" => (false, 5.into()),
            _ => (false, "90%".into()),
        };
        format!("{}{} = {value}", if is_given { "" } else { "# " }, key.name)
    }

    fn remark(&self, key: &Key) -> Option<String> {
        fn names<I: RecordId, T: Named>(table: &Table<I, T>) -> Vec<&str> {
            table.ids().map(|id| table[id].name()).collect()
        }
        let choices = match key.name {
            "level" => names(&self.rules.levels),
            "speed" => names(&self.rules.speeds),
            "world" => names(&self.rules.worlds),
            "map" => MapKind::ALL.iter().map(|map| map.name()).collect(),
            "who" => vec!["ai", "human", "first"],
            "base" if self.recipe.bases.is_empty() => {
                let under = self.source.layers.iter().rev().nth(1)?;
                return Some(format!(" Found without this line: {}", self.path(&under.name)));
            }
            _ => return None,
        };
        Some(format!(" One of: {}", choices.join(", ")))
    }

    fn marks(&self) -> Vec<String> {
        let mark = |it: &Finding| format!("    # {},", Value::from(format!("{}:{}", it.check.code(), it.subject)));
        let mut marks: Vec<String> = self.findings.iter().map(mark).collect();
        marks.dedup();
        if marks.len() > MOST_MARKS {
            let rest = marks.split_off(MOST_MARKS).len();
            marks.push(format!("    # ... and {rest} more. In a subject, * stands for any text."));
        }
        [vec!["intended = [".into()], marks, vec!["]".into()]].concat()
    }

    fn targets(&self) -> Vec<String> {
        let line = |target: &Target| format!("{} = {}", toml_edit::Key::new(&target.era), target.turn);
        let mut lines = vec![format!("# {}", TARGET.about)];
        lines.extend(self.targets.iter().map(line));
        if !self.targets.is_empty() {
            return lines;
        }
        if let Some(dated) = self.calendar_targets() {
            lines.push("# These would fit the eras to the calendar:".into());
            lines.extend(dated.iter().map(|target| format!("# {}", line(target))));
        } else {
            let eras =
                self.rules.eras.values().filter(|era| era_to_reach(self.rules, self.settings, &era.name).is_ok());
            lines.push("# `regent simulate` tells when they arrive as the rules stand. Give a turn to any of:".into());
            lines.extend(eras.map(|era| format!("#   {}", toml_edit::Key::new(&era.name))));
        }
        lines
    }

    fn calendar_targets(&self) -> Option<Vec<Target>> {
        if crate::calendar::other_calendar(self.source).is_some() {
            return None;
        }
        let options = CalendarOptions::plain(None, self.settings.scale.speed);
        let plan = Plan::new(self.rules, &regent_rules::pacing::count_eras(self.rules), &options).ok()?;
        calendar::targets(self.rules, self.settings, &plan).ok()
    }

    fn game_length(&self) -> i32 {
        opening_formulas(self.rules, self.settings.scale).game_length()
    }

    /// A path from the working folder as one from the project's, with the `/` that every system reads.
    fn path(&self, given: &str) -> String {
        let (Ok(path), Ok(folder)) = (Path::new(given).canonicalize(), self.folder.canonicalize()) else {
            return given.into();
        };
        // A full path to an installation still holds when the mod's folder moves.
        let is_elsewhere = Path::new(given).is_absolute() && !path.starts_with(&folder);
        let is_on_same_drive = path.components().next() == folder.components().next();
        let written = match pathdiff::diff_paths(&path, &folder).filter(|_| is_on_same_drive && !is_elsewhere) {
            _ if is_builtin(given) => return given.into(),
            Some(relative) => relative,
            None => std::path::absolute(given).unwrap_or(path),
        };
        match written.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/") {
            here if here.is_empty() => ".".into(),
            name if is_builtin(&name) => format!("./{name}"),
            path => path,
        }
    }
}

//! Traces a command's fault back to the line of the project file that caused it.
//!
//! A command sees only flags. So once it has failed, the settings are tried one by one until the same fault appears.

use super::Setting;
use super::keys::Section;
use crate::flags::{RulesFlags, TableFlags};
use crate::outcome::Failure;
use clap::{ArgMatches, FromArgMatches};
use regent_formats::Recipe;
use regent_rules::source::Profile;
use regent_rules::{Fault, Ruleset, Source, compile};
use regent_study::experiment::{Target, TargetText};
use regent_study::setup::MeasuredSeats;

/// `matches` are those of the command that failed, with the settings among its flags.
pub fn blame(mut failure: Failure, settings: &[Setting], matches: &ArgMatches) -> Failure {
    let is_in_no_file = |fault: &Fault| fault.place.as_ref().is_none_or(|place| place.file.starts_with("--"));
    if settings.is_empty() || !failure.faults.iter().any(is_in_no_file) {
        return failure;
    }
    let mut trial = Trial::new(matches);
    let mut settings: Vec<&Setting> = settings.iter().collect();
    settings.sort_by_key(|setting| setting.key.section as u8);
    for setting in settings {
        let tried = match (setting.key.flag, &mut trial) {
            ("profile", _) => Profile::find(&setting.value).map(drop).map_err(Failure::from),
            (_, Some(trial)) => trial.add(setting),
            (_, None) => Ok(()),
        };
        let own = tried.err().map_or(Vec::new(), |own| own.faults);
        let is_its = |fault: &&mut Fault| is_in_no_file(fault) && own.iter().any(|own| own.cause == fault.cause);
        failure.faults.iter_mut().filter(is_its).for_each(|fault| fault.place = Some(setting.place.clone()));
    }
    failure
}

struct Trial {
    source: Source,
    rules: Ruleset,
    table: TableFlags,
    targets: Vec<TargetText>,
}

impl Trial {
    fn new(matches: &ArgMatches) -> Option<Self> {
        let recipe = Recipe { overrides: Vec::new(), ..RulesFlags::from_arg_matches(matches).ok()?.recipe() };
        let source = recipe.load().ok()?;
        Some(Self { rules: compile(&source).ok()?.rules, source, table: TableFlags::default(), targets: Vec::new() })
    }

    fn add(&mut self, Setting { key, value, .. }: &Setting) -> Result<(), Failure> {
        match (key.section, key.flag) {
            (_, "set") => {
                Recipe::set(&mut self.source, value)?;
                self.rules = compile(&self.source)?.rules;
            }
            (_, "who") => MeasuredSeats::find(value)?.check(&self.table.settings(&self.rules)?)?,
            (Section::Table, flag) => {
                self.table.change(flag, value)?;
                self.table.settings(&self.rules)?;
            }
            (Section::Targets, _) => {
                self.targets.push(TargetText::flag(value));
                Target::list(&self.targets, &self.rules, &self.table.settings(&self.rules)?)?;
            }
            (Section::Top | Section::Calibration, _) => {}
        }
        Ok(())
    }
}

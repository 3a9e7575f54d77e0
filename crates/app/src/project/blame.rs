//! Traces a command's fault back to the line of the project file that caused it.
//!
//! A command sees only flags. So once it has failed, the settings are tried one by one until the same fault appears.

use super::keys::Section;
use super::setting::Setting;
use crate::input::SetupRequest;
use crate::problem::Problem;
use regent_formats::Recipe;
use regent_rules::source::Profile;
use regent_rules::{Fault, Ruleset, Source, compile};
use regent_study::experiment::{Target, TargetText};
use regent_study::setup::MeasuredSeats;

/// `rules` gives the recipe of the command that failed, if it has one.
pub fn blame(mut problem: Problem, settings: &[Setting], rules: impl FnOnce() -> Option<Recipe>) -> Problem {
    let is_in_no_file = |fault: &Fault| fault.place.as_ref().is_none_or(|place| place.file.starts_with("--"));
    if settings.is_empty() || !problem.faults.iter().any(is_in_no_file) {
        return problem;
    }
    let mut trial = rules().and_then(Trial::new);
    let mut settings: Vec<&Setting> = settings.iter().collect();
    settings.sort_by_key(|setting| setting.key.section as u8);
    for setting in settings {
        let tried = match (setting.key.flag, &mut trial) {
            ("profile", _) => Profile::find(&setting.value).map(drop).map_err(Problem::from),
            (_, Some(trial)) => trial.add(setting),
            (_, None) => Ok(()),
        };
        let own = tried.err().map_or(Vec::new(), |own| own.faults);
        let is_its = |fault: &&mut Fault| is_in_no_file(fault) && own.iter().any(|own| own.cause == fault.cause);
        problem.faults.iter_mut().filter(is_its).for_each(|fault| fault.place = Some(setting.place.clone()));
    }
    problem
}

struct Trial {
    source: Source,
    rules: Ruleset,
    setup: SetupRequest,
    options: Vec<String>,
    targets: Vec<TargetText>,
}

impl Trial {
    fn new(rules: Recipe) -> Option<Self> {
        let recipe = Recipe { overrides: Vec::new(), declarations: Vec::new(), ..rules };
        let source = recipe.load().ok()?;
        Some(Self {
            rules: compile(&source).ok()?.rules,
            source,
            setup: SetupRequest::default(),
            options: Vec::new(),
            targets: Vec::new(),
        })
    }

    fn add(&mut self, Setting { key, value, .. }: &Setting) -> Result<(), Problem> {
        match (key.section, key.flag) {
            (_, "set") => {
                Recipe::set(&mut self.source, value)?;
                self.rules = compile(&self.source)?.rules;
            }
            (_, "who") => MeasuredSeats::find(value)?.check(&self.setup.settings(&self.rules, &self.options)?)?,
            (Section::Setup, flag) => {
                self.setup.change(&mut self.options, flag, value)?;
                self.setup.settings(&self.rules, &self.options)?;
            }
            (Section::Targets, _) => {
                self.targets.push(TargetText::flag(value));
                Target::list(&self.targets, &self.rules, &self.setup.settings(&self.rules, &self.options)?)?;
            }
            (Section::Fields, _) => {
                let mut source = self.source.clone();
                source.declare(value)?;
                compile(&source)?;
            }
            (Section::Top | Section::Calibration, _) => {}
        }
        Ok(())
    }
}

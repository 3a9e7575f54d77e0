//! The rules of a real engine that has its own: a file of knobs.

use super::request::BatchRequest;
use crate::input::SetupRequest;
use regent_formats::Recipe;
use regent_formats::knobs::{Dialect, KnobFile};
use regent_rules::Fault;
use regent_study::experiment::{Job, KnobStudy};
use std::path::Path;

impl BatchRequest {
    /// Reads a real engine's rules, and writes nothing.
    pub(crate) fn knob_study(&self, dialect: Dialect, job: Job) -> Result<KnobStudy, Fault> {
        let mut recipe = self.rules.clone();
        if !recipe.bases.is_empty() || recipe.profile.is_some() {
            return Err(Fault::new("--base and --profile are for Regent's own engine").hint("leave them out"));
        }
        recipe.overrides.extend(setup_overrides(&self.setup, &self.rules.options, dialect)?);
        knob_study(recipe, dialect, self.seed, job)
    }
}

pub(crate) fn knob_study(mut recipe: Recipe, dialect: Dialect, seed: u64, job: Job) -> Result<KnobStudy, Fault> {
    let file = match dialect {
        _ if !recipe.is_builtin() => KnobFile::read(Path::new(&recipe.rules), dialect)?,
        Dialect::Freeciv => return Err(Fault::new("--engine freeciv needs a server script").hint("give it as --rules")),
        Dialect::Pairs => {
            recipe.rules = "the program's own rules".into();
            KnobFile::empty()
        }
    };
    KnobStudy::new(recipe, file, seed, job)
}

/// The parts of a setup that a real engine has a setting for. Any other would be ignored, and so is refused.
fn setup_overrides(setup: &SetupRequest, options: &[String], dialect: Dialect) -> Result<Vec<String>, Fault> {
    let SetupRequest { scale, start_era, map, players, leaders, teams, human_seats, turns, victories } = setup;
    let settings = [players.map(|count| format!("aifill={count}")), turns.map(|turn| format!("endturn={turn}"))];
    let settings: Vec<String> = settings.into_iter().flatten().collect();
    let is_given = [&scale.level, &scale.speed, &scale.world, start_era, map].iter().any(|flag| flag.is_some())
        || [leaders, options, victories].iter().any(|flag| !flag.is_empty())
        || !teams.is_empty()
        || human_seats.is_some();
    if is_given || (dialect == Dialect::Pairs && !settings.is_empty()) {
        let fault = Fault::new("a real engine takes its game setup from its own rules, not from Regent's flags");
        return Err(fault.hint("use --set KEY=VALUE"));
    }
    Ok(settings)
}

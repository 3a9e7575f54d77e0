//! The knobs of a real engine.

use super::goal::Goal;
use super::interface::{Experiment, Reliability};
use super::job::Job;
use super::levers::{Levers, knob_levers};
use crate::engine::{OwnedSetup, Setup};
use crate::record::{Games, files};
use crate::setup::{SetupNames, milestones_in};
use crate::text::words::TECH_COUNT;
use regent_formats::knobs::{Dialect, KnobFile, KnobProposal};
use regent_formats::typed::key_and_value;
use regent_formats::{Recipe, store};
use regent_rules::source::Edit;
use regent_rules::{Fault, nearest};
use std::collections::BTreeSet;
use std::path::Path;

pub struct KnobStudy {
    pub recipe: Recipe,
    /// As it is on disk.
    pub file: KnobFile,
    /// With the recipe's overrides.
    pub played: KnobFile,
    pub seed: u64,
    pub job: Job,
}

impl KnobStudy {
    pub fn new(recipe: Recipe, file: KnobFile, seed: u64, job: Job) -> Result<Self, Fault> {
        recipe.overrides.iter().try_for_each(|setting| check_override(&file, setting))?;
        Ok(Self { played: file.overridden(&recipe.overrides)?, recipe, file, seed, job })
    }

    /// Without a file, the program may know more knobs than were set. A name that is nearly one of those is a slip.
    pub fn check_change(&self, key: &str) -> Result<(), Fault> {
        let known = self.played.values();
        match nearest(key, known.keys().map(String::as_str)) {
            Some(meant) if self.file.path.is_none() && !known.contains_key(key) => {
                let hint = format!("did you mean {meant}? If not, give the baseline's {key} with --set");
                Err(Fault::new(format!("there is no value \"{key}\"")).hint(hint))
            }
            _ => Ok(()),
        }
    }

    /// A milestone's full name, and its place in the order of all of them if the name tells that.
    pub fn milestone(dialect: Dialect, given: &str) -> Result<(Option<usize>, String), Fault> {
        let count = given.to_lowercase().strip_prefix(TECH_COUNT).and_then(|count| count.trim().parse::<u16>().ok());
        match count.filter(|&count| count > 0) {
            Some(count) => Ok((Some(count.into()), format!("{TECH_COUNT}{count}"))),
            None if dialect == Dialect::Pairs && !given.is_empty() => Ok((None, given.into())),
            None => Err(Fault::new(format!("\"{given}\" is nothing that this engine's players arrive at"))
                .hint("write techs:N, such as techs:10")),
        }
    }
}

/// A program passes over a value that it does not know, so its file says which there are. Freeciv checks its own.
fn check_override(file: &KnobFile, setting: &str) -> Result<(), Fault> {
    let (key, value) = key_and_value(setting)?;
    let key = key.trim();
    let known = file.values();
    match (known.get(key), &file.path) {
        (None, Some(path)) if file.dialect == Dialect::Pairs => {
            let fault = Fault::new(format!("has no value \"{key}\"")).in_file(path.display(), None);
            Err(fault.hint("a new one needs a line in this file").suggest(key, known.keys().map(String::as_str)))
        }
        (Some(old), _) if value.trim().is_empty() && old.parse::<f64>().is_ok() => {
            Err(Fault::new(format!("{key} is given no value, and takes a number")))
        }
        _ => Ok(()),
    }
}

impl Experiment for KnobStudy {
    fn job(&self) -> &Job {
        &self.job
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    fn rules_hash(&self) -> String {
        Setup::Knobs(&self.played).rules_hash()
    }

    fn setup(&self) -> Option<SetupNames> {
        None
    }

    fn reliability(&self) -> Reliability {
        let profile = if self.file.dialect == Dialect::Freeciv { "freeciv" } else { "command" };
        Reliability { kind: "observed", profile, not_simulated: Vec::new(), trust: None, model_error: None }
    }

    fn milestones(&self, games: &Games, until: Option<&str>) -> Vec<String> {
        let mut wanted: Vec<&str> = until.into_iter().collect();
        wanted.extend(self.job.goal().iter().flat_map(|goal| &goal.targets).map(|target| target.era.as_str()));
        let mut names = milestones_in(games, &wanted);
        names.truncate(names.iter().position(|name| Some(name.as_str()) == until).map_or(names.len(), |last| last + 1));
        names
    }

    fn victories(&self, games: &Games) -> Vec<String> {
        games.iter().filter_map(|game| game.victory.clone()).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn tells_wars(&self, games: &Games) -> bool {
        games.iter().any(|game| !game.wars.is_empty())
    }

    fn date(&self, _: f64) -> Option<String> {
        None
    }

    fn knob_values(&self) -> Vec<(String, i32)> {
        self.played.values().into_iter().filter_map(|(key, value)| Some((key, value.parse().ok()?))).collect()
    }

    fn levers(&self, goal: &Goal) -> Result<Levers, Fault> {
        knob_levers(&self.played, goal)
    }

    fn edited(&self, edits: &[Edit]) -> Result<OwnedSetup, Fault> {
        self.played.edited(edits).map(OwnedSetup::Knobs)
    }

    fn keep(&self, folder: &Path, side: usize) -> Result<(), Fault> {
        store::write(&folder.join(files::of_side(files::KNOBS, side)), self.played.text.as_bytes())
    }

    fn propose(&self, path: &Path, edits: &[Edit], confirmed: bool) -> Result<Vec<u8>, Fault> {
        store::write_json(
            path,
            &KnobProposal::new(&self.file, self.recipe.overrides.clone(), edits.into(), confirmed),
        )?;
        self.file.patch(edits)
    }
}

//! `run.json`: all that decides which games a folder holds.

use super::level::StoredLevel;
use crate::experiment::{Experiment, Job};
use crate::record::files;
use crate::setup::SetupNames;
use regent_formats::{snapshot, store};
use regent_rules::source::Edit;
use regent_rules::{Fault, Source};
use serde::{Deserialize, Serialize};
use std::path::Path;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    pub engine: String,
    pub rules_hash: String,
    #[serde(rename = "table")]
    pub setup: Option<SetupNames>,
    pub seed: u64,
    pub job: Job,
    /// Which search chose a calibration's costs. Another would ask for other games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    search: Option<u32>,
    /// Each ruleset that was played, as edits to `rules.json`.
    pub variants: Vec<StoredVariant>,
    /// What each side of a ladder's run played.
    #[serde(default, rename = "rungs", skip_serializing_if = "Vec::is_empty")]
    pub levels: Vec<StoredLevel>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredVariant {
    pub rules_hash: String,
    pub edits: Vec<Edit>,
}

impl Manifest {
    const FORMAT: u32 = 1;
    const SEARCH: u32 = 2;

    pub fn new(experiment: &dyn Experiment, engine: String) -> Self {
        Self {
            format: Self::FORMAT,
            engine,
            rules_hash: experiment.rules_hash(),
            setup: experiment.setup(),
            seed: experiment.seed(),
            job: experiment.job().clone(),
            search: experiment.job().goal().map(|_| Self::SEARCH),
            variants: Vec::new(),
            levels: Vec::new(),
        }
    }

    pub fn read(folder: &Path) -> Result<Self, Fault> {
        let path = folder.join(files::MANIFEST);
        if !path.exists() {
            let cause = if folder.exists() { "is not a run's folder: it has no run.json" } else { "no such folder" };
            let fault = Fault::new(cause).hint("name the folder that holds a run's report.html, such as regent-run");
            return Err(fault.in_file(folder.display(), None));
        }
        store::read_json(&path, Self::FORMAT)
    }

    pub fn write(&self, folder: &Path) -> Result<(), Fault> {
        store::write_json(&folder.join(files::MANIFEST), self)
    }

    /// The manifest of the same study, if the folder holds one. It fails if the folder holds another.
    pub fn stored_in(&self, folder: &Path) -> Result<Option<Self>, Fault> {
        if !folder.join(files::MANIFEST).exists() {
            return Ok(None);
        }
        let found = Self::read(folder)?;
        let Some(difference) = found.difference(self) else { return Ok(Some(found)) };
        let fault = Fault::new(format!("this folder holds a run with {difference}"));
        Err(fault.in_file(folder.display(), None).hint("name another with --out"))
    }

    /// Why this run's games cannot serve the wanted one, if they cannot.
    pub fn difference(&self, wanted: &Self) -> Option<String> {
        let job = match (&self.job, &wanted.job) {
            (Job::Calibrate(_), Job::Calibrate(_)) => "other targets, tolerance, build share or --who",
            (Job::Simulate { .. }, Job::Simulate { .. }) => "another --until, --who or --reasons",
            (Job::Compare { .. }, Job::Compare { .. }) => "other variants, --until or --who",
            (Job::Balance { .. }, Job::Balance { .. }) => "another --kind or --only",
            (Job::Tune(_), Job::Tune(_)) => "another key, worth, tolerance or --who",
            (Job::Leaders { .. }, Job::Leaders { .. }) => "other leaders",
            (Job::Levels { .. }, Job::Levels { .. }) => "another --ablate",
            (Job::Ladder(_), Job::Ladder(_)) => "other fields, targets, levels or tolerance",
            _ => "another command",
        };
        let differences = [
            (self.engine != wanted.engine, format!("another engine ({})", self.engine)),
            (self.rules_hash != wanted.rules_hash, "other rules".into()),
            (self.setup != wanted.setup, "other settings".into()),
            (self.seed != wanted.seed, format!("another seed ({})", self.seed)),
            (self.job != wanted.job, job.into()),
            (self.job == wanted.job && self.search != wanted.search, "the search of another version of Regent".into()),
        ];
        let found: Vec<String> = differences.into_iter().filter(|(differs, _)| *differs).map(|(_, how)| how).collect();
        (!found.is_empty()).then(|| found.join(" and "))
    }

    /// The records that one side's games were played on, from the copies in the run's folder.
    pub fn source(&self, folder: &Path, side: usize, rules_hash: &str) -> Result<Source, Fault> {
        let variant = self.variant(rules_hash).ok_or_else(|| Fault::new("not a game of this run"))?;
        let source = match self.levels.get(side) {
            Some(level) => level.source(&snapshot::read(&folder.join(files::RULES))?),
            None if self.job.is_trial() => snapshot::read(&folder.join(files::RULES)),
            None => snapshot::read(&folder.join(files::of_side(files::RULES, side))),
        };
        source?.edited(&variant.edits)
    }

    pub fn variant(&self, rules_hash: &str) -> Option<&StoredVariant> {
        self.variants.iter().find(|variant| variant.rules_hash == rules_hash)
    }
}

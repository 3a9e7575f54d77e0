//! Writes a run's edits, or typed values, into the rule files.

use crate::batch::EngineRequest;
use crate::progress::ProgressSink;
use regent_formats::edit::{
    Applied, ApplyError, Insertion, OVERLAY, Places, Proposal, RowsEdit, SetValue, set_values, takes_sql,
};
use regent_formats::knobs::{KnobFile, KnobProposal};
use regent_formats::{DEFAULT_RULES, Recipe};
use regent_rules::Fault;
use regent_study::record::files;
use regent_study::run::{Folder, StoredRun, calibrations_under, last_written};
use regent_study::text::words::quoted;
use serde::Serialize;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

pub struct ApplyRequest {
    /// A run's folder. Without one, the newest calibration under `search_in`.
    pub folder: Option<PathBuf>,
    /// Values to write in place of a run's edits, each `KEY=VALUE`.
    pub overrides: Vec<String>,
    /// The rules to edit and their bases, in place of the run's.
    pub rules: Option<String>,
    pub bases: Vec<String>,
    /// These two and `engine` are for `overrides` alone.
    pub profile: Option<String>,
    pub options: Vec<String>,
    /// Where the edits to a built-in or a Civ5 mod go.
    pub to: Option<PathBuf>,
    /// The first is the working folder, from which `undo` finds the apply.
    pub search_in: Vec<PathBuf>,
    pub engine: EngineRequest,
}

#[derive(Serialize)]
pub struct AppliedEdits {
    /// The folder that the edits came from.
    pub run: Option<PathBuf>,
    pub confirmed: bool,
    pub edits: Value,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rows: Vec<RowsEdit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Insertion>,
    #[serde(flatten)]
    pub applied: Applied,
    #[serde(skip)]
    pub recipe: Recipe,
    /// The values that were typed.
    #[serde(skip)]
    pub values: Vec<SetValue>,
    /// A run's edits in words, if it has any.
    #[serde(skip)]
    pub description: Option<String>,
    /// The command that applies the newest earlier run with edits, if no run was named.
    #[serde(skip)]
    pub way_back: Option<String>,
}

pub fn apply(request: &ApplyRequest, progress: &dyn ProgressSink) -> Result<AppliedEdits, ApplyError> {
    if request.overrides.is_empty() { request.apply_run(progress) } else { request.set() }
}

impl ApplyRequest {
    fn set(&self) -> Result<AppliedEdits, ApplyError> {
        let recipe = Recipe {
            rules: self.rules.clone().unwrap_or(DEFAULT_RULES.into()),
            bases: self.bases.clone(),
            profile: self.profile.clone(),
            overrides: self.overrides.clone(),
            options: self.options.clone(),
            declarations: Vec::new(),
        };
        let places = self.places(None);
        let (values, applied) = match self.engine.dialect_for(&recipe.rules)? {
            Some(_) if recipe.is_builtin() => {
                return Err(Fault::new("there is no file to edit").hint("give the engine's file as --rules").into());
            }
            Some(dialect) => {
                self.check_knob_flags()?;
                KnobFile::read(Path::new(&recipe.rules), dialect)?.set_values(&recipe.overrides, &places)?
            }
            None => self.check_to(&recipe).map_err(Into::into).and_then(|()| set_values(&recipe, &places))?,
        };
        Ok(AppliedEdits {
            run: None,
            confirmed: false,
            edits: values.iter().map(edit_of).collect(),
            rows: Vec::new(),
            level: None,
            applied,
            recipe,
            values,
            description: None,
            way_back: None,
        })
    }

    fn apply_run(&self, progress: &dyn ProgressSink) -> Result<AppliedEdits, ApplyError> {
        if self.profile.is_some() || !self.options.is_empty() || self.engine.dialect()?.is_some() {
            return Err(Fault::new("--profile, --option and --engine are for --set: a run remembers its own").into());
        }
        let (run, earlier) = self.choose_run(progress)?;
        let way_back = earlier.map(|earlier| format!("regent apply {}", quoted(&earlier.display().to_string())));
        let places = self.places(Some(&run));
        let stored = StoredEdits::read(&run).map_err(|fault| match &way_back {
            Some(command) => Fault { cause: format!("is the newest calibration, and {}", fault.cause), ..fault }
                .hint(format!("calibrate again, or take an earlier one with: {command}")),
            None => fault,
        })?;
        let (recipe, applied) = match &stored {
            StoredEdits::Knobs(proposal) => {
                self.check_knob_flags()?;
                let applied = proposal.apply(self.rules.as_deref().map(Path::new), &places)?;
                (Recipe { overrides: proposal.overrides.clone(), ..Recipe::new(&applied.rules) }, applied)
            }
            StoredEdits::Rules(proposal) => {
                let recipe = self.recipe(proposal);
                self.check_to(&recipe)?;
                let applied = proposal.write(&recipe, &places)?;
                (recipe, applied)
            }
        };
        let description = stored.describe();
        let (confirmed, edits, rows, level) = match stored {
            StoredEdits::Rules(Proposal { confirmed, edits, rows, level, .. }) => {
                (confirmed, json!(edits), rows, level)
            }
            StoredEdits::Knobs(KnobProposal { confirmed, edits, .. }) => (confirmed, json!(edits), Vec::new(), None),
        };
        if !confirmed && description.is_some() {
            progress.warnings(&[Fault::new("these edits were not confirmed by games played on them")]);
        }
        Ok(AppliedEdits {
            run: Some(run),
            confirmed,
            edits,
            rows,
            level,
            applied,
            recipe,
            values: Vec::new(),
            description,
            way_back,
        })
    }

    /// The run to apply. If it was not named, also the newest run before it that has edits.
    fn choose_run(&self, progress: &dyn ProgressSink) -> Result<(PathBuf, Option<PathBuf>), Fault> {
        if let Some(named) = &self.folder {
            let beside = calibrations_under(&Folder::numbered_beside(named));
            let is_newer =
                |other: &&PathBuf| named.ends_with(files::USUAL_FOLDER) && last_written(other) > last_written(named);
            if let Some(newer) = beside.first().filter(is_newer).filter(|_| named.exists()) {
                let fault = Fault::new(format!("is older than the calibration in {}", newer.display()));
                progress
                    .warnings(&[fault.in_file(named.display(), None).hint("apply with no folder takes the newest")]);
            }
            return Ok((named.clone(), None));
        }
        let mut runs = calibrations_under(&self.search_in).into_iter();
        let none =
            || Fault::new("there is no calibration here").hint("run regent calibrate, name its folder, or give --set");
        let newest = runs.next().ok_or_else(none)?;
        Ok((newest, runs.find(|run| StoredEdits::read(run).is_ok_and(|stored| stored.describe().is_some()))))
    }

    fn places(&self, run: Option<&Path>) -> Places {
        Places {
            here: self.search_in.first().cloned(),
            backups: run.map(|run| run.join(files::BACKUPS)),
            overlay: self.to.clone().unwrap_or_else(|| run.unwrap_or(Path::new("")).join(OVERLAY)),
        }
    }

    fn check_to(&self, recipe: &Recipe) -> Result<(), Fault> {
        if self.to.is_some() && !recipe.is_builtin() && !takes_sql(&recipe.load()?) {
            let fault = Fault::new("--to is for the edits to a built-in, and these rules have files of their own");
            return Err(fault.hint("to leave those alone, copy them and give the copy as --rules"));
        }
        Ok(())
    }

    fn check_knob_flags(&self) -> Result<(), Fault> {
        if self.to.is_some() || !self.bases.is_empty() {
            return Err(Fault::new("a real engine's rules are one file, so --to and --base do not apply"));
        }
        Ok(())
    }

    fn recipe(&self, proposal: &Proposal) -> Recipe {
        let own = proposal.recipe.clone();
        let bases = if self.bases.is_empty() { own.bases } else { self.bases.clone() };
        Recipe { rules: self.rules.clone().unwrap_or(own.rules), bases, ..own }
    }
}

/// The edits in a run's folder.
enum StoredEdits {
    Rules(Proposal),
    Knobs(KnobProposal),
}

impl StoredEdits {
    fn read(run: &Path) -> Result<Self, Fault> {
        StoredRun::knob_proposal(run)
            .map_or_else(|| StoredRun::proposal(run).map(Self::Rules), |it| Ok(Self::Knobs(it)))
    }

    /// `None` if there are no edits.
    fn describe(&self) -> Option<String> {
        match self {
            Self::Rules(proposal) => proposal.has_edits().then(|| proposal.describe()),
            Self::Knobs(proposal) => (!proposal.edits.is_empty()).then(|| proposal.describe()),
        }
    }
}

/// As a run's edit, in which a whole number is a JSON number.
fn edit_of(SetValue { key, old, new }: &SetValue) -> Value {
    let typed = |text: &String| text.parse::<i64>().map_or_else(|_| json!(text), |number| json!(number));
    json!({"key": key, "old": old.as_ref().map(typed), "new": typed(new)})
}

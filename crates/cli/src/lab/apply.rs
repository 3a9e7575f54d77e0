//! `regent apply`: a run's edits, or typed values, into the rule files.

use super::engine::EngineFlags;
use crate::console::Console;
use crate::flags::OptionFlags;
use crate::outcome::{Outcome, Verdict};
use crate::project::ProjectFolder;
use clap::Args;
use regent_formats::edit::{
    Applied, ApplyError, Insertion, OVERLAY, Places, Proposal, RowsEdit, SetValue, set_values, takes_sql,
};
use regent_formats::knobs::{KnobFile, KnobProposal};
use regent_formats::{DEFAULT_RULES, Recipe};
use regent_rules::Fault;
use regent_study::record::files;
use regent_study::run::{Folder, StoredRun, calibrations_under, last_written};
use regent_study::text::words::{counted, quoted};
use serde::Serialize;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Apply {
    /// The folder of a finished calibration, or of a fitted calendar [default: the newest here]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Write this value in place of a run's edits, such as TECH_WRITING.iCost=200; repeatable
    #[arg(long = "set", value_name = "KEY=VALUE", conflicts_with = "folder")]
    overrides: Vec<String>,
    /// The rules to edit [default: those that were calibrated; with --set, the project's]
    #[arg(long, value_name = "PATH")]
    rules: Option<String>,
    /// A layer under the rules; repeatable, lowest first [default: the run's, or the project's]
    #[arg(long = "base", value_name = "PATH")]
    bases: Vec<String>,
    /// With --set: whose arithmetic gives the fields their meaning
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    #[command(flatten)]
    options: OptionFlags,
    /// Where the edits to a built-in or a Civ5 mod go [default: in DIR; with --set, here]
    #[arg(long, value_name = "PATH")]
    to: Option<PathBuf>,
    #[command(flatten)]
    project: ProjectFolder,
    #[command(flatten)]
    engine: EngineFlags,
}

#[derive(Serialize)]
struct Answer<'a> {
    /// The folder that the edits came from.
    run: Option<&'a Path>,
    confirmed: bool,
    edits: Value,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    rows: &'a [RowsEdit],
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'a Insertion>,
    #[serde(flatten)]
    applied: &'a Applied,
}

impl Apply {
    pub fn run(self, console: Console) -> Outcome {
        let done = if self.overrides.is_empty() { self.apply_run(console) } else { self.set(console) };
        match done {
            Ok(()) => Ok(Verdict::Done),
            Err(ApplyError::Refused(faults)) => Err(faults.into()),
            Err(ApplyError::CheckFailed(faults)) => {
                console.errors(&faults);
                Ok(Verdict::Missed)
            }
        }
    }

    fn set(&self, console: Console) -> Result<(), ApplyError> {
        let recipe = Recipe {
            rules: self.rules.clone().unwrap_or(DEFAULT_RULES.into()),
            bases: self.bases.clone(),
            profile: self.profile.clone(),
            overrides: self.overrides.clone(),
            options: self.options.0.clone(),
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
        let edits = values.iter().map(edit_of).collect();
        let answer = Answer { run: None, confirmed: false, edits, rows: &[], level: None, applied: &applied };
        let text = || {
            let line = |SetValue { key, old, new }: &SetValue| {
                format!("{key}: {} -> {}", shown(old.as_deref()), shown(Some(new)))
            };
            let written = written(&applied, &counted(values.len(), "value"), &recipe.rules);
            values.iter().map(line).chain([written]).collect::<Vec<_>>().join("\n")
        };
        Ok(console.answer(&answer, text)?)
    }

    fn apply_run(&self, console: Console) -> Result<(), ApplyError> {
        if self.profile.is_some() || !self.options.0.is_empty() || self.engine.dialect()?.is_some() {
            return Err(Fault::new("--profile, --option and --engine are for --set: a run remembers its own").into());
        }
        let (run, earlier) = self.choose_run(console)?;
        let way_back = earlier.map(|earlier| format!("regent apply {}", quoted(&earlier.display().to_string())));
        let places = self.places(Some(&run));
        let kept = Kept::read(&run).map_err(|fault| match &way_back {
            Some(command) => Fault { cause: format!("is the newest calibration, and {}", fault.cause), ..fault }
                .hint(format!("calibrate again, or take an earlier one with: {command}")),
            None => fault,
        })?;
        let (recipe, applied) = match &kept {
            Kept::Knobs(proposal) => {
                self.check_knob_flags()?;
                let applied = proposal.apply(self.rules.as_deref().map(Path::new), &places)?;
                (Recipe { overrides: proposal.overrides.clone(), ..Recipe::new(&applied.rules) }, applied)
            }
            Kept::Rules(proposal) => {
                let recipe = self.recipe(proposal);
                self.check_to(&recipe)?;
                let applied = proposal.write(&recipe, &places)?;
                (recipe, applied)
            }
        };
        let answer = kept.answer(&run, &applied);
        let edits = kept.describe();
        if !answer.confirmed && edits.is_some() {
            console.warnings(&[Fault::new("these edits were not confirmed by games played on them")]);
        }
        let text = || match &edits {
            None => {
                let earlier = way_back.map_or(String::new(), |command| format!("\nAn earlier run has some: {command}"));
                format!("{} has no edits, so nothing was written.{earlier}", run.display())
            }
            Some(edits) => {
                let text = written(&applied, &format!("{edits} from {}", run.display()), &recipe.rules);
                match recipe.overrides.is_empty() || applied.files.is_empty() {
                    true => text,
                    false => format!(
                        "{text}\nThe run also had overrides, which are in no file: {}",
                        recipe.overrides.join(" ")
                    ),
                }
            }
        };
        Ok(console.answer(&answer, text)?)
    }

    /// The run to apply. If it was not named, also the newest run before it that has edits.
    fn choose_run(&self, console: Console) -> Result<(PathBuf, Option<PathBuf>), Fault> {
        if let Some(named) = &self.folder {
            let beside = calibrations_under(&Folder::numbered_beside(named));
            let is_newer =
                |other: &&PathBuf| named.ends_with(files::USUAL_FOLDER) && last_written(other) > last_written(named);
            if let Some(newer) = beside.first().filter(is_newer).filter(|_| named.exists()) {
                let fault = Fault::new(format!("is older than the calibration in {}", newer.display()));
                console.warnings(&[fault.in_file(named.display(), None).hint("apply with no folder takes the newest")]);
            }
            return Ok((named.clone(), None));
        }
        let mut runs = calibrations_under(&self.project.and_here()).into_iter();
        let none =
            || Fault::new("there is no calibration here").hint("run regent calibrate, name its folder, or give --set");
        let newest = runs.next().ok_or_else(none)?;
        Ok((newest, runs.find(|run| Kept::read(run).is_ok_and(|kept| kept.describe().is_some()))))
    }

    fn places(&self, run: Option<&Path>) -> Places {
        Places {
            here: Some(".".into()),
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
enum Kept {
    Rules(Proposal),
    Knobs(KnobProposal),
}

impl Kept {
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

    fn answer<'a>(&'a self, run: &'a Path, applied: &'a Applied) -> Answer<'a> {
        let run = Some(run);
        match self {
            Self::Rules(Proposal { confirmed, edits, rows, level, .. }) => {
                Answer { run, confirmed: *confirmed, edits: json!(edits), rows, level: level.as_ref(), applied }
            }
            Self::Knobs(KnobProposal { confirmed, edits, .. }) => {
                Answer { run, confirmed: *confirmed, edits: json!(edits), rows: &[], level: None, applied }
            }
        }
    }
}

/// As a run's edit, in which a whole number is a JSON number.
fn edit_of(SetValue { key, old, new }: &SetValue) -> Value {
    let typed = |text: &String| text.parse::<i64>().map_or_else(|_| json!(text), |number| json!(number));
    json!({"key": key, "old": old.as_ref().map(typed), "new": typed(new)})
}

fn shown(value: Option<&str>) -> &str {
    value.filter(|value| !value.is_empty()).unwrap_or("(none)")
}

fn written(Applied { rules, files, added, backup }: &Applied, what: &str, given_rules: &str) -> String {
    if files.is_empty() {
        return format!("{rules} holds the edits already, so nothing was written.");
    }
    let mut lines = vec![format!("Wrote {what}, and checked that the rules load:")];
    let line = |file: &PathBuf| format!("  {}{}", file.display(), if added.contains(file) { " (new)" } else { "" });
    lines.extend(files.iter().map(line));
    lines.extend(backup.iter().map(|backup| format!("The files as they were: {}", backup.display())));
    lines.extend(
        (Path::new(rules) != Path::new(given_rules)).then(|| format!("Use them with: --rules {}", quoted(rules))),
    );
    lines.push("To take this back: regent undo".into());
    lines.join("\n")
}

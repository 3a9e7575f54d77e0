//! `regent apply`: a calibration's edits into the rule files.

use super::text::quoted;
use crate::console::Console;
use crate::outcome::{Outcome, Verdict};
use clap::Args;
use regent_formats::Recipe;
use regent_formats::edit::{Applied, ApplyError, Destination, Insertion, OVERLAY, Proposal, RowsEdit, takes_sql};
use regent_formats::knobs::KnobProposal;
use regent_rules::Fault;
use regent_rules::source::Edit;
use regent_study::words::{counted, listed};
use regent_study::{KeptRun, files};
use serde::Serialize;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Apply {
    /// The folder of a finished calibration, or of a fitted calendar
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Edit this copy of the rules [default: the rules that were calibrated]
    #[arg(long, value_name = "PATH")]
    rules: Option<String>,
    /// A layer under the rules; repeatable, lowest first [default: the run's]
    #[arg(long = "base", value_name = "PATH")]
    bases: Vec<String>,
    /// The file that takes the edits to a built-in or a Civ5 mod [default: DIR/calibrated.toml or .sql]
    #[arg(long, value_name = "FILE")]
    to: Option<PathBuf>,
}

#[derive(Serialize)]
struct Answer<'a> {
    confirmed: bool,
    edits: &'a [Edit],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    rows: &'a [RowsEdit],
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'a Insertion>,
    #[serde(flatten)]
    applied: &'a Applied,
}

impl Apply {
    pub fn run(self, console: Console) -> Outcome {
        if let Some(proposal) = KeptRun::knob_proposal(&self.folder) {
            return self.set_knobs(console, proposal);
        }
        let proposal = KeptRun::proposal(&self.folder)?;
        let recipe = self.recipe(&proposal);
        if self.to.is_some() && !recipe.is_builtin() && !recipe.load().is_ok_and(|it| takes_sql(&it)) {
            let fault = Fault::new("--to is for the edits to a built-in, and these rules have files of their own");
            return Err(fault.hint("to leave those alone, copy them and give the copy as --rules").into());
        }
        let overlay = self.to.unwrap_or_else(|| self.folder.join(OVERLAY));
        let applied = match proposal.apply(&recipe, &Destination { backups: self.folder.join(files::BACKUPS), overlay })
        {
            Ok(applied) => applied,
            Err(ApplyError::Refused(faults)) => return Err(faults.into()),
            Err(ApplyError::CheckFailed(faults)) => {
                console.errors(&faults);
                return Ok(Verdict::Missed);
            }
        };
        let answer = Answer {
            confirmed: proposal.confirmed,
            edits: &proposal.edits,
            rows: &proposal.rows,
            level: proposal.level.as_ref(),
            applied: &applied,
        };
        answer.print(console, &recipe)
    }

    fn set_knobs(&self, console: Console, proposal: KnobProposal) -> Outcome {
        if self.to.is_some() || !self.bases.is_empty() {
            return Err(Fault::new("a real engine's rules are one file, so --to and --base do not apply").into());
        }
        let applied = proposal.apply(self.rules.as_deref().map(Path::new), &self.folder.join(files::BACKUPS))?;
        let recipe = Recipe { overrides: proposal.overrides, ..Recipe::new(&applied.rules) };
        Answer { confirmed: proposal.confirmed, edits: &proposal.edits, rows: &[], level: None, applied: &applied }
            .print(console, &recipe)
    }

    fn recipe(&self, proposal: &Proposal) -> Recipe {
        let own = proposal.recipe.clone();
        let bases = if self.bases.is_empty() { own.bases } else { self.bases.clone() };
        Recipe { rules: self.rules.clone().unwrap_or(own.rules), bases, ..own }
    }
}

impl Answer<'_> {
    fn print(&self, console: Console, recipe: &Recipe) -> Outcome {
        if !self.confirmed {
            console.warnings(&[Fault::new("these edits were not confirmed by games played on them")]);
        }
        console.answer(self, || self.text(recipe))?;
        Ok(Verdict::Done)
    }

    fn text(&self, recipe: &Recipe) -> String {
        let Applied { rules, files, backup } = self.applied;
        if self.edits.is_empty() && self.rows.is_empty() && self.level.is_none() {
            return "The run has no edits, so nothing was written.".into();
        }
        if files.is_empty() {
            return format!("{rules} holds the edits already, so nothing was written.");
        }
        let counts =
            [(self.level.iter().len(), "new level"), (self.edits.len(), "edit"), (self.rows.len(), "calendar")];
        let written =
            listed(counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun)));
        let mut lines = vec![format!("Wrote {written}, and checked that they load:")];
        lines.extend(files.iter().map(|file| format!("  {}", file.display())));
        lines.extend(backup.iter().map(|backup| format!("The files as they were: {}", backup.display())));
        lines.extend((*rules != recipe.rules).then(|| format!("Use them with: --rules {}", quoted(rules))));
        if !recipe.overrides.is_empty() {
            lines.push(format!("The run also had overrides, which are in no file: {}", recipe.overrides.join(" ")));
        }
        lines.join("\n")
    }
}

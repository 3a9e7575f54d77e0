//! A fit's folder, which `apply` takes as it takes a calibration's.

use super::fit::Fit;
use crate::record::files;
use crate::run::{Folder, FolderRequest, write_answer, write_patch};
use crate::text::spreadsheet;
use regent_formats::edit::{self, Proposal};
use regent_formats::{Recipe, store};
use regent_rules::{Fault, Source};
use serde::Serialize;
use std::path::{Path, PathBuf};

impl Fit {
    /// Returns the folder, and whether any file is to change. `answer` becomes its `result.json`.
    pub fn write(
        &self,
        folder: &Folder,
        recipe: &Recipe,
        source: &Source,
        answer: &impl Serialize,
        report: &str,
    ) -> Result<(PathBuf, bool), Fault> {
        let changes = edit::plan_with_rows(source, &self.edits, &self.rows)?;
        let claim = folder.claim(&FolderRequest {
            proposes_edits: true,
            resumes: false,
            rules: source.layers.iter().map(|layer| (&layer.name).into()).collect(),
            is_own: &|path| Ok(holds_a_fit(path)),
        })?;
        let folder = claim.path.clone();
        let proposal = Proposal::new(recipe, source, self.edits.clone(), true).with_rows(self.rows.clone());
        store::write_json(&folder.join(files::EDITS), &proposal)?;
        write_answer(&folder, answer, self.csv(), report)?;
        write_patch(&folder, &edit::unified_diff(source, &changes))?;
        Ok((folder, !changes.is_empty()))
    }

    fn csv(&self) -> Result<Vec<u8>, csv::Error> {
        let headings = ["speed", "row", "turns", "days_per_turn", "end_turn", "target_year", "error_days", "format"];
        let rows = self.speeds.iter().flat_map(|speed| speed.rows.iter().map(move |row| (&speed.speed, row)));
        let cells = rows.map(|(speed, it)| {
            (speed, it.row, it.turns, it.days_per_turn, it.end_turn, it.target_year, it.error_days, Self::FORMAT)
        });
        spreadsheet::under(&headings, cells)
    }
}

/// A fit is quick to make again, so one may replace another. It never replaces games, or files that are not Regent's.
fn holds_a_fit(folder: &Path) -> bool {
    Proposal::read(&folder.join(files::EDITS)).is_ok_and(|proposal| !proposal.rows.is_empty())
}

//! A fit's folder, which `apply` takes as it takes a calibration's.

use super::Fit;
use crate::{Folder, files};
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
        let folder = claim(folder)?;
        let proposal = Proposal::new(recipe, source, self.edits.clone(), true).with_rows(self.rows.clone());
        store::write_json(&folder.join(files::EDITS), &proposal)?;
        store::write_json(&folder.join(files::RESULT), answer)?;
        store::write(&folder.join(files::SUMMARY), self.csv().as_bytes())?;
        store::write(&folder.join(files::REPORT), report.as_bytes())?;
        let patch = folder.join(files::PATCH);
        if !changes.is_empty() {
            store::write(&patch, &edit::unified_diff(source, &changes))?;
        } else if patch.exists() {
            std::fs::remove_file(&patch).map_err(|error| store::unwritable(&patch, error))?;
        }
        Ok((folder, !changes.is_empty()))
    }

    fn csv(&self) -> String {
        let mut csv = String::from("speed,row,turns,days_per_turn,end_turn,target_year,error_days\n");
        for (speed, row) in self.speeds.iter().flat_map(|speed| speed.rows.iter().map(move |row| (&speed.speed, row))) {
            let (turns, days, end, error) = (row.turns, row.days_per_turn, row.end_turn, row.error_days);
            let year = row.target_year.map(|year| year.to_string()).unwrap_or_default();
            csv += &format!("{speed},{},{turns},{days},{end},{year},{error}\n", row.row);
        }
        csv
    }
}

/// A fit takes no time, so one may replace another. It never replaces games, or files that are not Regent's.
fn claim(folder: &Folder) -> Result<PathBuf, Fault> {
    let holds_a_fit = |path: &Path| Proposal::read(&path.join(files::EDITS)).is_ok_and(|it| !it.rows.is_empty());
    match folder {
        Folder::Numbered(first) => {
            let mut paths = [first.clone()].into_iter().chain((2..).map(|n| format!("{}-{n}", first.display()).into()));
            Ok(paths.find(|path| !path.exists()).unwrap_or_default())
        }
        Folder::Exactly(path) => match files::WRITTEN.iter().find(|name| path.join(name).exists()) {
            Some(name) if !holds_a_fit(path) => {
                Err(Fault::new(format!("this folder holds a {name} that is not from a fit"))
                    .in_file(path.display(), None)
                    .hint("name another with --out"))
            }
            _ => Ok(path.clone()),
        },
    }
}

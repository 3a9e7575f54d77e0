//! A comparison as a comment on a pull request.

use super::answer::Findings;
use crate::analysis::compare::{Change, Compared, Comparison, SubjectChange};
use crate::experiment::Unplayed;
use crate::text::markdown::{plain, table};
use crate::text::without_folders;
use crate::text::words::{capitalised, counted, formulas};
use regent_formats::store;
use regent_rules::Fault;
use std::path::Path;

/// A pull request's comment has a limit on its length.
const MOST_DIFFERENCES: usize = 60;

const START: &str = "### Regent: ";
const END: &str = "</sub>\n";

impl Comparison {
    /// Refuses a file that holds anything but such a comment.
    pub fn check_markdown_file(path: &Path) -> Result<(), Fault> {
        if path.symlink_metadata().is_err() {
            return Ok(());
        }
        let bytes = store::read(path, store::MOST_FILE_BYTES)?;
        let text = String::from_utf8_lossy(&bytes);
        let is_own = text.starts_with(START) && text.trim_end().ends_with(END.trim_end());
        if !is_own && !text.is_empty() {
            let fault = Fault::new("holds text that Regent did not write, so --markdown does not replace it");
            return Err(fault.in_file(path.display(), None).hint("name another file, or delete this one"));
        }
        store::refuse_read_only(path)
    }

    pub fn markdown(&self, findings: &Findings) -> String {
        let mut parts = vec![format!("{START}{}", plain(&self.headline()))];
        parts.extend(Unplayed::sentences(&findings.unplayed).iter().map(|sentence| format!("> {}", plain(sentence))));
        let kind = capitalised(&findings.kind);
        let games = counted(findings.games, "game");
        parts.push(format!(
            "**{kind}**, in {games}, by {}. {}.",
            formulas(&findings.profile),
            plain(&findings.setting())
        ));
        parts.extend(findings.doubt().map(|trust| format!("> {}", plain(&trust.verdict))));
        parts.extend(self.sweep.iter().map(|sweep| table(sweep.rows())));
        for variant in &self.variants {
            parts.push(format!("**{}** against **{}**", plain(&variant.label), plain(&self.baseline.label)));
            parts.extend(variant.markdown());
        }
        parts.extend(findings.error_note().map(plain));
        let systems: Vec<&str> = findings.not_simulated.iter().map(|left_out| left_out.system.as_str()).collect();
        let left_out =
            if systems.is_empty() { String::new() } else { format!(" Not simulated: {}.", plain(&systems.join(", "))) };
        parts.push(format!("<sub>{}{left_out}{END}", Self::INTERVALS));
        without_folders(parts.join("\n\n"), findings.paths(), plain)
    }
}

impl Findings {
    /// Whatever may start with a path: the rules, their bases, and the sides of a comparison.
    pub fn paths(&self) -> impl Iterator<Item = &String> {
        let sides = self.comparison.iter().flat_map(|comparison| &comparison.variants).map(|variant| &variant.label);
        [&self.recipe.rules].into_iter().chain(&self.recipe.bases).chain(sides)
    }
}

impl Compared {
    fn markdown(&self) -> Vec<String> {
        let checks = self.checks.iter().map(|check| format!("- {}", plain(&check.sentence())));
        let detected = self.changes.iter().filter(|change| change.detected);
        let findings = checks.chain(detected.map(|change| format!("- **{}**", plain(&change.text))));
        let row =
            |change: &Change| [change.label()].into_iter().chain(change.sides()).chain([change.finding()]).collect();
        let header = ["Measure", "Before", "After", "Change"].map(String::from).into();
        let measures = table([header].into_iter().chain(self.changes.iter().map(row)).collect());
        let both = [Self::SIMULATED_HEADINGS.map(String::from)].into_iter().chain(self.simulated_beside_real());
        let both = if self.simulated.is_empty() { String::new() } else { table(both.map(Vec::from).collect()) };
        let findings = findings.collect::<Vec<_>>().join("\n");
        let used = SubjectChange::rows(&self.subjects).into_iter().take(MOST_DIFFERENCES);
        let used: Vec<_> = [SubjectChange::HEADINGS.map(String::from)].into_iter().chain(used).map(Vec::from).collect();
        let used = if used.len() > 1 { table(used) } else { String::new() };
        let parts = [findings, measures, used, both, self.ending(), self.differences_in_markdown()];
        parts.into_iter().filter(|part| !part.is_empty()).collect()
    }

    fn differences_in_markdown(&self) -> String {
        let count = self.differences.len();
        if count == 0 {
            return "The two differ in no value.".into();
        }
        let rows = self.differences.iter().take(MOST_DIFFERENCES).map(|difference| difference.cells().into());
        let listed = table([["Key", "Before", "After", ""].map(String::from).into()].into_iter().chain(rows).collect());
        let more = if count > MOST_DIFFERENCES {
            format!("\n\nAnd {} more.", count - MOST_DIFFERENCES)
        } else {
            String::new()
        };
        format!("<details><summary>{}</summary>\n\n{listed}{more}\n\n</details>", counted(count, "difference"))
    }
}

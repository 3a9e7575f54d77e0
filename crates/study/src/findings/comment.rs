//! A comparison as a comment on a pull request.

use super::Findings;
use crate::compare::{Change, Compared, Comparison};
use crate::markdown::{plain, table};
use crate::words::{capitalised, counted};

/// A pull request's comment has a limit on its length.
const MOST_DIFFERENCES: usize = 60;

impl Comparison {
    pub fn markdown(&self, findings: &Findings) -> String {
        let mut parts = vec![format!("### Regent: {}", plain(&self.headline()))];
        let (kind, games) = (capitalised(&findings.kind), counted(findings.games, "game"));
        parts.push(format!(
            "**{kind}**, in {games} under the profile `{}`. {}.",
            findings.profile,
            plain(&findings.setting())
        ));
        parts.extend(findings.doubt().map(|trust| format!("> {}", plain(&trust.verdict))));
        parts.extend(self.sweep.iter().map(|sweep| table(sweep.rows())));
        for variant in &self.variants {
            parts.push(format!("**{}** against **{}**", plain(&variant.label), plain(&self.baseline.label)));
            parts.extend(variant.markdown());
        }
        let systems: Vec<&str> = findings.not_simulated.iter().map(|left_out| left_out.system.as_str()).collect();
        let left_out =
            if systems.is_empty() { String::new() } else { format!(" Not simulated: {}.", systems.join(", ")) };
        parts.push(format!("<sub>{}{left_out}</sub>\n", Self::INTERVALS));
        parts.join("\n\n")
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
        let parts = [findings.collect::<Vec<_>>().join("\n"), measures, self.ending(), self.differences_in_markdown()];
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

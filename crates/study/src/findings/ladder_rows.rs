//! A ladder's `summary.csv`.

use super::answer::Findings;
use crate::analysis::ladder::Ladder;
use crate::stats::Estimate;
use serde::Serialize;

#[derive(Serialize)]
struct Line<'l> {
    format: u32,
    measure: &'l str,
    name: &'l str,
    games: Option<usize>,
    estimate: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    mark: Option<&'l str>,
}

impl Ladder {
    /// A step is named by the level that it leads to.
    pub fn csv(&self) -> Result<Vec<u8>, csv::Error> {
        let line = |measure, name, Estimate { estimate, low, high }| Line {
            format: Findings::FORMAT,
            measure,
            name,
            games: None,
            estimate,
            low,
            high,
            mark: None,
        };
        let mut lines = Vec::new();
        for (name, it) in self.sheet.levels.iter().filter_map(|it| Some((&*it.row.name, it.result.as_ref()?))) {
            let figures = [("win_rate", it.win_rate), ("score_ratio", it.score_ratio), ("lead_turns", it.lead_turns)];
            for (measure, figure) in figures {
                lines.push(Line { games: Some(it.games), ..line(measure, name, figure) });
            }
        }
        for it in &self.pace {
            let arrivals = it.summary.eras.iter().map(|era| (era.era.as_str(), era.arrival));
            for (measure, figure) in arrivals.chain([("turns", it.summary.turns)]) {
                lines.push(Line { games: Some(it.summary.sample), ..line(measure, &it.level, figure) });
            }
        }
        for step in &self.steps {
            lines.push(Line { mark: step.mark.map(|mark| mark.name()), ..line("step", &step.to, step.size) });
        }
        for field in self.ablation.iter().flat_map(|ablation| &ablation.fields) {
            lines.push(line("worth", &field.field, field.shift.log_score_ratio));
        }
        crate::text::spreadsheet::csv(lines)
    }
}

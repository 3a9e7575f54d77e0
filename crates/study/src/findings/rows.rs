//! The part of an answer that is `summary.csv`.

use super::answer::Findings;
use crate::analysis::Summary;
use crate::stats::Estimate;
use serde::Serialize;

#[derive(Serialize)]
struct Row<'f> {
    format: u32,
    variant: &'f str,
    measure: &'f str,
    name: &'f str,
    games: usize,
    estimate: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    date: Option<&'f str>,
    target: Option<f64>,
    arrived: Option<f64>,
    eliminated: Option<f64>,
}

impl Findings {
    pub fn csv(&self) -> Result<Vec<u8>, csv::Error> {
        if let Some(ladder) = &self.ladder {
            return ladder.csv();
        }
        if let Some(ranking) = &self.ranking {
            return ranking.csv();
        }
        if let Some(tuned) = &self.tuned {
            return tuned.csv();
        }
        let variants = match (&self.calibration, &self.comparison) {
            (Some(calibration), _) => vec![("before", &calibration.before), ("after", &self.summary)],
            (_, Some(comparison)) => comparison.summaries(),
            _ => vec![("rules", &self.summary)],
        };
        crate::text::spreadsheet::csv(variants.into_iter().flat_map(|(variant, summary)| self.rows(variant, summary)))
    }

    fn rows<'f>(&'f self, variant: &'f str, summary: &'f Summary) -> Vec<Row<'f>> {
        let row = |measure, name, Estimate { estimate, low, high }| Row {
            format: Self::FORMAT,
            variant,
            measure,
            name,
            games: summary.sample,
            estimate,
            low,
            high,
            date: None,
            target: None,
            arrived: None,
            eliminated: None,
        };
        let aims = self.calibration.iter().flat_map(|calibration| &calibration.targets);
        let eras = summary.eras.iter().map(|era| Row {
            date: era.date.as_deref(),
            target: aims.clone().find(|aim| aim.era == era.era).map(|aim| aim.target),
            arrived: Some(era.arrived),
            eliminated: Some(era.eliminated),
            ..row("arrival", &era.era, era.arrival)
        });
        let victories =
            summary.victories.iter().map(|won| row("victory", won.victory.as_deref().unwrap_or("none"), won.share));
        let stats = self.tournament.iter().flat_map(|tournament| &tournament.leaders).flat_map(|leader| {
            leader
                .stats
                .iter()
                .map(|(stat, &figure)| Row { games: leader.games, ..row(stat.key(), &leader.name, figure) })
        });
        let means = [row("turns", "", summary.turns), row("wars", "", summary.wars)];
        let sides = self.comparison.iter().flat_map(|comparison| &comparison.variants);
        let changes = sides.filter(|side| std::ptr::eq(&side.summary, summary)).flat_map(|side| &side.changes);
        let changes = changes.map(|change| row(change.measure.key(), &change.name, change.difference));
        eras.chain(victories).chain(means).chain(stats).chain(changes).collect()
    }
}

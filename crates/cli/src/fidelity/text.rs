//! The table of bands for the terminal.

use super::{Answer, PlayedSetup};
use crate::columns::columns;
use crate::lab::not_simulated;
use regent_study::analysis::BandResult;
use regent_study::text::words::counted;

impl Answer {
    pub fn text(&self) -> String {
        let bands: usize = self.setups.iter().map(|setup| setup.bands.len()).sum();
        let mut parts = vec![format!(
            "Simulated: {} under the profile {}, held against observed games. Intervals are 95%.",
            self.rules, self.profile
        )];
        parts.extend(self.setups.iter().map(table));
        parts.push(format!("{} of {} hold.", bands - self.misses, counted(bands, "band")));
        if !self.sources.is_empty() {
            parts.push(format!("The real figures:\n  {}", self.sources.join("\n  ")));
        }
        parts.extend(not_simulated(&self.not_simulated, "`regent inspect` lists the fields"));
        parts.join("\n\n")
    }
}

fn table(setup: &PlayedSetup) -> String {
    let header = ["Measure", "Turn", "Simulated", "Interval", "Real", "Band", ""].map(String::from);
    let rows = [header].into_iter().chain(setup.bands.iter().map(row));
    format!("{}, {}: {}\n{}", setup.name, counted(setup.games, "game"), setup.flags, columns(rows, &[1, 2, 4]))
}

fn row(band: &BandResult) -> [String; 7] {
    let short = |number: f64| format!("{}", (number * 10.0).round() / 10.0);
    let range = match (band.low.map(short), band.high.map(short), band.below.map(short)) {
        (Some(low), Some(high), _) => format!("{low} to {high}"),
        (Some(low), None, Some(below)) => format!("{low} to under {below}"),
        (Some(low), None, None) => format!("{low} or more"),
        (None, Some(high), _) => format!("{high} or less"),
        (None, None, below) => format!("under {}", below.unwrap_or_default()),
    };
    [
        band.about.clone(),
        band.turn.map(|turn| turn.to_string()).unwrap_or_default(),
        band.simulated.estimate.map_or("-".into(), |figure| format!("{figure:.1}")),
        if band.simulated.estimate.is_some() { band.simulated.interval(1) } else { "not reached".into() },
        band.real.map(short).unwrap_or_default(),
        range,
        if band.within { "in" } else { "OUT" }.into(),
    ]
}

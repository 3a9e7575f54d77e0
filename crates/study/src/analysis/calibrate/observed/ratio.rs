//! The hand method: the latest round's costs times target over observed, with a share of that for production. It takes
//! arrival to be proportional to cost, and forgets every earlier round.

use super::advice::{SlopeSource, TargetForecast};
use super::evidence::Evidence;
use crate::analysis::calibrate::calibrator::Calibrator;
use crate::stats::{self, Estimate, rounded};
use regent_rules::source::Edit;

pub fn advise(calibrator: &Calibrator, evidence: &Evidence) -> (Vec<Edit>, Vec<TargetForecast>) {
    let Calibrator { goal, levers, .. } = calibrator;
    let mut positions = vec![0.0; levers.count()];
    let mut forecasts = Vec::new();
    let mut earlier = (0.0, 0.0);
    for (index, target) in goal.targets.iter().enumerate() {
        let Some((latest, _)) = evidence.of(index).last() else { continue };
        let round = evidence.of(index).filter(|(game, seen)| game.values == latest.values && seen.arrived);
        let turns: Vec<f64> = round.map(|(_, seen)| seen.turn).collect();
        let observed = stats::mean(&turns).estimate;
        // A later era is tuned by its own span.
        let factor = observed
            .map(|turn| (target.turn - earlier.0) / (turn - earlier.1))
            .filter(|it| it.is_finite() && *it > 0.0);
        earlier = observed.map_or(earlier, |turn| (target.turn, turn));
        let aimed = factor.filter(|_| evidence.ends_before(target).is_none());
        positions[index] = levers.limits.clamp(aimed.map_or(0.0, f64::ln), index, &positions);
        let bare = |estimate: Option<f64>| Estimate { estimate: estimate.map(rounded), ..Estimate::default() };
        forecasts.push(TargetForecast {
            era: target.era.clone(),
            target: target.turn,
            games: turns.len(),
            before: bare(observed),
            after: Estimate::default(),
            within: false,
            factor: bare(factor),
            prior_exponent: 1.0,
            exponent: 1.0,
            observed_exponent: None,
            slope_from: SlopeSource::Proportion,
            spread: None,
            further_games: None,
            why: evidence
                .ends_before(target)
                .or(factor.is_none().then(|| "the latest round did not see it arrive after the era before".into())),
            out_of_reach: evidence.ends_before(target).is_some(),
        });
    }
    let latest = evidence.games.last().map(|game| game.values.clone()).unwrap_or_default();
    (levers.edits_from(&latest, &positions), forecasts)
}

//! The hand method: the latest round's costs times target over observed, with a share of that for production, to the
//! nearest 5. It takes arrival to be proportional to cost, and forgets every earlier round.

use super::evidence::{Evidence, Played};
use super::{Outlook, SlopeSource};
use crate::calibrate::Calibrator;
use crate::levers::Cost;
use crate::stats::{self, Estimate, rounded};
use regent_rules::source::Edit;

pub fn advise(calibrator: &Calibrator, evidence: &Evidence) -> (Vec<Edit>, Vec<Outlook>) {
    let Calibrator { goal, levers, .. } = calibrator;
    let (mut edits, mut outlooks, mut earlier) = (Vec::new(), Vec::new(), (0.0, 0.0));
    for (index, (target, lever)) in goal.targets.iter().zip(&levers.each).enumerate() {
        let Some((latest, _)) = evidence.of(index).last() else { continue };
        let round = evidence.of(index).filter(|(game, seen)| game.values == latest.values && seen.arrived);
        let turns: Vec<f64> = round.map(|(_, seen)| seen.turn).collect();
        let observed = stats::mean(&turns).estimate;
        // A later era is tuned by its own span.
        let factor = observed
            .map(|turn| (target.turn - earlier.0) / (turn - earlier.1))
            .filter(|it| it.is_finite() && *it > 0.0);
        earlier = observed.map_or(earlier, |turn| (target.turn, turn));
        if let Some(factor) = factor {
            edits.extend(lever.techs.iter().filter_map(|cost| rescaled(cost, latest, factor)));
            edits.extend(lever.builds.iter().filter_map(|cost| rescaled(cost, latest, levers.build_factor(factor))));
        }
        let bare = |estimate: Option<f64>| Estimate { estimate: estimate.map(rounded), ..Estimate::default() };
        outlooks.push(Outlook {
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
            why: factor.is_none().then(|| "the latest round did not see it arrive after the era before".into()),
        });
    }
    (edits, outlooks)
}

fn rescaled(cost: &Cost, round: &Played, factor: f64) -> Option<Edit> {
    let exact = f64::from(round.values[&cost.key]) * factor.powf(cost.power);
    // Below 20 a step of 5 would swallow the change.
    let step = if exact < 20.0 { 1.0 } else { 5.0 };
    let new = (((exact / step).round() * step) as i32).max(1);
    (new != cost.old).then(|| Edit { key: cost.key.clone(), old: cost.old, new })
}

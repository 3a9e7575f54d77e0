//! A first guess at the slopes, from the games on the unchanged rules: a lever matters to an arrival as much as the
//! players spent their time on its techs.

use crate::experiment::Levers;
use crate::record::GameRecord;
use crate::setup::MeasuredSeats;

/// Arrival grows as the cost of all techs to about this power, since an empire goes on growing while it waits.
pub const ELASTICITY: f64 = 0.6;

/// The slope of an era's log arrival on each lever. `own` is the era's own lever.
pub fn slopes(games: &[GameRecord], who: MeasuredSeats, era: &str, own: usize, levers: &Levers) -> Vec<f64> {
    let mut spent = vec![0.0; levers.count()];
    let mut in_all = 0.0;
    for player in games.iter().flat_map(|game| who.players(game)) {
        let arrival = player.era_turns.get(era).copied().unwrap_or(i32::MAX);
        let mut learned: Vec<_> = player.tech_turns.iter().filter(|(_, turn)| **turn <= arrival).collect();
        learned.sort_by_key(|&(_, turn)| turn);
        for (&(_, start), &(tech, end)) in learned.iter().zip(learned.iter().skip(1)) {
            let turns = f64::from(*end) - f64::from(*start);
            in_all += turns;
            for (spent, weight) in spent.iter_mut().zip(levers.reach.get(tech).into_iter().flatten()) {
                *spent += weight * turns;
            }
        }
    }
    // An engine may not tell when techs were learned.
    let even_share = |lever: usize| if lever <= own { 1.0 / (own + 1) as f64 } else { 0.0 };
    let share = |lever: usize| if in_all > 0.0 { spent[lever] / in_all } else { even_share(lever) };
    (0..levers.count()).map(|lever| ELASTICITY * share(lever)).collect()
}

//! A calibration that the simulation finds and real games confirm.
//!
//! A few games of each engine on the unchanged rules give the simulation's offset. The simulation then searches for the
//! targets less that offset. Real games go on from its costs and with its slopes, as in any search, so a confirmation
//! rests on fresh real games alone.

use super::calibrator::Calibrator;
use super::outcome::{Calibration, SimulatedArrival};
use super::search::{Effort, Search};
use super::{side_effects, simulated};
use crate::analysis::result::StudyResult;
use crate::engine::Civ4;
use crate::experiment::{Goal, Target};
use crate::run::Run;
use regent_rules::Fault;

/// Simulated games are cheap, so each figure of theirs gets enough to be sure beside the real games'.
const SIMULATED_GAMES: u64 = 96;
const SIMULATED_BUDGET: u64 = 3000;
/// A first real game is stopped at so many times the last target, or its simulated arrival if that is later.
const FIRST_HORIZON: f64 = 1.4;

/// What the real games will probably take.
pub struct RealCost {
    pub games: u64,
    pub seconds_a_game: f64,
}

impl Calibrator<'_> {
    /// Plays at most `budget` real games, and tells `announce` what to expect before the first.
    pub fn confirm_in_real_games(
        &self,
        real: &mut Run,
        simulation: &mut Run,
        budget: u64,
        announce: impl FnOnce(RealCost),
    ) -> Result<StudyResult<Calibration>, Fault> {
        let mut simulated = self.search(simulation, SIMULATED_BUDGET, Effort::USUAL);
        simulated.measure_baseline(SIMULATED_GAMES, None)?;
        let mut search = self.search(real, budget, Effort::SPARING);
        let games = 2 * Effort::SPARING.least_games + simulated.games_to_confirm();
        let seconds_a_game = Civ4::seconds_for(&simulated.run.games(0..SIMULATED_GAMES));
        announce(RealCost { games: games.min(budget), seconds_a_game });

        let simulated_arrival = |target: usize| simulated.trials[0].measures[target].arrival.estimate;
        let latest = simulated.targets().map(|it| simulated_arrival(it).unwrap_or(0.0).max(self.goal.targets[it].turn));
        let horizon = latest.fold(0.0, f64::max) * FIRST_HORIZON;
        search.measure_baseline(Effort::SPARING.least_games, Some(horizon as i32))?;
        let less_offset = |(target, Target { era, turn }): (usize, &Target)| {
            let both = simulated_arrival(target).zip(search.trials[0].measures[target].arrival.estimate);
            Target { era: era.clone(), turn: turn * both.map_or(1.0, |(simulated, real)| simulated / real.max(1.0)) }
        };
        let targets = self.goal.targets.iter().enumerate().map(less_offset).collect();
        let corrected = Goal { targets, ..self.goal.clone() };
        simulated.goal = &corrected;
        simulated.go_on()?;

        let fit = simulated.fit();
        search.prior_slopes = fit.iter().map(|it| simulated.targets().map(|lever| it.slope(lever)).collect()).collect();
        search.suggestion = Some(simulated.solve(&fit));
        let obstacles = search.go_on()?;
        let (mut result, chosen) = simulated::conclude(&search, &obstacles);
        self.add_simulated(&mut result.found, simulated, search.trials[chosen].positions.clone())?;
        Ok(result)
    }

    /// Whole real games would take many times as long as the search, so the side effects are the simulation's.
    fn add_simulated(&self, found: &mut Calibration, mut search: Search, positions: Vec<f64>) -> Result<(), Fault> {
        search.budget = u64::MAX;
        search.probe(positions, SIMULATED_GAMES, None)?;
        let [before, after] = [&search.trials[0], &search.trials[search.trials.len() - 1]];
        for (target, result) in found.targets.iter_mut().enumerate() {
            let [before, after] = [before, after].map(|trial| trial.measures[target].arrival);
            result.simulated = Some(SimulatedArrival { before, after });
        }
        let mut played = after.games.end;
        if !found.edits.is_empty() {
            let variants = [&before.variant, &after.variant];
            (found.side_effects, played) =
                side_effects::measure(search.run, self.goal, variants, played..u64::MAX / 2)?;
        }
        found.simulated_games = Some(played);
        Ok(())
    }
}

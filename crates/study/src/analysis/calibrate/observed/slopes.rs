//! How each target's arrival follows each lever, before any real game says so.

use super::advice::SlopeSource;
use crate::analysis::calibrate::calibrator::Calibrator;
use crate::analysis::calibrate::prior::ELASTICITY;
use crate::engine::{Batch, Engine, Executor, Stop};
use crate::experiment::Experiment;
use crate::record::GameRecord;
use regent_rules::Fault;

/// Each lever is tried so far on either side, in logarithms.
const STEP: f64 = 0.25;

pub struct Slopes {
    pub source: SlopeSource,
    /// For each target, a slope on each lever.
    pub by_target: Vec<Vec<f64>>,
}

impl Calibrator<'_> {
    /// With arrival as all costs to a power, a lever matters by its share of the turns up to the target.
    pub fn stated_slopes(&self, exponent: Option<f64>) -> Slopes {
        let targets = &self.goal.targets;
        let turn = |target: usize| targets[target].turn;
        let slope = |target: usize, lever: usize| {
            let span = |later: usize| turn(later) - later.checked_sub(1).map_or(0.0, turn);
            let turns: f64 = (0..=target).map(|later| self.levers.hold_on(later, lever) * span(later)).sum();
            exponent.unwrap_or(ELASTICITY) * turns / turn(target)
        };
        let slopes = |target| (0..targets.len()).map(|lever| slope(target, lever)).collect();
        let source = if exponent.is_some() { SlopeSource::Given } else { SlopeSource::Prior };
        Slopes { source, by_target: (0..targets.len()).map(slopes).collect() }
    }

    /// From `pairs` pairs of games for each lever. There are none if those games do not reach every target.
    pub fn simulated_slopes(
        &self,
        experiment: &dyn Experiment,
        engine: &dyn Engine,
        pairs: u64,
        mut executor: Executor,
    ) -> Result<Option<Slopes>, Fault> {
        let count = self.goal.targets.len();
        let stop = Stop { era: Some(self.last_era), who: self.goal.who, turn: None };
        let mut arrivals = |lever: usize, position: f64| -> Result<Vec<Option<f64>>, Fault> {
            let positions: Vec<f64> = (0..count).map(|own| if own == lever { position } else { 0.0 }).collect();
            let edits = self.levers.edits(&positions);
            let playable = experiment.edited(&edits)?;
            let mut games = Vec::new();
            let seeds = (0..pairs).map(|number| experiment.seed().wrapping_add(number));
            let keep = |game| {
                games.push(game);
                Ok(())
            };
            let batch = Batch { engine, setup: playable.setup(), lineup: None, stop };
            executor.play(batch, || experiment.source()?.edited(&edits), seeds, keep)?;
            let games: Vec<&GameRecord> = games.iter().collect();
            Ok(self
                .goal
                .targets
                .iter()
                .map(|target| self.goal.who.survival(&games, &target.era).quantile(0.5))
                .collect())
        };
        let mut by_target = vec![vec![0.0; count]; count];
        for lever in (0..count).filter(|&lever| self.levers.can_move(lever)) {
            for (slopes, pair) in
                by_target.iter_mut().zip(arrivals(lever, -STEP)?.into_iter().zip(arrivals(lever, STEP)?))
            {
                let (Some(cheaper), Some(dearer)) = pair else { return Ok(None) };
                slopes[lever] = ((dearer.max(0.5) / cheaper.max(0.5)).ln() / (2.0 * STEP)).max(0.0);
            }
        }
        Ok(Some(Slopes { source: SlopeSource::Simulator, by_target }))
    }
}

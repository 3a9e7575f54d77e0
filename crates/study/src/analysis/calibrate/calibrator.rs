//! A calibration's goal with its levers, which the simulated and the observed method both start from.

use crate::experiment::{Experiment, Goal, Levers};
use regent_rules::Fault;

/// A goal that has been checked against a study's rules and files.
pub struct Calibrator<'g> {
    pub(super) goal: &'g Goal,
    pub(super) levers: Levers,
    pub(super) last_era: &'g str,
}

impl<'g> Calibrator<'g> {
    /// Writes nothing, so it comes before the run is opened.
    pub fn new(experiment: &'g dyn Experiment) -> Result<Self, Fault> {
        Self::with(experiment, |goal| experiment.levers(goal))
    }

    /// For [`Self::calibrate`] alone, which needs no costs to edit where it can give no forecast.
    pub fn for_search(experiment: &'g dyn Experiment) -> Result<Self, Fault> {
        Self::with(experiment, |goal| {
            if experiment.reliability().is_forecast() { experiment.levers(goal) } else { Ok(Levers::none()) }
        })
    }

    fn with(
        experiment: &'g dyn Experiment,
        levers: impl FnOnce(&Goal) -> Result<Levers, Fault>,
    ) -> Result<Self, Fault> {
        let goal = experiment.job().goal().ok_or_else(|| Fault::new("this run has no targets"))?;
        let last_era = &goal.targets.last().ok_or_else(|| Fault::new("there is no target"))?.era;
        Ok(Self { goal, levers: levers(goal)?, last_era })
    }

    pub fn goal(&self) -> &'g Goal {
        self.goal
    }
}

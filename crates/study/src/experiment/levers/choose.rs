//! Which kind of lever a ruleset gets.

use super::set::Levers;
use super::{percentages, speed, tree};
use crate::experiment::goal::Goal;
use regent_formats::edit;
use regent_rules::{EraId, Fault, Ruleset, Source, SpeedId};

impl Levers {
    /// Fails if the costs are not in files that could take the edits, so that no game is played in vain.
    pub fn new(rules: &Ruleset, source: &Source, speed: SpeedId, goal: &Goal, eras: &[EraId]) -> Result<Self, Fault> {
        let levers = if source.real.is_some() {
            speed::levers(source, &rules.speeds[speed].name, eras.len())
        } else if rules.profile.is_c2c() {
            percentages::levers(rules, source, eras)
        } else {
            tree::levers(rules, source, eras)
        };
        let levers = levers.with_goal(goal);
        edit::plan(source, &levers.edits(&vec![1.0; eras.len()]))?;
        Ok(levers)
    }
}

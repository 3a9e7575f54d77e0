//! The game options that change what things cost, under any profile.

use super::chain::{Chain, Term, define, given};
use super::{CostOptions, Dated, Formulas, Trace};
use crate::fault::Fault;
use crate::tables::{Ruleset, Tech};
use std::cmp::Ordering;

impl<T: Trace> Formulas<'_, T> {
    #[inline]
    pub(super) fn upscaled_research(&self, cost: Chain<T>) -> Chain<T> {
        let modifier = define(self.rules.pacing.upscaled_research_modifier, "UPSCALED_RESEARCH_COST_MODIFIER");
        cost.pct_if(self.options.upscaled_research, modifier.called("upscaled research: 100 + this").modifier())
    }

    /// A speed's percentage on production, with the option's modifier in it.
    #[inline]
    pub(super) fn upscaled<'t>(&self, speed: Term<'t>) -> Term<'t> {
        match self.options.upscaled_production {
            true => speed.modified(self.rules.pacing.upscaled_production_modifier).called("game speed, upscaled"),
            false => speed,
        }
    }

    /// The proposal names no rounding, so this truncates as every other step does.
    #[inline]
    pub(super) fn dated(&self, cost: Chain<T>, tech: &Tech) -> Chain<T> {
        let Some(Dated { era, mild }) = self.options.dated else { return cost };
        let (more, less) = if mild { (3, 2) } else { (2, 1) };
        let scaled = |what, times, over| cost.times(given(what, times)).over(given(what, over));
        match tech.era.cmp(&era) {
            Ordering::Greater => scaled("the tech is ahead of the date", more, less),
            Ordering::Less => scaled("the tech is behind the date", less, more),
            Ordering::Equal => cost,
        }
    }
}

impl Ruleset {
    /// Refuses an option for which the profile has no formula.
    pub fn check_cost_options(&self, options: CostOptions) -> Result<(), Fault> {
        let asked = [(options.beeline_stings, "beeline-stings"), (options.size_matters, "size-matters")];
        match asked.into_iter().find(|&(is_on, _)| is_on && !self.profile.is_c2c()) {
            Some((_, name)) => {
                Err(Fault::new(format!("{name} is an option of Caveman2Cosmos: give --profile c2c-2019 or c2c-later")))
            }
            None => Ok(()),
        }
    }
}

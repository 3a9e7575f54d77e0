//! When the real game's AI starts a project.

use super::chain::{field, given};
use super::{Formulas, Trace};
use crate::effect::{Scope, Stat};
use crate::ids::ProjectId;
use crate::tables::lookup;

#[derive(Clone, Copy, Debug)]
pub struct ProjectFactors {
    pub cities: i32,
    /// The city's place in hammers, from 1, and the turns that it would take.
    pub rank: i32,
    pub turns: i32,
    pub met: i32,
    pub built: i32,
    /// Someone can train a nuke.
    pub nukes: bool,
    pub in_danger: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct ProjectChoice {
    pub worth: i32,
    /// Of the city's evaluations, those in which the project is a candidate.
    pub percent: i32,
    /// It comes before the city's ordinary needs.
    pub is_early: bool,
}

impl<T: Trace> Formulas<'_, T> {
    /// With every victory on.
    pub fn project_choice(&self, id: ProjectId, factors: &ProjectFactors) -> ProjectChoice {
        let worth = self.project_worth(id, factors);
        let most_turns = self
            .from(given("turns", 20))
            .pct(self.of_speed(self.speed.scales.create, "iCreatePercent"))
            .end_as("a city qualifies if it needs at most these turns");
        let last_rank = self.from(given("cities", factors.cities)).over(given("half", 2)).at_least(3);
        let last_rank = last_rank.end_as("or if its rank is at most this");
        let last_early = self.from(given("cities", factors.cities)).over(given("a fifth", 5)).plus(given("one", 1));
        let last_early = last_early.end_as("it is early up to this rank");
        let percent = match factors.turns <= most_turns || factors.rank <= last_rank {
            true if worth > 0 => 100,
            true => self.rules.projects[id].allows_nukes.into(),
            false => 0,
        };
        ProjectChoice { worth, percent, is_early: percent > 0 && factors.rank <= last_early && !factors.in_danger }
    }

    fn project_worth(&self, id: ProjectId, factors: &ProjectFactors) -> i32 {
        let project = &self.rules.projects[id];
        let missing = |wanted: i32| (i64::from(wanted) - i64::from(factors.built)).max(0);
        let [interception, share] =
            [Stat::NukeInterception, Stat::TechShare].map(|stat| project.effects.amount(Scope::Player, stat));
        let shield = field("a tenth of its interception", interception.max(0), &project.name, "iNukeInterception");
        let learning = field("20 over the teams that it learns from", 20, &project.name, "iTechShare").share(1, share);
        let mut worth = self
            .from(given("20 for each missing part of a victory", 20 * missing(project.part.map_or(0, |it| it.full))))
            .and(shield.share(1, 10).when(factors.nukes))
            .and(learning.when(share > 0 && share < factors.met));
        for needed in self.rules.projects.values().filter_map(|other| lookup(&other.needs_own, id)) {
            worth = worth.and(given("10 for each that another project lacks", 10 * missing(needed)));
        }
        worth.end_as("worth")
    }
}

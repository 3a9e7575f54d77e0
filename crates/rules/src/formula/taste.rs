//! How a personality tilts research and production.

use super::chain::{given, of_leader};
use super::{Chance, Formulas, Trace};
use crate::ids::TechId;
use crate::tables::Leader;

/// The sides of the roll in each tech's worth.
pub const TECH_ROLL: i32 = 2000;

impl<T: Trace> Formulas<'_, T> {
    pub fn tech_flavor(&self, leader: &Leader, tech: TechId) -> i32 {
        let shared = self.rules.techs[tech].flavors.dot(&leader.flavors);
        self.from(of_leader(leader, "its flavors times the tech's", shared, "Flavors"))
            .times(given("each", 20))
            .end_as("flavor")
    }

    pub fn mean_flavor(&self, flavors: &[i32]) -> i32 {
        self.from(given("the leaders' flavors together", flavors.iter().copied().map(i64::from).sum::<i64>()))
            .over(given("leaders", flavors.len() as i64))
            .end_as("flavor")
    }

    /// The percent of evaluations in which the real AI looks for a tech to sell on, and the percent that it then adds.
    pub fn trade_bait(&self, teams_alive: i32, is_known: bool, no_brokering: bool) -> (i32, i32) {
        let bonus = self
            .from(given("25 x (living teams - 2)", 25 * (i64::from(teams_alive) - 2)))
            .at_least(0)
            .at_most(if is_known { given("a team that it has met knows the tech", 0) } else { given("ceiling", 150) });
        (if no_brokering { 20 } else { 10 }, bonus.end_as("bonus"))
    }

    /// `situation` is what the tech would do for the empire, with the beakers already in it.
    pub fn tech_worth(&self, id: TechId, roll: i32, situation: i64, flavor: i32) -> i32 {
        let tech = &self.rules.techs[id];
        let worth = self
            .from(given("1 + the roll", i64::from(roll) + 1))
            .plus(given("the situation", situation))
            .and(super::chain::field("the tech's own weight", tech.ai_weight, &tech.name, "iAIWeight"))
            .plus(given("flavor", flavor));
        if tech.repeats { worth.over(given("a repeating tech", 10)) } else { worth }.end_as("worth")
    }

    /// A leader that is `hasty` ignores the five turns that usually damp a cheap tech's lead.
    pub fn tech_score(&self, worth: i32, hundredths_of_turns: i32, hasty: bool) -> i32 {
        let patience = self.of_speed(self.speed.scales.research, "iResearchPercent").each("5 x the game speed", 5);
        let wait = self
            .from(given("100 x the turns that it takes", hundredths_of_turns))
            .plus(if hasty { given("a whim", 1) } else { patience })
            .subtotal("the wait");
        self.from(given("worth", worth)).times(given("scale", 100_000)).over(wait).end()
    }

    /// The chance that a city with nothing pressing trains a unit.
    pub fn unit_percent(&self, leader: &Leader, free_experience: i32, in_trouble: bool) -> i32 {
        let percent = self
            .from(of_leader(leader, "its taste for units", leader.build_unit_percent, "iBuildUnitProb"))
            .and(given("2 for each point of free experience", 2 * i64::from(free_experience)));
        if in_trouble { percent.over(given("financial trouble", 2)) } else { percent }.end_as("percent")
    }

    /// The percent of all costs that it lets unit upkeep reach in peace.
    pub fn army_budget(&self, unit_percent: i32, aggressive_ai: bool) -> i32 {
        self.from(given("percent", unit_percent))
            .over(given("a third", 3))
            .plus(if aggressive_ai { given("Aggressive AI", 7) } else { given("any leader", 3) })
            .end_as("spending cap")
    }

    /// The chance that one of the best cities looks for a slow wonder, over all rolls of the leader's appetite.
    pub fn wonder_chance(&self, leader: &Leader, factor: i32, is_top_city: bool) -> Chance {
        let sides = self.from(of_leader(leader, "the sides of its roll", leader.wonder_rand, "iWonderConstructRand"));
        let sides = sides.at_least(1).at_most(given("beyond which it makes no odds", 100_000)).end();
        let hits =
            |appetite| (0..100).filter(|&roll| wonder_lead(appetite, factor, roll, is_top_city) > 0).count() as i64;
        Chance::new((0..sides).map(hits).sum(), 100 * i64::from(sides))
    }
}

/// By how much a city's roll from 0 to 99 is under the bar for starting a slow wonder.
pub fn wonder_lead(appetite: i32, factor: i32, roll: i32, is_top_city: bool) -> i32 {
    super::percent(appetite.saturating_add(8), factor).saturating_sub(roll / (1 + i32::from(is_top_city)))
}

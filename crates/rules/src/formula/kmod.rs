//! Where K-Mod's arithmetic leaves the stock game's. AdvCiv keeps most of it.

use super::chain::{Chain, Term, define, field, given};
use super::cost::ResearchFactors;
use super::expense::Army;
use super::{Formulas, Role, Trace};
use crate::effect::{Stat, Totals};
use crate::ids::TechId;
use crate::source::Profile;

impl<T: Trace> Formulas<'_, T> {
    /// `known` is the stock bonus for the teams that have the tech.
    pub(super) fn kmod_research_modifier(&self, known: Chain<T>, factors: ResearchFactors) -> Chain<T> {
        let kmod = &self.rules.pacing.kmod;
        let first = define(kmod.first_prereq_modifier, "TECH_COST_FIRST_KNOWN_PREREQ_MODIFIER");
        let further = define(self.rules.defines.tech_prereq_modifier, "TECH_COST_KNOWN_PREREQ_MODIFIER");
        let sum = known
            .plus(first.each("this, if an alternative prerequisite is known", factors.paths > 0))
            .plus(further.each("this for each further one", (factors.paths - 1).max(0)));
        if self.is_advciv() {
            let shared = define(kmod.teammate_research_modifier, "RESEARCH_MODIFIER_EXTRA_TEAM_MEMBER");
            return sum.and(shared.when(factors.is_shared));
        }
        let of_era = factors.tech.map_or(given("the tech's era", 0), |tech| self.era_modifier(tech));
        sum.minus(of_era).minus(define(kmod.tech_cost_modifier, "TECH_COST_MODIFIER"))
    }

    pub(super) fn era_modifier(&self, tech: TechId) -> Term<'_> {
        let era = &self.rules.eras[self.rules.techs[tech].era];
        field("the tech's era", era.tech_cost_modifier, &era.name, "iTechCostModifier")
    }

    /// The level touches only the price of ordinary units, and each part is truncated alone.
    pub(super) fn kmod_unit_upkeep(&self, army: &Army, empire: &Totals, paid: [Chain<T>; 2]) -> i32 {
        let [paid, military] = paid.map(Chain::end);
        let defines = &self.rules.defines;
        let in_a_gold = given("hundredths in a gold", if defines.counts_upkeep_in_hundredths() { 100 } else { 1 });
        let level = self.from(self.of_own_level(self.own.own.unit_cost_percent, "iUnitCostPercent"));
        let level =
            self.for_ai(level, self.game.ai.unit_cost_percent, "iAIUnitCostPercent").subtotal("the level's percent");
        let military = self
            .from(given("paid military units", military))
            .times(given("the price of each, from civics", empire[Stat::GoldPerMilitaryUnit]))
            .over(in_a_gold);
        let military = match self.is_advciv() && self.role == Role::Ai {
            true => military.rounded_pct(self.of_game_level(self.game.ai.unit_supply_percent, "iAIUnitSupplyPercent")),
            false => military,
        };
        let military = military.subtotal("the bill for military units");
        let extra =
            self.from(given("units' own extra cost", army.extra_upkeep)).over(in_a_gold).subtotal("extra costs");
        let price = define(defines.gold_per_unit, "INITIAL_GOLD_PER_UNIT");
        self.from(given("paid units", paid))
            .times(price.more("global define, with the civics' change", empire[Stat::GoldPerUnit]))
            .pct(level)
            .over(in_a_gold)
            .plus(military)
            .plus(extra)
            .at_least(0)
            .end()
    }

    /// Inflation follows the world's techs as much as the turn. `techs` has those known and those possible.
    pub(super) fn kmod_inflation_turns(
        &self,
        turns: Chain<T>,
        limit: Option<i32>,
        [known, possible]: [i64; 2],
    ) -> Chain<T> {
        let plain = self.untraced();
        let end = limit.map_or_else(|| plain.game_length(), |limit| limit.saturating_add(plain.start_turn()));
        let by_techs = known.saturating_mul(4 * i64::from(end)) / (3 * possible).max(1);
        turns
            .plus(given("4/3 of the game's end, times the share of techs known", by_techs))
            .over(given("their mean", 2))
    }

    /// The techs that the player's level gives it.
    pub fn level_techs(&self, is_all_ai: bool) -> impl Iterator<Item = TechId> {
        let profile = self.rules.profile;
        let level = if profile.builds_on_kmod() { self.own } else { self.game };
        let has_ai_techs = is_all_ai && !(profile == Profile::AdvCiv && self.role == Role::Barbarian);
        let listed = level.free_techs.iter().chain(self.game.ai.free_techs.iter().filter(move |_| has_ai_techs));
        listed.copied().filter(|&tech| !self.is_advciv() || self.rules.techs[tech].era <= self.scale.start_era)
    }
}

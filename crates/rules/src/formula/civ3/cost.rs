//! What the cost factor does: to an AI's shields and food, and to everyone's research.

use crate::formula::chain::{Chain, Term, define, field, given};
use crate::formula::{Formulas, Trace};
use crate::ids::{BuildingId, CivId, ProjectId, TechId, UnitTypeId};
use crate::source::Profile;

const EVEN_FACTOR: i32 = 10;

impl<'r, T: Trace> Formulas<'r, T> {
    fn cost_factor(&self) -> Term<'r> {
        self.of_game_level(self.game.cost_factor, "cost_factor")
    }

    fn by_cost_factor(&self, cost: Chain<T>) -> Chain<T> {
        if self.has_ai_role() {
            cost.times(self.cost_factor()).over(given("the even factor", EVEN_FACTOR))
        } else {
            cost
        }
    }

    /// `knowing` of the civs that the player has met know the tech. On a hard level it is the human who pays more.
    pub(in crate::formula) fn civ3_tech_cost(&self, tech: TechId, knowing: i32, alive: i32) -> i32 {
        let tech = &self.rules.techs[tech];
        let sevenths = 7 * i64::from(alive.max(1));
        let factor = self.from(self.cost_factor());
        let factor = match self.has_ai_role() {
            true => factor.at_least(EVEN_FACTOR).subtotal("the factor, which never helps an AI"),
            false => {
                factor.at_most(given("the even factor", EVEN_FACTOR)).subtotal("the factor, which never helps a human")
            }
        };
        let cost = self
            .from(field("base cost", tech.cost, &tech.name, "cost"))
            .times(given("tenths", 10))
            .times(given(
                "7 for each civ alive, less 4 for each contact who knows it",
                sevenths - 4 * i64::from(knowing),
            ))
            .over(given("7 for each civ alive", sevenths))
            .times(self.of_world(self.world.tech_rate, "tech_rate"));
        match self.has_ai_role() {
            true => cost.times(factor).over(given("thousandths", 1000)),
            false => cost.over(factor.each("10 times that factor", 10)),
        }
        .at_least(1)
        .end()
    }

    /// The turns that a tech takes at a steady rate above 0.
    pub fn research_turns(&self, cost: i32, beakers: i32) -> i32 {
        let [least, most] = self.rules.defines.research_turns;
        self.from(given("cost", cost))
            .plus(given("to round up", i64::from(beakers) - 1))
            .over(given("beakers a turn", beakers))
            .at_most(define(most, "max_research_turns"))
            .raised_to(define(least, "min_research_turns"))
            .end()
    }

    pub fn food_box(&self, population: i32) -> i32 {
        let class = self.rules.defines.city_sizes.class(population) as i32;
        let food = self.from(given("20 for a town, 40 for a city, 60 for a metropolis", 20 * (class + 1)));
        match self.rules.profile {
            Profile::Civ3 => self.by_cost_factor(food),
            _ => self.scaled_growth(food),
        }
        .at_least(1)
        .end()
    }

    pub(in crate::formula) fn civ3_unit_cost(&self, unit: UnitTypeId) -> i32 {
        let unit = &self.rules.units[unit];
        let cost = self.from(field("base cost", unit.cost, &unit.name, "cost"));
        let cost = match self.rules.defines.unit_cost_scale {
            1 => cost,
            scale => cost.times(define(scale, "unit_cost_scale")),
        };
        self.by_cost_factor(cost).at_least(1).end()
    }

    fn in_shields(&self, name: &str, cost: i32) -> Chain<T> {
        self.by_cost_factor(self.from(field("base cost", cost, name, "cost")).times(given("shields in each point", 10)))
    }

    pub(in crate::formula) fn civ3_building_cost(&self, id: BuildingId, civ: Option<CivId>) -> i32 {
        let building = &self.rules.buildings[id];
        let cheap_for = &self.rules.buildings[id].cheap_for;
        let cost = self.in_shields(&building.name, building.cost);
        let is_cheap =
            civ.is_some_and(|civ| cheap_for.iter().any(|&wanted| self.rules.civs[civ].traits.contains(&wanted)));
        if is_cheap { cost.over(given("it matches a trait", 2)) } else { cost }.at_least(1).end()
    }

    pub(in crate::formula) fn civ3_project_cost(&self, project: ProjectId) -> i32 {
        let project = &self.rules.projects[project];
        self.in_shields(&project.name, project.cost).at_least(1).end()
    }
}

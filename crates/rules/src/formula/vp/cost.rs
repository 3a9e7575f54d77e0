//! What things cost, and the thresholds of golden ages and great people.

use super::factors::{power, stepped};
use crate::formula::chain::{Chain, define, field, given};
use crate::formula::{Formulas, Role, Trace};
use crate::ids::{BuildingId, Id, ProjectId, TechId, UnitTypeId};
use crate::tables::{HandicapField, Scales};

impl<T: Trace> Formulas<'_, T> {
    fn cost_field(&self) -> &'static str {
        if self.rules.has_cost_columns { "Cost" } else { "iCost" }
    }

    /// The cost before the player's cities and its rivals' knowledge count.
    pub fn base_tech_cost(&self, tech: TechId) -> i32 {
        let tech = &self.rules.techs[tech];
        if self.has_later_model() {
            let percent = self
                .scaled(self.from(given("percent", 100)), HandicapField::Research)
                .pct(self.of_world(self.world.research_percent, "ResearchPercent"));
            let percent =
                self.paced(percent, |scales| scales.research, "ResearchPercent").subtotal("all the percentages");
            return self
                .from(field("base cost", tech.cost, &tech.name, self.cost_field()))
                .pct(percent)
                .at_least(1)
                .end_as("the scaled cost");
        }
        let cost = self
            .scaled(self.from(field("base cost", tech.cost, &tech.name, self.cost_field())), HandicapField::Research)
            .pct(self.of_world(self.world.research_percent, "ResearchPercent"));
        self.paced(cost, |scales| scales.research, "ResearchPercent").at_least(1).end_as("the scaled cost")
    }

    /// `cities` leaves out puppets; `knowing` of the `majors` alive have been met and know the tech.
    pub(in crate::formula) fn vp_tech_cost(&self, tech: TechId, cities: i32, knowing: i32, majors: i32) -> i32 {
        let cost = self.base_tech_cost(tech);
        let discount = self
            .from(define(self.rules.defines.costs.known_tech_discount, "TECH_COST_KNOWN_TEAM_DISCOUNT"))
            .times(given("met majors that know it", knowing))
            .over(given("living majors", majors))
            .subtotal("the discount for a known tech");
        if self.has_later_model() {
            let per_city = self.of_world(self.world.tech_percent_per_city, "NumCitiesTechCostMod");
            return self
                .from(given("the scaled cost", cost))
                .times(given("percent", 100))
                .over(discount.modifier())
                .pct(per_city.each("100 + this for each city that is no puppet", cities).modifier())
                .at_least(1)
                .end();
        }
        let percent = self
            .from(self.of_world(self.world.tech_percent_per_city, "NumCitiesTechCostMod"))
            .times(given("cities that are no puppets", cities))
            .plus(given("the plain cost", 100))
            .minus(discount)
            .subtotal("percent");
        let hundredths = self.from(given("the scaled cost", cost)).times(percent);
        hundredths.plus(given("rounding up", 99)).over(given("percent", 100)).at_least(1).end()
    }

    /// `tenet_levels` is the sum of the levels of the player's tenets.
    pub fn policy_cost(&self, adopted: i32, cities: i32, tenet_levels: i32) -> i32 {
        let defines = &self.rules.defines;
        let base = self
            .from(
                define(defines.policies.policy_increase, "POLICY_COST_INCREASE_TO_BE_EXPONENTED")
                    .each("in hundredths", 100),
            )
            .plus(define(defines.policies.policy_extra, "POLICY_COST_EXTRA_VALUE"))
            .pct(given("policies paid for", adopted))
            .end_as("the base of the power");
        let per_city = self.of_world(self.world.policy_percent_per_city, "NumCitiesPolicyCostMod");
        // 5.x has no surcharge for tenets.
        let tenet_levels = if self.has_later_model() { 0 } else { tenet_levels };
        let per_level = define(defines.policies.tenet_percent, "POLICY_COST_PERCENT_PER_TENET_LEVEL");
        let cost = self
            .from(given("that to the power POLICY_COST_EXPONENT", power(base.into(), defines.policies.policy_exponent)))
            .plus(define(defines.policies.policy_base, "BASE_POLICY_COST"))
            .pct(per_city.each("100 + this for each city after the first", (cities - 1).max(0)).modifier())
            .pct(self.of_speed(self.speed.culture_percent, "CulturePercent"));
        let cost = self
            .scaled(cost, HandicapField::Policy)
            .pct(per_level.each("100 + this for each tenet level", tenet_levels).modifier());
        stepped(cost, define(defines.policies.policy_step, "POLICY_COST_VISIBLE_DIVISOR")).at_least(1).end()
    }

    fn production(&self, name: &str, cost: i32, scale: fn(&Scales) -> i32, column: &'static str) -> Chain<T> {
        self.at_pace(self.from(field("base cost", cost, name, self.cost_field())), scale, column)
    }

    fn at_pace(&self, cost: Chain<T>, scale: fn(&Scales) -> i32, column: &'static str) -> Chain<T> {
        let cost = self.paced(cost, scale, column);
        let surcharge = define(self.rules.defines.city_states.city_state_production, "MINOR_CIV_PRODUCTION_PERCENT");
        cost.pct_if(self.role == Role::CityState, surcharge)
    }

    /// `surcharge` is what a settler costs for its city.
    pub(in crate::formula) fn vp_unit_cost(&self, unit: UnitTypeId, surcharge: i32) -> i32 {
        let unit = &self.rules.units[unit];
        let eras = self.era.index().saturating_sub(1) as i32;
        let cost = self.from(field("base cost", unit.cost, &unit.name, self.cost_field())).and(
            field("", unit.cost_per_era, &unit.name, "ProductionCostAddedPerEra")
                .each("for the eras after the second", eras),
        );
        let cost = self
            .at_pace(cost, |scales| scales.train, "TrainPercent")
            .and(given("the new city", surcharge).when(unit.founds));
        match unit.fights() {
            true => self.by_era(self.scaled(cost, HandicapField::Train), HandicapField::TrainPerEra),
            false => self.scaled(cost, HandicapField::Civilian),
        }
        .at_least(1)
        .end()
    }

    /// `surcharge` is a percentage, from [`Self::building_surcharge`].
    pub fn surcharged_cost(&self, building: BuildingId, surcharge: i32) -> i32 {
        let rules = self.rules;
        let building = &self.rules.buildings[building];
        let cost = self
            .from(field("base cost", building.cost, &building.name, self.cost_field()))
            .pct_if(surcharge != 0, given("for cities, age and wonders", surcharge).modifier());
        let cost = self.at_pace(cost, |scales| scales.construct, "ConstructPercent");
        match rules.building_classes[building.class].limits.world {
            Some(_) => self.scaled(cost, HandicapField::WorldConstruct),
            None => self.by_era(self.scaled(cost, HandicapField::Construct), HandicapField::ConstructPerEra),
        }
        .at_least(1)
        .end()
    }

    pub(in crate::formula) fn vp_project_cost(&self, project: ProjectId) -> i32 {
        let project = &self.rules.projects[project];
        if let Some(unit) = project.built_as {
            return self.vp_unit_cost(unit, 0);
        }
        let cost = self.production(&project.name, project.cost, |scales| scales.create, "CreatePercent");
        match project.limits.world {
            // In 5.x `WorldCreatePercent` is for the World Congress, and a world project counts as a wonder.
            Some(_) => self.scaled(
                cost,
                if self.has_later_model() { HandicapField::WorldConstruct } else { HandicapField::WorldCreate },
            ),
            None => self.by_era(self.scaled(cost, HandicapField::Create), HandicapField::CreatePerEra),
        }
        .at_least(1)
        .end()
    }

    /// Takes the price before difficulty.
    pub(in crate::formula) fn vp_upgrade_price(&self, price: Chain<T>) -> i32 {
        if self.role == Role::CityState {
            return price.times(given("a city-state pays nothing", 0)).end();
        }
        let price = self.by_era(self.scaled(price, HandicapField::Upgrade), HandicapField::UpgradePerEra);
        stepped(price, define(self.rules.defines.costs.upgrade_step, "UNIT_UPGRADE_COST_VISIBLE_DIVISOR"))
            .at_least(0)
            .end()
    }

    pub(in crate::formula) fn vp_growth_chain(&self, population: i32) -> Chain<T> {
        let shared = &self.rules.defines;
        let beyond = (population - 1).max(0);
        let curve = power(beyond.into(), self.rules.defines.costs.growth_exponent);
        let food = self
            .from(given("citizens after the first", beyond))
            .times(define(shared.growth_per_population, "CITY_GROWTH_MULTIPLIER"))
            .plus(define(shared.growth_base, "BASE_CITY_GROWTH_THRESHOLD"))
            .plus(given("those citizens to the power CITY_GROWTH_EXPONENT", curve));
        let food = self.paced(food, |scales| scales.growth, "GrowthPercent");
        let surcharge = define(self.rules.defines.city_states.city_state_growth, "MINOR_CIV_GROWTH_PERCENT");
        self.scaled(food.pct_if(self.role == Role::CityState, surcharge), HandicapField::Growth).at_least(1)
    }

    pub(in crate::formula) fn vp_work_rate(&self, base: i32, modifier: i32) -> i32 {
        let modifiers = self.term(HandicapField::WorkRate).more("the level's and the other worker modifiers", modifier);
        self.from(given("work rate", base)).pct(modifiers.modifier()).end()
    }

    pub fn build_price(&self, gold: i32) -> i32 {
        self.scaled(self.from(given("the job's gold", gold)), HandicapField::BuildPrice).end()
    }

    pub fn building_upkeep(&self, gold: i32) -> i32 {
        self.scaled(self.from(given("the buildings' upkeep", gold)), HandicapField::BuildingUpkeep).at_least(0).end()
    }

    pub fn route_upkeep(&self, hundredths: i32) -> i32 {
        let gold =
            self.from(given("the routes' upkeep, in hundredths", hundredths)).over(given("back from hundredths", 100));
        self.scaled(gold, HandicapField::RouteUpkeep).at_least(0).end()
    }

    pub fn starting_gold(&self) -> i32 {
        let start = self.start;
        self.at_start(HandicapField::StartingGold, field("starting era", start.gold, &start.name, "StartingGold"))
    }

    pub fn starting_culture(&self) -> i32 {
        let culture = self.start.culture;
        self.at_start(
            HandicapField::StartingCulture,
            field("starting era", culture, &self.start.name, "StartingCulture"),
        )
    }

    fn at_start(&self, handicap: HandicapField, of_era: crate::formula::chain::Term) -> i32 {
        self.from(self.term(handicap)).plus(of_era).pct(self.training_speed()).at_least(0).end()
    }

    pub fn golden_age_threshold(&self, earlier: i32, cities: i32) -> i32 {
        let defines = &self.rules.defines;
        let per_city = define(defines.policies.golden_per_city, "GOLDEN_AGE_THRESHOLD_CITY_MULTIPLIER");
        let base = match earlier == 0 && self.has_later_model() {
            true => define(defines.economy.first_golden_age, "GOLDEN_AGE_BASE_THRESHOLD_INITIAL"),
            false => define(defines.policies.golden_base, "GOLDEN_AGE_BASE_THRESHOLD_HAPPINESS"),
        };
        let points = self
            .from(define(defines.policies.golden_increase, "GOLDEN_AGE_EACH_GA_ADDITIONAL_HAPPINESS"))
            .times(given("earlier golden ages", earlier))
            .plus(base)
            .pct(per_city.each("100 + this for each city after the first", (cities - 1).max(0)).modifier());
        self.at_great_speed(points)
    }

    /// `earlier` counts the great people of the same kind.
    pub fn kind_threshold(&self, earlier: i32) -> i32 {
        let points = self
            .from(define(self.rules.defines.by_kind.great_person_increase, "GREAT_PERSON_THRESHOLD_INCREASE"))
            .times(given("earlier great people of the kind", earlier))
            .plus(define(self.rules.defines.by_kind.great_person_base, "GREAT_PERSON_THRESHOLD_BASE"));
        self.at_great_speed(points)
    }

    fn at_great_speed(&self, points: Chain<T>) -> i32 {
        points.pct(self.of_speed(self.speed.scales.great_people, "GreatPeoplePercent")).at_least(1).end()
    }

    pub fn route_turns(&self) -> i32 {
        let speed = self.of_speed(self.speed.route_percent, "TradeRouteSpeedMod");
        self.from(define(self.rules.defines.caravans.route_turns, "TRADE_ROUTE_BASE_TARGET_TURNS"))
            .pct(speed)
            .at_least(1)
            .end()
    }
}

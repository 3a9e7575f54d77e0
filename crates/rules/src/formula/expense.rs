//! What an empire pays each turn.

use super::chain::{Term, define, field, given};
use super::{Formulas, Role, Trace};
use crate::effect::{Stat, Totals};
use crate::ids::{CivicId, Id};
use crate::source::Profile;

/// What a city's maintenance depends on.
#[derive(Clone, Copy, Debug, Default)]
pub struct MaintenanceFactors {
    pub population: i32,
    /// To the nearest seat of government.
    pub distance: i32,
    pub max_distance: i32,
    pub cities: i32,
    /// The owner's other cities on its landmass, if that is not the capital's; else 0.
    pub fellow_colonies: i32,
    pub distance_modifier: i32,
    pub city_count_modifier: i32,
    pub city_modifier: i32,
    /// The upkeep of its corporations.
    pub corporations: i32,
    /// The gold that its buildings lose, where that is maintenance.
    pub building_losses: i32,
    /// The civilizations ever alive.
    pub players: i32,
}

/// What unit upkeep depends on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Army {
    pub units: i32,
    pub military_units: i32,
    pub extra_upkeep: i32,
    pub population: i32,
    pub cities: i32,
    pub met_human: bool,
}

impl<T: Trace> Formulas<'_, T> {
    /// In hundredths of gold.
    pub fn city_maintenance(&self, city: &MaintenanceFactors) -> i32 {
        let own = &self.own.own;
        let world = self.world;
        let distance_part = |modifier: i32| {
            self.from(define(self.rules.defines.distance_maintenance, "MAX_DISTANCE_CITY_MAINTENANCE"))
                .times(given("hundredths", 100))
                .times(if self.is_advciv() { self.advciv_distance(city) } else { given("distance", city.distance) })
                .times(given("population + 7", i64::from(city.population) + 7))
                .over(given("ten", 10))
                .pct(given("civics", modifier).modifier())
                .pct(self.of_world(world.distance_maintenance_percent, "iDistanceMaintenancePercent"))
                .pct(self.of_own_level(own.distance_maintenance_percent, "iDistanceMaintenancePercent"))
                .over(given("the map's greatest distance", city.max_distance))
        };
        let distance = distance_part(city.distance_modifier).subtotal("distance part");
        let size = given("100 x (population + 17) / 18", 100 * (i64::from(city.population) + 17) / 18);
        let uncapped = || {
            self.from(size)
                .pct(self.of_world(world.city_count_maintenance_percent, "iNumCitiesMaintenancePercent"))
                .pct(self.of_own_level(own.city_count_maintenance_percent, "iNumCitiesMaintenancePercent"))
                .times(given("cities", city.cities))
        };
        let cap = self.of_own_level(own.max_city_count_maintenance, "iMaxNumCitiesMaintenance");
        let civics = given("civics", city.city_count_modifier).modifier();
        let count = match self.rules.profile {
            Profile::AdvCiv => self.advciv_city_count_part(city),
            Profile::KMod => uncapped().pct(civics),
            _ => uncapped().at_most(cap.each("the level's cap, in hundredths", 100)).pct(civics),
        }
        .subtotal("number-of-cities part");
        let colony = if city.fellow_colonies > 0 {
            let cap = if self.rules.profile.builds_on_kmod() { distance_part(0) } else { self.from(distance) }
                .pct(self.of_own_level(own.max_colony_maintenance, "iMaxColonyMaintenance"))
                .subtotal("the cap on the colony part");
            let root = self
                .from(size)
                .pct(self.of_world(world.colony_maintenance_percent, "iColonyMaintenancePercent"))
                .pct(self.of_own_level(own.colony_maintenance_percent, "iColonyMaintenancePercent"))
                .times(given("other cities on the landmass", city.fellow_colonies));
            root.pct(given("itself", root.end())).at_most(cap).subtotal("colony part")
        } else {
            given("colony part", 0)
        };
        self.from(distance)
            .plus(count)
            .plus(colony)
            .and(given("corporations", city.corporations).when(city.corporations != 0))
            .and(given("buildings that lose gold", 100 * i64::from(city.building_losses)))
            .pct(given("buildings", city.city_modifier).modifier())
            .end()
    }

    pub fn civic_upkeep(&self, civic: CivicId, population: i32, cities: i32, modifier: i32) -> i32 {
        let civic = &self.rules.civics[civic];
        let defines = &self.rules.defines;
        let Some(upkeep) = civic.upkeep.map(|upkeep| &self.rules.upkeeps[upkeep]) else {
            return self.from(field("no upkeep", 0, &civic.name, "Upkeep")).end();
        };
        let category = civic.category.index() as i32;
        let for_people = self
            .from(given("population", population))
            .plus(define(defines.upkeep_population_offset, "UPKEEP_POPULATION_OFFSET"))
            .minus(given("the category's position", category))
            .at_least(0)
            .pct(field("upkeep class", upkeep.population_percent, &upkeep.name, "iPopulationPercent"))
            .subtotal("population part");
        let cost = self
            .from(given("cities", cities))
            .plus(define(defines.upkeep_city_offset, "UPKEEP_CITY_OFFSET"))
            .plus(given(
                "the category's position, from the middle",
                category - self.rules.civic_categories.len() as i32 / 2,
            ))
            .at_least(0)
            .pct(field("upkeep class", upkeep.city_percent, &upkeep.name, "iCityPercent"))
            .plus(for_people)
            .pct(given("traits", modifier).modifier())
            .pct(self.of_own_level(self.own.own.civic_upkeep_percent, "iCivicUpkeepPercent"));
        self.for_ai(cost, self.game.ai.civic_upkeep_percent, "iAICivicUpkeepPercent").at_least(0).end()
    }

    /// `empire` holds the player's effects, of which civics' count here.
    pub fn unit_upkeep(&self, army: &Army, empire: &Totals) -> i32 {
        let defines = &self.rules.defines;
        let is_kmod = self.rules.profile.builds_on_kmod();
        let allowance = if self.role == Role::Ai && army.met_human && !is_kmod { army.cities } else { 0 };
        let with_civics = |term: Term<'static>, stat| term.more("global define, with the civics' change", empire[stat]);
        let free = |share, base, from_civics| {
            self.from(given("population", army.population))
                .pct(share)
                .plus(base)
                .plus(given("free from civics", from_civics))
                .plus(given("an AI that has met a human: one for each city", allowance))
        };
        let share = define(defines.free_units_population_percent, "INITIAL_FREE_UNITS_POPULATION_PERCENT");
        let free_units = free(
            with_civics(share, Stat::FreeUnitsPerPopulation),
            define(defines.free_units, "INITIAL_BASE_FREE_UNITS"),
            empire[Stat::FreeUnits],
        );
        let free_units =
            free_units.plus(self.of_own_level(self.own.own.free_units, "iFreeUnits")).subtotal("free units");
        let paid_military = || {
            let share =
                define(defines.free_military_population_percent, "INITIAL_FREE_MILITARY_UNITS_POPULATION_PERCENT");
            let free_military = free(
                with_civics(share, Stat::FreeMilitaryUnitsPerPopulation),
                define(defines.free_military_units, "INITIAL_BASE_FREE_MILITARY_UNITS"),
                empire[Stat::FreeMilitaryUnits],
            )
            .subtotal("free military units");
            self.from(given("military units", army.military_units)).minus(free_military).at_least(0)
        };
        let paid = || self.from(given("units", army.units)).minus(free_units).at_least(0);
        if is_kmod {
            return self.kmod_unit_upkeep(army, empire, [paid(), paid_military()]);
        }
        let military = match empire[Stat::GoldPerMilitaryUnit] {
            0 => given("the bill for military units", 0),
            gold => {
                paid_military().times(given("gold for each, from civics", gold)).subtotal("the bill for military units")
            }
        };
        let bill = paid()
            .times(with_civics(define(defines.gold_per_unit, "INITIAL_GOLD_PER_UNIT"), Stat::GoldPerUnit))
            .plus(military);
        let bill =
            if defines.counts_upkeep_in_hundredths() { bill.over(given("hundredths in a gold", 100)) } else { bill };
        let bill = bill
            .plus(given("units' own extra cost", army.extra_upkeep))
            .pct(self.of_own_level(self.own.own.unit_cost_percent, "iUnitCostPercent"));
        self.for_ai(bill, self.game.ai.unit_cost_percent, "iAIUnitCostPercent").at_least(0).end()
    }

    pub fn unit_supply(&self, units_abroad: i32) -> i32 {
        let defines = &self.rules.defines;
        let bill = self
            .from(given("units outside the borders", units_abroad))
            .minus(define(defines.free_outside_units, "INITIAL_FREE_OUTSIDE_UNITS"))
            .at_least(0)
            .pct(define(defines.outside_unit_gold_percent, "INITIAL_OUTSIDE_UNIT_GOLD_PERCENT"));
        self.for_ai(bill, self.game.ai.unit_supply_percent, "iAIUnitSupplyPercent").end()
    }

    /// `techs` has those that the world knows and those that it could, which only K-Mod asks for.
    pub fn inflation_percent(
        &self,
        turn: i32,
        elapsed: i32,
        turn_limit: Option<i32>,
        techs: impl Fn() -> [i64; 2],
    ) -> i32 {
        let turns =
            self.from(given("mean of the turn and the turns played", (i64::from(turn) + i64::from(elapsed)) / 2));
        let turns = turn_limit.map_or(turns, |limit| turns.at_most(given("turn limit", limit)));
        let turns = if self.rules.profile == Profile::KMod {
            self.kmod_inflation_turns(turns, turn_limit, techs())
        } else {
            turns
        }
        .plus(self.of_speed(self.speed.inflation_offset, "iInflationOffset"))
        .at_least(0)
        .end_as("turns of inflation");
        let ai = (self.role == Role::Ai).then(|| {
            self.from(self.of_game_level(self.game.ai.inflation_percent, "iAIInflationPercent"))
                .pct_if(!self.is_advciv(), self.era_factor())
                .subtotal("the AI's share")
        });
        let rate = self
            .from(self.of_speed(self.speed.inflation_percent, "iInflationPercent"))
            .pct(self.of_own_level(self.own.own.inflation_percent, "iInflationPercent"));
        let rate = ai.map_or(rate, |ai| rate.pct(ai)).end_as("rate");
        let t = i128::from(turns);
        let r = i128::from(rate);
        let compound = (t * (t - 1) * r * r / 2_000_000).min(i64::MAX.into()) as i64;
        self.from(given("turns of inflation", turns))
            .pct(given("rate", rate))
            .plus(given("compounding: turns x (turns - 1) x rate x rate / 2000000", compound))
            .end()
    }
}

//! What cities make and what an empire pays. All commerce is gold; science and culture come from buildings and people.

use crate::city::Derived;
use crate::prelude::*;
use regent_rules::{Gain, Gains, HandicapField};

/// An empire that could not bear its deficit for this many turns is in trouble.
const TURNS_OF_RESERVE: i32 = 15;
/// The strain, for the AI's purposes, of spending all of one's income.
const STRAIN_AT_PAR: i64 = 50;

impl Game<'_> {
    /// What caravans, digs, city-states, the level, supply, golden ages and being a puppet do to a city's yields.
    pub(crate) fn add_flat_income(&self, city: &City, derived: &mut Derived) {
        let owner = &self.players[city.owner];
        let formulas = self.formulas(city.owner);
        let effects = &mut derived.effects;
        let defines = &formulas.rules.defines;
        let mut flat = self.route_gains(city);
        flat[Gain::Science] += i64::from(percent(city.population, effects[Stat::SciencePerPopulation]));
        flat[Gain::Culture] += i64::from(percent(city.population, effects[Stat::CulturePerPopulation]));
        flat[Gain::Culture] += i64::from(city.finds * defines.archaeology.find_culture);
        if owner.capital == Some(city.id) {
            flat.add(owner.tribute);
            flat[Gain::Culture] += i64::from(formulas.handicap(HandicapField::FreeCulture));
        }
        let flat = |gain| narrow(flat[gain]).clamp(-100_000, 100_000);
        effects[YieldStat::Flat][Yield::Food] += flat(Gain::Food);
        effects[YieldStat::Flat] +=
            Yields::of_commerce([flat(Gain::Gold), flat(Gain::Science), flat(Gain::Culture), 0]);
        effects[YieldStat::Modifier][Yield::Production] -= owner.supply.production_penalty;
        if owner.golden_turns > 0 {
            effects[YieldStat::Modifier][Yield::Production] += defines.policies.golden_production;
            effects[YieldStat::Modifier][Yield::Culture] += defines.policies.golden_culture;
        }
        if city.is_puppet {
            let share = |modifier: i32| percent(100 + modifier, defines.costs.puppet_yield_percent.clamp(0, 100)) - 100;
            Yield::OF_COMMERCE
                .into_iter()
                .for_each(|kind| effects[YieldStat::Modifier][kind] = share(effects[YieldStat::Modifier][kind]));
        }
    }

    /// Limits that depend on who builds, and on how the empire stands.
    pub(crate) fn suits_sovereignty(&self, city: &City, order: Order) -> bool {
        let rules = self.rules;
        let owner = &self.players[city.owner];
        let is_sovereign = self.living.contains(city.owner) && !city.is_puppet;
        match order {
            Order::Unit(id) => self.rules.units.get(id).is_some_and(|unit| match () {
                _ if unit.trades => is_sovereign && self.has_free_route(city),
                _ if unit.digs => is_sovereign && !self.dig_sites.is_empty(),
                _ if rules.units[id].founds => {
                    is_sovereign && owner.approval.percent() >= self.rules.defines.needs.very_unhappy_below
                }
                _ => !city.is_puppet || !self.living.contains(city.owner),
            }),
            Order::Building(id) => {
                is_sovereign
                    || rules.buildings.get(id).is_some_and(|it| !rules.building_classes[it.class].limits.is_limited())
            }
            Order::Project(_) => is_sovereign,
            Order::Process(_) => true,
        }
    }

    pub(crate) fn count_route_tiles(&mut self) {
        if self.rules.systems.empire_cost != EmpireCostSystem::Supply {
            return;
        }
        self.players.values_mut().for_each(|player| player.route_tiles = 0);
        for surface in self.map.land_tiles.iter().map(|&tile| &self.map.surface[tile]) {
            if let Some(owner) = surface.owner.filter(|_| surface.route.is_some() && surface.city.is_none()) {
                self.players[owner].route_tiles += 1;
            }
        }
    }

    /// Only majors keep a treasury.
    pub(crate) fn supply_costs(&self, id: PlayerId) -> Accounts {
        if !self.living.contains(id) {
            return Accounts::default();
        }
        let player = &self.players[id];
        let formulas = self.formulas(id);
        let units = self.units_of(id).filter(|unit| self.is_paid(unit)).count() as i32;
        let unit_upkeep = formulas.army_upkeep(units, player.effects()[Stat::FreeUnits], self.turn);
        let buildings = self.cities_of(id).map(|city| city.effects()[Stat::GoldUpkeep]).fold(0, i32::saturating_add);
        let bills = [formulas.building_upkeep(buildings), formulas.route_upkeep(player.route_tiles)];
        Accounts {
            expenses: bills.into_iter().fold(unit_upkeep, i32::saturating_add),
            unit_upkeep,
            ..Accounts::default()
        }
    }

    /// Great people and trade units cost nothing to keep.
    fn is_paid(&self, unit: &Unit) -> bool {
        self.rules.units[unit.kind].cost >= 0 && !self.rules.units[unit.kind].trades
    }

    /// What an empty treasury cannot pay comes out of science.
    pub(crate) fn collect_yields(&mut self, id: PlayerId) {
        let costs = self.supply_costs(id);
        let income = self.income(id, self.players[id].sliders);
        let total = |measure: &dyn Fn(&City) -> i32| self.cities_of(id).map(|city| i64::from(measure(city))).sum();
        let surplus = i64::from(self.players[id].approval.surplus().max(0));
        let earned = Gains::from_fn(|gain| match gain {
            Gain::Food => total(&|city| city.output.yields[Yield::Food]),
            Gain::Production => total(&|city| city.output.yields[Yield::Production]),
            Gain::GoldenAgePoints => surplus + total(&|city| city.effects()[Stat::GoldenAgePoints]),
            Gain::Gold => income[Yield::Gold].into(),
            Gain::Culture => income[Yield::Culture].into(),
            Gain::Science => income[Yield::Research].into(),
        });
        let player = &mut self.players[id];
        let net_gold = income[Yield::Gold].saturating_sub(costs.expenses);
        let deficit = player.gold.saturating_add(net_gold).saturating_add(player.deal_gold).min(0).saturating_neg();
        player.add_gold(net_gold.saturating_add(player.deal_gold));
        player.accounts = accounts(player, Accounts { net_gold, ..costs }, income[Yield::Gold]);
        player.earned[player.era].add(earned);
        player.policy_culture = player.policy_culture.saturating_add(income[Yield::Culture]).max(0);
        player.golden_age_points = player.golden_age_points.saturating_add(narrow(earned[Gain::GoldenAgePoints]));
        self.collect_research(id, income[Yield::Research].saturating_sub(deficit).max(0));
        if deficit > 0 && deficit >= self.rules.defines.supply.disbanding_deficit {
            self.disband_unpaid(id);
        }
    }

    /// The weakest soldier goes, but no city's last.
    fn disband_unpaid(&mut self, id: PlayerId) {
        let is_last = |unit: &Unit| self.city_at(unit.tile).is_some() && self.garrison(unit.tile, id) <= 1;
        let soldiers = self.units_of(id).filter(|unit| self.rules.units[unit.kind].fights());
        let spare = soldiers.filter(|unit| unit.load == 0 && !is_last(unit));
        if let Some(unit) = spare.min_by_key(|unit| (self.rules.units[unit.kind].combat.strength, unit.experience)) {
            self.kill_unit(unit.id);
        }
    }

    /// Unhappiness and units over the supply each take a share of the food that a city would store.
    pub(crate) fn cut_food_surplus(&mut self, id: CityId) {
        let owner = &self.players[self.cities[id].owner];
        let defines = &self.rules.defines;
        let is_unhappy = owner.approval.percent() < defines.needs.unhappy_below;
        let from_mood =
            if is_unhappy { percent(-owner.approval.surplus(), defines.needs.growth_per_unhappy).max(0) } else { 0 };
        let penalty = from_mood.saturating_add(owner.supply.growth_penalty);
        let surplus = &mut self.cities[id].output.food_surplus;
        *surplus = raised(*surplus, -penalty).min(*surplus);
    }
}

/// The figures by which the AI judges its purse. Its army counts by the share of the supply that it fills.
fn accounts(player: &Player, costs: Accounts, income: i32) -> Accounts {
    let balance = costs.net_gold.saturating_add(player.deal_gold);
    let supply = player.supply;
    let in_trouble = balance < 0 && player.gold < balance.saturating_mul(-TURNS_OF_RESERVE);
    let strain = (STRAIN_AT_PAR * i64::from(costs.expenses) / i64::from(income.max(1))).min(100) as i32;
    let funded = 100 - if in_trouble { strain } else { strain.min(STRAIN_AT_PAR as i32) };
    Accounts { funded, in_trouble, unit_cost_percent: (10 * supply.used / supply.limit.max(1)).min(100), ..costs }
}

//! What cities make and what an empire pays. All commerce is gold; science and culture come from buildings and people.

use crate::city::Standing;
use crate::empire::Empire;
use crate::prelude::*;
use regent_rules::vp::{Gain, Gains, HandicapField};

/// An empire that could not bear its deficit for this many turns is in trouble.
const TURNS_OF_RESERVE: i32 = 15;
/// The strain, for the AI's purposes, of spending all of one's income.
const STRAIN_AT_PAR: i64 = 50;

impl Game<'_> {
    /// There is no health, and gold can always hurry.
    pub(crate) fn add_vp_effects(&self, player: &Player, empire: &mut Empire) {
        empire.effects[Stat::NoPopulationUnhealth] = 1;
        self.rules.hurries.ids().for_each(|hurry| empire.effects.add(Keyed::AllowsHurry(hurry), 1));
        player.vp.policies.iter().for_each(|&policy| empire.add(&self.vp_rules().policies[policy].effects));
    }

    pub(crate) fn add_vp_standing(&self, city: &City, standing: &mut Standing) {
        let owner = &self.players[city.owner];
        let formulas = self.vp_formulas(city.owner);
        let effects = &mut standing.effects;
        let defines = formulas.defines;
        let mut flat = self.route_gains(city);
        flat[Gain::Science] += i64::from(percent(city.population, effects[Stat::SciencePerPopulation]));
        flat[Gain::Culture] += i64::from(percent(city.population, effects[Stat::CulturePerPopulation]));
        flat[Gain::Culture] += i64::from(city.vp.finds * defines.find_culture);
        if owner.capital == Some(city.id) {
            flat.add(owner.vp.tribute);
            flat[Gain::Culture] += i64::from(formulas.handicap(HandicapField::FreeCulture));
        }
        let flat = |gain| narrow(flat[gain]).clamp(-100_000, 100_000);
        effects[YieldStat::Flat][Yield::Food] += flat(Gain::Food);
        effects[CommerceStat::Flat] += Commerces([flat(Gain::Gold), flat(Gain::Science), flat(Gain::Culture), 0]);
        effects[YieldStat::Modifier][Yield::Production] -= owner.vp.supply.production_penalty;
        if owner.golden_turns > 0 {
            effects[YieldStat::Modifier][Yield::Production] += defines.golden_production;
            effects[CommerceStat::Modifier][Commerce::Culture] += defines.golden_culture;
        }
        if city.vp.is_puppet {
            let share = |modifier: i32| percent(100 + modifier, defines.puppet_yield_percent.clamp(0, 100)) - 100;
            effects[CommerceStat::Modifier] = Commerces(effects[CommerceStat::Modifier].0.map(share));
        }
    }

    /// Limits that depend on who builds, and on how the empire stands.
    pub(crate) fn allows_vp_order(&self, city: &City, order: Order) -> bool {
        let rules = self.rules;
        let owner = &self.players[city.owner];
        let is_sovereign = self.living.contains(city.owner) && !city.vp.is_puppet;
        match order {
            Order::Unit(id) => self.vp_rules().units.get(id).is_some_and(|unit| match () {
                _ if unit.trades => is_sovereign && self.has_free_route(city),
                _ if unit.digs => is_sovereign && !self.vp.digs.is_empty(),
                _ if rules.units[id].founds => {
                    is_sovereign && owner.vp.mood.approval() >= self.vp_rules().defines.very_unhappy_below
                }
                _ => !city.vp.is_puppet || !self.living.contains(city.owner),
            }),
            Order::Building(id) => {
                is_sovereign
                    || rules.buildings.get(id).is_some_and(|it| !rules.building_classes[it.class].limits.is_limited())
            }
            Order::Project(_) => is_sovereign,
            Order::Process(_) => true,
        }
    }

    pub(crate) fn vp_tech_cost(&self, player: PlayerId, tech: TechId) -> i32 {
        let cities = self.ruled_cities(player).count() as i32;
        self.vp_formulas(player).tech_cost(tech, cities, self.met_knowers(player, tech), self.living.len() as i32)
    }

    pub(super) fn count_route_tiles(&mut self) {
        self.players.values_mut().for_each(|player| player.vp.route_tiles = 0);
        for surface in self.map.land_tiles.iter().map(|&tile| &self.map.surface[tile]) {
            if let Some(owner) = surface.owner.filter(|_| surface.route.is_some() && surface.city.is_none()) {
                self.players[owner].vp.route_tiles += 1;
            }
        }
    }

    /// Only majors keep a treasury.
    pub(crate) fn vp_costs(&self, id: PlayerId) -> Books {
        if !self.living.contains(id) {
            return Books::default();
        }
        let player = &self.players[id];
        let formulas = self.vp_formulas(id);
        let units = self.units_of(id).filter(|unit| self.is_paid(unit)).count() as i32;
        let unit_upkeep = formulas.unit_upkeep(units, player.effects()[Stat::FreeUnits], self.turn);
        let buildings = self.cities_of(id).map(|city| city.effects()[Stat::GoldUpkeep]).fold(0, i32::saturating_add);
        let bills = [formulas.building_upkeep(buildings), formulas.route_upkeep(player.vp.route_tiles)];
        Books { expenses: bills.into_iter().fold(unit_upkeep, i32::saturating_add), unit_upkeep, ..Books::default() }
    }

    /// Great people and trade units cost nothing to keep.
    fn is_paid(&self, unit: &Unit) -> bool {
        self.rules.units[unit.kind].cost >= 0 && !self.vp_rules().units[unit.kind].trades
    }

    /// What an empty treasury cannot pay comes out of science.
    pub(super) fn collect_yields(&mut self, id: PlayerId) {
        let costs = self.vp_costs(id);
        let income = self.income(id, self.players[id].sliders);
        let total = |measure: &dyn Fn(&City) -> i32| self.cities_of(id).map(|city| i64::from(measure(city))).sum();
        let surplus = i64::from(self.players[id].vp.mood.surplus().max(0));
        let earned = Gains::from_fn(|gain| match gain {
            Gain::Food => total(&|city| city.output.yields[Yield::Food]),
            Gain::Production => total(&|city| city.output.yields[Yield::Production]),
            Gain::GoldenAgePoints => surplus + total(&|city| city.effects()[Stat::GoldenAgePoints]),
            Gain::Gold => income[Commerce::Gold].into(),
            Gain::Culture => income[Commerce::Culture].into(),
            Gain::Science => income[Commerce::Research].into(),
        });
        let player = &mut self.players[id];
        let net_gold = income[Commerce::Gold].saturating_sub(costs.expenses);
        let deficit = player.gold.saturating_add(net_gold).saturating_add(player.deal_gold).min(0).saturating_neg();
        player.add_gold(net_gold.saturating_add(player.deal_gold));
        player.books = books(player, Books { net_gold, ..costs }, income[Commerce::Gold]);
        player.vp.earned[player.era].add(earned);
        player.vp.culture = player.vp.culture.saturating_add(income[Commerce::Culture]).max(0);
        player.vp.golden_age_points = player.vp.golden_age_points.saturating_add(narrow(earned[Gain::GoldenAgePoints]));
        self.collect_research(id, income[Commerce::Research].saturating_sub(deficit).max(0));
        if deficit > 0 && deficit >= self.vp_rules().defines.disbanding_deficit {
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
    pub(super) fn grow_under_penalties(&mut self, id: CityId) {
        let owner = &self.players[self.cities[id].owner].vp;
        let defines = &self.vp_rules().defines;
        let is_unhappy = owner.mood.approval() < defines.unhappy_below;
        let from_mood = if is_unhappy { percent(-owner.mood.surplus(), defines.growth_per_unhappy).max(0) } else { 0 };
        let penalty = from_mood.saturating_add(owner.supply.growth_penalty);
        let surplus = &mut self.cities[id].output.food_surplus;
        *surplus = raised(*surplus, -penalty).min(*surplus);
        self.grow(id);
    }
}

/// The figures by which the AI judges its purse. Its army counts by the share of the supply that it fills.
fn books(player: &Player, costs: Books, income: i32) -> Books {
    let balance = costs.net_gold.saturating_add(player.deal_gold);
    let supply = player.vp.supply;
    let in_trouble = balance < 0 && player.gold < balance.saturating_mul(-TURNS_OF_RESERVE);
    let strain = (STRAIN_AT_PAR * i64::from(costs.expenses) / i64::from(income.max(1))).min(100) as i32;
    let funded = 100 - if in_trouble { strain } else { strain.min(STRAIN_AT_PAR as i32) };
    Books { funded, in_trouble, unit_cost_percent: (10 * supply.used / supply.limit.max(1)).min(100), ..costs }
}

//! Animals, barbarian units and barbarian cities: when and where they appear.

use crate::prelude::*;

const PLACEMENT_TRIES: usize = 30;
const FIRST_ANIMAL_TURN: i32 = 5;

impl<'r> Game<'r> {
    fn civilized_cities(&self) -> usize {
        self.living.iter().map(|player| self.players[player].cities.len()).sum()
    }

    fn unowned_tiles(&self, area: AreaId) -> i32 {
        self.map.areas[area].tiles.len() as i32 - self.map.owned_tiles[area]
    }

    pub(crate) fn is_unseen(&self, tile: TileId) -> bool {
        !self.map.watchers[tile].meets(self.living)
    }

    pub(crate) fn barbarian_research(&mut self) {
        let barbarians = self.barbarians();
        let alive = self.living.len().max(1) as i32;
        for tech in self.rules.techs.ids() {
            let knowing = self.living.shared(self.tech_knowers[tech]).len() as i32;
            let share = self.rules.defines.barbarian_tech_percent.saturating_mul(knowing) / alive;
            if share > 0 && !self.players[barbarians].techs.contains(tech) {
                self.add_beakers(barbarians, tech, percent(self.tech_cost(barbarians, tech), share));
            }
        }
    }

    pub(crate) fn spawn_barbarians(&mut self) {
        let level = &self.rules.levels[self.settings.scale.level].barbarians;
        let era = &self.rules.eras[self.era()];
        let barbarians = self.barbarians();
        let players = self.living.len();
        let cities = self.civilized_cities();
        let raiders = !era.no_barbarian_units
            && cities >= 3 * players / 2
            && self.elapsed() >= self.formulas(barbarians).first_barbarian_turn();
        let animals = !raiders && !era.no_animals && cities >= players && self.elapsed() >= FIRST_ANIMAL_TURN;
        let animal =
            self.players[barbarians].units.iter().find(|&&unit| self.rules.units[self.units[unit].kind].animal);
        if let Some(&animal) = animal.filter(|_| raiders || era.no_animals) {
            self.kill_unit(animal);
        }
        if !animals && !raiders {
            return;
        }
        let raging = if self.settings.has(GameOption::RagingBarbarians) { 2 } else { 1 };
        for area in self.map.areas.ids() {
            let (tiles_each, spread) = match (animals, self.map.areas[area].water) {
                (true, true) => continue,
                (true, false) => (level.tiles_per_animal, 5),
                (false, true) => (level.water_tiles_per_unit / raging, 4),
                (false, false) => (level.tiles_per_unit / raging, 4),
            };
            let wanted = if tiles_each > 0 { self.unowned_tiles(area) / tiles_each } else { 0 };
            if wanted > 0 {
                let there = self.players[barbarians]
                    .units
                    .iter()
                    .filter(|&&unit| self.map.land[self.units[unit].tile].area == area);
                let lack = wanted - there.count() as i32;
                let mut dice = self.dice(Draw::BarbarianUnit, area.index());
                (0..if lack > 0 { lack / spread + 1 } else { 0 })
                    .for_each(|_| self.spawn_one(area, animals, &mut dice));
            }
        }
    }

    fn spawn_one(&mut self, area: AreaId, animal: bool, dice: &mut Dice) {
        let rules = self.rules;
        let map = &self.map;
        let spacing = if animal { rules.defines.animal_spacing } else { rules.defines.barbarian_spacing };
        let is_free = |&tile: &TileId| {
            self.is_unseen(tile)
                && !map.land[tile].is_impassable(rules, map.surface[tile].feature)
                && (!map.land[tile].is_water() || map.land[tile].terrain == rules.geography.shallow)
                && !(animal && map.surface[tile].owner.is_some())
                && map.grid.square(tile, spacing).all(|near| map.occupants[near].is_empty())
        };
        let Some(tile) = (0..PLACEMENT_TRIES).filter_map(|_| dice.pick(&map.areas[area].tiles)).find(is_free) else {
            return;
        };
        let barbarians = &self.players[self.barbarians()];
        let domain = if map.areas[area].water { Domain::Sea } else { Domain::Land };
        let kind = if animal {
            let is_native = |unit: &UnitType| match map.surface[tile].feature {
                Some(feature) => unit.native_features.contains(&feature),
                None => unit.native_terrains.contains(&map.land[tile].terrain),
            };
            let roster = rules.civs[barbarians.civ].units.values().flatten().map(|&kind| (kind, &rules.units[kind]));
            dice.choose(
                roster
                    .filter(|(_, unit)| unit.animal && unit.domain == domain && is_native(unit))
                    .map(|(kind, _)| kind),
            )
        } else {
            dice.choose(
                barbarians.empire.units.iter().copied().filter(|&kind| self.is_raider(&rules.units[kind], domain)),
            )
        };
        if let Some(kind) = kind {
            self.create_unit(barbarians.id, kind, tile);
        }
    }

    /// Knowing how to work a resource stands in for having it.
    pub(crate) fn is_raider(&self, unit: &UnitType, domain: Domain) -> bool {
        let techs = &self.players[self.barbarians()].techs;
        let could_have = |&bonus: &BonusId| techs.allows(self.rules.bonuses[bonus].trade_tech);
        unit.domain == domain
            && unit.attacks()
            && unit.combat.damage_limit >= self.rules.defines.hit_points
            && unit.needs.bonus.iter().all(could_have)
            && (unit.needs.one_bonus.is_empty() || unit.needs.one_bonus.iter().any(could_have))
    }

    pub(crate) fn found_barbarian_city(&mut self) {
        let level = &self.rules.levels[self.settings.scale.level].barbarians;
        let rules = self.rules;
        let map = &self.map;
        let barbarians = self.barbarians();
        let first_turn = percent(level.first_city_turn, self.formulas(barbarians).speed.barbarian_percent);
        let mut dice = self.dice(Draw::BarbarianCity, 0);
        if !dice.chance(level.city_percent)
            || level.tiles_per_city <= 0
            || rules.eras[self.era()].no_barbarian_cities
            || self.elapsed() < first_turn / (self.settings.scale.start_era.index() as i32 + 1)
            || self.civilized_cities() < 2 * self.living.len()
        {
            return;
        }
        let areas = map.areas.iter().filter(|&(id, area)| !area.water && self.wants_barbarian_city(id, level));
        let mut worths = Table::filled(map.land.len(), None);
        let mut tile_worth = |tile: TileId| {
            let yields = || map.land[tile].natural_yields(rules, map.surface[tile].feature, map.tiles[tile].bonus);
            *worths[tile].get_or_insert_with(|| yields().sum())
        };
        let mut worth = |site| {
            map.grid
                .city_tiles(site)
                .filter(|&tile| map.surface[tile].owner.is_none())
                .map(&mut tile_worth)
                .sum::<i32>()
        };
        let sites = areas.flat_map(|(_, area)| &area.tiles).copied();
        let open = sites.filter(|&site| self.is_unseen(site) && self.check_site(barbarians, site).is_ok());
        let Some(site) = open.max_by_key(|&site| worth(site) + dice.below(12)) else { return };
        self.found_city(barbarians, site);
        let defender = self.best_starting_unit(barbarians, Purpose::DefendCities);
        self.create_units(barbarians, defender, level.defenders, site);
    }

    fn wants_barbarian_city(&self, area: AreaId, level: &BarbarianHandicap) -> bool {
        let cities_of = |player| self.cities_of(player).filter(|city| self.area_of(city) == area).count() as i32;
        let wild = self.living.iter().all(|player| cities_of(player) == 0);
        cities_of(self.barbarians()) < self.unowned_tiles(area) * if wild { 3 } else { 1 } / level.tiles_per_city
    }
}

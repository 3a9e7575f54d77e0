//! Where cities may stand, and how they join and leave an empire.

use crate::prelude::*;

impl Game<'_> {
    /// The One-City Challenge binds the humans alone.
    pub(crate) fn has_its_one_city(&self, player: PlayerId) -> bool {
        let player = &self.players[player];
        player.role == Role::Human && self.settings.has(GameOption::OneCityChallenge) && !player.cities.is_empty()
    }

    pub(crate) fn check_site(&self, player: PlayerId, site: TileId) -> Check {
        require(!self.has_its_one_city(player), "the player may have only one city")?;
        let map = &self.map;
        require(map.land[site].allows_city(self.rules, map.surface[site].feature), "no city can stand on that ground")?;
        require(map.surface[site].owner.is_none_or(|owner| owner == player), "the tile is someone else's")?;
        let mut near = map.grid.square(site, self.rules.defines.min_city_range);
        require(
            !near.any(|tile| map.surface[tile].city.is_some() && map.land[tile].area == map.land[site].area),
            "another city is too close",
        )
    }

    pub(crate) fn found_city(&mut self, owner: PlayerId, tile: TileId) {
        let rules = self.rules;
        let formulas = self.formulas(owner);
        let is_first = !self.players[owner].has_settled;
        let id = self.cities.push(City::new(self, owner, tile));
        self.alter(tile, |surface| *surface = Surface { city: Some(id), feature: None, improvement: None, ..*surface });
        self.map.add_culture(tile, owner, rules.defines.city_tile_culture);
        self.map
            .grid
            .neighbours(tile)
            .for_each(|near| self.map.add_culture(near, owner, rules.defines.adjacent_tile_culture));
        self.set_population(id, rules.defines.initial_population + formulas.start.free_population);
        self.join_empire(id);
        self.cities[id].founder = Some(owner);
        self.cities[id].was_first_capital = is_first;
        self.emit(Event::CityFounded { player: owner, city: id, is_first });
        let civ = &rules.civs[self.players[owner].civ];
        let is_free = |building: &Building| {
            let by_era = building.free_from_era.is_some_and(|era| era <= self.settings.scale.start_era);
            (is_first && civ.capital_buildings.contains(&building.class)) || by_era
        };
        let free: Vec<BuildingId> =
            civ.buildings.values().flatten().copied().filter(|&it| is_free(&rules.buildings[it])).collect();
        for building in free {
            if rules.buildings[building].free_from_era.is_none() || self.can_construct(&self.cities[id], building) {
                self.construct(id, building);
            }
        }
        self.crown_if_returned(owner);
        if is_first && formulas.role == Role::Ai {
            self.cities[id].add_overflow(rules.defines.initial_ai_production);
            self.give_first_city_units(owner, tile);
        }
    }

    fn count_in_empire(&mut self, id: CityId, sign: i32) {
        let city = &self.cities[id];
        let owner = &mut self.players[city.owner];
        owner.city_power += sign * city.derived.power;
        city.buildings
            .iter()
            .for_each(|built| owner.building_counts[self.rules.buildings[built.building].class] += sign);
        city.religions.iter().for_each(|religion| owner.religion_counts[religion] += sign);
    }

    /// Enters a city, whose people are already counted, in its owner's empire.
    pub(crate) fn join_empire(&mut self, id: CityId) {
        let owner = self.cities[id].owner;
        let tile = self.cities[id].tile;
        self.cities[id].past_owners.set(owner, true);
        self.players[owner].enlist_city(id);
        self.mark_all_stale(self.sovereign(owner));
        self.count_in_empire(id, 1);
        self.update_reach(id);
        self.redraw_around(tile);
        self.refresh_empire(owner);
        self.update_resources(owner);
        self.pave_city(id);
        self.update_city(id);
    }

    /// Takes a city out of its owner's empire, with its people.
    pub(crate) fn leave_empire(&mut self, id: CityId) {
        self.set_reach(id, 0);
        self.count_in_empire(id, -1);
        self.mark_all_stale(self.sovereign(self.cities[id].owner));
        let city = &mut self.cities[id];
        let owner = &mut self.players[city.owner];
        owner.city_power -= city.people_power();
        owner.population -= std::mem::take(&mut city.population);
        owner.strike_city(id);
    }

    pub(crate) fn redraw_around(&mut self, tile: TileId) {
        self.map.dispute(tile);
        self.settle_borders();
        self.map.grid.city_tiles(tile).for_each(|near| self.assign_tile(near));
    }

    /// A city has the best route that its owner could build there.
    pub(crate) fn pave_city(&mut self, id: CityId) {
        let owner = self.cities[id].owner;
        let tile = self.cities[id].tile;
        let known = self.rules.builds.values().filter(|build| self.players[owner].techs.allows(build.tech));
        let routes = known.filter_map(|build| build.route).filter(|&route| self.can_lay(owner, tile, route));
        if let Some(route) = routes.max_by_key(|&route| self.rules.routes[route].rank) {
            self.alter(tile, |surface| surface.route = Some(route));
        }
    }
}

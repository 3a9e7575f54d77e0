//! Workers' jobs.

use crate::prelude::*;

impl Game<'_> {
    /// Whether the player could do the job on the tile, given a unit that knows it.
    pub(crate) fn can_build(&self, player: PlayerId, tile: TileId, id: BuildId) -> bool {
        let rules = self.rules;
        let build = &self.rules.builds[id];
        let surface = &self.map.surface[tile];
        let techs = &self.players[player].techs;
        if !techs.allows(build.tech) || self.build_price(player, build) > self.players[player].gold {
            return false;
        }
        let clearing = surface.feature.and_then(|feature| lookup(&build.clearings, feature));
        let clears = clearing.is_some_and(|clearing| clearing.removes);
        let improves = |new: ImprovementId| {
            surface.improvement.is_none_or(|old| old != new && !rules.improvements[old].permanent)
                && surface.owner.map_or(rules.improvements[new].outside_borders, |owner| owner == player)
                && self.can_have_improvement(player, tile, new)
        };
        let paves = |new: RouteId| {
            surface.route.is_none_or(|old| rules.routes[old].rank < rules.routes[new].rank)
                && !self.map.land[tile].is_water()
                && self.can_lay(player, tile, new)
        };
        (clears || build.improvement.is_some() || build.route.is_some())
            && clearing.is_none_or(|clearing| techs.allows(clearing.tech))
            && (!clears || surface.owner.is_none_or(|owner| owner == player || self.at_war(player, owner)))
            && build.route.is_none_or(paves)
            && build.improvement.is_none_or(improves)
    }

    #[inline]
    fn build_price(&self, player: PlayerId, build: &Build) -> i32 {
        if build.gold == 0 { 0 } else { self.formulas(player).build_price(build.gold) }
    }

    /// Whether the resources that a route needs reach the tile or a neighbour.
    pub(crate) fn can_lay(&self, player: PlayerId, tile: TileId, route: RouteId) -> bool {
        let route = &self.rules.routes[route];
        let network = &self.players[player].network;
        let has_supply =
            |city: &City| city.bonuses.allows(route.needs_bonus) && city.bonuses.contains_one(&route.needs_one_bonus);
        let reaches =
            |city: &City| self.map.grid.square(tile, 1).any(|near| network.group(near) == network.group(city.tile));
        (route.needs_bonus.is_none() && route.needs_one_bonus.is_empty())
            || self.cities_of(player).any(|city| has_supply(city) && reaches(city))
    }

    pub(crate) fn check_work(&self, unit: &Unit, build: BuildId) -> Check {
        require(self.rules.units[unit.kind].builds.contains(&build), "the unit does not know that job")?;
        require(unit.carrier.is_none() && self.can_build(unit.owner, unit.tile, build), "that job cannot be done here")
    }

    pub(crate) fn work_rate(&self, unit: &Unit) -> i32 {
        self.formulas(unit.owner)
            .work_rate(self.rules.units[unit.kind].work_rate, self.players[unit.owner].effects()[Stat::WorkerSpeed])
    }

    pub(crate) fn work_left(&self, player: PlayerId, tile: TileId, id: BuildId) -> i32 {
        let build = &self.rules.builds[id];
        let clearing = self.map.surface[tile].feature.and_then(|feature| lookup(&build.clearings, feature));
        let terrain = &self.rules.terrains[self.map.land[tile].terrain];
        let needed = self
            .formulas(player)
            .work_needed(build.work.saturating_add(clearing.map_or(0, |it| it.work)), terrain.work_modifier);
        needed.saturating_sub(lookup(&self.map.tiles[tile].work, id).unwrap_or(0))
    }

    pub(crate) fn work(&mut self, id: UnitId, build: BuildId) {
        let unit = &self.units[id];
        let owner = unit.owner;
        let tile = unit.tile;
        let rate = self.work_rate(unit);
        let finishes = self.work_left(owner, tile, build) <= rate;
        self.spend_moves(id, i32::MAX);
        let progress = &mut self.map.tiles[tile].work;
        let done = lookup(progress, build).unwrap_or(0);
        progress.retain(|(listed, _)| *listed != build);
        if finishes {
            self.finish_job(owner, tile, build);
            if self.rules.builds[build].spends_unit {
                self.kill_unit(id);
            }
            return;
        }
        if progress.is_full() {
            progress.remove(0);
        }
        progress.push((build, done.saturating_add(rate)));
        self.units[id].job = Some(build);
    }

    /// Workers that were given no other order go on with their jobs.
    pub(crate) fn continue_jobs(&mut self, player: PlayerId) {
        self.for_each_unit(player, |game, id| {
            let unit = &game.units[id];
            match unit.job {
                Some(build) if game.check_work(unit, build).is_err() => game.units[id].job = None,
                Some(build) if unit.moves > 0 => game.work(id, build),
                _ => {}
            }
        });
    }

    fn finish_job(&mut self, player: PlayerId, tile: TileId, id: BuildId) {
        let build = &self.rules.builds[id];
        let cleared = self.map.surface[tile]
            .feature
            .and_then(|feature| lookup(&build.clearings, feature))
            .filter(|it| it.removes);
        let price = self.build_price(player, build);
        self.players[player].add_gold(-price);
        if let Some((city, hammers)) = cleared.and_then(|clearing| self.chop(player, tile, clearing.hammers)) {
            self.cities[city].add_chopped(hammers);
        }
        self.alter(tile, |surface| {
            surface.feature = surface.feature.filter(|_| cleared.is_none());
            surface.improvement = build.improvement.or(surface.improvement);
            surface.route = build.route.or(surface.route);
        });
        let stop_if_same = |game: &mut Self, unit| game.units[unit].job = game.units[unit].job.filter(|&job| job != id);
        self.for_each_unit_at(tile, stop_if_same);
    }

    fn chop(&self, player: PlayerId, tile: TileId, hammers: i32) -> Option<(CityId, i32)> {
        let distance = |city: &&City| self.map.grid.distance(city.tile, tile);
        let assigned = self.map.tiles[tile].assigned.map(|city| &self.cities[city]).filter(|city| city.owner == player);
        let city = assigned.or_else(|| self.cities_of(player).min_by_key(distance)).filter(|_| hammers > 0)?;
        let modifier = self.players[player].effects()[Stat::ChopProduction];
        let own_land = self.map.surface[tile].owner == Some(player);
        Some((city.id, self.formulas(player).chop_hammers(hammers, distance(&city), modifier, own_land).max(0)))
    }
}

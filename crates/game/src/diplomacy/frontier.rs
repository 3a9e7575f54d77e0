//! How players lie to one another on the map, and their places by score.

use crate::prelude::*;

/// Borders and scores move slowly, and measuring them reads every tile.
const SURVEY_TURNS: i32 = 4;
const LAND_TARGET_TILES: i32 = 8;
const HOMELAND_CITIES: usize = 3;
const CLOSE_STEPS: i32 = 6;

/// Where another player lies, as of the last survey.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Frontier {
    /// Its land tiles that touch this player's land.
    pub border_tiles: i32,
    /// Its tiles within this player's cities' radii.
    pub stolen_tiles: i32,
    /// It has a city on a landmass that holds this player's capital or three of its cities.
    pub on_homeland: bool,
    pub on_capitals_landmass: bool,
}

impl Frontier {
    pub fn is_land_target(&self) -> bool {
        self.on_homeland && self.border_tiles >= LAND_TARGET_TILES
    }
}

impl Game<'_> {
    pub(crate) fn survey_rivals(&mut self) {
        if self.elapsed() % SURVEY_TURNS != 0 {
            return;
        }
        self.living.iter().for_each(|player| self.survey_cities(player));
        let map = &self.map;
        let owned = map.holdings.iter().flat_map(|(owner, held)| held.tiles.iter().map(move |tile| (owner, tile)));
        for (owner, tile) in owned.filter(|&(_, tile)| !map.land[tile].is_water()) {
            let abroad = map.grid.neighbours(tile).filter(|&near| map.surface[near].owner != Some(owner));
            let owners = abroad.filter(|&near| !map.land[near].is_water()).filter_map(|near| map.surface[near].owner);
            for neighbour in owners.collect::<PlayerSet>().shared(self.living).iter() {
                self.players[neighbour].relations[owner].frontier.border_tiles += 1;
            }
        }
        let mut order: Vec<(i32, PlayerId)> = self.living.iter().map(|player| (-self.score(player), player)).collect();
        order.sort_unstable();
        order.into_iter().zip(0..).for_each(|((_, player), rank)| self.players[player].rank = rank);
    }

    fn survey_cities(&mut self, id: PlayerId) {
        let mut frontiers = Table::filled(self.players.len(), Frontier::default());
        let mut radii = IdSet::new(self.map.land.len());
        for tile in self.cities_of(id).flat_map(|city| self.map.grid.city_tiles(city.tile)) {
            if let Some(owner) = self.map.surface[tile].owner.filter(|&owner| owner != id && radii.insert(tile)) {
                frontiers[owner].stolen_tiles += 1;
            }
        }
        let homelands = self.homelands(id);
        let capital = self.capital_tile(id).map(|tile| self.map.land[tile].area);
        for city in self.cities.values().filter(|city| city.alive) {
            frontiers[city.owner].on_homeland |= homelands.contains(&self.area_of(city));
            frontiers[city.owner].on_capitals_landmass |= capital == Some(self.area_of(city));
        }
        self.players[id].relations.values_mut().zip(frontiers.values()).for_each(|(it, &new)| it.frontier = new);
    }

    fn homelands(&self, player: PlayerId) -> Vec<AreaId> {
        let mut areas: Vec<AreaId> = self.cities_of(player).map(|city| self.area_of(city)).collect();
        areas.sort_unstable();
        let settled =
            areas.chunk_by(AreaId::eq).filter(|cities| cities.len() >= HOMELAND_CITIES).map(|cities| cities[0]);
        settled.chain(self.capital_tile(player).map(|tile| self.map.land[tile].area)).collect()
    }

    pub(crate) fn is_land_target(&self, player: PlayerId, target: PlayerId) -> bool {
        self.relation(player, target).frontier.is_land_target()
    }

    /// Whether the target, or anyone who would defend it, is a land target.
    pub(crate) fn borders_on_protectors(&self, player: PlayerId, target: PlayerId) -> bool {
        self.protectors(target).iter().any(|defender| self.is_land_target(player, defender))
    }

    pub(crate) fn is_alone(&self, player: PlayerId) -> bool {
        self.living
            .minus(self.team(player))
            .iter()
            .all(|other| !self.relation(player, other).frontier.on_capitals_landmass)
    }

    /// How near the target's capital is beside the nearest and the farthest foreign one, in tiles.
    pub(crate) fn nearness(&self, player: PlayerId, target: PlayerId) -> i32 {
        let Some(home) = self.capital_tile(player) else { return 0 };
        let distance = |other| {
            let tile = self.capital_tile(other)?;
            Some(
                self.map.grid.distance(home, tile)
                    * if self.map.land[tile].area == self.map.land[home].area { 2 } else { 3 },
            )
        };
        let all = self.living.minus(self.team(player)).iter().filter_map(distance);
        let near = all.clone().min().unwrap_or(0);
        let far = all.max().unwrap_or(0).max(1);
        distance(target).map_or(0, |way| self.map.grid.max_distance() * (far - (way - near)) / far)
    }

    /// How much the target's cities crowd the player's.
    pub(crate) fn closeness(&self, player: PlayerId, target: PlayerId) -> i32 {
        let crowding = |own: &City| {
            let weights = self.cities_of(target).filter_map(|theirs| {
                let across_water = self.area_of(theirs) != self.area_of(own);
                let steps = self.map.grid.step_distance(own.tile, theirs.tile);
                let steps = if across_water { (steps + 1) / 2 } else { steps };
                let fellows = || self.cities.values().filter(|it| it.alive && self.area_of(it) == self.area_of(theirs));
                let weight = (20 + 2 * theirs.population) * (CLOSE_STEPS + 1 - steps) / (CLOSE_STEPS + 1);
                (steps <= CLOSE_STEPS).then(|| weight * fellows().take(5).count() as i32 / 5)
            });
            let (best, total) = weights.fold((0, 0), |(best, total), weight: i32| (weight.max(best), total + weight));
            best + total / 4
        };
        self.cities_of(player).map(crowding).sum()
    }
}

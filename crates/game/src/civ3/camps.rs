//! Barbarian camps, their hordes, and what barbarians do to a city. The game's own rates are unknown: these are Regent's.

use crate::prelude::*;

const CAMP_GOLD: i32 = 25;
const WILD_TILES_PER_CAMP: usize = 80;
const CAMP_SPACING: i32 = 4;
/// A camp sends out a unit one turn in this many, while there are under `UNITS_PER_CAMP` for each.
const SPAWN_ODDS: i32 = 12;
const UNITS_PER_CAMP: usize = 3;
const HORDE: i32 = 8;

impl Game<'_> {
    pub(crate) fn tend_horde_camps(&mut self) {
        for tile in std::mem::take(&mut self.horde_camps) {
            match self.map.surface[tile] {
                Surface { improvement, .. } if improvement != self.rules.standard.camp => {}
                Surface { owner: Some(_), .. } => self.alter(tile, |surface| surface.improvement = None),
                _ => self.horde_camps.push(tile),
            }
        }
        self.pitch_horde_camp();
        let raiders = self.rules.standard.horde;
        let is_uprising = self.has_second_entered_era();
        let knows =
            |kind: &UnitTypeId| self.rules.units[*kind].needs.techs.iter().all(|&it| self.tech_knowers[it].len() > 1);
        let usual = raiders.advanced.filter(knows).or(raiders.basic);
        let has_room = self.players[self.barbarians()].units.len() < UNITS_PER_CAMP * self.horde_camps.len();
        for tile in self.horde_camps.clone() {
            let mut dice = self.dice(Draw::BarbarianUnit, tile.index());
            if is_uprising {
                (0..HORDE).for_each(|_| self.raise_unit(raiders.advanced, tile));
            } else if has_room && dice.one_in(SPAWN_ODDS) {
                let is_open_water =
                    |&near: &TileId| self.map.land[near].is_water() && self.map.occupants[near].is_empty();
                match self.map.grid.neighbours(tile).find(is_open_water).filter(|_| dice.one_in(4)) {
                    Some(water) => self.raise_unit(raiders.sea, water),
                    None => self.raise_unit(usual, tile),
                }
            }
        }
    }

    fn raise_unit(&mut self, kind: Option<UnitTypeId>, tile: TileId) {
        let is_free = self.map.occupants[tile].without(self.barbarians()).is_empty();
        if let Some(kind) = kind.filter(|&kind| is_free && self.can_stand(kind, tile)) {
            self.create_unit(self.barbarians(), kind, tile);
        }
    }

    /// Camps start once there are two cities for each civilization.
    fn pitch_horde_camp(&mut self) {
        let map = &self.map;
        let players = self.living.iter().map(|player| &self.players[player]);
        let (cities, owned) = players.fold((0, 0), |sum, it| (sum.0 + it.cities.len(), sum.1 + it.land as usize));
        let has_room = self.horde_camps.len() < map.land_tiles.len().saturating_sub(owned) / WILD_TILES_PER_CAMP;
        let is_wild = |&tile: &TileId| {
            Surface { feature: None, ..map.surface[tile] } == Surface::default()
                && self.is_unseen(tile)
                && !map.land[tile].is_impassable(self.rules, map.surface[tile].feature)
                && self.horde_camps.iter().all(|&camp| map.grid.distance(camp, tile) >= CAMP_SPACING)
        };
        let site = self.dice(Draw::BarbarianCity, 0).pick(&map.land_tiles);
        if let Some(tile) = site.filter(|_| has_room && cities >= 2 * self.living.len()).filter(is_wild) {
            self.alter(tile, |surface| surface.improvement = self.rules.standard.camp);
            self.horde_camps.push(tile);
            self.raise_unit(self.rules.standard.horde.basic, tile);
        }
    }

    /// Whether this turn saw the second civilization enter some era.
    fn has_second_entered_era(&self) -> bool {
        let mut later_eras = self.rules.eras.ids().filter(|&era| era > self.settings.scale.start_era);
        later_eras.any(|era| {
            let entries = || self.chronicle.era_turns.values().filter_map(move |turns| turns[era]);
            entries().filter(|&turn| turn < self.turn).count() < 2 && entries().count() >= 2
        })
    }

    pub(crate) fn take_camp(&mut self, player: PlayerId, tile: TileId) {
        let is_camp = self.rules.systems.barbarians == BarbarianSystem::Hordes
            && self.map.surface[tile].improvement == self.rules.standard.camp;
        if is_camp && player != self.barbarians() {
            self.alter(tile, |surface| surface.improvement = None);
            self.players[player].add_gold(CAMP_GOLD);
        }
    }

    /// A barbarian who gets into a city makes off with its share of the treasury. Returns whether that happened.
    pub(crate) fn plunder(&mut self, unit: UnitId, tile: TileId) -> bool {
        let is_raider =
            self.rules.systems.barbarians == BarbarianSystem::Hordes && self.units[unit].owner == self.barbarians();
        let Some(victim) = self.city_at(tile).map(|city| city.owner).filter(|_| is_raider) else { return false };
        let victim = &mut self.players[victim];
        victim.gold -= victim.gold / victim.cities.len().max(1) as i32;
        self.kill_unit(unit);
        true
    }
}

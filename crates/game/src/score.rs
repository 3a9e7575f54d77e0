//! A player's score.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn score(&self, id: PlayerId) -> i32 {
        let rules = self.rules;
        let player = &self.players[id];
        let map = &self.map;
        let defines = &rules.defines;
        let is_held = |&tile: &TileId| {
            !map.land[tile].is_water() && self.turn - map.tiles[tile].owned_since >= defines.score_land_turns
        };
        let is_wonder = |class: &BuildingClassId| rules.building_classes[*class].limits.is_limited();
        let built = self.cities_of(id).flat_map(|city| &city.buildings).filter(|built| built.builder == id);
        let wonders = built.map(|built| rules.buildings[built.building].class).filter(is_wonder);
        let parts = [
            (defines.score_population, player.population as usize, map.most_population as usize),
            (defines.score_land, map.holdings[id].tiles.iter().filter(is_held).count(), map.land_tiles.len()),
            (defines.score_techs, self.tech_points(id) as usize, self.points_for(rules.techs.ids()) as usize),
            (defines.score_wonders, wonders.count(), rules.building_classes.ids().filter(is_wonder).count()),
        ];
        parts.iter().map(|&(factor, have, most)| i64::from(factor) * have as i64 / most.max(1) as i64).sum::<i64>()
            as i32
    }

    pub(crate) fn tech_points(&self, id: PlayerId) -> i32 {
        self.points_for(self.players[id].techs.iter())
    }

    fn points_for(&self, techs: impl Iterator<Item = TechId>) -> i32 {
        techs.map(|tech| self.rules.techs[tech].era.index() as i32 + 1).sum()
    }
}

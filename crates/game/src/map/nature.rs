//! Features that spread and fade.

use crate::prelude::*;

/// A tile is tested on one turn in this many, at that many times the chance.
const STAGGER: i32 = 8;
const DIE: i32 = 10_000;

impl Land {
    /// Whether the ground suits a feature, neighbours aside.
    pub(crate) fn suits(&self, feature: &Feature) -> bool {
        let unfit = self.relief == Relief::Peak
            || (feature.no_coast && self.shore.is_some())
            || (feature.no_river && self.riverside())
            || (feature.needs_flat && self.is_hills())
            || (feature.needs_river && !self.riverside());
        !unfit && feature.terrains.contains(&self.terrain)
    }
}

impl Game<'_> {
    pub(crate) fn grow_features(&mut self) {
        let dice = self.dice(Draw::FeatureGrowth, 0);
        let best_chance = self.best_spreading_chance();
        for index in (self.turn.rem_euclid(STAGGER) as usize..self.map.land_tiles.len()).step_by(STAGGER as usize) {
            let tile = self.map.land_tiles[index];
            let roll = dice.about(tile.index()).below(DIE) / STAGGER;
            let surface = self.map.surface[tile];
            let feature = match surface.feature {
                Some(feature) => (roll >= self.rules.features[feature].disappearance).then_some(feature),
                None if roll >= best_chance => None,
                None if surface.improvement.is_none() && surface.city.is_none() => self.spreading_feature(tile, roll),
                None => None,
            };
            if feature != surface.feature {
                self.alter(tile, |surface| surface.feature = feature);
            }
        }
    }

    /// Most rolls are above this, and need no look at the neighbours.
    fn best_spreading_chance(&self) -> i32 {
        let rules = self.rules;
        let defines = &self.rules.defines;
        let rates = rules.features.values().map(|it| it.growth);
        let best = rates.chain(rules.improvements.values().map(|it| it.feature_growth)).fold(0, i32::max);
        let off_road = raised(best.saturating_mul(4), defines.feature_growth_modifier);
        off_road.max(raised(off_road, defines.route_feature_growth_modifier))
    }

    fn spreading_feature(&self, tile: TileId, roll: i32) -> Option<FeatureId> {
        let rules = self.rules;
        let map = &self.map;
        let chance = |id: FeatureId| {
            let from = |side: Surface| {
                side.improvement.map_or(rules.features[id].growth, |by| rules.improvements[by].feature_growth)
            };
            let sides = map.grid.sides(tile).map(|side| map.surface[side]);
            let chance = sides.filter(|side| side.feature == Some(id)).map(from).sum();
            let route = map.surface[tile].route.map_or(0, |_| rules.defines.route_feature_growth_modifier);
            raised(raised(chance, rules.defines.feature_growth_modifier), route)
        };
        let spares_bonus =
            |id| map.tiles[tile].bonus.is_none_or(|bonus| rules.bonuses[bonus].placement.features.contains(&id));
        let mut beside = map.grid.sides(tile).filter_map(|side| map.surface[side].feature);
        beside
            .find(|&id| roll < chance(id) && map.land[tile].suits(&rules.features[id]) && spares_bonus(id))
            .filter(|_| map.occupants[tile].is_empty())
    }
}

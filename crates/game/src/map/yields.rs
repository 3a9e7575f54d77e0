//! What a tile yields, and what may stand on it.

use crate::prelude::*;

impl Land {
    #[inline]
    pub fn is_impassable(&self, rules: &Ruleset, feature: Option<FeatureId>) -> bool {
        self.relief == Relief::Peak || self.ground(rules, feature).impassable
    }

    /// The feature if there is one, else the terrain.
    #[inline]
    pub fn ground<'r>(&self, rules: &'r Ruleset, feature: Option<FeatureId>) -> &'r Ground {
        feature.map_or(&rules.terrains[self.terrain].ground, |feature| &rules.features[feature].ground)
    }

    pub fn allows_city(&self, rules: &Ruleset, feature: Option<FeatureId>) -> bool {
        let terrain = &rules.terrains[self.terrain];
        !self.is_water()
            && !self.is_impassable(rules, feature)
            && feature.is_none_or(|feature| !rules.features[feature].no_city)
            && (terrain.found
                || (terrain.found_on_coast && self.shore.is_some())
                || (terrain.found_by_fresh_water && self.fresh_water))
    }

    /// The yields before any improvement.
    pub fn natural_yields(&self, rules: &Ruleset, feature: Option<FeatureId>, bonus: Option<BonusId>) -> Yields {
        if self.is_impassable(rules, feature) {
            return Yields::default();
        }
        let top = self.ground(rules, feature);
        // In a landscape a feature's yields stand in place of the terrain's.
        let is_hidden = feature.is_some() && rules.systems.landscape().is_some();
        let mut yields = if is_hidden { Yields::default() } else { rules.terrains[self.terrain].ground.yields };
        if self.is_hills() {
            yields += rules.yields.hills + top.hills_yields;
        }
        if self.lake {
            yields += rules.yields.lake;
        }
        if self.riverside() {
            yields += top.river_yields;
        }
        if feature.is_some() {
            yields += top.yields;
        }
        if let Some(bonus) = bonus {
            yields += rules.bonuses[bonus].yields;
        }
        yields.map(|amount| amount.max(0))
    }
}

impl Game<'_> {
    /// The tile's resource, if the player has the tech to see it.
    #[inline]
    pub(crate) fn known_bonus(&self, player: PlayerId, tile: TileId) -> Option<BonusId> {
        let techs = &self.players[player].techs;
        let bonus = if self.map.masks.with_bonus.contains(tile) { self.map.tiles[tile].bonus } else { None };
        bonus.filter(|&bonus| techs.allows(self.rules.bonuses[bonus].reveal_tech))
    }

    /// What the tile would give the player with that surface. `effects` are those of the city that works it.
    pub(crate) fn tile_yields(&self, player: PlayerId, tile: TileId, surface: &Surface, effects: &Totals) -> Yields {
        let rules = self.rules;
        let land = &self.map.land[tile];
        if land.is_impassable(rules, surface.feature) {
            return Yields::default();
        }
        match rules.systems.terrain {
            TerrainSystem::Layers => self.layered_yields(player, tile, surface, effects),
            TerrainSystem::Landscape(_) => {
                self.tile_yields_under(player, tile, surface, effects, self.government(player))
            }
        }
    }

    #[inline]
    fn layered_yields(&self, player: PlayerId, tile: TileId, surface: &Surface, effects: &Totals) -> Yields {
        let rules = self.rules;
        let land = &self.map.land[tile];
        let owner = &self.players[player];
        let bonus = self.known_bonus(player, tile);
        let mut yields = land.natural_yields(rules, surface.feature, bonus);
        if let Some(id) = surface.improvement {
            let improvement = &rules.improvements[id];
            yields += owner.empire.improvement_yields[id];
            if land.riverside() {
                yields += improvement.river_yields;
            }
            if land.is_hills() {
                yields += improvement.hills_yields;
            }
            if improvement.irrigated_yields != Yields::default() && self.has_water(tile) {
                yields += improvement.irrigated_yields;
            }
            yields += surface.route.and_then(|route| lookup(&improvement.route_yields, route)).unwrap_or_default();
            if let Some(worked) = bonus.and_then(|bonus| lookup(&improvement.bonuses, bonus)) {
                yields += worked.yields;
            }
        }
        if let Some(route) = surface.route {
            yields += rules.routes[route].yields;
        }
        if land.is_water() {
            yields += effects[YieldStat::SeaTiles];
        } else if land.riverside() {
            yields += effects[YieldStat::RiverTiles];
        }
        Yields::from_fn(Yield::OF_TILES, |kind| {
            let floor = if surface.city.is_some() { rules.yields.city_minimum[kind] } else { 0 };
            let mut amount = yields[kind].max(floor);
            if (1..=amount).contains(&owner.empire.extra_yield_from[kind]) {
                amount += rules.defines.extra_yield;
            }
            if owner.golden_turns > 0 && amount >= rules.yields.golden_age_threshold[kind] {
                amount += rules.yields.golden_age[kind];
            }
            amount
        })
    }

    pub(crate) fn can_have_improvement(&self, player: PlayerId, tile: TileId, id: ImprovementId) -> bool {
        let rules = self.rules;
        let land = &self.map.land[tile];
        let surface = &self.map.surface[tile];
        let improvement = &rules.improvements[id];
        let barred = surface.feature.is_some_and(|feature| rules.features[feature].no_improvement);
        if barred
            || surface.city.is_some()
            || improvement.on_water != land.is_water()
            || land.is_impassable(rules, surface.feature)
        {
            return false;
        }
        let bonus = self.known_bonus(player, tile);
        if bonus.and_then(|bonus| lookup(&improvement.bonuses, bonus)).is_some_and(|worked| worked.makes_valid) {
            return true;
        }
        let fits = (improvement.valid_on_hills && land.is_hills())
            || (improvement.valid_by_fresh_water && land.fresh_water)
            || (improvement.valid_by_river && land.riverside())
            || improvement.terrains.contains(&land.terrain)
            || surface.feature.is_some_and(|feature| improvement.features.contains(&feature));
        let needs_water =
            improvement.needs_irrigation && !self.players[player].empire.effects.has(Stat::FarmsWithoutWater);
        let fails = || {
            // A flood plain feeds a farm, and a jungle that would be cleared does not hinder one.
            let [bare, covered] = [None, surface.feature].map(|feature| land.natural_yields(rules, feature, bonus));
            (improvement.no_fresh_water && land.fresh_water)
                || (improvement.needs_flat && land.relief != Relief::Flat)
                || (improvement.needs_river && !land.riverside())
                || (improvement.needs_feature && surface.feature.is_none())
                || (needs_water && !self.has_water(tile))
                || Yield::OF_TILES.iter().any(|&kind| bare[kind].max(covered[kind]) < improvement.needs_nature[kind])
        };
        fits && !fails()
    }
}

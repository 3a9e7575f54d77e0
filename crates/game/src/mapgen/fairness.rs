//! Gives every start what a first city needs, and the poorer ones woods and resources besides.

use super::rivers::{self, Rivers};
use super::{bonuses, cover, starts};
use crate::mapgen::sketch::Sketch;
use regent_rules::{Bonus, BonusId, EraId, FeatureId, Ruleset, Yield, Yields};
use regent_world::{Dice, Relief, TileId};

/// Resources are counted in points, since one on land does more for a new city than one at sea.
const LAND_POINTS: i32 = 3;
const SEA_POINTS: i32 = 2;
const FOOD_POINTS: i32 = 3;
/// For a start that has no rich tile besides.
const LEAN_FOOD_POINTS: i32 = 5;
const MOST_POINTS: i32 = 12;
/// Tiles that both feed their worker and yield production.
const GOOD_TILES: usize = 4;
const HILLS: usize = 3;
const PEAKLESS_RANGE: i32 = 3;

pub fn even_out(rules: &Ruleset, era: EraId, sketch: &mut Sketch, rivers: &mut Rivers, dice: &mut Dice) {
    let all_starts = sketch.starts.clone();
    for &start in &all_starts {
        let mut home = Home::new(rules, era, sketch, start, dice);
        home.water(rivers);
        home.tame();
        home.feed();
        home.add_good_tiles();
    }
    let best = all_starts.iter().map(|&start| starts::standing(rules, sketch, start)).max().unwrap_or(0);
    for &start in &all_starts {
        let mut home = Home::new(rules, era, sketch, start, dice);
        home.enrich(best);
        home.add_hills();
    }
}

/// A start and its surroundings.
struct Home<'a> {
    rules: &'a Ruleset,
    era: EraId,
    sketch: &'a mut Sketch,
    dice: &'a mut Dice,
    start: TileId,
    /// The other tiles that its city will work, shuffled.
    around: Vec<TileId>,
}

impl<'a> Home<'a> {
    fn new(rules: &'a Ruleset, era: EraId, sketch: &'a mut Sketch, start: TileId, dice: &'a mut Dice) -> Self {
        let mut around: Vec<TileId> =
            sketch.grid.city_tiles(start).filter(|tile| !sketch.starts.contains(tile)).collect();
        dice.shuffle(&mut around);
        Self { rules, era, sketch, dice, start, around }
    }

    /// A river that rises at one of its corners may pass it. Failing that it gets a lake, or rivers from the others.
    fn water(&mut self, rivers: &mut Rivers) {
        let Self { rules, start, .. } = *self;
        if self.sketch.has_fresh_water(rules, start) {
            return;
        }
        let mut corners: Vec<TileId> = rivers::corners_of(&self.sketch.grid, start).collect();
        self.dice.shuffle(&mut corners);
        for corner in corners {
            rivers.spring(self.sketch, corner);
            if self.sketch.land[start].riverside() {
                break;
            }
            let hollows = self.sketch.grid.neighbours(start).filter(|&tile| self.sketch.can_hold_lake(tile));
            if let Some(hollow) = self.dice.choose(hollows.filter(|tile| self.around.contains(tile))) {
                self.sketch.add_lake(rules, hollow);
                break;
            }
        }
        self.flood_banks();
    }

    /// Gives new river banks the features that every such bank has.
    fn flood_banks(&mut self) {
        let Self { rules, sketch, .. } = self;
        for (id, _) in rules.features.iter().filter(|(_, it)| it.needs_river && it.appearance >= 10_000) {
            for tile in sketch.grid.tiles() {
                let is_bare_bank = sketch.land[tile].riverside() && sketch.surface[tile].feature.is_none();
                if is_bare_bank && !sketch.starts.contains(&tile) && cover::fits(rules, sketch, tile, id) {
                    sketch.surface[tile].feature = Some(id);
                    sketch.bonus[tile] = None;
                }
            }
        }
    }

    /// Takes away what would cripple a first city: peaks, features that only harm and barren ground.
    fn tame(&mut self) {
        let Self { rules, sketch, dice, .. } = self;
        let sustains = |yields: Yields| yields[Yield::Food] > 0 || yields[Yield::Production] > 0;
        for tile in sketch.grid.within(self.start, PEAKLESS_RANGE) {
            let distance = sketch.grid.distance(self.start, tile);
            let land = &mut sketch.land[tile];
            let feature = &mut sketch.surface[tile].feature;
            land.relief = land.relief.min(Relief::Hills);
            if distance <= 3 {
                *feature = feature.filter(|&it| sustains(rules.features[it].ground.yields));
            }
            let soil = rules.terrains[land.terrain].ground.yields;
            let is_barren = !land.is_water() && soil[Yield::Food] + soil[Yield::Production] < 2;
            if is_barren && (distance <= 2 || (distance == 3 && (land.shore.is_some() || dice.one_in(2)))) {
                let better = if dice.one_in(2) { rules.geography.dry } else { rules.geography.lush };
                if feature.is_none_or(|it| rules.features[it].terrains.contains(&better)) {
                    land.terrain = better;
                }
            }
        }
    }

    fn yields(&self, tile: TileId) -> Yields {
        let seen = self.sketch.bonus[tile].filter(|&id| self.rules.bonuses[id].reveal_tech.is_none());
        self.sketch.land[tile].natural_yields(self.rules, self.sketch.surface[tile].feature, seen)
    }

    /// Whether a player can see and use it in its first era.
    fn is_early(&self, bonus: &Bonus) -> bool {
        bonus.reveal_tech.is_none_or(|tech| self.rules.techs[tech].era < self.era)
            && bonus.trade_tech.is_none_or(|tech| self.rules.techs[tech].era <= self.era)
    }

    fn points(&self, counts: impl Fn(&Bonus) -> bool) -> i32 {
        let has_one = |&&tile: &&TileId| self.sketch.bonus[tile].is_some_and(|id| counts(&self.rules.bonuses[id]));
        let points = |&tile: &TileId| if self.sketch.land[tile].is_water() { SEA_POINTS } else { LAND_POINTS };
        self.around.iter().filter(has_one).map(points).sum()
    }

    /// Puts down the first wanted resource that suits the tile, preferring one that has room there.
    fn add_bonus(&mut self, tile: TileId, wanted: impl Fn(&Bonus) -> bool) {
        let Self { rules, .. } = *self;
        let fits = |&id: &BonusId| {
            let bonus = &rules.bonuses[id];
            bonus.placement.evens_starts
                && self.is_early(bonus)
                && wanted(bonus)
                && bonuses::suits(rules, self.sketch, tile, &bonus.placement)
        };
        let fitting = rules.bonuses.ids().filter(fits);
        let chosen = fitting.min_by_key(|&id| !bonuses::has_room(rules, self.sketch, tile, id));
        self.sketch.bonus[tile] = self.sketch.bonus[tile].or(chosen);
    }

    fn feed(&mut self) {
        let feeds = |bonus: &Bonus| bonus.yields[Yield::Food] > 0;
        let is_rich = |&tile: &TileId| {
            let food = self.yields(tile)[Yield::Food];
            self.sketch.bonus[tile].map_or(food > 2, |id| food >= 2 && !feeds(&self.rules.bonuses[id]))
        };
        let wanted = if self.around.iter().any(is_rich) { FOOD_POINTS } else { LEAN_FOOD_POINTS };
        for tile in self.around.clone() {
            if self.points(|bonus| feeds(bonus) && self.is_early(bonus)) < wanted {
                self.add_bonus(tile, feeds);
            }
        }
    }

    fn add_good_tiles(&mut self) {
        let geography = &self.rules.geography;
        let is_good = |home: &Self, tile: TileId| {
            let yields = home.yields(tile);
            yields[Yield::Food] >= home.rules.defines.food_per_population && yields[Yield::Production] > 0
        };
        let (good, poor): (Vec<TileId>, Vec<TileId>) = self.around.iter().partition(|&&tile| is_good(self, tile));
        let can_mend =
            |&tile: &TileId| self.sketch.land[tile].relief == Relief::Flat && self.sketch.bonus[tile].is_none();
        let mended: Vec<TileId> =
            poor.into_iter().filter(can_mend).take(GOOD_TILES.saturating_sub(good.len())).collect();
        for tile in mended {
            if self.yields(tile)[Yield::Food] <= self.rules.defines.food_per_population {
                self.sketch.land[tile].terrain = geography.lush;
                self.sketch.surface[tile].feature =
                    geography.woods.filter(|&woods| cover::fits(self.rules, self.sketch, tile, woods));
            }
        }
    }

    /// While the start is worse than the best it gets some useful features, then resources, and then features wherever
    /// they fit.
    fn enrich(&mut self, best: i32) {
        let around = self.around.clone();
        let lags = |home: &Self| starts::standing(home.rules, home.sketch, home.start) < best;
        let plant_all = |home: &mut Self, tiles: &[TileId]| {
            for &tile in tiles {
                if home.sketch.bonus[tile].is_none() && home.sketch.surface[tile].feature.is_none() && lags(home) {
                    home.plant(tile);
                }
            }
        };
        let (first, rest) = around.split_at(around.len() / 4);
        plant_all(self, first);
        for &tile in around.iter().rev() {
            if self.points(|_| true) < MOST_POINTS && lags(self) {
                self.add_bonus(tile, |bonus| bonus.yields[Yield::Food] >= 0 && bonus.yields[Yield::Production] >= 0);
            }
        }
        plant_all(self, rest);
    }

    fn plant(&mut self, tile: TileId) {
        let Self { rules, sketch, .. } = self;
        let helps = |&id: &FeatureId| {
            let yields = rules.features[id].ground.yields;
            yields[Yield::Food] + yields[Yield::Production] > 0 && cover::fits(rules, sketch, tile, id)
        };
        sketch.surface[tile].feature = rules.features.ids().find(helps);
    }

    fn add_hills(&mut self) {
        let Self { rules, sketch, .. } = self;
        let present = sketch.grid.city_tiles(self.start).filter(|&tile| sketch.land[tile].is_hills()).count();
        let can_rise = |&tile: &TileId| {
            sketch.land[tile].relief == Relief::Flat
                && sketch.surface[tile].feature.is_none_or(|id| !rules.features[id].needs_flat)
                && sketch.bonus[tile].is_none_or(|id| rules.bonuses[id].placement.on_hills)
        };
        let rising: Vec<TileId> =
            self.around.iter().copied().filter(can_rise).take(HILLS.saturating_sub(present)).collect();
        rising.into_iter().for_each(|tile| sketch.land[tile].relief = Relief::Hills);
    }
}

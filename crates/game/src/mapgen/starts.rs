//! Starting places: far apart, on landmasses that can hold their players, and made about equally good.

use super::rivers::Rivers;
use super::{bonuses, cover};
use crate::mapgen::sketch::Sketch;
use regent_rules::formula::percent;
use regent_rules::{Bonus, Id, Ruleset, Table, TechId, Yield, Yields};
use regent_world::{AreaId, Dice, Relief, TileId};

const WORTH: Yields = Yields::of_tile([4, 3, 1]);
const FOOD_RESOURCES: usize = 3;
const HILLS: usize = 3;
/// Every start is brought up toward this percent of the best.
const FAIR_PERCENT: i32 = 85;

fn tile_worth(rules: &Ruleset, sketch: &Sketch, tile: TileId) -> i32 {
    let land = &sketch.land[tile];
    let bonus = sketch.bonus[tile];
    let yields = land.natural_yields(rules, sketch.surface[tile].feature, bonus).dot(WORTH).min(100);
    yields
        + 8 * i32::from(bonus.is_some())
        + i32::from(land.fresh_water)
        + 2 * i32::from(!land.is_water() && yields > 0)
}

fn site_worth(rules: &Ruleset, sketch: &Sketch, site: TileId) -> i32 {
    sketch.grid.city_tiles(site).map(|tile| tile_worth(rules, sketch, tile)).sum()
}

pub fn choose(rules: &Ruleset, sketch: &Sketch, players: usize) -> Option<Vec<TileId>> {
    let grid = &sketch.grid;
    let worth: Table<TileId, i32> = grid.tiles().map(|tile| tile_worth(rules, sketch, tile)).collect();
    let room = sketch.areas.map(|area| if area.water { 0 } else { area.tiles.iter().map(|&tile| worth[tile]).sum() });
    let rate = |site: TileId| {
        let land = &sketch.land[site];
        let water = 15 * i32::from(land.fresh_water) + 15 * i32::from(land.shore.is_some());
        let around = grid.within(site, 4).filter(|&tile| sketch.land[tile].area == land.area).map(|tile| worth[tile]);
        grid.city_tiles(site).map(|tile| worth[tile]).sum::<i32>() + water + around.sum::<i32>() / 6
    };
    let is_site = |&tile: &TileId| {
        sketch.land[tile].allows_city(rules, sketch.surface[tile].feature) && sketch.bonus[tile].is_none()
    };
    let sites: Vec<(TileId, i32)> = grid.tiles().filter(is_site).map(|site| (site, rate(site))).collect();
    let land_tiles = sketch.land.values().filter(|land| !land.is_water()).count();
    let fair_distance = (5 * (land_tiles / players).isqrt() as i32 / 4).max(6);
    let mut starts = Vec::new();
    let mut claimants = room.map(|_| 1);
    let mut gaps = vec![i32::MAX; sites.len()];
    while starts.len() < players {
        let share = |area: AreaId| room[area] / claimants[area];
        let best_share = room.ids().map(share).max().unwrap_or(0).max(1);
        let rated = sites.iter().zip(&gaps).filter_map(|(&(site, worth), &gap)| {
            let fit =
                (100 * gap.min(fair_distance) / fair_distance) * (100 * share(sketch.land[site].area) / best_share);
            (gap > rules.defines.min_city_range * 3 / 2).then_some((i64::from(worth) * i64::from(fit).pow(2), site))
        });
        let (_, start) = rated.max()?;
        claimants[sketch.land[start].area] += 1;
        starts.push(start);
        gaps.iter_mut().zip(&sites).for_each(|(gap, &(site, _))| *gap = grid.distance(site, start).min(*gap));
    }
    Some(starts)
}

pub fn even_out(rules: &Ruleset, sketch: &mut Sketch, rivers: &mut Rivers, dice: &mut Dice) {
    let mut homes: Vec<(TileId, Vec<TileId>)> =
        sketch.starts.iter().map(|&start| (start, sketch.grid.city_tiles(start).skip(1).collect())).collect();
    for (start, around) in &mut homes {
        if !sketch.land[*start].fresh_water {
            rivers.spring(sketch, *start);
        }
        dice.shuffle(around);
        around.iter().for_each(|&tile| tame(rules, sketch, tile, dice));
        let feeds = |bonus: &Bonus| bonus.yields[Yield::Food] > 0;
        let present =
            around.iter().filter(|&&tile| sketch.bonus[tile].is_some_and(|id| feeds(&rules.bonuses[id]))).count();
        (present..FOOD_RESOURCES).for_each(|_| add_bonus(rules, sketch, around, feeds, dice));
        add_hills(sketch, around);
    }
    let best = homes.iter().map(|(start, _)| site_worth(rules, sketch, *start)).max().unwrap_or(0);
    for (start, around) in homes.iter().flat_map(|home| [home; 3]) {
        if site_worth(rules, sketch, *start) < percent(best, FAIR_PERCENT) {
            add_bonus(rules, sketch, around, |_| true, dice);
        }
    }
}

/// Takes away what would cripple a first city: peaks, barren ground and features that only harm.
fn tame(rules: &Ruleset, sketch: &mut Sketch, tile: TileId, dice: &mut Dice) {
    let land = &mut sketch.land[tile];
    if land.is_water() {
        return;
    }
    land.relief = land.relief.min(Relief::Hills);
    let feature = sketch.surface[tile].feature.filter(|&feature| rules.features[feature].ground.yields.sum() > 0);
    let feature = feature.or_else(|| cover::by_chance(rules, sketch, tile, dice));
    sketch.surface[tile].feature = feature;
    let land = &mut sketch.land[tile];
    let yields = land.natural_yields(rules, feature, None);
    if feature.is_none() && sketch.bonus[tile].is_none() && yields[Yield::Food] + yields[Yield::Production] < 2 {
        land.terrain = if dice.one_in(2) { rules.geography.dry } else { rules.geography.lush };
    }
}

/// Adds a resource that can be used early, clearing its tile if it must.
fn add_bonus(
    rules: &Ruleset,
    sketch: &mut Sketch,
    around: &[TileId],
    wanted: impl Fn(&Bonus) -> bool,
    dice: &mut Dice,
) {
    let early = |tech: Option<TechId>| tech.is_none_or(|tech| rules.techs[tech].era.index() == 0);
    let candidates = rules.bonuses.iter().filter(|(_, bonus)| {
        bonus.placement.evens_starts && bonus.reveal_tech.is_none() && early(bonus.trade_tech) && wanted(bonus)
    });
    for clears in [false, true] {
        for &tile in around {
            let feature = sketch.surface[tile].feature;
            sketch.surface[tile].feature = feature.filter(|_| !clears);
            let fitting = candidates.clone().filter(|(_, bonus)| bonuses::suits(rules, sketch, tile, &bonus.placement));
            if let Some((id, _)) = dice.choose(fitting) {
                sketch.bonus[tile] = Some(id);
                return;
            }
            sketch.surface[tile].feature = feature;
        }
    }
}

fn add_hills(sketch: &mut Sketch, around: &[TileId]) {
    let present = around.iter().filter(|&&tile| sketch.land[tile].is_hills()).count();
    let can_rise = |&&tile: &&TileId| {
        let land = &sketch.land[tile];
        land.relief == Relief::Flat && !land.fresh_water && !land.riverside() && sketch.bonus[tile].is_none()
    };
    let rising: Vec<TileId> = around.iter().filter(can_rise).take(HILLS.saturating_sub(present)).copied().collect();
    rising.into_iter().for_each(|tile| sketch.land[tile].relief = Relief::Hills);
}

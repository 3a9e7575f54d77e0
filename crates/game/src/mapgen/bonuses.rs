//! Resources and huts, placed as their records ask.

use crate::mapgen::sketch::Sketch;
use regent_rules::formula::percent;
use regent_rules::{BonusId, Id, Placement, Ruleset, Table};
use regent_world::{AreaId, Dice, Relief, TileId};

/// Whether the ground suits a resource, its neighbours aside.
pub fn suits(rules: &Ruleset, sketch: &Sketch, tile: TileId, placement: &Placement) -> bool {
    let land = &sketch.land[tile];
    let ground = match sketch.surface[tile].feature {
        Some(feature) => placement.features.contains(&feature) && placement.feature_terrains.contains(&land.terrain),
        None => placement.terrains.contains(&land.terrain),
    };
    let relief = match land.relief {
        Relief::Water => land.near_land,
        Relief::Flat => placement.on_flat,
        Relief::Hills => placement.on_hills,
        Relief::Peak => false,
    };
    relief
        && ground
        && sketch.bonus[tile].is_none()
        && !(placement.no_river && land.riverside())
        && sketch.area_size(tile) >= placement.min_area
        && (placement.min_latitude..=placement.max_latitude).contains(&sketch.grid.latitude(tile))
        && !sketch.is_impassable(rules, tile)
}

pub fn scatter(rules: &Ruleset, sketch: &mut Sketch, players: usize, dice: &Dice) {
    let mut order: Vec<BonusId> = rules.bonuses.ids().filter(|&id| rules.bonuses[id].placement.order >= 0).collect();
    order.sort_by_key(|&id| rules.bonuses[id].placement.order);
    let in_reach: Vec<TileId> =
        sketch.grid.tiles().filter(|&tile| !sketch.land[tile].is_water() || sketch.land[tile].near_land).collect();
    let mut kinds_on: Table<AreaId, i32> = Table::filled(sketch.areas.len(), 0);
    for id in order {
        let placement = &rules.bonuses[id].placement;
        let mut dice = dice.about(id.index());
        let mut sites: Vec<TileId> =
            in_reach.iter().copied().filter(|&tile| suits(rules, sketch, tile, placement)).collect();
        let by_land = (sites.len() as i32).checked_div(placement.tiles_per).unwrap_or(0);
        let share = placement
            .random_percents
            .iter()
            .fold(placement.base_percent, |sum, &sides| sum.saturating_add(dice.below(sides)));
        let wanted =
            percent(by_land.saturating_add(percent(players as i32, placement.percent_per_player)), share).max(1);
        dice.shuffle(&mut sites);
        if placement.one_landmass {
            // The landmass with the most room for each kind that it already has comes first.
            let room = |area: AreaId| sketch.areas[area].tiles.len() as i32 / (kinds_on[area] + 1);
            sites.sort_by_key(|&tile| (-room(sketch.land[tile].area), sketch.land[tile].area));
            sites.first().into_iter().for_each(|&tile| kinds_on[sketch.land[tile].area] += 1);
        }
        let mut placed = 0;
        let mut on_land = 0;
        for tile in sites {
            let is_water = sketch.land[tile].is_water();
            let wants_land = 100 * on_land / (placed + 1) < placement.min_land_percent;
            if placed < wanted && !(is_water && wants_land) && has_room(rules, sketch, tile, id) {
                let group = place_group(rules, sketch, tile, id, wanted - placed, &mut dice);
                placed += group;
                on_land += if is_water { 0 } else { group };
            }
        }
    }
}

/// Each start gets a luxury to itself, of those that suit the land around it. Its copies elsewhere are taken away.
pub fn deal_regions(rules: &Ruleset, sketch: &mut Sketch, dice: &mut Dice) {
    const COPIES: usize = 8;
    const RANGE: i32 = 5;
    let is_regional = |&id: &BonusId| rules.bonuses[id].placement.is_regional && rules.bonuses[id].placement.order >= 0;
    let mut kinds: Vec<BonusId> = rules.bonuses.ids().filter(is_regional).collect();
    dice.shuffle(&mut kinds);
    for start in sketch.starts.clone() {
        let sites = |id: BonusId| -> Vec<TileId> {
            let near = sketch.grid.within(start, RANGE).filter(|tile| !sketch.starts.contains(tile));
            near.filter(|&tile| suits(rules, sketch, tile, &rules.bonuses[id].placement)).collect()
        };
        let Some(place) = (0..kinds.len()).max_by_key(|&it| sites(kinds[it]).len().min(COPIES)) else { return };
        let id = kinds.swap_remove(place);
        let mut sites = sites(id);
        dice.shuffle(&mut sites);
        sketch.bonus.values_mut().filter(|it| **it == Some(id)).for_each(|it| *it = None);
        sites.into_iter().take(COPIES).for_each(|tile| sketch.bonus[tile] = Some(id));
    }
}

/// Whether the resources nearby leave room for this one.
pub fn has_room(rules: &Ruleset, sketch: &Sketch, tile: TileId, id: BonusId) -> bool {
    let placement = &rules.bonuses[id].placement;
    let none_within = |reach: i32, alike: &dyn Fn(BonusId) -> bool| {
        let mut near = sketch.grid.within(tile, reach).filter(|&near| sketch.bonus[near].is_some_and(alike));
        !near.any(|near| sketch.land[near].area == sketch.land[tile].area && sketch.grid.distance(tile, near) <= reach)
    };
    sketch.bonus[tile].is_none()
        && (placement.may_touch
            || !sketch.grid.neighbours(tile).any(|near| sketch.bonus[near].is_some_and(|other| other != id)))
        && none_within(placement.spacing, &|other| other == id)
        && none_within(placement.class_spacing, &|other| rules.bonuses[other].placement.class == placement.class)
}

/// Returns how many it placed.
fn place_group(rules: &Ruleset, sketch: &mut Sketch, tile: TileId, id: BonusId, most: i32, dice: &mut Dice) -> i32 {
    let placement = &rules.bonuses[id].placement;
    sketch.bonus[tile] = Some(id);
    let around: Vec<TileId> = sketch.grid.within(tile, placement.group_range).collect();
    let mut placed = 1;
    for near in around {
        if placed < most
            && suits(rules, sketch, near, placement)
            && dice.chance(placement.group_percent)
            && has_room(rules, sketch, near, id)
        {
            sketch.bonus[near] = Some(id);
            placed += 1;
        }
    }
    placed
}

pub fn scatter_huts(rules: &Ruleset, sketch: &mut Sketch, dice: &mut Dice) {
    let from_starts = if rules.systems.landscape().is_some() { 2 } else { 0 };
    for (id, improvement) in rules.improvements.iter() {
        let Some(hut) = improvement.hut.filter(|hut| hut.tiles_per > 0) else { continue };
        let mut left = sketch.areas.map(|area| (area.tiles.len() as i32 + hut.tiles_per / 2) / hut.tiles_per);
        let mut tiles: Vec<TileId> = sketch.grid.tiles().collect();
        dice.shuffle(&mut tiles);
        for tile in tiles {
            let land = &sketch.land[tile];
            let surface = &sketch.surface[tile];
            let fits = surface
                .feature
                .map_or(improvement.terrains.contains(&land.terrain), |it| improvement.features.contains(&it));
            if fits
                && left[land.area] > 0
                && sketch.bonus[tile].is_none()
                && !sketch.is_impassable(rules, tile)
                && sketch.starts.iter().all(|&start| sketch.grid.step_distance(start, tile) > from_starts)
                && sketch.grid.within(tile, hut.spacing).all(|near| sketch.surface[near].improvement.is_none())
            {
                left[land.area] -= 1;
                sketch.surface[tile].improvement = Some(id);
            }
        }
    }
}

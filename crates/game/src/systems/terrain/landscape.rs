//! Each terrain has its own gains from improvements, and the government changes the sum.

use regent_rules::{CivicId, Id, Landscape, Totals, Yield, YieldStat, Yields};
use regent_world::{Land, PlayerId, Surface, TileId, World};

/// The commerce of a capital's own tile is at least this.
const CAPITAL_COMMERCE: i32 = 4;

/// Under a tile penalty, a yield above this loses 1.
const UNPENALISED: i32 = 2;

pub fn tile_yields_under(
    world: &World,
    player: PlayerId,
    tile: TileId,
    surface: &Surface,
    effects: &Totals,
    government: CivicId,
) -> Yields {
    let rules = world.rules;
    let land = &world.map.land[tile];
    let owner = &world.players[player];
    let Some(landscape) = rules.systems.landscape() else { return Yields::default() };
    let mut yields = land.natural_yields(rules, surface.feature, world.known_bonus(player, tile));
    yields.add_tile(improvement_gains(landscape, land, surface));
    if land.is_water() {
        yields.add_tile(effects[YieldStat::SeaTiles]);
    }
    if surface.city.is_some() {
        let least = if surface.city == owner.capital { CAPITAL_COMMERCE } else { 0 };
        yields = Yields::from_fn(Yield::OF_TILES, |kind| yields[kind].max(rules.yields.city_minimum[kind]));
        yields[Yield::Commerce] = yields[Yield::Commerce].max(least);
        yields[Yield::Food] = rules.yields.city_minimum[Yield::Food];
    }
    let government = &world.rules.civics[government].government;
    Yields::from_fn(Yield::OF_TILES, |kind| {
        let trade = i32::from(government.trade_bonus && kind == Yield::Commerce);
        let golden = if owner.golden_turns > 0 { rules.yields.golden_age[kind] } else { 0 };
        let amount = if yields[kind] > 0 { yields[kind] + trade + golden } else { 0 };
        amount - i32::from(government.tile_penalty && amount > UNPENALISED)
    })
}

/// A railroad adds 1 to a mine or to irrigation.
fn improvement_gains(landscape: &Landscape, land: &Land, surface: &Surface) -> Yields {
    let gains = surface.feature.map_or(landscape.terrain_gains[land.terrain], |it| landscape.feature_gains[it]);
    let by_rail = i32::from(surface.route.is_some_and(|route| route.index() > 0));
    let from = |improvement, kind| if surface.improvement == Some(improvement) { gains[kind] + by_rail } else { 0 };
    let from_road = if surface.route.is_some() { gains[Yield::Commerce] } else { 0 };
    Yields::of_tile([from(landscape.irrigation, Yield::Food), from(landscape.mine, Yield::Production), from_road])
}

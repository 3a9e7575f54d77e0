//! The layers of a tile can yield anything, and effects add to any kind of tile.

use regent_rules::{Adjacency, Basis, Id, TileKind, TileState, Totals, Yield, YieldStat, Yields, lookup};
use regent_world::{PlayerId, Relief, Surface, TileId, World};

/// A tile as one player sees it.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    rules: &'a regent_rules::Ruleset,
    land: &'a regent_world::Land,
    surface: &'a Surface,
    bonus: Option<regent_rules::BonusId>,
}

impl<'a> Seen<'a> {
    #[inline]
    pub fn new(world: &'a World, player: PlayerId, tile: TileId, surface: &'a Surface) -> Self {
        Self { rules: world.rules, land: &world.map.land[tile], surface, bonus: world.known_bonus(player, tile) }
    }

    #[inline]
    pub fn is(&self, kind: TileKind, state: TileState) -> bool {
        let Self { rules, land, surface, bonus } = *self;
        let is_of_kind = match kind {
            TileKind::Bonus(it) => bonus == Some(it),
            TileKind::Improvement(it) => surface.improvement == Some(it),
            TileKind::Feature(it) => surface.feature == Some(it),
            TileKind::Terrain(it) => land.terrain == it && land.relief != Relief::Peak,
            TileKind::Land => land.relief == Relief::Flat,
            TileKind::Hills => land.is_hills(),
            TileKind::Peak => land.relief == Relief::Peak,
            TileKind::River => land.riverside(),
            TileKind::Sea => land.is_water() && !land.lake,
            TileKind::Lake => land.lake,
            TileKind::SeaBonus => land.is_water() && bonus.is_some(),
            TileKind::Luxury => bonus.is_some_and(|it| rules.bonuses[it].happiness > 0),
            TileKind::Strategic => bonus.is_some_and(|it| rules.bonuses[it].is_strategic),
            TileKind::NaturalWonder => surface.feature.is_some_and(|it| rules.features[it].is_wonder),
            TileKind::City => surface.city.is_some(),
        };
        is_of_kind
            && match state {
                TileState::Any => true,
                TileState::Improved => surface.improvement.is_some(),
                TileState::WithBonus => bonus.is_some(),
                TileState::Bare => surface.improvement.is_none() && surface.feature.is_none(),
            }
    }
}

pub fn is_of_kind(world: &World, player: PlayerId, tile: TileId, surface: &Surface, kind: TileKind) -> bool {
    Seen::new(world, player, tile, surface).is(kind, TileState::Any)
}

pub fn count_beside(world: &World, player: PlayerId, tile: TileId, kind: TileKind) -> i32 {
    let map = &world.map;
    let is_counted = |&near: &TileId| match kind {
        TileKind::Land => !map.land[near].is_water(),
        _ => is_of_kind(world, player, near, &map.surface[near], kind),
    };
    map.grid.neighbours(tile).filter(is_counted).count() as i32
}

pub fn yields_by_effects(world: &World, player: PlayerId, tile: TileId, surface: &Surface, effects: &Totals) -> Yields {
    let rules = world.rules;
    let owner = &world.players[player];
    let seen = Seen::new(world, player, tile, surface);
    let land = seen.land;
    let mut yields = land.natural_yields(rules, surface.feature, seen.bonus);
    if let Some(feature) = surface.feature.map(|id| &rules.features[id]).filter(|it| it.is_wonder) {
        yields += feature.era_yields * owner.era.index() as i32;
    }
    if let Some(id) = surface.improvement {
        let improvement = &rules.improvements[id];
        let parts = [
            (land.riverside(), &improvement.river_yields),
            (land.is_hills(), &improvement.hills_yields),
            (land.fresh_water, &improvement.irrigated_yields),
        ];
        yields += owner.empire.improvement_yields[id];
        parts.into_iter().filter(|(applies, _)| *applies).for_each(|(_, more)| yields += *more);
        yields += surface.route.and_then(|route| lookup(&improvement.route_yields, route)).unwrap_or_default();
        yields +=
            seen.bonus.and_then(|bonus| lookup(&improvement.bonuses, bonus)).map(|it| it.yields).unwrap_or_default();
        for &Adjacency { tile: kind, yields: gained, per } in &improvement.gains {
            yields += gained * (count_beside(world, player, tile, kind) / per);
        }
    }
    if surface.city.is_some() {
        let floor = rules.yields.city_floors[usize::from(land.is_hills())][usize::from(land.fresh_water)];
        yields = yields.iter().fold(yields, |all, (kind, amount)| {
            all.with(kind, amount.max(floor[kind]).max(rules.yields.city_minimum[kind]))
        });
    }
    let neighbours = world.map.grid.neighbours(tile).filter_map(|near| world.map.surface[near].improvement);
    for gift in
        neighbours.flat_map(|id| &rules.improvements[id].gifts).filter(|gift| seen.is(gift.tile, TileState::Any))
    {
        yields += gift.yields;
    }
    for (basis, gained) in &effects.gains {
        if matches!(*basis, Basis::Tile(kind, state) if seen.is(kind, state)) {
            yields += *gained;
        }
    }
    if land.is_water() || land.riverside() {
        yields.add_tile(effects[if land.is_water() { YieldStat::SeaTiles } else { YieldStat::RiverTiles }]);
    }
    let is_golden = |kind: &Yield| yields[*kind] >= rules.yields.golden_age_threshold[*kind];
    let golden = Yield::all().take_while(|_| owner.golden_turns > 0).filter(is_golden);
    golden.fold(yields, |all, kind| all.with(kind, all[kind] + rules.yields.golden_age[kind]))
}

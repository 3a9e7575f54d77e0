//! Resources that come in copies and need no road, what ties them up, and monopolies.

use regent_rules::formula::raised;
use regent_rules::{BonusId, Id, Keyed, Stat, Table, lookup, tally};
use regent_world::{City, Order, PlayerId, TileId, World};

/// The copies that a tile gives the player.
pub fn copies(world: &World, player: PlayerId, tile: TileId, id: BonusId) -> i32 {
    let bonus = &world.rules.bonuses[id];
    let effects = world.national_effects(player);
    let modifier = effects.amount(Keyed::BonusQuantity(id))
        + if bonus.is_strategic { effects[Stat::StrategicQuantity] } else { 0 };
    raised(bonus.quantity(tile.index()), modifier).clamp(0, 1000)
}

pub fn tied_up(world: &World, player: PlayerId) -> Vec<(BonusId, i32)> {
    let by_units = world.units_of(player).flat_map(|unit| &world.rules.units[unit.kind].consumes);
    let by_buildings =
        world.cities_of(player).flat_map(City::buildings).flat_map(|it| &world.rules.buildings[it].consumes);
    let mut tied = Vec::new();
    by_units.chain(by_buildings).for_each(|&(bonus, count)| *tally(&mut tied, bonus) += count);
    tied.sort_unstable();
    tied
}

fn consumed_by<'r>(world: &World<'r>, order: Order) -> &'r [(BonusId, i32)] {
    match order {
        Order::Unit(id) => &world.rules.units[id].consumes,
        Order::Building(id) => &world.rules.buildings[id].consumes,
        Order::Project(id) => world.rules.projects[id].built_as.map_or(&[], |unit| &world.rules.units[unit].consumes),
        Order::Process(_) => &[],
    }
}

/// Whether the owner has the copies for an order, beside those for its other cities' orders.
#[inline]
pub fn has_copies_for(world: &World, city: &City, order: Order) -> bool {
    consumed_by(world, order).iter().all(|&(bonus, count)| {
        let others = world.cities_of(city.owner).filter(|other| other.id != city.id).filter_map(City::order);
        let reserved: i32 = others.filter_map(|order| lookup(consumed_by(world, order), bonus)).sum();
        // An order under way is not stopped by one that was given later.
        world.players[city.owner].spare(bonus) - if city.order() == Some(order) { 0 } else { reserved } >= count
    })
}

/// The resources of which the player's own land gives more than the share of the world's that a monopoly takes.
pub fn monopolies(world: &World, own: &Table<BonusId, i32>) -> Vec<BonusId> {
    let mut all = world.rules.bonuses.map(|_| 0);
    for (tile, bonus) in world.map.masks.with_bonus.iter().filter_map(|tile| Some((tile, world.map.tiles[tile].bonus?)))
    {
        all[bonus] += world.rules.bonuses[bonus].quantity(tile.index());
    }
    let is_held = |&id: &BonusId| all[id] > 0 && 100 * own[id] > world.rules.defines.economy.monopoly * all[id];
    own.ids().filter(is_held).filter(|&id| !world.rules.bonuses[id].monopoly.all().is_empty()).collect()
}

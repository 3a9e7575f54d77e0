//! Pillage.

use crate::map::surface;
use crate::refusal::{Check, require};
use crate::systems::mood::needs;
use crate::units::roster;
use regent_rules::{Id, Ruleset};
use regent_world::{Draw, Map, Players, TileId, Unit, UnitId, World};

pub fn check_pillage(rules: &Ruleset, map: &Map, players: &Players, unit: &Unit) -> Check {
    let surface = &map.surface[unit.tile];
    require(rules.units[unit.kind].pillages && unit.carrier.is_none(), "the unit cannot pillage")?;
    require(
        surface.owner.is_none_or(|owner| owner == unit.owner || players.at_war(unit.owner, owner)),
        "the tile is a friend's",
    )?;
    let has_loot = surface.improvement.map_or(surface.route.is_some(), |it| !rules.improvements[it].permanent);
    require(has_loot && surface.city.is_none(), "there is nothing to pillage")
}

pub fn pillage(world: &mut World, id: UnitId) {
    let owner = world.units[id].owner;
    let tile = world.units[id].tile;
    roster::spend_moves(&mut world.units, id, world.rules.defines.move_points);
    let surface = world.map.surface[tile];
    if let Some(improvement) =
        surface.improvement.map(|it| &world.rules.improvements[it]).filter(|_| surface.owner != Some(owner))
    {
        let mut dice = world.dice(Draw::Pillage, tile.index()).about(improvement.pillage_gold as usize);
        world.players[owner]
            .add_gold(dice.below(improvement.pillage_gold).saturating_add(dice.below(improvement.pillage_gold)));
    }
    if world.rules.systems.combat == regent_rules::CombatSystem::Damage
        && surface.improvement.is_some()
        && surface.owner != Some(owner)
    {
        let unit = &mut world.units[id];
        unit.hit_points =
            (unit.hit_points + world.rules.defines.damage.pillage_heal).min(world.rules.defines.hit_points);
        crate::lumps::pay_everywhere(world, owner, regent_rules::Occasion::Pillage);
    }
    wreck(world, tile);
}

/// Takes the improvement back a stage, or with none destroys the route.
pub fn wreck(world: &mut World, tile: TileId) {
    let Some(improvement) = world.map.surface[tile].improvement.map(|it| &world.rules.improvements[it]) else {
        return surface::alter(world, tile, |surface| surface.route = None);
    };
    surface::alter(world, tile, |surface| surface.improvement = improvement.pillaged_into);
    needs::note_pillage(world, tile);
}

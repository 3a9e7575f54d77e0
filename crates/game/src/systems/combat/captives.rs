//! A beaten defender may be taken captive.

use crate::units::roster;
use regent_rules::{Ability, Domain, Id, Stat};
use regent_world::{Draw, Unit, World};

pub fn take_captive(world: &mut World, winner: &Unit, loser: &Unit) {
    let Some(captive) = world.rules.units[loser.kind].captive else { return };
    let total = |unit: &Unit, ability, stat: Stat| {
        (unit.abilities.get(ability) + world.national_effects(unit.owner)[stat]).max(0)
    };
    let chance = total(winner, Ability::Capture, Stat::Capture)
        - total(loser, Ability::CaptureResistance, Stat::CaptureResistance);
    let is_taken = world.rules.units[winner.kind].domain == Domain::Land
        && winner.owner != world.players.barbarians()
        && roster::can_stand(world.rules, &world.map, captive, winner.tile)
        && world.dice(Draw::Outcome, loser.tile.index()).about(loser.serial as usize).chance(chance);
    if is_taken {
        roster::create_unit(world, winner.owner, captive, winner.tile);
    }
}

//! What a player remembers of another, and what they have in common.

use regent_rules::formula::Ledger;
use regent_rules::{Id, Memory};
use regent_world::{CityId, PlayerId, Players, World};

/// Notes a value passed, both for its receiver and for all whose worst enemy that is.
pub fn credit(players: &mut Players, giver: PlayerId, receiver: PlayerId, value: i32, is_gift: bool) {
    let add = |ledger: &mut Ledger| {
        let sum = if is_gift { &mut ledger.gifts } else { &mut ledger.trades };
        *sum = sum.saturating_add(value);
    };
    add(&mut players[receiver].relations[giver].received);
    let offended = players.values_mut().filter(|it| it.worst_enemy == Some(receiver) && it.met.contains(giver));
    offended.for_each(|player| add(&mut player.relations[giver].to_worst_enemy));
}

pub fn remember(players: &mut Players, player: PlayerId, about: PlayerId, memory: Memory) {
    players[player].relations[about].memories[memory] += 1;
}

pub fn shares_enemy(world: &World, one: PlayerId, other: PlayerId) -> bool {
    world.players[one].enemies.shared(world.players[other].enemies).meets(world.living)
}

/// Whether both run the favourite civic of `player`.
pub fn shares_favorite_civic(world: &World, player: PlayerId, other: PlayerId) -> bool {
    world.personality(player).favorite_civic.is_some_and(|civic| {
        [player, other]
            .iter()
            .all(|&side| world.players[side].civics[world.rules.civics[civic].category] == Some(civic))
    })
}

/// Those who held the city dear hold its razing against its last owner.
pub fn resent_razing(world: &mut World, id: CityId, razer: PlayerId) {
    let city = &world.cities[id];
    let native = world.living.iter().max_by_key(|player| city.culture[player.index()]);
    let native = native.filter(|&native| native != razer && city.culture[native.index()] > 0);
    native.into_iter().for_each(|native| remember(&mut world.players, native, razer, Memory::RazedCity));
    for player in world.living.without(razer).iter() {
        if world.players[player].state_religion().is_some_and(|faith| world.religions[faith].holy_city == Some(id)) {
            remember(&mut world.players, player, razer, Memory::RazedHolyCity);
        }
    }
}

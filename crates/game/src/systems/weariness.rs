//! Success and weariness in war, and the envy of rivals' civics.

use regent_rules::formula::{Role, WarDeed, percent, raised};
use regent_rules::{Civic, CivicId, Id, MoodSystem, Stat};
use regent_world::{Map, Player, PlayerId, Players, TileId, World};

pub fn add_success(world: &mut World, winner: PlayerId, loser: PlayerId, deed: WarDeed) {
    let points = world.formulas(winner).war_success(&[(deed, 1)]);
    let players = &mut world.players;
    for (winner, loser) in players.team(winner).pairs_with(players.team(loser)) {
        let success = &mut players[winner].relations[loser].success;
        *success = success.saturating_add(points);
    }
}

/// Adds an event's weariness, in proportion to how foreign the tile is to the one who feels it.
pub fn weary(map: &Map, players: &mut Players, player: PlayerId, enemy: PlayerId, tile: TileId, weight: i32) {
    let [own, theirs] = [player, enemy].map(|side| i64::from(map.culture(tile)[side.index()]));
    let foreign_percent = if own + theirs == 0 { 100 } else { (100 * theirs / (own + theirs)) as i32 };
    add_weariness(players, player, enemy, weight.saturating_mul(foreign_percent));
}

/// The whole team feels it.
pub fn add_weariness(players: &mut Players, player: PlayerId, enemy: PlayerId, hundredths: i32) {
    for member in players.team(player).iter() {
        let weariness = &mut players[member].relations[enemy].weariness;
        *weariness = weariness.saturating_add(hundredths);
    }
}

pub fn fade_war_weariness(world: &mut World) {
    let defines = &world.rules.defines;
    for player in world.players.values_mut() {
        for (other, relation) in
            player.relations.ids().zip(player.relations.values_mut()).filter(|(_, it)| it.weariness != 0)
        {
            relation.weariness = relation.weariness.saturating_add(defines.weariness_decay.saturating_mul(100)).max(0);
            if !player.enemies.contains(other) {
                relation.weariness = percent(relation.weariness, defines.weariness_peace_percent);
            }
        }
    }
}

pub fn update_grievances(world: &mut World, id: PlayerId) {
    if world.rules.systems.mood == MoodSystem::Needs {
        return;
    }
    let player = &world.players[id];
    let formulas = world.formulas(id);
    if player.role == Role::Barbarian {
        return;
    }
    let from_enemy = |enemy| {
        raised(player.relations[enemy].weariness, world.players[enemy].empire.effects[Stat::EnemyWarWeariness]) / 100
    };
    let war_anger = formulas.war_weariness_anger(world.foes(id).iter().map(from_enemy).sum());
    let rivals = || world.living.minus(world.players.team(id)).iter().map(|rival| &world.players[rival]);
    let envied =
        world.rules.civics.iter().filter(|&(id, civic)| civic.envy != 0 && player.civics[civic.category] != Some(id));
    let envy = |(id, civic): (CivicId, &Civic)| {
        let cities = |rival: &Player| rival.cities.len() as i32;
        let running = rivals().filter(|rival| rival.civics[civic.category] == Some(id));
        formulas.civic_envy(id, running.map(cities).sum(), rivals().map(cities).sum())
    };
    let civic_anger = envied.map(envy).sum();
    world.players[id].war_anger = war_anger;
    world.players[id].civic_anger = civic_anger;
}

/// In whole points, over all its wars past and present.
pub fn war_weariness(world: &World, id: PlayerId) -> i32 {
    let player = &world.players[id];
    let hundredths = world.living.iter().map(|other| player.relations[other].weariness).fold(0, i32::saturating_add);
    raised(hundredths, player.effects()[Stat::WarWeariness]) / 100
}

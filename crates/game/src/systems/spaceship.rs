//! The spaceship: its launch, its voyage and its loss.

use crate::empire::effects;
use crate::systems::victory;
use regent_rules::formula::{percent, raised};
use regent_rules::{Id, Part, Ruleset, VictoryId};
use regent_world::{Draw, PlayerId, Players, Settings, VictoryKind, Voyage, World};

/// Each kind of part, with how many the player has built.
pub fn parts(
    rules: &Ruleset,
    players: &Players,
    player: PlayerId,
    victory: VictoryId,
) -> impl Iterator<Item = (Part, i32)> {
    let built = &players[player].projects;
    let parts = rules.projects.iter().filter_map(|(id, project)| Some((project.part?, built[id])));
    parts.filter(move |(part, _)| part.victory == victory)
}

pub fn launchable(rules: &Ruleset, settings: &Settings, players: &Players, player: PlayerId) -> Option<VictoryId> {
    let mut races = rules
        .victories
        .ids()
        .filter(|&victory| victory::kind_of_victory(rules, settings, victory) == Some(VictoryKind::Space));
    let is_ready =
        |&victory: &VictoryId| parts(rules, players, player, victory).all(|(part, built)| built >= part.least);
    races.find(is_ready).filter(|_| {
        players.team(player).iter().all(|member| players[member].voyage.is_none()) && players[player].capital.is_some()
    })
}

pub fn launch(world: &mut World, player: PlayerId) {
    let Some(victory) = launchable(world.rules, &world.settings, &world.players, player) else { return };
    let missing =
        || parts(world.rules, &world.players, player, victory).map(|(part, built)| (part, (part.full - built).max(0)));
    let delay = missing().map(|(part, missing)| part.delay_percent.saturating_mul(missing) / part.full).sum();
    let risk_percent = missing().map(|(part, missing)| part.risk_percent.saturating_mul(missing)).sum();
    let turns = percent(world.rules.victories[victory].delay_turns, world.formulas(player).speed.victory_delay_percent);
    let arrival = world.turn.saturating_add(raised(turns, delay));
    world.players[player].voyage = Some(Voyage { victory, arrival, risk_percent });
}

pub fn land_ships(world: &mut World) {
    for player in world.living.iter() {
        let arriving = world.players[player].voyage.filter(|voyage| voyage.arrival <= world.turn);
        if arriving.is_some_and(|voyage| world.dice(Draw::Voyage, player.index()).chance(voyage.risk_percent)) {
            lose_ship(world, player);
        }
    }
}

/// A ship that fails, or whose capital falls, has to be built again.
pub fn lose_ship(world: &mut World, player: PlayerId) {
    if world.players[player].voyage.take().is_some() {
        for (id, _) in world.rules.projects.iter().filter(|(_, project)| project.part.is_some()) {
            world.players.team(player).iter().for_each(|member| world.players[member].projects[id] = 0);
        }
        effects::refresh_empire(world, player);
    }
}

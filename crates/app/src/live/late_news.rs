//! The news of corporations, spies, aircraft, beliefs and assemblies. It names nobody whom the reader could not name.

use super::event::Event;
use super::names;
use regent_game::Event::{
    AirRaid, BeliefChosen, CorporationFounded, GreatPersonSpent, NukeExploded, NukeShotDown, ResolutionPassed,
    SpyCaught, SpyMissionRun, VoteHeld,
};
use regent_game::{Game, PlayerId, TileId};
use regent_study::text::words::{capitalised, title};

/// `None` for any other event.
pub fn tell(game: &Game, turn: i32, event: &regent_game::Event, viewer: Option<PlayerId>) -> Option<Event> {
    let rules = game.rules();
    let knows = |player| viewer.is_none_or(|viewer| game.players()[viewer].met.with(viewer).contains(player));
    let name = |player| if knows(player) { names::player(game, player) } else { "a stranger".into() };
    let line = |kind, text: String, players: &[PlayerId]| {
        let known: Vec<PlayerId> = players.iter().copied().filter(|&player| knows(player)).collect();
        Event::new(turn, kind, capitalised(&text), &known)
    };
    let placed = |event: Event, tile: TileId| match viewer {
        Some(viewer) if game.view(viewer).land(tile).is_none() => event,
        _ => event.at(tile),
    };
    let is_foreign_to = |player| viewer.is_some_and(|viewer| viewer != player);
    Some(match *event {
        CorporationFounded { player, corporation } => {
            let text = format!("{} founds {}", name(player), title(&rules.corporations[corporation].name));
            line("corporation", text, &[player])
        }
        SpyMissionRun { player, target, mission } => {
            let deed = format!("against {}: {}", name(target), title(&rules.spy_missions[mission].name));
            match is_foreign_to(player) {
                true => line("spy", format!("an unknown spy acts {deed}"), &[target]),
                false => line("spy", format!("a spy of {} acts {deed}", name(player)), &[player, target]),
            }
        }
        SpyCaught { player, by, is_named } if is_foreign_to(player) && !is_named => {
            line("spy", format!("{} catches a spy, who names no master", name(by)), &[by])
        }
        SpyCaught { player, by, .. } => {
            line("spy", format!("{} catches a spy of {}", name(by), name(player)), &[by, player])
        }
        AirRaid { player, tile } => {
            let map = &game.world().map;
            let mut present = map.occupants[tile].iter().chain(map.surface[tile].owner);
            let victim = present.find(|&other| game.players()[player].enemies.contains(other))?;
            line("air", format!("{} raids {} from the air", name(player), name(victim)), &[player, victim]).at(tile)
        }
        NukeExploded { player: Some(player), tile } => {
            placed(line("nuke", format!("a nuke of {} explodes", name(player)), &[player]), tile)
        }
        NukeExploded { player: None, tile } => placed(line("nuke", "a reactor melts down".into(), &[]), tile),
        NukeShotDown { player, tile } => {
            placed(line("nuke", format!("a nuke of {} is shot down", name(player)), &[player]), tile)
        }
        VoteHeld { resolution, passed, elected } => {
            let result = match elected {
                Some(winner) => format!("{} is elected", name(winner)),
                None if rules.motions[resolution.motion].kind.is_election() => "nobody is elected".into(),
                None => if passed { "it passes" } else { "it fails" }.into(),
            };
            let text = format!("{}: {result}", names::resolution(rules, resolution, name));
            line("vote", text, elected.or(resolution.player).as_slice())
        }
        ResolutionPassed { proposer, resolution } => {
            let subject = title(&rules.resolutions[resolution].name);
            line("vote", format!("the Congress passes the proposal of {} on {subject}", name(proposer)), &[proposer])
        }
        BeliefChosen { player, belief } => {
            line("belief", format!("{} takes up {}", name(player), title(&rules.beliefs[belief].name)), &[player])
        }
        GreatPersonSpent { player, unit } if !rules.beliefs.is_empty() => {
            line("great_person", format!("{} spends a {}", name(player), title(&rules.units[unit].name)), &[player])
        }
        _ => return None,
    })
}

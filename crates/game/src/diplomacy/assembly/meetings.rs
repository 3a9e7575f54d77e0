//! When an assembly meets, and when it ends.

use crate::diplomacy::assembly::{members, resolutions, voting};
use crate::empire::effects;
use crate::map::contact;
use crate::systems::government::civics;
use regent_rules::formula::percent;
use regent_rules::{AssemblyId, MotionKind, Ruleset, Table};
use regent_world::{Business, City, CityId, Players, Resolution, Session, World};

pub fn hold_meetings(world: &mut World) {
    for id in world.sessions.ids() {
        if world.sessions[id].take_if(|it| !is_sitting(world.rules, &world.players, &world.cities, it)).is_some() {
            world.players.ids().for_each(|player| effects::refresh_empire(world, player));
            world.living.iter().for_each(|player| civics::obey_laws(world, player));
        }
        close_business(world, id);
        if world.sessions[id].as_ref().is_some_and(|it| it.next_meeting <= world.turn && it.business.is_none()) {
            meet(world, id);
        }
    }
}

fn is_sitting(rules: &Ruleset, players: &Players, cities: &Table<CityId, City>, session: &Session) -> bool {
    let city = &cities[session.city];
    let building = &rules.buildings[session.building];
    city.alive
        && city.buildings().any(|it| rules.buildings[it].class == building.class)
        && !players[city.owner].is_obsolete(building)
}

/// A vote that events have overtaken lapses, as does a meeting at which the chair put nothing.
fn close_business(world: &mut World, id: AssemblyId) {
    let Some(session) = &mut world.sessions[id] else { return };
    let is_due = |it: &mut Business| !matches!(it, Business::Vote { closes, .. } if *closes > world.turn);
    if let Some(Business::Vote { resolution, ballots, .. }) = session.business.take_if(is_due) {
        let session = session.clone();
        if resolutions::is_open(world, &session, resolution) {
            voting::count(world, id, session, resolution, &ballots);
        }
    }
}

fn meet(world: &mut World, id: AssemblyId) {
    let Some(mut session) = world.sessions[id].clone() else { return };
    let assembly = &world.rules.assemblies[id];
    let interval = percent(assembly.interval, world.formulas(world.active).speed.victory_delay_percent);
    let voters = members::voting_members(world, &session);
    voters.iter().for_each(|voter| contact::meet_all(world, voter, voters));
    let has_chair = session.term > 0 && voters.holds(session.chair);
    session.next_meeting = world.turn.saturating_add(interval.max(0)).saturating_add(1);
    session.term = (session.term - 1).max(0);
    session.business = has_chair.then_some(Business::Agenda);
    // An assembly that has no chair goes straight to the vote on the victory.
    let of_kind = |kind| assembly.motions.iter().copied().find(|&it| world.rules.motions[it].kind == kind);
    let election = of_kind(MotionKind::Chair).or(of_kind(MotionKind::Victory)).filter(|_| !has_chair);
    let election = election.map(|motion| Resolution { motion, player: None, city: None });
    let election = election.filter(|&it| resolutions::is_open(world, &session, it));
    world.sessions[id] = Some(session);
    election.into_iter().for_each(|election| voting::open_vote(world, id, election));
}

//! Vassalage and permanent alliances.

use crate::empire::effects;
use crate::map::{contact, sight};
use crate::refusal::{Check, require};
use crate::relations::{hostility, standing_deals};
use crate::systems::borders;
use crate::systems::research::techs;
use crate::teams;
use crate::treaties::{agreements, war};
use regent_rules::formula::{Role, VassalWar};
use regent_rules::{Id, Stat};
use regent_world::{GameOption, PlayerId, PlayerSet, Players, Reason, Relation, Settings, Tie, Vassalage, World};

pub fn check_vassalage(world: &World, vassal: PlayerId, master: PlayerId) -> Check {
    let player = &world.players[vassal];
    let lord = &world.players[master];
    require(!world.settings.has(GameOption::NoVassalStates), "the game has no vassals")?;
    require(lord.effects().has(Stat::Vassals), "the master lacks the tech for vassals")?;
    require(player.vassalage.is_none() && lord.vassalage.is_none(), "one of them is a vassal already")?;
    require(player.teammates.is_empty(), "a team cannot submit")?;
    require(player.role != Role::Human || lord.role == Role::Human, "a human is never an AI's vassal")?;
    let new_foes = world.foes(vassal).minus(lord.enemies).minus(teams::bloc(&world.players, master));
    match world.players.at_war(vassal, master) {
        true => new_foes.iter().try_for_each(|foe| {
            require(!hostility::is_endless_war(&world.settings, &world.players, vassal, foe), "a war cannot end")
        }),
        false => new_foes.iter().try_for_each(|foe| hostility::check_hostility(world, master, foe)),
    }
}

/// A capitulation must come after the peace that it buys.
pub fn submit(world: &mut World, vassal: PlayerId, master: PlayerId, capitulated: bool) {
    world.players[vassal].vassals.iter().for_each(|own| agreements::free_vassal(world, own));
    world.players[vassal].pacts.iter().for_each(|partner| agreements::untie(world, vassal, partner, Tie::Pact));
    let change = |world: &World, foe| VassalWar::of(capitulated, world.players.at_war(master, foe), true);
    let appeased = world.foes(vassal).iter().filter(|&foe| change(world, foe) == VassalWar::VassalMakesPeace).collect();
    if capitulated {
        war::set_wars(world, PlayerSet::of(vassal), appeased, false);
    }
    for foe in world.foes(vassal).iter() {
        if change(world, foe) == VassalWar::MasterDeclares {
            contact::meet_all(world, master, PlayerSet::of(foe));
            war::declare_war(
                world,
                master,
                world.players.sovereign(foe),
                Reason::new("it took on the wars of a new vassal"),
            );
        }
    }
    let land_at_signing = world.players[vassal].land;
    let master_land_at_signing = world.players[master].land;
    world.players[vassal].vassalage = Some(Vassalage { master, capitulated, land_at_signing, master_land_at_signing });
    world.players[vassal].intent.plan = None;
    world.players[master].vassals.set(vassal, true);
    agreements::tie(world, vassal, master, Tie::Vassalage);
    borders::redraw_holdings(world, PlayerSet::of(vassal).with(master));
    bind(world, vassal, master);
}

/// Gives a bloc that has just grown its open borders and its common wars.
fn bind(world: &mut World, one: PlayerId, other: PlayerId) {
    let bloc = teams::bloc(&world.players, one);
    for member in world.players.team(other).without(one).iter() {
        contact::meet_all(world, one, PlayerSet::of(member));
        agreements::tie(world, one, member, Tie::OpenBorders);
    }
    war::set_wars(world, bloc, world.foes(one).joined(world.foes(other)), true);
    for member in bloc.iter() {
        contact::meet_all(world, member, bloc);
        world.players[member].intent.plan.take_if(|plan| bloc.contains(plan.victim));
        effects::refresh_empire(world, member);
    }
}

pub fn check_alliance(settings: &Settings, players: &Players, one: PlayerId, other: PlayerId) -> Check {
    let is_single = |side: PlayerId| players[side].teammates.is_empty() && players[side].vassalage.is_none();
    require(settings.has(GameOption::PermanentAlliances), "the game has no permanent alliances")?;
    require(standing_deals::either_has(players, one, other, Stat::Alliances), "neither has the tech for an alliance")?;
    require(is_single(one) && is_single(other), "one of them has an ally or a master")
}

/// Allies share their techs, research, maps, wars and victory.
pub fn ally(world: &mut World, one: PlayerId, other: PlayerId) {
    agreements::untie(world, one, other, Tie::Pact);
    for (from, to) in [(one, other), (other, one)] {
        sight::share_map(world.rules, &world.map, &mut world.players, from, to);
        for project in world.rules.projects.ids() {
            world.players[to].projects[project] =
                world.players[to].projects[project].max(world.players[from].projects[project]);
        }
        contact::meet_all(world, to, world.players[from].met);
        pool_relations(&mut world.players, from, to);
        for tech in world.rules.techs.ids() {
            let beakers = world.players[from].beakers[tech].max(world.players[to].beakers[tech]);
            world.players[to].beakers[tech] = beakers;
            if world.players[from].techs.contains(tech) && !world.players[to].techs.contains(tech) {
                techs::note_tech(world, to, tech, true);
            }
        }
    }
    contact::for_both(&mut world.players, one, other, |side, other| side.teammates.set(other, true));
    bind(world, one, other);
}

/// A team has one count of espionage points and of weariness toward each rival, and each rival one toward it.
fn pool_relations(players: &mut Players, from: PlayerId, to: PlayerId) {
    for rival in players.ids().filter(|&rival| rival != from && rival != to) {
        let Relation { spying, weariness, .. } = *players.relation(from, rival);
        let own = &mut players[to].relations[rival];
        own.spying.points = own.spying.points.max(spying.points);
        own.weariness = own.weariness.max(weariness);
        let points = players.relation(rival, from).spying.points;
        let theirs = &mut players[rival].relations[to].spying;
        theirs.points = theirs.points.max(points);
    }
}

/// Seats the teams that the settings ask for.
pub fn form_teams(world: &mut World) {
    let mut seats = (0..).map(PlayerId::new);
    for size in world.settings.teams.clone() {
        let team: PlayerSet = seats.by_ref().take(size).collect();
        team.iter().for_each(|member| world.players[member].teammates = team.without(member));
        for (one, other) in team.pairs_with(team).filter(|(one, other)| one < other) {
            contact::meet_all(world, one, PlayerSet::of(other));
            agreements::tie(world, one, other, Tie::OpenBorders);
        }
    }
}

pub fn share_maps(world: &mut World, player: PlayerId) {
    for teammate in world.players[player].teammates.iter() {
        sight::share_map(world.rules, &world.map, &mut world.players, player, teammate);
    }
}

pub fn dissolve_unions(world: &mut World, gone: PlayerId) {
    world.players[gone].vassals.with(gone).iter().for_each(|vassal| agreements::free_vassal(world, vassal));
    for teammate in std::mem::take(&mut world.players[gone].teammates).iter() {
        world.players[teammate].teammates.set(gone, false);
        effects::refresh_empire(world, teammate);
    }
}

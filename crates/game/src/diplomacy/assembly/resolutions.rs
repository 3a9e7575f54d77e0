//! Which resolutions are open, and what each does when it passes.

use crate::conquest::capture;
use crate::diplomacy::assembly::members;
use crate::relations::hostility;
use crate::teams;
use crate::treaties::{agreements, war};
use regent_rules::{AssemblyId, Id, MotionId, MotionKind, WarKind};
use regent_world::{City, PlayerId, PlayerSet, Reason, Resolution, Session, Tie, VictoryKind, WarPlan, World};

/// Those that a chair may put.
pub fn open_resolutions(world: &World, assembly: AssemblyId) -> Vec<Resolution> {
    let Some(session) = &world.sessions[assembly] else { return Vec::new() };
    let forms = |motion: MotionId| -> Vec<Resolution> {
        let plain = Resolution { motion, player: None, city: None };
        match world.rules.motions[motion].kind {
            MotionKind::Chair => Vec::new(),
            MotionKind::Peace | MotionKind::Embargo | MotionKind::War => {
                world.living.iter().map(|player| Resolution { player: Some(player), ..plain }).collect()
            }
            MotionKind::AssignCity => {
                let cities = world.living.iter().flat_map(|owner| world.cities_of(owner));
                cities
                    .map(|city| Resolution { player: cultural_owner(world, city), city: Some(city.id), ..plain })
                    .collect()
            }
            _ => vec![plain],
        }
    };
    world.rules.assemblies[assembly]
        .motions
        .iter()
        .flat_map(|&motion| forms(motion))
        .filter(|&it| is_open(world, session, it))
        .collect()
}

fn cultural_owner(world: &World, city: &City) -> Option<PlayerId> {
    world.living.iter().max_by_key(|&player| (world.map.culture(city.tile)[player.index()], player == city.owner))
}

pub fn is_open(world: &World, session: &Session, resolution: Resolution) -> bool {
    let players = &world.players;
    let motion = &world.rules.motions[resolution.motion];
    let voters = members::voting_members(world, session);
    let full = members::full_members(world, session);
    let pairs = || full.pairs_with(full).filter(|&(one, other)| !players.team(one).contains(other));
    let is_outsider = |target: PlayerId| world.living.contains(target) && !full.meets(players.team(target));
    teams::teams_among(world, voters) >= motion.min_voters
        && match (motion.kind, resolution.player, resolution.city) {
            (MotionKind::Chair | MotionKind::Law, ..) => true,
            (MotionKind::Victory, ..) => {
                let team_votes = |player| {
                    players.team(player).iter().map(|it| members::votes(world, session, motion, it)).sum::<i32>()
                };
                let needed = members::votes_needed(world, session, motion);
                world.settings.victories.contains(&VictoryKind::Diplomatic)
                    && voters == world.living
                    && voters.iter().all(|it| team_votes(it) < needed)
            }
            (MotionKind::OpenBorders, ..) => {
                pairs().any(|(one, other)| !players[one].open_borders.contains(other))
                    && voters.iter().all(|it| !world.foes(it).meets(voters))
            }
            (MotionKind::Pact, ..) => {
                pairs().any(|(one, other)| may_sign_pact(world, one, other))
                    && voters.iter().all(|it| world.foes(it).is_empty())
            }
            (MotionKind::Peace, Some(target), _) => {
                full.contains(target)
                    && world
                        .foes(target)
                        .shared(voters)
                        .iter()
                        .any(|foe| hostility::check_peace(&world.settings, players, target, foe).is_ok())
            }
            (MotionKind::Embargo, Some(target), _) => {
                is_outsider(target) && full.iter().any(|it| agreements::can_stop_trading(world, it, target))
            }
            (MotionKind::War, Some(target), _) => {
                is_outsider(target)
                    && players[target].vassalage.is_none()
                    && (voters.contains(target) || world.foes(target).meets(full))
                    && full.iter().any(|it| hostility::check_war(world, it, target).is_ok())
            }
            (MotionKind::AssignCity, Some(heir), Some(city)) => {
                let city = &world.cities[city];
                city.alive
                    && voters.minus(full).contains(city.owner)
                    && full.contains(heir)
                    && cultural_owner(world, city) == Some(heir)
                    && !players.at_war(heir, city.owner)
                    && !players.team(heir).contains(city.owner)
            }
            _ => false,
        }
}

fn may_sign_pact(world: &World, one: PlayerId, other: PlayerId) -> bool {
    [one, other].iter().all(|&side| world.players[side].vassalage.is_none())
        && !teams::protectors(&world.players, one).contains(other)
}

/// Whether the resolution would force something on the player, who may then defy it.
pub fn binds(world: &World, voters: PlayerSet, resolution: Resolution, player: PlayerId) -> bool {
    let players = &world.players;
    let mut others = voters.minus(players.team(player)).iter();
    match (world.rules.motions[resolution.motion].kind, resolution.player) {
        (MotionKind::Chair | MotionKind::Victory, _) => false,
        (MotionKind::OpenBorders, _) => others.any(|other| !players[player].open_borders.contains(other)),
        (MotionKind::Pact, _) => others.any(|other| may_sign_pact(world, player, other)),
        (MotionKind::Peace, Some(target)) => players.team(target).contains(player) || players.at_war(player, target),
        (MotionKind::War, Some(target)) => !players.at_war(player, target),
        (MotionKind::AssignCity, _) => resolution.city.is_some_and(|city| world.cities[city].owner == player),
        _ => true,
    }
}

/// Carries out a resolution that has passed, other than an election or a law.
pub fn enact(world: &mut World, voters: PlayerSet, resolution: Resolution) {
    let kind = world.rules.motions[resolution.motion].kind;
    if let (Some(heir), Some(city)) = (resolution.player, resolution.city) {
        return capture::hand_over(world, city, heir);
    }
    let others = resolution.player.map_or(voters, PlayerSet::of);
    for (member, other) in voters.pairs_with(others) {
        if teams::bloc(&world.players, member).contains(other) || !world.players[member].met.contains(other) {
            continue;
        }
        match kind {
            MotionKind::OpenBorders => agreements::tie(world, member, other, Tie::OpenBorders),
            MotionKind::Pact if may_sign_pact(world, member, other) => agreements::tie(world, member, other, Tie::Pact),
            MotionKind::Peace if hostility::check_peace(&world.settings, &world.players, member, other).is_ok() => {
                war::make_peace(world, member, other);
                war::sign_treaty(world, member, other);
            }
            MotionKind::Embargo if agreements::can_stop_trading(world, member, other) => {
                agreements::stop_trading(world, member, other)
            }
            MotionKind::War if hostility::check_war(world, member, other).is_ok() => {
                let reason = Reason::new("an assembly resolved it");
                let plan = WarPlan { victim: other, kind: WarKind::Dogpile, reason };
                world.players[member].intent.plan = Some(plan);
                war::start_war(world, member, other)
            }
            _ => {}
        }
    }
}

//! How each leader feels about each other player.

use crate::relations::memories;
use crate::systems::{religion, war_score};
use crate::teams;
use regent_rules::formula::{AttitudeFactors, Faiths, Log, Operation, Role};
use regent_rules::{Attitude, Stat};
use regent_world::{PlayerId, World};

const DEVOTED: i32 = 100;

fn attitude_factors<'w>(world: &'w World<'w>, id: PlayerId, other_id: PlayerId) -> AttitudeFactors<'w> {
    let player = &world.players[id];
    let other = &world.players[other_id];
    let relation = &player.relations[other_id];
    let reverse = &other.relations[id];
    let faith = player.state_religion();
    let has_rival_pacts = !other.pacts.is_empty() && !player.pacts.contains(other_id);
    AttitudeFactors {
        other_level: world.formulas(other_id).own,
        peace_weight: player.peace_weight,
        other_ai: (other.role == Role::Ai).then(|| (world.personality(other_id), other.peace_weight)),
        extra_teammates: other.teammates.len() as i32 - player.teammates.len() as i32,
        players: world.seats_ever,
        rank: player.rank,
        other_rank: other.rank,
        at_war: world.players.at_war(id, other_id),
        losing: reverse.success > relation.success,
        stolen_tiles: relation.frontier.stolen_tiles,
        land_target: relation.frontier.is_land_target(),
        faiths: match faith.zip(other.state_religion()) {
            None => Faiths::Neither,
            Some((own, theirs)) if own == theirs => Faiths::Same,
            Some(_) => Faiths::Different,
        },
        holds_holy_city: faith.is_some_and(|faith| religion::holds_holy_city(world, id, faith)),
        counters: relation.counters,
        bound: player.vassals.contains(other_id) || other.vassals.contains(id),
        rival_pacts: if has_rival_pacts { (other.pacts.len() as i32, teams::living_teams(world)) } else { (0, 0) },
        overlord_power: player
            .met
            .meets(other.vassals)
            .then(|| (teams::full_power(world, other_id), teams::power_of(world, world.living))),
        shares_enemy: memories::shares_enemy(world, id, other_id),
        shares_civic: memories::shares_favorite_civic(world, id, other_id),
        met_turns: relation.met_turns,
        received: relation.received,
        given: reverse.received,
        to_worst_enemy: relation.to_worst_enemy,
        memories: &relation.memories,
        is_parent: player.parent == Some(other_id),
    }
}

/// The terms that only some rules have.
fn further_terms(world: &World, id: PlayerId, other_id: PlayerId) -> impl Iterator<Item = (&'static str, i32)> {
    let (civics, other) = (&world.rules.civics, &world.players[other_id]);
    let views = world.players[id].civics.values().flatten().flat_map(|&own| &civics[own].attitudes);
    let held = views.filter(|&&(theirs, _)| other.civics[civics[theirs].category] == Some(theirs));
    let by_civics = held.fold(0, |sum: i32, &(_, points)| sum.saturating_add(points));
    let terms = [("their civics", by_civics), ("their leader's traits", other.effects()[Stat::Attitude])];
    terms.into_iter().filter(|&(_, points)| points != 0).chain(war_score::role_regard(world, id, other_id))
}

/// The sum of the terms, even toward one to whom the player is bound to be Friendly.
pub fn true_regard(world: &World, player: PlayerId, other: PlayerId) -> i32 {
    let regard = world.formulas(player).regard(world.personality(player), &attitude_factors(world, player, other));
    further_terms(world, player, other).fold(regard, |sum, (_, points)| sum.saturating_add(points))
}

pub fn regard(world: &World, id: PlayerId, other: PlayerId) -> i32 {
    let serves_freely = world.players[id].vassalage.is_some_and(|it| it.master == other && !it.capitulated);
    if serves_freely || world.players.team(id).contains(other) { DEVOTED } else { true_regard(world, id, other) }
}

/// Each term of one player's attitude to another that is not 0, the hidden ones too.
pub fn attitude_terms(world: &World, player: PlayerId, other: PlayerId) -> Vec<(&'static str, i32)> {
    let log = Log::default();
    world.formulas(player).traced(&log).regard(world.personality(player), &attitude_factors(world, player, other));
    let is_term = |operation| matches!(operation, Operation::Start | Operation::Plus);
    let steps = log.into_steps().into_iter().filter(|step| is_term(step.operation) && step.operand != 0);
    steps.map(|step| (step.what, step.operand as i32)).chain(further_terms(world, player, other)).collect()
}

/// The mean of the levels toward the other's team and its vassals or master.
pub fn team_attitude(world: &World, player: PlayerId, other: PlayerId) -> Attitude {
    let judged = world
        .players
        .team(other)
        .joined(teams::vassals_of_team(&world.players, other))
        .with(world.players.sovereign(other))
        .minus(world.players.team(player));
    let levels = world
        .players
        .team(player)
        .pairs_with(judged)
        .map(|(one, other)| Attitude::of(regard(world, one, other)) as usize);
    let (sum, count) = levels.fold((0, 0), |(sum, count), level| (sum + level, count + 1));
    sum.checked_div(count).map_or(Attitude::Friendly, |mean| Attitude::ALL[mean])
}

pub fn find_worst_enemy(world: &World, id: PlayerId) -> Option<PlayerId> {
    let others = world.players[id].met.minus(teams::vassals_of_team(&world.players, id)).iter();
    let disliked =
        others.map(|other| (regard(world, id, other), other)).filter(|it| Attitude::of(it.0) < Attitude::Cautious);
    disliked.min().map(|(_, enemy)| enemy)
}

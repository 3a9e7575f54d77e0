//! War score and warmongering.

use crate::events;
use crate::systems::research::tree;
use regent_rules::formula::{Role, WarSide, narrow, percent};
use regent_rules::{HandicapField, Id, Ruleset, Table, UnitTypeId};
use regent_world::{City, CityId, Event, PlayerId, Players, TileId, Unit, UnitId, VictoryKind, World};

/// What each victory that a rival is close to adds to an AI's weight for enmity: a human's, before the level.
const ALARM_AT_HUMAN: i32 = 15;

const ALARM_AT_AI: i32 = 20;

/// The percent of strength that a unit gains on the tile from resisting a warmonger.
pub fn resistance(world: &World, unit: &Unit, foe: &Unit, tile: TileId) -> i32 {
    if !world.rules.systems.war_score || foe.owner == world.players.barbarians() {
        return 0;
    }
    let player = &world.players[unit.owner];
    let resistance = match player.stances[foe.owner].warmonger {
        0 => return 0,
        score => world.formulas(foe.owner).resistance(score, player.era.index()),
    };
    match world.map.surface[tile].owner {
        Some(owner) if owner == unit.owner => resistance,
        Some(owner) if owner == foe.owner => 0,
        _ => resistance / 2,
    }
}

pub fn note_unit_lost(
    rules: &Ruleset,
    players: &mut Players,
    units: &Table<UnitId, Unit>,
    id: UnitId,
    winner: PlayerId,
) {
    if rules.systems.war_score {
        let loser = units[id].owner;
        add_loss(players, loser, winner, units_worth(rules, players, loser, [&units[id]].into_iter()));
    }
}

fn units_worth<'a>(rules: &Ruleset, players: &Players, owner: PlayerId, units: impl Iterator<Item = &'a Unit>) -> i32 {
    let strength = |kind: UnitTypeId| i64::from(rules.units[kind].combat.strength.max(0));
    let best = players[owner].unlocked_units().iter().map(|&kind| strength(kind)).max().unwrap_or(0).max(1);
    let each = i64::from(rules.defines.war_score.unit_worth);
    narrow(units.map(|unit| each * strength(unit.kind) / best).sum())
}

fn city_worth(rules: &Ruleset, city: &City) -> i32 {
    let defines = &rules.defines;
    let people = city.population.saturating_mul(defines.war_score.citizen_worth);
    if city.was_first_capital { percent(people, defines.war_score.capital_worth_percent) } else { people }
}

fn add_loss(players: &mut Players, loser: PlayerId, winner: PlayerId, worth: i32) {
    let lost = &mut players[loser].stances[winner].lost;
    *lost = lost.saturating_add(worth);
}

/// From −100 to 100, for two players at war.
pub fn war_score(world: &World, id: PlayerId, enemy: PlayerId) -> i32 {
    let side = |own: PlayerId, other: PlayerId| {
        let units = units_worth(world.rules, &world.players, own, world.units_of(own));
        let worth = world.cities_of(own).map(|city| city_worth(world.rules, city)).fold(units, i32::saturating_add);
        WarSide { worth, lost: world.players[own].stances[other].lost }
    };
    let quiet_turns = world.turn - world.players[id].stances[enemy].last_blow;
    world.formulas(id).war_score(side(id, enemy), side(enemy, id), quiet_turns)
}

/// Called just before two players go to war or make peace. A war that ends with one side's fall is no peace.
pub fn note_war_or_peace(world: &mut World, one: PlayerId, other: PlayerId, at_war: bool) {
    if !world.rules.systems.war_score {
        return;
    }
    let are_majors = world.living.contains(one) && world.living.contains(other);
    let is_won =
        |side, foe| !at_war && are_majors && war_score(world, side, foe) >= world.rules.defines.war_score.winning_score;
    for (side, foe, has_won) in [(one, other, is_won(one, other)), (other, one, is_won(other, one))] {
        let stance = &mut world.players[side].stances[foe];
        stance.lost = 0;
        stance.last_blow = world.turn;
        if has_won {
            events::emit(world, Event::WarWon { winner: side, loser: foe });
        }
    }
}

pub fn note_declaration(rules: &Ruleset, players: &mut Players, attacker: PlayerId) {
    if !rules.systems.war_score {
        return;
    }
    blame(players, attacker, rules.defines.war_score.warmonger_declaration);
}

/// Called before the city changes hands. To take back one's own city is no warmongering.
pub fn note_capture(world: &mut World, id: CityId, captor: PlayerId) {
    if !world.rules.systems.war_score {
        return;
    }
    let city = &world.cities[id];
    let loser = city.owner;
    let is_blamed = city.founder != Some(captor) && city.owner != world.players.barbarians();
    add_loss(&mut world.players, loser, captor, city_worth(world.rules, city));
    world.players[loser].stances[captor].last_blow = world.turn;
    world.players[captor].stances[loser].last_blow = world.turn;
    if is_blamed {
        blame(&mut world.players, captor, world.rules.defines.war_score.warmonger_capture);
    }
}

fn blame(players: &mut Players, warmonger: PlayerId, points: i32) {
    for witness in players[warmonger].met.iter() {
        let score = &mut players[witness].stances[warmonger].warmonger;
        *score = score.saturating_add(points).max(0);
    }
}

pub fn review_warmongers(world: &mut World) {
    if world.rules.systems.war_score {
        forgive_warmongers(world);
        spot_near_victories(world);
    }
}

fn forgive_warmongers(world: &mut World) {
    let decay = world.rules.defines.war_score.warmonger_decay.max(0);
    for (witness, other) in world.living.pairs_with(world.living) {
        let score = &mut world.players[witness].stances[other].warmonger;
        *score = (*score - decay).max(0);
    }
}

/// By the share of the techs that a major knows, and of the other majors' first capitals that it holds.
fn spot_near_victories(world: &mut World) {
    let defines = &world.rules.defines;
    for id in world.living.iter() {
        let is_prize = |city: &&City| {
            let is_of_rival = |founder| founder != id && !world.city_states.contains(founder);
            city.was_first_capital && city.founder.is_some_and(is_of_rival)
        };
        let capitals = 100 * world.cities_of(id).filter(is_prize).count() as i32 / (world.seats_ever - 1).max(1);
        let near = [
            (VictoryKind::Space, tree::tech_percent(world.rules, &world.players, id) >= defines.war_score.near_science),
            (VictoryKind::Domination, capitals >= defines.war_score.near_domination),
        ];
        let count = near.iter().filter(|(kind, is_near)| *is_near && world.settings.victories.contains(kind)).count();
        world.players[id].near_victories = count as i32;
    }
}

/// What the level adds to one leader's attitude to another player.
#[inline]
pub fn role_regard(world: &World, id: PlayerId, other: PlayerId) -> impl Iterator<Item = (&'static str, i32)> {
    world
        .rules
        .systems
        .war_score
        .then(|| opinions(world, id, other))
        .into_iter()
        .flatten()
        .filter(|&(_, points)| points != 0)
}

fn opinions(world: &World, id: PlayerId, other_id: PlayerId) -> [(&'static str, i32); 2] {
    let formulas = world.formulas(id);
    let other = &world.players[other_id];
    let alarm = match other.role {
        Role::Human => percent(ALARM_AT_HUMAN, formulas.handicap(HandicapField::VictoryAlarm)),
        _ => ALARM_AT_AI,
    };
    let opinion = world.formulas(other_id).handicap(HandicapField::Opinion);
    [
        (
            "they are close to a victory",
            -other.near_victories * alarm / formulas.rules.defines.war_score.approach_per_attitude.max(1),
        ),
        (
            "the level's opinion of a human (hidden)",
            -opinion / formulas.rules.defines.war_score.opinion_per_attitude.max(1),
        ),
    ]
}

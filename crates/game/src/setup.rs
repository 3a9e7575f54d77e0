//! From settings and a seed to the first turn.

use crate::empire::effects;
use crate::mapgen;
use crate::mapgen::Sketch;
use crate::systems::barbarians::camps;
use crate::systems::{archaeology, city_states, seats, victory};
use crate::treaties::unions;
use crate::units::starting;
use regent_rules::formula::{Role, percent};
use regent_rules::{BarbarianSystem, CivId, Fault, Gains, HandicapField, Id, LeaderId, Level, Ruleset, Table};
use regent_world::{Dice, Draw, GameOption, Map, Player, PlayerId, Players, Settings, Stance, TileId, World};

const START_ORDER_ROLL: i32 = 10;

/// The named leaders, then random ones. A civilization, and then a leader, repeats only when no other is left.
pub fn draw_leaders(rules: &Ruleset, settings: &Settings, seed: u64) -> Vec<(CivId, LeaderId)> {
    let mut seats: Vec<_> =
        settings.leaders.iter().filter_map(|&leader| Some((rules.civ_of(leader)?, leader))).collect();
    let mut pool = rules.playable();
    Dice::new(seed, Draw::Leaders, 0).shuffle(&mut pool);
    for _ in seats.len()..settings.players {
        let repeats = |&&(civ, leader): &&(CivId, LeaderId)| {
            (seats.iter().filter(|seat| seat.1 == leader).count(), seats.iter().any(|seat| seat.0 == civ))
        };
        let next = pool.iter().min_by_key(repeats).copied();
        seats.extend(next);
    }
    if settings.has(GameOption::LeadAnyCiv) {
        // The leaders that were drawn give way to others, whatever their civilizations.
        Dice::new(seed, Draw::Leaders, 1).shuffle(&mut pool);
        for seat in settings.leaders.len()..seats.len() {
            let repeats = |leader: &LeaderId| seats[..seat].iter().filter(|earlier| earlier.1 == *leader).count();
            let drawn = pool.iter().map(|&(_, leader)| leader).min_by_key(repeats);
            seats[seat].1 = drawn.unwrap_or(seats[seat].1);
        }
    }
    seats
}

/// The place among some pickers at which a lone human picks its start. The harder the level, the later.
fn lone_human_pick(pickers: usize, level: &Level) -> usize {
    percent(pickers as i32 - 1, level.start_order_percent.clamp(0, 100)).max(1) as usize - 1
}

/// The seats in the order in which they pick their starts.
fn picking_order(settings: &Settings, level: &Level) -> Vec<PlayerId> {
    let mut order: Vec<PlayerId> = (0..settings.players).map(PlayerId::new).collect();
    if settings.human_seats == 1 {
        order[..=lone_human_pick(settings.players, level)].rotate_left(1);
    }
    order
}

pub fn new_world<'r>(rules: &'r Ruleset, settings: &Settings, seed: u64) -> Result<World<'r>, Fault> {
    settings.check(rules)?;
    victory::conditions::check(rules)?;
    let Sketch { grid, areas, land, surface, bonus, mut starts } = mapgen::generate(rules, settings, seed)?;
    if starts.len() > settings.players {
        starts.remove(lone_human_pick(starts.len(), &rules.levels[settings.scale.level]));
    }
    let map = Map::new(rules, grid, areas, land, surface, &bonus, settings.seats(rules));
    let seats = draw_leaders(rules, settings, seed).into_iter().enumerate();
    let seats = seats.map(|(seat, who)| (who, if seat < settings.human_seats { Role::Human } else { Role::Ai }));
    let barbarians = ((rules.standard.barbarian_civ, rules.standard.barbarian_leader), Role::Barbarian);
    let city_state =
        rules.systems.city_states.then_some(((rules.standard.city_state_civ, barbarians.0.1), Role::CityState));
    let spare = std::iter::repeat_n(
        city_state.unwrap_or((barbarians.0, Role::Ai)),
        settings.seats(rules) - settings.players - 1,
    );
    let players = seats.chain(spare).chain([barbarians]).enumerate().map(|(seat, ((civ, leader), role))| {
        Player::new(rules, settings, &map.grid, PlayerId::new(seat), civ, leader, role)
    });
    let players = Players(players.collect());
    let mut world = World::new(rules, settings, seed, map, players);
    seat_players(&mut world, &starts);
    Ok(world)
}

fn seat_players(world: &mut World, starts: &[TileId]) {
    let barbarians = world.players.barbarians();
    world.players[barbarians].alive = true;
    world.players[barbarians].born = Some(world.turn);
    (0..world.settings.players).for_each(|seat| seats::admit(world, PlayerId::new(seat)));
    unions::form_teams(world);
    world.living.with(barbarians).iter().for_each(|player| seats::give_starting_techs(world, player));
    world.players.ids().for_each(|player| effects::refresh_empire(world, player));
    let systems = &world.rules.systems;
    let seats = if systems.war_score || systems.city_states { world.players.len() } else { 0 };
    let eras = if systems.periodic_bonus { world.rules.eras.len() } else { 0 };
    for player in world.players.values_mut() {
        player.stances = Table::filled(seats, Stance::default());
        player.earned = Table::filled(eras, Gains::default());
    }
    let level = &world.rules.levels[world.settings.scale.level];
    let order =
        if level.roles.is_some() { picking_order_by_role(world) } else { picking_order(&world.settings, level) };
    for (player, &start) in order.into_iter().zip(starts) {
        if level.roles.is_some() {
            let formulas = world.formulas(player);
            world.players[player].gold = formulas.starting_gold();
            world.players[player].policy_culture = formulas.starting_culture();
        }
        starting::give_starting_units(world, player, start);
        starting::give_role_units(world, player, start);
    }
    if systems.city_states {
        city_states::seat_city_states(world, starts);
    }
    if systems.archaeology {
        archaeology::bury_antiquities(world);
    }
    if systems.barbarians == BarbarianSystem::Camps {
        camps::roll_release_turn(world);
    }
}

fn picking_order_by_role(world: &World) -> Vec<PlayerId> {
    let mut order: Vec<PlayerId> = world.living.iter().collect();
    order.sort_by_cached_key(|&player| start_rank(world, player));
    order
}

/// The lowest picks first. The second roll settles ties.
fn start_rank(world: &World, player: PlayerId) -> (i32, i32) {
    let formulas = world.formulas(player);
    let mut dice = world.dice(Draw::StartOrder, player.index());
    let roll = if formulas.has_later_model() { 0 } else { dice.below(START_ORDER_ROLL) };
    (formulas.handicap(HandicapField::StartOrder) + roll, dice.below(i32::MAX))
}

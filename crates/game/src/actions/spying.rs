//! A spy's missions, and its capture.

use crate::actions::pillage;
use crate::empire::effects;
use crate::events;
use crate::refusal::{Refusal, require};
use crate::relations::memories;
use crate::systems::borders;
use crate::systems::espionage::prices::Scene;
use crate::systems::espionage::{points, prices};
use crate::systems::government::civics;
use crate::systems::production::{completion, costs};
use crate::systems::research::{techs, tree};
use crate::units::roster;
use regent_rules::formula::{SpyRisks, narrow, percent, raised};
use regent_rules::{
    Building, BuildingId, CivicId, Id, Memory, Project, ProjectId, ReligionId, SpyAct, SpyMission, SpyMissionId, Stat,
    TechId, lookup,
};
use regent_world::{City, CityId, Dice, Draw, Event, Order, PlayerId, Spying, Unit, UnitId, World};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SpyOrder {
    pub mission: SpyMissionId,
    pub subject: Option<SpySubject>,
}

/// What a mission steals, destroys or imposes, where there is a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpySubject {
    Tech(TechId),
    Building(BuildingId),
    Project(ProjectId),
    Civic(CivicId),
    Religion(ReligionId),
}

/// The rival in whose land the spy is.
fn host(world: &World, spy: &Unit) -> Option<PlayerId> {
    let is_rival = |&owner: &PlayerId| world.living.contains(owner) && !world.players.team(spy.owner).contains(owner);
    world.map.surface[spy.tile]
        .owner
        .filter(|_| world.rules.units[spy.kind].is_spy && spy.carrier.is_none())
        .filter(is_rival)
}

/// Every mission that the spy could run where it stands, with its price, whatever the points.
pub fn missions(world: &World, spy: &Unit) -> Vec<(SpyOrder, i32)> {
    let Some(target) = host(world, spy) else { return Vec::new() };
    let scene = Scene { player: spy.owner, target, tile: Some(spy.tile), turns_still: spy.fortified_turns };
    let is_known =
        |(_, it): &(SpyMissionId, &SpyMission)| it.cost >= 0 && world.players[spy.owner].techs.allows(it.tech);
    let priced = world.rules.spy_missions.iter().filter(is_known).flat_map(|(id, mission)| {
        let subjects = mission.act.into_iter().flat_map(move |act| subjects(world, spy, target, act));
        subjects.map(move |(subject, amount)| {
            (SpyOrder { mission: id, subject }, prices::price(world, scene, mission, amount))
        })
    });
    priced.collect()
}

/// What the act could be done to here, each with the amount that sets its price.
fn subjects(world: &World, spy: &Unit, target: PlayerId, act: SpyAct) -> Vec<(Option<SpySubject>, i32)> {
    let rules = world.rules;
    let player = spy.owner;
    let victim = &world.players[target];
    let surface = &world.map.surface[spy.tile];
    let given = |holds: bool, amount| holds.then_some((None, amount)).into_iter().collect();
    let Some(city) = world.city_at(spy.tile) else {
        let has_works = surface.improvement.map_or(surface.route.is_some(), |it| !rules.improvements[it].permanent);
        return given(act == SpyAct::DestroyImprovement && has_works, 0);
    };
    let cost = |order| costs::order_cost(world, player, order).unwrap_or(0);
    match act {
        SpyAct::StealTech { .. } => {
            let news =
                victim.techs.minus(&world.players[player].techs).filter(|&it| tree::can_research(world, player, it));
            news.map(|it| (Some(SpySubject::Tech(it)), tree::tech_cost(world, player, it))).collect()
        }
        SpyAct::DestroyBuilding { .. } => {
            let is_plain =
                |it: &Building| it.cost > 0 && !it.capital && !rules.building_classes[it.class].limits.is_limited();
            let plain = city.buildings().filter(|&it| is_plain(&rules.buildings[it]));
            plain.map(|it| (Some(SpySubject::Building(it)), cost(Order::Building(it)))).collect()
        }
        SpyAct::DestroyProject { .. } => {
            let has_left = world.players.team(target).iter().any(|member| world.players[member].voyage.is_some());
            let is_at_hand = |(id, it): &(ProjectId, &Project)| {
                victim.projects[*id] > 0 && it.spaceship && it.limits.world.is_none() && !has_left
            };
            rules
                .projects
                .iter()
                .filter(is_at_hand)
                .map(|(it, _)| (Some(SpySubject::Project(it)), cost(Order::Project(it))))
                .collect()
        }
        SpyAct::SwitchCivic { .. } => {
            let own = world.players[player].civics.values().flatten();
            let is_new = |&&it: &&CivicId| {
                let category = rules.civics[it].category;
                victim.civics[category] != Some(it)
                    && world.imposed_civic(category).is_none()
                    && civics::has_civic_available(rules, &world.players, target, it)
            };
            own.filter(is_new).map(|&it| (Some(SpySubject::Civic(it)), 0)).collect()
        }
        SpyAct::SwitchReligion { .. } => {
            let is_new = |&it: &ReligionId| {
                victim.faith != Some(it)
                    && victim.religion_counts[it] > 0
                    && victim.effects().has(Stat::AllowsStateReligion)
            };
            world.players[player]
                .state_religion()
                .filter(is_new)
                .map(|it| (Some(SpySubject::Religion(it)), 0))
                .into_iter()
                .collect()
        }
        SpyAct::DestroyProduction { .. } => {
            let hammers = city.order().map_or(0, |order| city.hammers_in(order));
            given(hammers > 0, hammers)
        }
        SpyAct::StealGold { percent } => given(loot(world, city, percent) > 0, loot(world, city, percent)),
        SpyAct::SpreadCulture { percent, .. } => {
            given(world.map.culture(spy.tile)[player.index()] > 0, culture_spread(city, percent))
        }
        SpyAct::Poison { .. } => given(city.stores.poison_turns == 0, 0),
        SpyAct::Unrest { .. } => given(city.stores.unrest_turns == 0, 0),
        SpyAct::Revolt { .. } => given(city.resistance == 0, 0),
        SpyAct::CounterEspionage { .. } => given(world.players.relation(player, target).spying.counter_turns == 0, 0),
        _ => Vec::new(),
    }
}

fn loot(world: &World, city: &City, share: i32) -> i32 {
    let owner = &world.players[city.owner];
    narrow(i64::from(percent(owner.gold, share)) * i64::from(city.population) / i64::from(owner.population.max(1)))
        .min(owner.gold)
}

fn culture_spread(city: &City, share: i32) -> i32 {
    percent(city.culture.iter().map(|&hundredths| hundredths / 100).fold(0, i32::saturating_add), share).max(1)
}

pub fn check_mission(world: &World, spy: &Unit, order: SpyOrder) -> Result<i32, Refusal> {
    require(!spy.moved, "a spy must not have moved this turn")?;
    let (target, price) =
        host(world, spy).zip(lookup(&missions(world, spy), order)).ok_or(Refusal("the unit cannot do that here"))?;
    require(price <= world.players.relation(spy.owner, target).spying.points, "there are too few espionage points")?;
    Ok(price)
}

pub fn run_mission(world: &mut World, id: UnitId, order: SpyOrder) {
    let spy = world.units[id].clone();
    let mission = &world.rules.spy_missions[order.mission];
    let (Some(target), Some(act), Ok(price)) = (host(world, &spy), mission.act, check_mission(world, &spy, order))
    else {
        return;
    };
    let mut dice = world.dice(Draw::Spy, spy.serial as usize);
    if is_caught(world, id, target, mission.difficulty, &mut dice) {
        return;
    }
    points::add_points(&mut world.players, spy.owner, target, -price);
    events::emit(world, Event::SpyMissionRun { player: spy.owner, target, mission: order.mission });
    match (order.subject, world.map.surface[spy.tile].city) {
        (Some(subject), Some(city)) => act_on_subject(world, spy.owner, city, subject),
        (None, Some(city)) => act_on_city(world, spy.owner, city, act),
        (_, None) => pillage::wreck(world, spy.tile),
    }
    if !is_caught(world, id, target, world.rules.defines.spies.escape, &mut dice) {
        roster::spend_moves(&mut world.units, id, i32::MAX);
        world.capital_tile(spy.owner).into_iter().for_each(|home| roster::place_unit(world, id, home));
    }
}

fn act_on_subject(world: &mut World, player: PlayerId, city: CityId, subject: SpySubject) {
    let target = world.cities[city].owner;
    let defines = &world.rules.defines;
    let wait = |turns| raised(turns, world.players[target].effects()[Stat::AnarchyLength]).max(1);
    let [revolution_wait, conversion_wait] = [defines.revolution_wait, defines.conversion_wait].map(wait);
    match subject {
        SpySubject::Tech(tech) => techs::learn(world, player, tech),
        SpySubject::Building(building) => completion::demolish(world, city, building),
        SpySubject::Project(project) => {
            world.players.team(target).iter().for_each(|member| world.players[member].projects[project] -= 1);
            effects::refresh_empire(world, target);
        }
        SpySubject::Civic(civic) => {
            world.players[target].revolution_wait = revolution_wait;
            civics::impose_civic(world, target, civic);
        }
        SpySubject::Religion(religion) => {
            world.players[target].conversion_wait = conversion_wait;
            world.players[target].faith = Some(religion);
            world.mark_all_stale(target);
        }
    }
}

fn act_on_city(world: &mut World, player: PlayerId, id: CityId, act: SpyAct) {
    let City { owner: target, tile, .. } = world.cities[id];
    match act {
        SpyAct::DestroyProduction { .. } => {
            _ = world.cities[id].order().map(|order| world.cities[id].take_hammers(order))
        }
        SpyAct::StealGold { percent } => {
            let gold = loot(world, &world.cities[id], percent);
            world.players[target].add_gold(-gold);
            world.players[player].add_gold(gold);
        }
        SpyAct::SpreadCulture { percent, .. } => {
            let amount = culture_spread(&world.cities[id], percent);
            let culture = &mut world.cities[id].culture[player.index()];
            *culture = culture.saturating_add(amount.saturating_mul(100));
            world.map.add_culture(tile, player, amount);
        }
        SpyAct::Poison { turns } => world.cities[id].stores.poison_turns = turns.min(1000),
        SpyAct::Unrest { turns } => world.cities[id].stores.unrest_turns = turns.min(1000),
        SpyAct::Revolt { turns } => {
            world.cities[id].resistance = turns;
            borders::update_reach(world, id);
        }
        SpyAct::CounterEspionage { turns, percent: counter_percent } => {
            let counter_turns = percent(turns, world.formulas(player).speed.scales.research);
            for (member, other) in world.players.team(player).pairs_with(world.players.team(target)) {
                let spying = &mut world.players[member].relations[other].spying;
                *spying = Spying { counter_turns, counter_percent, ..*spying };
            }
        }
        _ => {}
    }
    world.mark_stale(Some(id));
}

/// The chance in 10,000 that the spy is caught, at a moment with that modifier.
fn catch_chance(world: &World, spy: &Unit, target: PlayerId, modifier: i32) -> i32 {
    world.formulas(spy.owner).spy_catch_chance(&risks(world, spy, target, true), modifier)
}

/// The same as its owner can tell it, who does not know of the hidden units on its tile.
pub fn known_catch_chance(world: &World, spy: &Unit, modifier: i32) -> i32 {
    let chance = |host| world.formulas(spy.owner).spy_catch_chance(&risks(world, spy, host, false), modifier);
    host(world, spy).map_or(0, chance)
}

fn risks(world: &World, spy: &Unit, target: PlayerId, counts_hidden: bool) -> SpyRisks {
    let players = &world.players;
    let mut here = world.units_at(spy.tile).filter(|unit| unit.id != spy.id);
    let is_guard = |unit: &Unit| {
        let kind = &world.rules.units[unit.kind];
        kind.is_counterspy && players.team(target).contains(unit.owner) && (counts_hidden || !kind.is_hidden)
    };
    let is_fellow = |unit: &Unit| world.rules.units[unit.kind].is_spy && players.team(spy.owner).contains(unit.owner);
    SpyRisks {
        own_spending: points::spending(players, spy.owner),
        their_spending: points::spending(players, target),
        is_guarded: here.clone().any(is_guard)
            || world.city_at(spy.tile).is_some_and(|city| city.effects().has(Stat::EspionageDefense)),
        is_countered: players.relation(target, spy.owner).spying.counter_turns > 0,
        is_hasty: spy.fortified_turns == 0 || here.any(is_fellow),
    }
}

/// Rolls for the spy's capture, and kills it if that comes up.
fn is_caught(world: &mut World, id: UnitId, by: PlayerId, modifier: i32, dice: &mut Dice) -> bool {
    let player = world.units[id].owner;
    if dice.below(10_000) >= catch_chance(world, &world.units[id], by, modifier) {
        return false;
    }
    let is_named = dice.chance(world.rules.defines.spies.named_percent);
    if is_named && !world.players.at_war(player, by) {
        memories::remember(&mut world.players, by, player, Memory::SpyCaught);
    }
    events::emit(world, Event::SpyCaught { player, by, is_named });
    roster::kill_unit(world, id);
    true
}

/// Each spy in a rival's land runs a risk every turn.
pub fn hunt_spies(world: &mut World, player: PlayerId) {
    let defines = &world.rules.defines.spies;
    if world.rules.spy_missions.is_empty() {
        return;
    }
    world.for_each_unit(player, |world, id| {
        let spy = &world.units[id];
        if let Some(host) = world.rules.units[spy.kind].is_spy.then(|| host(world, spy)).flatten() {
            let is_guest = world.players[player].open_borders.contains(host);
            let mut dice = world.dice(Draw::Spy, spy.serial as usize).about(host.index());
            is_caught(world, id, host, if is_guest { defines.waiting_as_guest } else { defines.waiting }, &mut dice);
        }
    });
}

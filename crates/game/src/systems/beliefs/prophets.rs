//! What faith brings by itself: a pantheon, and the prophets who found and enhance a religion.

use super::{choosing, pressure};
use crate::events;
use crate::refusal::{Check, require};
use crate::units::roster;
use regent_rules::{BeliefKind, ReligionSystem, Stat};
use regent_world::{CityId, Event, PlayerId, Unit, World};

pub fn can_found(world: &World, id: PlayerId) -> bool {
    let founded = world.religions.values().filter(|religion| religion.founded).count();
    let most = (world.formulas(id).most_religions(world.seats_ever) as usize).min(world.religions.len());
    founded < most
        && world.held_religion(id).is_none()
        && world.rules.standard.last_founding_era.is_none_or(|era| world.players[id].era <= era)
        && choosing::open_beliefs(world, id, BeliefKind::Founder).next().is_some()
}

pub fn can_enhance(world: &World, id: PlayerId) -> bool {
    let is_plain = |religion| {
        world.religions[religion].beliefs.iter().all(|&it| world.rules.beliefs[it].kind != BeliefKind::Enhancer)
    };
    world.held_religion(id).is_some_and(is_plain)
        && !world.players[id].piety.due.contains(&BeliefKind::Enhancer)
        && choosing::open_beliefs(world, id, BeliefKind::Enhancer).next().is_some()
}

pub fn prophet_price(world: &World, id: PlayerId) -> i32 {
    world.formulas(id).prophet_price(world.players[id].piety.prophets, world.national_effects(id)[Stat::ProphetCost])
}

pub fn tend_faith(world: &mut World, id: PlayerId) {
    let is_due = world.rules.systems.religion == ReligionSystem::Beliefs && world.living.contains(id);
    let Some(capital) = world.capital_tile(id).filter(|_| is_due) else { return };
    settle_religion(world, id);
    let can_choose = |kind| {
        (kind == BeliefKind::Pantheon || world.held_religion(id).is_some())
            && choosing::open_beliefs(world, id, kind).next().is_some()
    };
    let due: Vec<BeliefKind> = world.players[id].piety.due.iter().copied().filter(|&kind| can_choose(kind)).collect();
    let player = &world.players[id];
    let piety = &player.piety;
    let pantheon = if player.effects().has(Stat::FreePantheon) { 0 } else { world.formulas(id).pantheon_price() };
    let wants_pantheon =
        piety.pantheon.is_none() && due.is_empty() && piety.faith >= pantheon && can_choose(BeliefKind::Pantheon);
    let price = prophet_price(world, id);
    let is_early = world.rules.standard.hiring_era.is_none_or(|era| player.era < era);
    let has_use = || can_found(world, id) || can_enhance(world, id) || (is_early && world.held_religion(id).is_some());
    let mut units = world.rules.civs[player.civ].units.values().flatten().copied();
    let prophet =
        (piety.faith >= price && has_use()).then(|| units.find(|&it| world.rules.units[it].faith.is_prophet)).flatten();
    let piety = &mut world.players[id].piety;
    piety.due = due;
    if wants_pantheon {
        piety.faith -= pantheon;
        piety.due.push(BeliefKind::Pantheon);
    } else if let Some(prophet) = prophet {
        piety.faith -= price;
        piety.prophets += 1;
        roster::create_unit(world, id, prophet, capital);
    }
}

/// A player's religion is one whose holy city it holds, or else the one that most of its cities follow.
fn settle_religion(world: &mut World, id: PlayerId) {
    let player = &world.players[id];
    let is_holy = |religion| world.religions[religion].holy_city.is_some_and(|city| world.cities[city].owner == id);
    let known = player.religion_counts.iter().filter(|&(religion, &cities)| cities > 0 || is_holy(religion));
    let rank = |&(religion, &cities): &(_, &i32)| {
        (is_holy(religion), is_holy(religion) && player.faith == Some(religion), cities)
    };
    let religion = known.max_by_key(rank).map(|(religion, _)| religion);
    if std::mem::replace(&mut world.players[id].faith, religion) != religion {
        world.mark_all_stale(id);
    }
}

pub fn check_prophecy(world: &World, unit: &Unit) -> Check {
    require(
        world.rules.units[unit.kind].faith.is_prophet && unit.sermons == 0,
        "the unit is no prophet, or has preached",
    )?;
    let city = world.city_at(unit.tile).filter(|city| city.owner == unit.owner);
    require(city.is_some(), "a prophet must stand in one of its owner's cities")?;
    require(can_found(world, unit.owner) || can_enhance(world, unit.owner), "there is no religion to found or enhance")
}

/// Enhances the owner's religion, or founds one in the city.
pub fn prophesy(world: &mut World, id: CityId) {
    let player = world.cities[id].owner;
    if can_enhance(world, player) {
        return world.players[player].piety.due.extend([BeliefKind::Follower, BeliefKind::Enhancer]);
    }
    // The first of Civilization V's religions stands for every pantheon.
    let Some(religion) = world.religions.ids().rev().find(|&it| !world.religions[it].founded) else { return };
    let extra = world.national_effects(player)[Stat::ExtraBeliefs].clamp(0, 5) as usize;
    let owner = &mut world.players[player];
    owner.faith = Some(religion);
    owner.piety.due.push(BeliefKind::Founder);
    owner.piety.due.extend(std::iter::repeat_n(BeliefKind::Follower, 1 + extra));
    let faith = &mut world.religions[religion];
    (faith.claimed, faith.founded, faith.holy_city) = (true, true, Some(id));
    faith.beliefs.extend(owner.piety.pantheon);
    // The followers of the pantheon go over to it.
    let defines = &world.rules.defines.faith;
    let pressure = defines.founding.saturating_add(defines.unbelief.saturating_mul(world.cities[id].population));
    pressure::add_pressure(&mut world.cities[id], religion, pressure);
    pressure::count_followers(world, id);
    world.mark_all_stale(player);
    events::emit(world, Event::ReligionFounded { player, religion });
}

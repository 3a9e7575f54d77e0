//! The one way in which a mechanic says what has happened.

use crate::lumps;
use regent_rules::formula::Role;
use regent_rules::{Domain, Ruleset, Trigger};
use regent_world::{Event, PlayerId, Players, RouteKind, World};

pub fn emit(world: &mut World, event: Event) {
    world.chronicle.record(world.rules, world.turn, world.players.barbarians(), &event);
    if world.rules.systems.periodic_bonus {
        queue_bonus(world, &event);
    }
    if world.rules.systems.tallies {
        lumps::follow(world, &event);
    }
    if let Some(journal) = &mut world.journal {
        journal.events.push((world.turn, event));
    }
}

fn queue_bonus(world: &mut World, event: &Event) {
    let is_paid =
        |&(player, _): &(PlayerId, Trigger)| world.living.contains(player) && !world.players[player].cities.is_empty();
    let due = trigger_of(world.rules, &world.players, event).filter(is_paid);
    world.unpaid_bonuses.extend(due);
}

fn trigger_of(rules: &Ruleset, players: &Players, event: &Event) -> Option<(PlayerId, Trigger)> {
    Some(match *event {
        Event::CityFounded { player, is_first: true, .. } => (player, Trigger::FoundCapital),
        Event::CityFounded { player, .. } => (player, Trigger::FoundCity),
        Event::CityConquered { player, .. } => (player, Trigger::Conquest),
        Event::BuildingBuilt { player, building, .. } if rules.is_world_wonder(building) => (player, Trigger::Wonder),
        Event::GreatPersonBorn { player, .. } => (player, Trigger::GreatPerson),
        Event::UnitKilled { winner, loser, .. } => match players[loser].role {
            Role::Barbarian => (winner, Trigger::KillBarbarian),
            Role::CityState => (winner, Trigger::KillCityState),
            Role::Human | Role::Ai => (winner, Trigger::KillMajor),
        },
        Event::TechLearned { player, is_given: false, .. } => (player, Trigger::Tech),
        Event::EraEntered { player, .. } => (player, Trigger::Era),
        Event::PolicyAdopted { player, .. } => (player, Trigger::Policy),
        Event::PolicyBranchCompleted { player, .. } => (player, Trigger::PolicyBranch),
        Event::GoldenAgeStarted { player } => (player, Trigger::GoldenAge),
        Event::RouteCompleted { player, kind: RouteKind::Foreign, domain: Domain::Sea } => (player, Trigger::TradeSea),
        Event::RouteCompleted { player, kind: RouteKind::Foreign, .. } => (player, Trigger::TradeLand),
        Event::RouteCompleted { player, kind: RouteKind::CityState, .. } => (player, Trigger::TradeCityState),
        Event::SiteDug { player } => (player, Trigger::Dig),
        Event::WarWon { winner, .. } => (winner, Trigger::War),
        _ => return None,
    })
}

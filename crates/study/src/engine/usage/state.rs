//! Where one player stands with one thing.

use crate::setup::Subject;
use regent_game::{Game, Order, Player, Unit, View};
use regent_rules::{ImprovementId, Promotion, Ruleset};

pub(super) fn has_techs(subject: Subject, view: View) -> bool {
    view.me().techs.contains_all(&subject.techs(view.rules()))
}

/// Whether the player could choose it now.
pub(super) fn is_offered(subject: Subject, game: &Game, view: View) -> bool {
    let rules = view.rules();
    let me = view.me();
    match subject {
        Subject::Civic(id) => view.has_civic_available(id),
        Subject::Policy(id) => view.is_policy_open(id),
        Subject::Tech(id) => view.can_research(id),
        _ if !has_techs(subject, view) => false,
        Subject::Unit(id) => view.cities().any(|city| view.can_order(city, Order::Unit(id))),
        Subject::Building(id) => view.cities().any(|city| view.can_construct(city, id)),
        Subject::Promotion(id) => {
            game.world().units_of(me.id).any(|unit| is_in_line(rules, unit, &rules.promotions[id]))
        }
        Subject::Improvement(id) => {
            let mut builds = rules.builds.ids().filter(|&build| rules.builds[build].improvement == Some(id));
            builds.any(|build| game.world().map.holdings[me.id].tiles.iter().any(|tile| view.can_build(tile, build)))
        }
        _ => true,
    }
}

/// Whether a unit that has been promoted could take the promotion next.
fn is_in_line(rules: &Ruleset, unit: &Unit, promotion: &Promotion) -> bool {
    let has = |needed| unit.promotions.contains(needed);
    unit.level > 1
        && rules.units[unit.kind].combat_class.is_some_and(|class| promotion.combat_classes.contains(&class))
        && promotion.needs.iter().all(has)
        && (promotion.needs_one.is_empty() || promotion.needs_one.iter().any(has))
}

pub(super) fn is_obsolete(subject: Subject, view: View) -> bool {
    let rules = view.rules();
    match subject {
        Subject::Building(id) => view.me().is_obsolete(&rules.buildings[id]),
        Subject::Unit(id) => {
            let better = |unit: &&_| rules.units[id].upgrades.contains(&rules.units[**unit].class);
            let mut upgrades = view.me().unlocked_units().iter().filter(better);
            upgrades.any(|&unit| view.cities().any(|city| view.can_order(city, Order::Unit(unit))))
        }
        _ => false,
    }
}

pub(super) fn holds(subject: Subject, game: &Game, player: &Player) -> bool {
    let (rules, world) = (game.rules(), game.world());
    let in_the_end = |id: ImprovementId| rules.last_stage(id).unwrap_or(id);
    match subject {
        Subject::Unit(id) => player.unit_counts[rules.units[id].class] > 0,
        Subject::Building(id) => player.building_counts[rules.buildings[id].class] > 0,
        Subject::Civic(id) => player.civics[rules.civics[id].category] == Some(id),
        Subject::Policy(id) => player.policies.contains(&id),
        Subject::Tech(id) => player.techs.contains(id),
        Subject::Promotion(id) => world.units_of(player.id).any(|unit| unit.promotions.contains(&id)),
        Subject::Improvement(id) => {
            let tiles = world.map.holdings[player.id].tiles.iter();
            tiles.filter_map(|tile| world.map.surface[tile].improvement).any(|it| in_the_end(it) == in_the_end(id))
        }
        _ => true,
    }
}

/// Whether to choose the other is to pass over the one.
pub(super) fn compete(rules: &Ruleset, one: Subject, other: Subject) -> bool {
    match (one, other) {
        (Subject::Unit(one), Subject::Unit(other)) => {
            let (one, other) = (&rules.units[one], &rules.units[other]);
            one.domain == other.domain && (other.purpose == one.purpose || other.suits(one.purpose))
        }
        (Subject::Building(one), Subject::Building(other)) => {
            (rules.buildings[one].cost < 0) == (rules.buildings[other].cost < 0)
        }
        (Subject::Civic(one), Subject::Civic(other)) => rules.civics[one].category == rules.civics[other].category,
        (Subject::Promotion(one), Subject::Promotion(other)) => {
            let (one, other) = (&rules.promotions[one], &rules.promotions[other]);
            one.combat_classes.iter().any(|class| other.combat_classes.contains(class))
        }
        (Subject::Improvement(one), Subject::Improvement(other)) => {
            rules.improvements[one].on_water == rules.improvements[other].on_water
        }
        _ => one.kind() == other.kind(),
    }
}

//! The units that a player starts with.

use crate::map::sight;
use crate::units::roster;
use regent_rules::formula::Role;
use regent_rules::{CombatTraits, Domain, HandicapField, Purpose, Ruleset, StartingUnits, UnitType, UnitTypeId};
use regent_world::{PlayerId, Players, TileId, World};

pub fn give_first_city_units(world: &mut World, player: PlayerId, tile: TileId) {
    let [first, second] = world.rules.standard.start_units;
    let kinds = [
        best_recruit(world.rules, &world.players, player, |it| it.defense),
        best_recruit(world.rules, &world.players, player, |it| it.attack),
        first,
        second,
    ];
    for (kind, count) in kinds.into_iter().zip(world.rules.levels[world.settings.scale.level].ai.first_city_units) {
        roster::create_units(world, player, kind, count, tile);
    }
}

/// Of the land units that it can train with no resource, the strongest by one measure and then the cheapest.
fn best_recruit(
    rules: &Ruleset,
    players: &Players,
    player: PlayerId,
    strength: fn(&CombatTraits) -> i32,
) -> Option<UnitTypeId> {
    let is_at_hand = |&id: &UnitTypeId| {
        rules.units[id].domain == Domain::Land
            && rules.units[id].needs.all_bonuses.is_empty()
            && strength(&rules.units[id].combat) > 0
    };
    let units = players[player].empire.unlocked.units.iter().copied().filter(is_at_hand);
    units.max_by_key(|&id| (strength(&rules.units[id].combat), -rules.units[id].cost))
}

pub fn give_starting_units(world: &mut World, player: PlayerId, start: TileId) {
    let formulas = world.formulas(player);
    let civ = &world.rules.civs[world.players[player].civ];
    let ai = Some(&formulas.game.ai).filter(|_| formulas.role == Role::Ai);
    // A scenario's era gives no units, since its map places them. On a generated map that would end the game.
    let multiplier = (formulas.start.unit_multiplier.max(1) + ai.map_or(0, |ai| ai.unit_multiplier)).max(0);
    let mut units: Vec<_> =
        civ.free_units.iter().map(|&(class, count)| (civ.units[class], count * multiplier)).collect();
    let counts = [Some(formulas.start.units), Some(formulas.own.own.units), ai.map(|_| formulas.ai_starting_units())];
    let total = |count: fn(&StartingUnits) -> i32| counts.iter().flatten().map(count).sum();
    units.extend([
        (
            best_starting_unit(world.rules, &world.players, player, Purpose::DefendCities),
            total(|units| units.defenders),
        ),
        (best_starting_unit(world.rules, &world.players, player, Purpose::Work), total(|units| units.workers)),
        (best_starting_unit(world.rules, &world.players, player, Purpose::Explore), total(|units| units.explorers)),
    ]);
    units.into_iter().for_each(|(kind, count)| roster::create_units(world, player, kind, count, start));
    world
        .map
        .grid
        .city_tiles(start)
        .for_each(|tile| sight::reveal(world.rules, &world.map, &mut world.players, player, tile));
}

/// The player's best land unit for a job, of those that it can train with no resource.
pub fn best_starting_unit(rules: &Ruleset, players: &Players, player: PlayerId, job: Purpose) -> Option<UnitTypeId> {
    let does_job =
        |unit: &UnitType| if job == Purpose::Work { unit.work_rate > 0 && !unit.founds } else { unit.fights() };
    let units = players[player].empire.unlocked.units.iter().map(|&id| (id, &rules.units[id]));
    units
        .filter(|(_, unit)| {
            unit.domain == Domain::Land
                && unit.needs.bonus.is_none()
                && unit.needs.one_bonus.is_empty()
                && unit.consumes.is_empty()
                && unit.needs.further.iter().all(|it| !rules.systems.stockpiles || it.wanted().is_empty())
        })
        .filter(|(_, unit)| does_job(unit))
        .max_by_key(|(_, unit)| {
            let (fits, pace) =
                if job == Purpose::Explore { (unit.purpose == job, unit.moves) } else { (unit.suits(job), 0) };
            (fits, pace, unit.combat.strength, -unit.cost)
        })
        .map(|(id, _)| id)
}

/// Those that the level gives, on top of the starting era's.
pub fn give_role_units(world: &mut World, player: PlayerId, start: TileId) {
    let formulas = world.formulas(player);
    let civ = &world.rules.civs[world.players[player].civ];
    let settlers = civ
        .free_units
        .iter()
        .map(|&(class, count)| (civ.units[class], count * formulas.handicap(HandicapField::Settlers)));
    let jobs = [
        (Purpose::DefendCities, HandicapField::Defenders),
        (Purpose::Work, HandicapField::Workers),
        (Purpose::Explore, HandicapField::Explorers),
    ];
    let others = jobs.map(|(job, handicap)| {
        (best_starting_unit(world.rules, &world.players, player, job), formulas.handicap(handicap))
    });
    settlers.chain(others).for_each(|(kind, count)| roster::create_units(world, player, kind, count, start));
}

//! Fights by hit points, the ranks that they earn, and healing.

use crate::systems::government::golden_ages;
use regent_rules::formula::combat::Duel;
use regent_rules::formula::{Combatant, FULL_HEALTH, Formulas, Trace};
use regent_rules::{Keyed, Stat};
use regent_world::{Draw, Players, Unit, UnitId, World};

/// From 0, a conscript, which barbarians always are.
pub fn rank(players: &Players, unit: &Unit) -> i32 {
    if unit.owner == players.barbarians() { 0 } else { unit.level }
}

/// `cover` is the percent that the ground, a city and digging in give the defender.
pub fn hit_point_duel(
    world: &World,
    formulas: Formulas<impl Trace>,
    attacker: &Unit,
    defender: &Unit,
    cover: i32,
) -> Duel {
    let side = |unit: &Unit, foe: &Unit, bonus: i32| {
        let own = (foe.owner == world.players.barbarians()).then(|| world.formulas(unit.owner));
        Combatant {
            kind: unit.kind,
            rank: rank(&world.players, unit),
            bonus: bonus + own.map_or(0, |it| it.barbarian_bonus()),
        }
    };
    formulas.hit_point_duel(side(attacker, defender, 0), side(defender, attacker, cover))
}

/// A conscript rises after one win in 2, and each higher rank half as often.
pub fn reward_win(world: &mut World, formulas: Formulas, id: UnitId, over_barbarians: bool) {
    let unit = &world.units[id];
    let owner = unit.owner;
    let kind = unit.kind;
    let rank = unit.level;
    if owner == world.players.barbarians() {
        return;
    }
    let halvings = 1 + rank.min(20) + i32::from(over_barbarians)
        - i32::from(world.players[owner].effects().has(Stat::FasterRanks));
    let mut dice = world.dice(Draw::Promotion, unit.serial as usize).about(unit.moves as usize);
    if rank + 1 < world.rules.defines.rank_hit_points.len() as i32 && dice.one_in(1 << halvings) {
        let wounds = (FULL_HEALTH - unit.hit_points) / formulas.wound(kind, rank);
        let unit = &mut world.units[id];
        unit.level = rank + 1;
        unit.hit_points = (FULL_HEALTH - wounds * formulas.wound(kind, rank + 1)).max(1);
    }
    if world.rules.units[kind].combat.starts_golden_age
        && !over_barbarians
        && world.players[owner].golden_ages_bought == 0
    {
        world.players[owner].golden_ages_bought = 1;
        golden_ages::start_golden_age(world, owner, 0);
    }
}

/// One hit point in the field, none on an enemy's land, two in a city and all of them by a barracks.
pub fn hit_point_healing(world: &World, formulas: Formulas, unit: &Unit) -> i32 {
    let wound = formulas.wound(unit.kind, rank(&world.players, unit));
    let domain = world.rules.units[unit.kind].domain;
    match world.city_at(unit.tile) {
        Some(city) if city.effects().amount(Keyed::DomainExperience(domain)) > 0 => FULL_HEALTH,
        Some(_) => 2 * wound,
        None if world.players[unit.owner].enemies.holds(world.map.surface[unit.tile].owner) => 0,
        None => wound,
    }
}

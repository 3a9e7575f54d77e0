//! Units that rest.

use crate::systems::combat::medics::{self, Tended};
use crate::systems::combat::{hit_points, odds};
use crate::teams;
use crate::units::mover;
use regent_rules::{Ability, CombatSystem, Domain, Stat};
use regent_world::{City, Dice, PlayerId, Unit, World};

/// Units that stood still heal and dig in, and all get their moves back.
pub fn rest_units(world: &mut World, player: PlayerId) {
    let defines = &world.rules.defines;
    let mut tended = Tended::new();
    world.for_each_unit(player, |world, id| {
        let unit = &world.units[id];
        let heals = unit.hit_points < defines.hit_points && (!unit.moved || unit.abilities.has(Ability::AlwaysHeals));
        let healed = if heals { heal_rate(world, unit, &mut tended) } else { 0 };
        let moves = mover::full_moves(world, unit);
        let unit = &mut world.units[id];
        unit.hit_points = unit.hit_points.saturating_add(healed.max(0)).min(defines.hit_points);
        unit.fortified_turns = if unit.moved { 0 } else { (unit.fortified_turns + 1).min(defines.max_fortify_turns) };
        unit.moves = moves;
        unit.moved = false;
        unit.attacked = false;
        unit.intercepted = false;
    });
}

/// A win may bring a turn's healing to the winner, to its tile, or to the tiles beside.
pub fn heal_after_win(world: &mut World, winner: &Unit, dice: &mut Dice) {
    let mut comes = |ability| winner.abilities.has(ability) && dice.chance(winner.abilities.get(ability));
    let [itself, tile, beside] =
        [Ability::HealsOnWin, Ability::HealsTileOnWin, Ability::HealsNeighboursOnWin].map(&mut comes);
    if !(itself || tile || beside) {
        return;
    }
    let tiles = world.map.grid.neighbours(winner.tile).filter(|_| beside).chain([winner.tile]);
    let is_healed = |it: &&Unit| it.tile != winner.tile || tile || (itself && it.id == winner.id);
    let friends =
        tiles.flat_map(|near| world.units_at(near)).filter(|it| world.players.team(winner.owner).contains(it.owner));
    let mut tended = Tended::new();
    let healed: Vec<_> = friends.filter(is_healed).map(|it| (it.id, heal_rate(world, it, &mut tended))).collect();
    for (id, rate) in healed {
        let unit = &mut world.units[id];
        unit.hit_points = unit.hit_points.saturating_add(rate.max(0)).min(world.rules.defines.hit_points);
    }
}

fn heal_rate(world: &World, unit: &Unit, tended: &mut Tended) -> i32 {
    if world.rules.systems.combat == CombatSystem::HitPoints {
        return hit_points::hit_point_healing(world, world.formulas(unit.owner), unit);
    }
    let defines = &world.rules.defines;
    let owner = world.map.surface[unit.tile].owner;
    let (base, ability) = match owner {
        Some(owner) if teams::is_friendly_land(&world.players, unit.owner, owner) => {
            (defines.friendly_heal, Ability::FriendlyLandHeal)
        }
        Some(owner) if world.players.at_war(unit.owner, owner) => (defines.enemy_heal, Ability::EnemyLandHeal),
        _ => (defines.neutral_heal, Ability::NeutralLandHeal),
    };
    let in_city = |city: &City| {
        defines.city_heal.saturating_add(if city.resistance > 0 { 0 } else { city.effects()[Stat::HealRate] })
    };
    let is_friendly = ability == Ability::FriendlyLandHeal;
    if world.rules.systems.combat == CombatSystem::Damage {
        let kind = &world.rules.units[unit.kind];
        let is_adrift = world.map.land[unit.tile].is_water() && (kind.domain != Domain::Sea || !is_friendly);
        let is_short = kind.consumes.iter().any(|&(bonus, _)| world.players[unit.owner].spare(bonus) < 0)
            && world.living.contains(unit.owner);
        if is_adrift
            || is_short
            || world.city_at(unit.tile).is_some_and(|city| super::strength::is_blockaded(world, city))
        {
            return 0;
        }
    }
    let base = base + if is_friendly { world.national_effects(unit.owner)[Stat::HomeHealing] } else { 0 };
    let base = if odds::counts_as_city(world, unit.owner, unit.tile) { defines.city_heal } else { base };
    let rate = world.city_at(unit.tile).map_or(base, in_city).saturating_add(unit.abilities.get(ability));
    if world.rules.systems.limited_medics {
        let own = rate.saturating_add(unit.abilities.get(Ability::SelfHeal));
        return own.saturating_add(medics::care(world, unit, tended)).max(1);
    }
    let medic = |tile, ability| {
        world.units_at(tile).filter(|it| it.owner == unit.owner).map(|it| it.abilities.get(ability)).max()
    };
    let beside = world.map.grid.neighbours(unit.tile).filter_map(|near| medic(near, Ability::HealsNeighbours));
    rate.saturating_add(beside.chain(medic(unit.tile, Ability::HealsTile)).max().unwrap_or(0))
}

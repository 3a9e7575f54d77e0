//! The damage that an attack does to the other units on a tile.

use crate::systems::combat::odds;
use regent_rules::Ability;
use regent_rules::formula::percent;
use regent_world::{Dice, UnitId, World};

pub fn deal_collateral(world: &mut World, attacker: UnitId, defender: UnitId, dice: &mut Dice) {
    let rules = world.rules;
    let attacker = &world.units[attacker];
    let full = world.rules.defines.hit_points;
    let kind = &rules.units[attacker.kind];
    let formulas = world.formulas(attacker.owner);
    let blow = percent(kind.combat.strength, attacker.abilities.get(Ability::Collateral));
    if kind.combat.collateral_victims <= 0 || !attacker.abilities.has(Ability::Collateral) {
        return;
    }
    let others = odds::defenders(world, attacker.owner, world.units[defender].tile).filter(|unit| unit.id != defender);
    let mut victims: Vec<(i32, UnitId)> =
        others.map(|unit| (-(1 + dice.below(10_000)) * unit.hit_points, unit.id)).collect();
    victims.sort_unstable();
    for (_, id) in victims.into_iter().take(kind.combat.collateral_victims as usize) {
        let victim = &mut world.units[id];
        let traits = &rules.units[victim.kind].combat;
        if kind.combat_class.is_none_or(|class| !traits.collateral_immune.contains(&class)) {
            let protection = victim.abilities.get(Ability::CollateralProtection);
            let damage = formulas.collateral_damage(
                blow,
                kind.combat.collateral_limit,
                traits.strength,
                protection,
                full - victim.hit_points,
            );
            victim.hit_points = (full - damage).max(1);
        }
    }
}

//! An attacker's chance to get away from a fight that it is losing.

use regent_rules::formula::tapered;
use regent_rules::{Ability, Domain, Situation};
use regent_world::{Unit, World};

/// A land unit that attacks from a ship has nowhere to withdraw to.
pub fn withdrawal_percent(world: &World, attacker: &Unit, defender: &Unit) -> i32 {
    let rules = world.rules;
    let kind = &rules.units[attacker.kind];
    if kind.domain == Domain::Land && world.map.land[attacker.tile].is_water() {
        return 0;
    }
    let by_ground = attacker.bonus_when(rules, |situation| match situation {
        Situation::WithdrawingFromTerrain(terrain) => world.map.land[defender.tile].terrain == terrain,
        Situation::WithdrawingFromFeature(feature) => world.map.surface[defender.tile].feature == Some(feature),
        _ => false,
    });
    let own = attacker.abilities.get(Ability::Withdrawal) + by_ground;
    let pursuit = defender.abilities.get(Ability::Pursuit)
        + defender.bonus_when(rules, |it| matches!(it, Situation::Pursuing(class) if kind.is_of(class)));
    let own = if rules.systems.tapered_withdrawal { tapered(own) } else { own };
    (own - pursuit.max(0)).min(rules.defines.max_withdrawal)
}

/// It tries when a blow would leave it with no more hit points than these.
pub fn withdrawal_hit_points(world: &World, attacker: &Unit) -> i32 {
    world.rules.defines.hit_points * attacker.abilities.get(Ability::EarlyWithdrawal).clamp(0, 100) / 100
}

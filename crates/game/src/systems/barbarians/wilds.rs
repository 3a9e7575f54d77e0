//! What every kind of barbarian needs: fog, and a unit to field.

use regent_rules::{BonusId, Domain, Ruleset, UnitType};
use regent_world::{Players, TileId, World};

pub fn is_unseen(world: &World, tile: TileId) -> bool {
    !world.map.watchers[tile].meets(world.living)
}

/// Knowing how to work a resource stands in for having it.
pub fn is_raider(rules: &Ruleset, players: &Players, unit: &UnitType, domain: Domain) -> bool {
    let techs = &players[players.barbarians()].techs;
    let could_have = |&bonus: &BonusId| techs.allows(rules.bonuses[bonus].trade_tech);
    unit.domain == domain
        && unit.attacks()
        && unit.combat.damage_limit >= rules.defines.hit_points
        && unit.needs.bonus.iter().all(could_have)
        && (unit.needs.one_bonus.is_empty() || unit.needs.one_bonus.iter().any(could_have))
}

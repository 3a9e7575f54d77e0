//! The friends on a defender's other sides.

use regent_rules::formula::combat::Fighter;
use regent_rules::formula::raised;
use regent_rules::{Ability, Stat, Surrounding};
use regent_world::{Unit, World};

/// The percent that comes off the defender. On each side the friend counts against which it is weakest.
/// `sides` gives a friend and the defender as they would fight each other.
pub fn penalty(
    world: &World,
    rule: Surrounding,
    defender: &Unit,
    attacker: &Unit,
    sides: &dyn Fn(&Unit) -> [Fighter; 2],
) -> i32 {
    let (map, rules) = (&world.map, world.rules);
    let Some(front) = map.grid.direction(defender.tile, attacker.tile) else { return 0 };
    let team = world.players.team(attacker.owner);
    let is_wet = map.land[defender.tile].is_water();
    let (mut sum, mut enclose) = (0i32, 0);
    for (side, tile) in
        map.grid.steps(defender.tile).filter(|&(side, it)| side != front && map.land[it].is_water() == is_wet)
    {
        let friends = || world.units_at(tile).filter(|unit| team.contains(unit.owner));
        enclose += friends().map(|unit| unit.abilities.get(Ability::Enclose)).sum::<i32>();
        let strengths = friends().map(|friend| {
            let [own, faced] = sides(friend).map(|side| side.strength_now(rules.defines.hit_points));
            (faced * i64::from(raised(100, -friend.abilities.get(Ability::Unnerve))) / 100, own)
        });
        if let Some((faced, own)) = strengths.min_by_key(|&(faced, own)| (faced, -own)) {
            let angle = side.abs_diff(front);
            sum = sum.saturating_add(rule.of_friend(angle.min(8 - angle), own, faced));
        }
    }
    let of_city = world.city_at(defender.tile).map_or(0, |city| city.effects()[Stat::DynamicDefense]);
    let steadiness = defender.abilities.get(Ability::DynamicDefense) + of_city;
    rule.penalty(sum, enclose, attacker.abilities.get(Ability::Lunge), steadiness)
}

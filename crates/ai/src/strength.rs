//! How strong units are, by a measure that is cheaper than the odds of a fight.

use regent_game::{Land, PlayerId, TileId, Unit, View};
use regent_rules::formula::percent;
use regent_rules::{Ability, CombatSystem, Domain, Ruleset};

/// A unit's present attack strength, in hundredths, before terrain.
pub(crate) fn attack_strength(rules: &Ruleset, unit: &Unit) -> i64 {
    strength_now(rules, unit, rules.units[unit.kind].combat.attack)
}

/// Its present defence strength, on the same scale.
pub(crate) fn defense_strength(rules: &Ruleset, unit: &Unit) -> i64 {
    strength_now(rules, unit, rules.units[unit.kind].combat.defense)
}

fn strength_now(rules: &Ruleset, unit: &Unit, strength: i32) -> i64 {
    const REGULAR_HIT_POINTS: i32 = 3;
    let percent = match rules.systems.combat {
        CombatSystem::HitPoints => 100 * rules.hit_points(unit.kind, unit.level) / REGULAR_HIT_POINTS,
        _ => 100 + unit.abilities.get(Ability::Strength),
    };
    let strength = i64::from(strength) * i64::from(percent).max(1);
    strength * i64::from(unit.hit_points) / i64::from(rules.defines.hit_points)
}

/// The strength of a player's soldiers on a tile in sight, with the ground and this percent of a city's defence.
pub(crate) fn defense_of(view: View, tile: TileId, owner: PlayerId, city_percent: i32) -> i64 {
    let rules = view.rules();
    let city = view.city_defense(tile, false);
    let ground = view.land(tile).map_or(0, |land| {
        land.ground(rules, view.surface(tile).feature).defense
            + i32::from(land.is_hills()) * rules.defines.hills_defense
    });
    let at_sea = view.land(tile).is_some_and(Land::is_water);
    let defenders = view
        .units_at(tile)
        .filter(|unit| unit.owner == owner && (rules.units[unit.kind].domain == Domain::Sea) == at_sea);
    let strength = |unit: &Unit| {
        let cover =
            ground + percent(city.unwrap_or(0), city_percent) + unit.fortified_turns * rules.defines.fortify_per_turn;
        let edge = city.map_or(0, |_| unit.abilities.get(Ability::CityDefense))
            + if rules.units[unit.kind].combat.no_defensive_bonus { 0 } else { cover };
        defense_strength(rules, unit) * i64::from(100 + edge).max(10) / 100
    };
    defenders.map(strength).sum()
}

//! What a city's culture, walls and size give its defenders.

use regent_rules::{CombatSystem, CultureLevelId, Id, Ruleset, SizeClass, Stat};
use regent_world::City;

/// Walls help a town alone.
fn defense_by_size(rules: &Ruleset, city: &City) -> i32 {
    let class = rules.defines.city_sizes.class(city.population);
    let effects = city.effects();
    let walls = if class == SizeClass::Town { effects[Stat::BuildingDefense] } else { 0 };
    rules.defines.city_sizes.defense[class as usize] + walls + effects[Stat::ExtraDefense]
}

/// The city's percent on its defenders, after bombardment.
pub fn city_defense(rules: &Ruleset, city: &City, ignores_walls: bool) -> i32 {
    if city.resistance > 0 {
        return 0;
    }
    let most = rules.defines.max_defense_damage;
    let left = i64::from(whole_defense(rules, city, ignores_walls)) * i64::from(most - city.defense_damage);
    let standing = (left / i64::from(most)) as i32;
    Some(city.effects()[Stat::LeastDefense]).filter(|&least| least > 0).map_or(standing, |least| standing.max(least))
}

pub fn whole_defense(rules: &Ruleset, city: &City, ignores_walls: bool) -> i32 {
    if rules.systems.combat == CombatSystem::HitPoints {
        return defense_by_size(rules, city);
    }
    let effects = &city.derived.effects;
    let culture = rules.culture_levels.get(CultureLevelId::new(city.reach as usize)).map_or(0, |level| level.defense);
    culture.max(if ignores_walls { 0 } else { effects[Stat::BuildingDefense] }) + effects[Stat::ExtraDefense]
}

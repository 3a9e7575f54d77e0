//! The engine's global numbers. Those that a rule file lacks are fixed here, and 0 turns off a rule of Civ4's.

use crate::compile::reader::Fields;
use crate::compile::systems::MOST;
use crate::formula::FULL_HEALTH;
use crate::source::Kind;
use crate::tables::{CitySizes, Defines, SliderRules, YieldRules};
use crate::yields::{Yield, Yields};

pub(super) const MOVE_POINTS: i32 = 60;

pub(super) fn defines(file: Fields) -> Defines {
    let calendar = file.reader.records(Kind::Speed).next();
    let ranks: Vec<i32> = file.reader.records(Kind::Promotion).map(|rank| rank.int_in("hit_points", 0..=100)).collect();
    if ranks.is_empty() {
        file.fail(file.fault("the rules need a rank of experience"));
    }
    let defense = ["town_defense_pct", "city_defense_pct", "metropolis_defense_pct"].map(|tag| file.effect(tag));
    Defines {
        city_sizes: CitySizes { defense, ..CitySizes::default() },
        rank_hit_points: if ranks.is_empty() { vec![1] } else { ranks },
        unit_cost_scale: file.int_or("unit_cost_scale", 1).max(1),
        start_year: calendar.map_or(0, |calendar| calendar.int_in("start_year", -100_000_000..=100_000_000)),
        food_per_population: file.int_in("food_per_citizen", 0..=100),
        upgrade_cost_per_hammer: file.int_in("upgrade_gold_per_shield", 0..=MOST),
        golden_age_length: file.int_in("golden_age_turns", 0..=MOST),
        river_attack_modifier: -file.effect("river_defense_pct"),
        fortify_per_turn: file.effect("fortified_defense_pct"),
        max_fortify_turns: 1,

        move_points: MOVE_POINTS,
        lake_max_size: 20,
        lake_rand: 150,
        tiles_per_river_edge: 12,
        ocean_min_size: 21,
        hut_attempts: 10,

        min_city_range: 1,
        initial_population: 1,
        national_wonders_per_city: -1,
        world_wonders_per_city: -1,
        new_hurry_modifier: 100,
        chop_percent: 100,
        anger_divisor: 1000,
        whip_faces: 1,
        whip_anger_turns: 20,
        slider_step: 10,
        revolution_wait: 1,
        city_tile_culture: 2,
        adjacent_tile_culture: 1,
        culture_per_ring: 20,

        hit_points: FULL_HEALTH,
        combat_die: 1,
        max_defense_damage: 1,
        barbarian_spacing: 2,
        weariness_multiplier: 2,
        weariness_died_attacking: 3,
        weariness_died_defending: 2,
        weariness_unit_lost: 2,
        weariness_decay: -1,
        weariness_peace_percent: 99,

        success_attacking: 4,
        success_defending: 3,
        success_unit_captured: 1,
        success_city_captured: 10,
        peace_treaty_length: 20,
        value_step: 2,
        occupation_base_turns: 1,
        occupation_population_percent: 50,
        occupation_culture_threshold: 75,
        razing_culture_threshold: 100,
        loot_per_population: 5,

        score_population: 5000,
        score_land: 2000,
        score_techs: 2000,
        score_wonders: 1000,
        ..Defines::default()
    }
}

pub(super) fn yield_rules() -> YieldRules {
    YieldRules {
        lake: Yields::of_tile([1, 0, 0]),
        city_minimum: Yields::of_tile([2, 1, 1]),
        golden_age: Yields::of_tile([0, 1, 1]),
        golden_age_threshold: Yields::of_tile([0, 1, 1]),
        ..YieldRules::default()
    }
}

pub(super) fn slider_rules() -> SliderRules {
    SliderRules {
        kinds: [Yield::Gold, Yield::Research, Yield::Culture, Yield::Luxury],
        initial: Yields::of_commerce([50, 50, 0, 0]),
        happiness: Yields::default(),
        unlocked: Yields::from_fn([Yield::Research, Yield::Luxury], |_| 1),
    }
}

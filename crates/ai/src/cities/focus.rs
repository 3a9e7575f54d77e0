//! The yields that a city's citizens should favour.

use crate::catalog::UnitCategory;
use crate::facts::{ambition, lacks_outer_ring};
use crate::state::ai::AiState;
use crate::valuation::yields::{ambitious_values, needs_commerce_values, weighted};
use crate::weights::Weights;
use regent_game::{City, Focus, Order, View};
use regent_rules::formula::percent;
use regent_rules::{Ambition, Id, MoodSystem, Yield, Yields};

pub(super) fn choose_focus(ai: &AiState, view: View, city: &City) -> Focus {
    let w = &ai.weights.citizens;
    if view.rules().systems.mood == MoodSystem::Needs {
        return needs_focus(&ai.weights, view, city);
    }
    let mut values = Yields::of_tile([food_worth(&ai.weights, city), w.hammer, w.commerce]);
    let mut commerce = Yields::of_commerce([w.gold, w.research, w.culture, w.espionage]).with(Yield::Luxury, w.luxury);
    if lacks_outer_ring(city) {
        commerce[Yield::Culture] = w.first_culture;
    } else if ai.goal.is_culture_city(city.id) {
        commerce[Yield::Culture] = w.culture_city_culture;
        values[Yield::Commerce] = if ai.goal.is_all_in() { w.committed_commerce } else { w.commerce };
    }
    let [for_hammers, for_commerce] = emphasis(ai, view, city);
    values[Yield::Production] = percent(values[Yield::Production], for_hammers);
    values[Yield::Commerce] = percent(values[Yield::Commerce], for_commerce);
    if view.me().strikes > 0 && view.me().gold == 0 {
        values[Yield::Commerce] = w.broke_commerce;
    }
    Focus {
        yields: weighted(view, values + commerce).map(|worth| worth.min(1000)),
        great_people: great_people_worth(&ai.weights, view, city),
        foresight: w.foresight,
        surplus: w.surplus,
        idle_food: w.idle_food,
        specialist_cost: 0,
    }
}

/// The percents by which its order, a war and the empire's expenses scale hammers and commerce.
fn emphasis(ai: &AiState, view: View, city: &City) -> [i32; 2] {
    let w = &ai.weights.citizens;
    let [hammers, commerce] = match city.order() {
        Some(Order::Unit(unit)) => match ai.catalog.categories[unit] {
            UnitCategory::WorkBoat => [w.haste_hammer_percent, w.haste_commerce_percent],
            UnitCategory::Settler | UnitCategory::Worker => [100, w.haste_commerce_percent],
            _ => [100, 100],
        },
        Some(Order::Building(building)) if view.rules().is_world_wonder(building) => [w.haste_hammer_percent, 100],
        Some(Order::Project(_)) => [w.haste_hammer_percent, 100],
        _ => [100, 100],
    };
    // In fifths, so that the citizens are not moved every turn.
    let excess = (ai.survey.expense_percent.min(200) - w.expense_percent + 10).max(0) / 20 * 20;
    let hammers = percent(hammers, (100 - percent(excess, w.hammers_per_expense)).max(w.min_hammer_percent));
    match (ai.war.is_arming(), view.me().accounts.in_trouble) {
        (false, _) => [hammers, commerce],
        (true, true) => [percent(hammers, w.war_hammer_percent), commerce],
        (true, false) => [percent(hammers, w.war_hammer_percent), percent(commerce, w.war_commerce_percent)],
    }
}

/// The more room a city has to grow, the more food counts.
fn food_worth(weights: &Weights, city: &City) -> i32 {
    let w = &weights.citizens;
    let free_tiles = (city.derived.workable & !city.worked).count_ones() as i32;
    let room = city.output.happiness.min(free_tiles + 1).clamp(0, w.max_room)
        + i32::from(city.population <= w.small_city) * w.small_city_room;
    w.food + w.food_per_room * room
}

/// A point counts for more in a city with much food and few hammers, and as its next birth comes near.
fn great_people_worth(weights: &Weights, view: View, city: &City) -> i32 {
    let w = &weights.citizens;
    let eaten = view.rules().defines.food_per_population;
    // Those that are not its to work yield nothing.
    let tiles = || city.derived.tile_yields.iter();
    let spare_food: i32 = tiles().map(|it| (it[Yield::Food] - eaten).max(0)).sum();
    let is_food_city =
        spare_food >= w.food_city_surplus && tiles().filter(|it| it[Yield::Production] > eaten).count() < 2;
    // In quarters, so that the citizens are not moved every turn.
    let quarters = match city.stores.great_people_points {
        ..=0 => 0,
        points => (4 * i64::from(points) / i64::from(view.great_person_threshold())).min(4) as i32,
    };
    let worth = if is_food_city { w.food_city_great_people } else { w.great_people };
    (worth + w.near_birth * w.great_people * quarters * quarters / 16).min(1000)
}

/// A specialist is an unhappy citizen, so an unhappy empire keeps its people on the land.
fn needs_focus(weights: &Weights, view: View, city: &City) -> Focus {
    let w = &weights.citizens;
    let me = view.me();
    let is_content = view.me().approval.percent() >= w.content_approval;
    if view.rules().systems.tallies {
        let era = me.era.index().min(10) as i32;
        let food = if city.population <= w.needs_small_city { w.rich_small_food } else { w.rich_food };
        // A citizen makes more in each era, and costs more food than the one before.
        let food = 100 * (food + w.rich_food_per_era * era) / (100 + w.rich_food_per_citizen * city.population);
        let hammer = w.rich_hammer + w.rich_hammer_per_era * era;
        let values = ambitious_values(weights, view).map(|worth| worth / w.rich_divisor);
        let gold = values[Yield::Gold] * (1 + i32::from(me.accounts.in_trouble));
        let values = values.with(Yield::Gold, gold);
        return Focus {
            yields: (Yields::of_tile([food, hammer, gold]) + values).map(|worth| worth.min(1000)),
            great_people: percent(
                w.rich_great_people + w.rich_great_people_per_era * era,
                if ambition(view) == Ambition::Culture { weights.needs.ambition_percent } else { 100 },
            ),
            specialist_cost: if is_content { 0 } else { w.unhappy_specialist },
            ..Focus::default()
        };
    }
    let food = if city.population <= w.needs_small_city { w.needs_small_city_food } else { w.needs_food };
    let gold = if me.accounts.in_trouble { w.needs_broke_commerce } else { w.needs_commerce };
    let commerce = needs_commerce_values(weights)
        .map(|worth| if is_content { worth / w.content_divisor } else { worth / w.discontent_divisor });
    Focus {
        yields: Yields::of_tile([food, w.needs_hammer, gold]) + commerce,
        great_people: if is_content { w.needs_great_people } else { 0 },
        ..Focus::default()
    }
}

//! The yields that a city's citizens should favour.

use crate::state::ai::AiState;
use crate::state::strategy::Goal;
use crate::valuation::yields::needs_commerce_values;
use crate::weights::Weights;
use regent_game::{City, Focus, View};
use regent_rules::{MoodSystem, Yield, Yields};

pub(super) fn choose_focus(ai: &AiState, view: View, city: &City) -> Focus {
    let w = &ai.weights.citizens;
    if view.rules().systems.mood == MoodSystem::Needs {
        return needs_focus(&ai.weights, view, city);
    }
    let mut values = Yields::of_tile([w.food, w.hammer, w.commerce]);
    let mut commerce = Yields::of_commerce([w.gold, w.research, w.culture, w.espionage]).with(Yield::Luxury, w.luxury);
    // A small city with room to grow puts food before all else.
    if city.output.happiness > 0 {
        values[Yield::Food] = if city.population <= w.small_city { w.small_city_food } else { w.growing_food };
    }
    if ai.goal == Goal::Space {
        values[Yield::Commerce] = w.space_commerce;
        commerce = Yields::of_commerce([w.space_gold, w.space_research, w.space_other, w.space_other])
            .with(Yield::Luxury, w.space_other);
    }
    if ai.goal.is_culture_city(city.id) {
        commerce[Yield::Culture] = w.culture_city_culture;
        values[Yield::Commerce] = if ai.goal.is_all_in() { w.committed_commerce } else { w.culture_city_commerce };
    }
    if ai.survey.expense_percent > w.broke_expense_percent || view.me().strikes > 0 && view.me().gold == 0 {
        values[Yield::Commerce] = w.broke_commerce;
    }
    Focus { yields: values + commerce, great_people: w.great_people }
}

/// A specialist is an unhappy citizen, so an unhappy empire keeps its people on the land.
fn needs_focus(weights: &Weights, view: View, city: &City) -> Focus {
    let w = &weights.citizens;
    let me = view.me();
    let is_content = view.me().approval.percent() >= w.content_approval;
    let food = if city.population <= w.needs_small_city { w.needs_small_city_food } else { w.needs_food };
    let gold = if me.accounts.in_trouble { w.needs_broke_commerce } else { w.needs_commerce };
    let commerce = needs_commerce_values(weights)
        .map(|worth| if is_content { worth / w.content_divisor } else { worth / w.discontent_divisor });
    Focus {
        yields: Yields::of_tile([food, w.needs_hammer, gold]) + commerce,
        great_people: if is_content { w.needs_great_people } else { 0 },
    }
}

//! Choosing the victory to go for. Conquest and domination need no goal: they come of winning wars.

use crate::facts::{era_percent, scaled_turns};
use crate::state::ai::AiState;
use crate::state::strategy::culture_stage::{ALL_IN, BUILDING, FOCUSED};
use crate::state::strategy::{Goal, MOST_CULTURE_CITIES};
use regent_game::{City, CityId, VictoryKind, View};
use regent_rules::{CultureLevelId, Id, Yield, Yields};

/// `leaning` is the furthest culture stage that the leader's taste and era allow.
pub(crate) fn choose_goal(ai: &AiState, view: View, leaning: i32) -> Goal {
    let races = view.settings().victories.contains(&VictoryKind::Space)
        && era_percent(view) >= ai.weights.strategy.space_era_percent;
    culture_goal(ai, view, leaning).unwrap_or(if races { Goal::Space } else { Goal::Grow })
}

fn culture_goal(ai: &AiState, view: View, leaning: i32) -> Option<Goal> {
    let w = &ai.weights.strategy;
    let rules = view.rules();
    let (level, needed) = rules.victories.values().find_map(|victory| {
        let [level, cities] = victory.condition.as_ref().filter(|it| it.name == "culture")?.values();
        let level =
            Some(CultureLevelId::new(level.max(0) as usize)).filter(|&it| rules.culture_levels.get(it).is_some())?;
        Some((level, cities.max(1) as usize))
    })?;
    if leaning < BUILDING || needed > MOST_CULTURE_CITIES.min(view.me().cities.len()) {
        return None;
    }
    let threshold = i64::from(view.settings().culture_threshold(rules, &rules.culture_levels[level]));
    let turns_left = |city: &City| {
        let rate = i64::from(
            city.output.commerce(Yields::of_commerce([100 - w.culture_slider, 0, w.culture_slider, 0]))[Yield::Culture],
        );
        (100 * threshold - i64::from(city.culture[city.owner.index()])).max(0) / rate.max(1)
    };
    let mut best: Vec<(i64, CityId)> = view.cities().map(|city| (turns_left(city), city.id)).collect();
    best.sort_unstable();
    let in_reach = best[needed - 1].0
        <= scaled_turns(view, if ai.goal.is_all_in() { w.culture_keep_turns } else { w.culture_commit_turns }).into();
    let cities = std::array::from_fn(|place| best.get(place).filter(|_| place < needed).map(|&(_, city)| city));
    let has_religions =
        view.me().religion_counts.values().sum::<i32>() >= w.culture_religions_per_city * view.me().cities.len() as i32;
    let stage = if leaning < FOCUSED {
        BUILDING
    } else if in_reach {
        ALL_IN
    } else if has_religions {
        FOCUSED
    } else {
        BUILDING
    };
    (in_reach || era_percent(view) < w.culture_last_era_percent).then_some(Goal::Culture { cities, stage })
}

//! The victory that a player is going for. Conquest and domination need no goal: they come of winning wars.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    #[default]
    Grow,
    Space,
    Culture {
        cities: [Option<CityId>; MOST_CULTURE_CITIES],
        /// From 2 to 4, as in the strategy.
        stage: i32,
    },
}

const MOST_CULTURE_CITIES: usize = 6;

impl Goal {
    pub fn is_culture_city(self, city: CityId) -> bool {
        matches!(self, Self::Culture { cities, .. } if cities.contains(&Some(city)))
    }

    pub fn culture_stage(self, leaning: i32) -> i32 {
        if let Self::Culture { stage, .. } = self { stage } else { leaning.min(1) }
    }

    /// Research has stopped, and all commerce goes to culture.
    pub fn is_all_in(self) -> bool {
        self.culture_stage(0) == 4
    }
}

impl Mind {
    /// `leaning` is the furthest culture stage that the leader's taste and era allow.
    pub(crate) fn choose_goal(&self, view: View, leaning: i32) -> Goal {
        let races = view.settings().victories.contains(&VictoryKind::Space) && advancement(view) >= 60;
        self.culture_goal(view, leaning).unwrap_or(if races { Goal::Space } else { Goal::Grow })
    }

    fn culture_goal(&self, view: View, leaning: i32) -> Option<Goal> {
        let rules = view.rules();
        let (level, needed) = rules.victories.values().find_map(|victory| {
            let [level, cities] = victory.condition.as_ref().filter(|it| it.name == "culture")?.values();
            let level = Some(CultureLevelId::new(level.max(0) as usize))
                .filter(|&it| rules.culture_levels.get(it).is_some())?;
            Some((level, cities.max(1) as usize))
        })?;
        if leaning < 2 || needed > MOST_CULTURE_CITIES.min(view.me().cities.len()) {
            return None;
        }
        let threshold = i64::from(view.settings().culture_threshold(rules, &rules.culture_levels[level]));
        let turns_left = |city: &City| {
            let rate = i64::from(city.output.commerce(Yields::of_commerce([20, 0, 80, 0]))[Yield::Culture]);
            (100 * threshold - i64::from(city.culture[city.owner.index()])).max(0) / rate.max(1)
        };
        let mut best: Vec<(i64, CityId)> = view.cities().map(|city| (turns_left(city), city.id)).collect();
        best.sort_unstable();
        let in_reach = best[needed - 1].0 <= scaled_turns(view, if self.goal.is_all_in() { 230 } else { 180 }).into();
        let cities = std::array::from_fn(|place| best.get(place).filter(|_| place < needed).map(|&(_, city)| city));
        let has_faiths = view.me().religion_counts.values().sum::<i32>() >= 3 * view.me().cities.len() as i32;
        let stage = if leaning < 3 {
            2
        } else if in_reach {
            4
        } else {
            2 + i32::from(has_faiths)
        };
        (in_reach || advancement(view) < 80).then_some(Goal::Culture { cities, stage })
    }
}

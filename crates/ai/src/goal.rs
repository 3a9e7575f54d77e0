//! The victory that a player is going for. Conquest and domination need no goal: they come of winning wars.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Goal {
    #[default]
    Grow,
    Space,
    Culture {
        cities: [Option<CityId>; MOST_CULTURE_CITIES],
        /// Research has stopped, and all commerce goes to culture.
        all_in: bool,
    },
}

const MOST_CULTURE_CITIES: usize = 6;
const REVIEW_TURNS: i32 = 10;
/// The taste for culture from which a leader goes for that victory.
const CULTURE_BAR: i32 = 10;

impl Goal {
    pub fn is_culture_city(self, city: CityId) -> bool {
        matches!(self, Self::Culture { cities, .. } if cities.contains(&Some(city)))
    }

    pub fn is_culture(self) -> bool {
        matches!(self, Self::Culture { .. })
    }

    pub fn is_all_in(self) -> bool {
        matches!(self, Self::Culture { all_in: true, .. })
    }
}

/// How far through the ruleset's eras the player is, in percent.
pub(crate) fn advancement(view: View) -> i32 {
    (100 * view.me().era.index() / (view.rules().eras.len() - 1).max(1)) as i32
}

impl Mind {
    pub(crate) fn choose_goal(&mut self, view: View) {
        if self.is_due(view, REVIEW_TURNS) {
            let races = view.settings().victories.contains(&VictoryKind::Space) && advancement(view) >= 60;
            self.goal = self.culture_goal(view).unwrap_or(if races { Goal::Space } else { Goal::Grow });
        }
    }

    fn culture_goal(&self, view: View) -> Option<Goal> {
        let rules = view.rules();
        let (level, needed) = rules.victories.values().find_map(|victory| match victory.condition {
            Condition::Culture { level, cities } => Some((level, cities.max(1) as usize)),
            _ => None,
        })?;
        let is_open = view.settings().victories.contains(&VictoryKind::Culture)
            && needed <= MOST_CULTURE_CITIES.min(view.me().cities.len());
        if !is_open || advancement(view) < 30 || self.taste_for_culture(view) < CULTURE_BAR {
            return None;
        }
        let threshold = i64::from(rules.culture_levels[level].thresholds[view.settings().scale.speed]);
        let turns_left = |city: &City| {
            let rate = i64::from(city.output.commerce(Commerces([20, 0, 80, 0]))[Commerce::Culture]);
            (100 * threshold - i64::from(city.culture[city.owner.index()])).max(0) / rate.max(1)
        };
        let mut best: Vec<(i64, CityId)> = view.cities().map(|city| (turns_left(city), city.id)).collect();
        best.sort_unstable();
        let in_reach =
            best[needed - 1].0 <= crate::scaled_turns(view, if self.goal.is_all_in() { 160 } else { 110 }).into();
        let cities = std::array::from_fn(|place| best.get(place).filter(|_| place < needed).map(|&(_, city)| city));
        (in_reach || advancement(view) < 80)
            .then_some(Goal::Culture { cities, all_in: in_reach && advancement(view) >= 60 })
    }

    /// Traits that feed culture or great people, holy cities, and the game's own roll.
    fn taste_for_culture(&self, view: View) -> i32 {
        let rules = view.rules();
        let appeal = |effect| match effect {
            Effect::Commerce(_, Commerce::Culture)
            | Effect::Stat(Stat::GreatPeopleRate)
            | Effect::Keyed(Keyed::ExtraYieldFrom(Yield::Commerce, _)) => 4,
            Effect::Stat(Stat::WorldWonderProduction) => 2,
            _ => 0,
        };
        let of_trait = |it: &Trait| {
            it.effects.iter().map(|(effect, _)| appeal(effect)).chain(it.max_anarchy.map(|_| 4)).max().unwrap_or(0)
        };
        let traits: i32 = crate::leader(view).traits.iter().map(|&id| of_trait(&rules.traits[id])).sum();
        let holy_cities = rules.religions.ids().filter(|&religion| view.holds_holy_city(religion)).count() as i32;
        traits + holy_cities + self.quirk % 7 - if view.settings().has(GameOption::AggressiveAi) { 3 } else { 0 }
    }
}

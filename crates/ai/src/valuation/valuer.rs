//! The circumstances of one city by which its effects are valued.

use super::yields::{ambitious_values, yield_values};
use crate::facts::{lacks_outer_ring, lost_tiles};
use crate::state::ai::AiState;
use crate::state::strategy::Goal;
use crate::weights::Weights;
use regent_game::{City, TileId, View};
use regent_rules::formula::percent;
use regent_rules::{MoodSystem, Yield, Yields};

/// Values effects by one city's circumstances.
#[derive(Clone, Copy)]
pub(crate) struct CityValuer<'a, 'r> {
    pub weights: &'a Weights,
    pub view: View<'a, 'r>,
    pub city: &'a City,
    pub commerce_worth: Yields,
    /// The share of commerce that each slider gets in the long run.
    pub sliders: Yields,
    /// The percent of the city's hammers that go into soldiers.
    pub military_share: i64,
    /// The percent of its worth that experience has for this leader.
    pub militarism: i64,
    pub goal: Goal,
    /// Or planning one.
    pub at_war: bool,
    /// The effects are already counted in the city's figures.
    pub in_force: bool,
}

pub(crate) fn city_valuer<'a, 'r>(ai: &'a AiState, view: View<'a, 'r>, city: &'a City) -> CityValuer<'a, 'r> {
    let w = &ai.weights.valuation;
    let gold = ai.survey.expense_percent.clamp(w.min_gold_slider, w.max_gold_slider);
    let is_arming = ai.war.is_arming();
    let valuer = CityValuer {
        weights: &ai.weights,
        view,
        city,
        commerce_worth: Yields::of_commerce([
            if view.me().accounts.in_trouble { percent(w.gold, w.trouble_gold_percent) } else { w.gold },
            w.research,
            culture_worth(ai, view, city),
            percent(w.espionage, view.personality().espionage_weight),
        ]),
        sliders: Yields::of_commerce([
            gold,
            100 - gold,
            if ai.goal.is_culture_city(city.id) { w.culture_city_slider } else { view.me().sliders[Yield::Culture] },
            0,
        ]),
        military_share: i64::from(
            view.personality().build_unit_percent.clamp(w.min_military_percent, w.max_military_percent)
                + if is_arming { w.war_military_percent } else { 0 },
        ),
        militarism: 100,
        goal: ai.goal,
        at_war: is_arming,
        in_force: false,
    };
    match view.rules().systems.mood == MoodSystem::Needs {
        true => {
            CityValuer { commerce_worth: ambitious_values(&ai.weights, view), sliders: view.me().sliders, ..valuer }
        }
        false => valuer,
    }
}

/// Culture counts for much until a city works all its tiles, where a rival presses, and where it could win the game.
fn culture_worth(ai: &AiState, view: View, city: &City) -> i32 {
    let w = &ai.weights.valuation;
    let usual = if ai.strategy.culture_stage > 0 { w.leaning_culture } else { w.culture };
    match city.output.base[Yield::Culture] {
        _ if ai.goal.is_culture_city(city.id) => w.victory_culture,
        0 if lacks_outer_ring(city) => w.first_culture,
        _ if view.rules().systems.mood != MoodSystem::Disorder && lost_tiles(view, city) > 0 => {
            w.border_culture.max(usual)
        }
        _ => usual,
    }
}

impl CityValuer<'_, '_> {
    pub fn commerce(&self, amounts: Yields) -> i64 {
        amounts.dot(self.commerce_worth).into()
    }

    pub fn worth_of(&self, kind: Yield) -> i64 {
        (yield_values(self.weights) + self.commerce_worth)[kind].into()
    }

    /// The worth of changing a surplus of happiness or health: a point counts fully near and below zero, and little far
    /// above.
    pub fn surplus_worth(&self, surplus: i32, amount: i64, dearest: i64) -> i64 {
        let w = &self.weights.valuation;
        let total = |level: i64| {
            dearest
                * (100 * level.min(1)
                    + w.near_surplus_percent * (level - 1).clamp(0, w.near_surplus_points)
                    + w.far_surplus_percent * (level - 1 - w.near_surplus_points).clamp(0, w.far_surplus_points))
                / 100
        };
        let before = i64::from(surplus) - if self.in_force { amount } else { 0 };
        total(before + amount) - total(before)
    }

    pub fn happiness(&self, amount: i64) -> i64 {
        self.surplus_worth(self.city.output.happiness, amount, self.weights.yields.citizen)
    }

    pub fn health(&self, amount: i64) -> i64 {
        self.surplus_worth(self.city.output.health, amount, self.weights.valuation.health)
    }

    /// A percent of one yield. A young city is counted as a little larger than it is.
    pub fn yield_percent(&self, kind: Yield, percent: i64) -> i64 {
        i64::from(self.city.output.base[kind] + self.weights.valuation.growth_allowance)
            * i64::from(yield_values(self.weights)[kind])
            * percent
            / 100
    }

    pub fn military_percent(&self, percent: i64) -> i64 {
        self.yield_percent(Yield::Production, percent) * self.military_share / 100
    }

    pub fn when(&self, applies: bool, worth: i64) -> i64 {
        if applies { worth } else { 0 }
    }

    pub fn specialists(&self) -> i64 {
        self.city.specialists.values().map(|&count| i64::from(count)).sum()
    }

    pub fn worked(&self, fits: impl Fn(TileId) -> bool) -> i64 {
        self.city.tiles(self.view.grid()).filter(|&(tile, worked, _)| worked && fits(tile)).count() as i64
    }
}

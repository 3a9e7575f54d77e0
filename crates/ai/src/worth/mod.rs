//! The appraiser, which weighs things by one city's circumstances.

mod effects;

use crate::goal::Goal;
use crate::prelude::*;
use crate::scale::{CITIZEN, YIELD_WORTH};

/// Real AIs run the military civics for most of a game, far beyond what their hammers would earn.
const CIVIC_MILITARISM: i64 = 3;

#[derive(Clone, Copy)]
pub(crate) struct Appraiser<'a, 'r> {
    view: View<'a, 'r>,
    city: &'a City,
    commerce_worth: Yields,
    /// The share of commerce that each slider gets in the long run.
    sliders: Yields,
    /// The percent of the city's hammers that go into soldiers.
    military_share: i64,
    goal: Goal,
    at_war: bool,
    /// The effects are already counted in the city's figures.
    in_force: bool,
}

impl Mind {
    pub(crate) fn appraiser<'a, 'r>(&self, view: View<'a, 'r>, city: &'a City) -> Appraiser<'a, 'r> {
        let gold = self.survey.strain.clamp(10, 90);
        let is_arming = self.war.is_arming();
        let appraiser = Appraiser {
            view,
            city,
            commerce_worth: Yields::of_commerce([
                100,
                110,
                self.culture_worth(view, city),
                percent(25, view.personality().espionage_weight),
            ]),
            sliders: Yields::of_commerce([
                gold,
                100 - gold,
                if self.goal.is_culture_city(city.id) { 70 } else { view.me().sliders[Yield::Culture] },
                0,
            ]),
            military_share: i64::from(
                view.personality().build_unit_percent.clamp(5, 60) + if is_arming { 30 } else { 0 },
            ),
            goal: self.goal,
            at_war: self.survey.at_war,
            in_force: false,
        };
        match view.rules().systems.mood == MoodSystem::Needs {
            true => Appraiser { commerce_worth: crate::vp::COMMERCE_WORTH, sliders: view.me().sliders, ..appraiser },
            false => appraiser,
        }
    }

    /// Culture counts for much until a city works all its tiles, where a rival presses, and where it could win the game.
    fn culture_worth(&self, view: View, city: &City) -> i32 {
        let is_pressed = || {
            view.grid()
                .city_tiles(city.tile)
                .any(|tile| view.surface(tile).owner.is_some_and(|owner| owner != city.owner))
        };
        match city.output.base[Yield::Culture] {
            _ if self.goal.is_culture_city(city.id) => 250,
            0 if city.reach < 2 => 350,
            _ if view.rules().systems.mood != MoodSystem::Disorder && is_pressed() => 45,
            _ => 15,
        }
    }

    pub(crate) fn empire_worth(&self, view: View, effects: &[Effect]) -> i64 {
        view.cities().take_while(|_| !effects.is_empty()).map(|city| self.appraiser(view, city).effects(effects)).sum()
    }

    /// The readier a leader is for total war, the more it makes of what a civic does for the army.
    pub(crate) fn civic_effects_worth(&self, view: View, effects: &Effects, in_force: bool) -> i64 {
        let warmonger_percent = 25_000 / (100 + i64::from(view.personality().war.rands[WarKind::Total].max(0)));
        let adjusted = |it: Appraiser| {
            Appraiser { in_force, military_share: CIVIC_MILITARISM * it.military_share * warmonger_percent / 100, ..it }
                .effects(effects.all())
        };
        view.cities().map(|city| adjusted(self.appraiser(view, city))).sum()
    }

    pub(crate) fn building_worth(&self, appraiser: &Appraiser, id: BuildingId) -> i64 {
        let view = appraiser.view;
        let building = &appraiser.view.rules().buildings[id];
        let once = i64::from(building.free_techs) * 1500
            + i64::from(building.starts_golden_age) * 800
            + i64::from(building.population_everywhere) * 600;
        appraiser.effects(building.effects.within(Scope::City))
            + appraiser.commerce(building.commerce + building.lasting_commerce)
            + self.empire_worth(view, building.effects.within(Scope::Player))
            + self.empire_worth(view, building.effects.within(Scope::Area))
            + i64::from(building.assembly.is_some()) * 300
            + once
            + crate::civ3::building_worth(view, appraiser.city, id)
            + i64::from(building.ai_weight)
    }
}

impl Appraiser<'_, '_> {
    fn commerce(&self, amounts: Yields) -> i64 {
        Yield::OF_COMMERCE.iter().map(|&kind| i64::from(amounts[kind]) * i64::from(self.commerce_worth[kind])).sum()
    }

    /// The worth of moving a surplus of happiness or health: points are dear near and below zero, and cheap far above.
    fn relief(&self, surplus: i32, amount: i64, dearest: i64) -> i64 {
        let total = |level: i64| {
            dearest * (100 * level.min(1) + 50 * (level - 1).clamp(0, 2) + 10 * (level - 3).clamp(0, 5)) / 100
        };
        let before = i64::from(surplus) - if self.in_force { amount } else { 0 };
        total(before + amount) - total(before)
    }

    fn faces(&self, amount: i64) -> i64 {
        self.relief(self.city.output.happiness, amount, CITIZEN)
    }

    fn health(&self, amount: i64) -> i64 {
        self.relief(self.city.output.health, amount, YIELD_WORTH[Yield::Food].into())
    }

    /// A percent of one yield. A young city is counted as a little larger than it is.
    fn yield_percent(&self, kind: Yield, percent: i64) -> i64 {
        i64::from(self.city.output.base[kind] + 2) * i64::from(YIELD_WORTH[kind]) * percent / 100
    }

    fn military_percent(&self, percent: i64) -> i64 {
        self.yield_percent(Yield::Production, percent) * self.military_share / 100
    }

    fn when(&self, applies: bool, worth: i64) -> i64 {
        if applies { worth } else { 0 }
    }

    fn is_capital(&self) -> bool {
        self.view.me().capital == Some(self.city.id)
    }

    fn specialists(&self) -> i64 {
        self.city.specialists.values().map(|&count| i64::from(count)).sum()
    }

    fn worked(&self, fits: impl Fn(TileId) -> bool) -> i64 {
        self.city.tiles(self.view.grid()).filter(|&(tile, worked, _)| worked && fits(tile)).count() as i64
    }
}

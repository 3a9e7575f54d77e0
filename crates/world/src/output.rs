//! What follows from a city's buildings, land and empire, and what it then makes in a turn.

use crate::grid::city_places;

use regent_rules::formula::percent;
use regent_rules::{
    BonusId, BuildingClassId, IdSet, PropertyId, ReligionId, Ruleset, SpecialistId, Stat, Table, Totals, UnitClassId,
    Yield, Yields,
};

/// Yields and their modifiers are each bounded at load, and their product is multiplied again.
const MOST_YIELD: i32 = 100_000;

/// A city's figures as of its last update: during its owner's turn, or after a command that bears on them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Output {
    /// Before modifiers. Its gold, research and the like do not pass through the sliders.
    pub base: Yields,
    /// Food, production and commerce, after modifiers.
    pub yields: Yields,
    /// Happy faces less unhappy ones, and likewise for health.
    pub happiness: i32,
    pub health: i32,
    pub food_surplus: i32,
    /// The surplus that goes into an order built with food.
    pub food_hammers: i32,
    /// What each point of a yield counts for.
    pub percents: Yields,
    /// From a process, in hundredths.
    pub converted: Yields,
    pub great_people_points: i32,
    /// In hundredths.
    pub maintenance: i32,
    /// What corruption has taken from `base`, and whether the city riots.
    pub lost: Yields,
    pub disorder: bool,
}

impl Output {
    /// All that it makes in a turn, in whole points.
    pub fn rates(&self, sliders: Yields) -> Yields {
        let further = Yields::from_fn(Yield::FURTHER, |kind| {
            percent(self.base[kind], self.percents[kind]).saturating_add(self.converted[kind] / 100)
        });
        self.yields + self.commerce(sliders).map(|hundredths| hundredths / 100) + further
    }
    /// In hundredths.
    pub fn commerce(&self, sliders: Yields) -> Yields {
        Yields::from_fn(Yield::OF_COMMERCE, |kind| {
            let hundredths = self.yields[Yield::Commerce] * sliders[kind] + 100 * self.base[kind];
            let commerce = percent(hundredths, self.percents[kind]).saturating_add(self.converted[kind]);
            commerce.clamp(if kind == Yield::Research { 0 } else { -100 * MOST_YIELD }, 100 * MOST_YIELD)
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Derived {
    /// With every condition that is met folded into the plain stats.
    pub effects: Totals,
    pub classes: IdSet<BuildingClassId>,
    /// A bit for each tile that is the city's to work, in the order of [`Grid::near`].
    pub workable: u64,
    pub tile_yields: Vec<Yields>,
    pub slots: Table<SpecialistId, i32>,
    /// Specialists that take no citizen and cannot be moved.
    pub resident: Table<SpecialistId, i32>,
    pub specialist_yields: Table<SpecialistId, Yields>,
    pub great_people: Vec<(UnitClassId, i32)>,
    pub shrines: Vec<ReligionId>,
    pub supplied: Vec<BonusId>,
    pub barred: Vec<BonusId>,
    pub power: i32,
    /// In hundredths.
    pub maintenance: i32,
    /// The year in which a building's commerce next doubles.
    pub next_doubling: Option<i32>,
    /// In ten-thousandths, if anything slows or speeds its growth.
    pub growth_factor: Option<i32>,
    pub property_incomes: Vec<(PropertyId, i32)>,
}

impl Derived {
    pub fn new(rules: &Ruleset) -> Self {
        let none = Table::filled(rules.specialists.len(), 0);
        Self {
            classes: IdSet::new(rules.building_classes.len()),
            tile_yields: vec![Yields::default(); city_places(rules.systems.grid)],
            slots: none.clone(),
            resident: none,
            specialist_yields: rules.specialists.map(|specialist| specialist.yields),
            ..Self::default()
        }
    }

    pub fn add_signed(&mut self, good: Stat, bad: Stat, amount: i32) {
        self.effects[if amount > 0 { good } else { bad }] += amount.abs();
    }

    pub fn add_happiness(&mut self, amount: i32) {
        self.add_signed(Stat::Happiness, Stat::Unhappiness, amount);
    }

    pub fn add_health(&mut self, amount: i32) {
        self.add_signed(Stat::Health, Stat::Unhealth, amount);
    }
}

pub fn bounded(amount: i32) -> i32 {
    amount.clamp(-MOST_YIELD, MOST_YIELD)
}

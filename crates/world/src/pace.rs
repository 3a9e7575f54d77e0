//! The options that change the pace of research and production.

use crate::settings::{GameOption, Settings};
use regent_rules::EraId;
use regent_rules::formula::CostOptions;
use regent_rules::formula::{Formulas, Role};
use regent_rules::{Ruleset, pacing};

/// What the options come to, worked out once so that a game without them pays nothing.
#[derive(Clone, Debug)]
pub struct Pace {
    pub costs: CostOptions,
    pub diffusion: bool,
    pub win_for_losing: bool,
    pub historical: bool,
    /// Empty unless tech costs depend on the date.
    era_end_years: Vec<i32>,
}

impl Pace {
    pub fn new(rules: &Ruleset, settings: &Settings, turn: i32, year: i32) -> Self {
        let costs = settings.cost_options();
        let historical = settings.has(GameOption::HistoricalCalendar);
        let end_years = |_| match historical {
            true => rules.eras.values().map(|era| era.historical_years.map_or(i32::MIN, |[_, end]| end)).collect(),
            false => pacing::end_years(rules, &pacing::count_eras(rules), settings.scale.speed),
        };
        let is_usual = rules.systems.tech_diffusion && !settings.has(GameOption::NoTechDiffusion);
        let mut pace = Self {
            costs,
            diffusion: is_usual || settings.has(GameOption::TechDiffusion),
            win_for_losing: settings.has(GameOption::WinForLosing),
            historical,
            era_end_years: costs.dated.map(end_years).unwrap_or_default(),
        };
        pace.follow(turn, year);
        pace
    }

    /// In the order of [`Role`], and as in the first era.
    pub fn formulas<'r>(&self, rules: &'r Ruleset, settings: &Settings) -> [Formulas<'r>; 4] {
        let roles = [Role::Human, Role::Ai, Role::Barbarian, Role::CityState];
        roles.map(|role| Formulas::new(rules, settings.scale, role, EraId::default()).under(self.costs))
    }

    pub fn follow(&mut self, turn: i32, year: i32) {
        self.costs.turn = turn;
        if let Some(dated) = &mut self.costs.dated {
            dated.era = pacing::era_in_year(&self.era_end_years, year);
        }
    }
}

//! The options that change the pace of research and production.

use crate::prelude::*;
use regent_rules::formula::{CostOptions, Lag, Size, Spread};
use regent_rules::pacing;

/// What the options come to, worked out once so that a game without them pays nothing.
#[derive(Clone, Debug)]
pub(crate) struct Pace {
    pub costs: CostOptions,
    diffusion: bool,
    win_for_losing: bool,
    historical: bool,
    /// Empty unless tech costs depend on the date.
    era_end_years: Vec<i32>,
}

impl Pace {
    pub fn new(rules: &Ruleset, settings: &Settings, year: i32) -> Self {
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
        pace.follow(year);
        pace
    }

    fn follow(&mut self, year: i32) {
        if let Some(dated) = &mut self.costs.dated {
            dated.era = pacing::era_in_year(&self.era_end_years, year);
        }
    }
}

impl Game<'_> {
    pub(crate) fn advance_date(&mut self) {
        self.turn += 1;
        self.year = match self.pace.historical {
            true => self.historical_year().unwrap_or(self.year),
            false => self.formulas(self.active).running_date(self.turn).year(),
        };
        self.pace.follow(self.year);
    }

    fn historical_year(&self) -> Option<i32> {
        let of_player = |id: PlayerId| {
            let player = &self.players[id];
            self.rules.research_progress(|tech| match player.beakers[tech] {
                _ if player.techs.contains(tech) => 1.0,
                0 => 0.0,
                beakers => (f64::from(beakers) / f64::from(self.tech_cost(id, tech).max(1))).min(1.0),
            })
        };
        let progress: Vec<(EraId, f64)> = self.living.iter().flat_map(of_player).collect();
        self.formulas(self.active).historical_year(&progress, self.living.len() as i32)
    }

    /// The percentage that being behind adds to a player's research of a tech.
    #[inline]
    pub(crate) fn catch_up(&self, id: PlayerId, tech: TechId) -> i32 {
        let Pace { diffusion, win_for_losing, .. } = self.pace;
        let is_barred =
            || self.players[id].role == Role::Human && self.settings.has(GameOption::NoTechHandicapsForHumans);
        if !(diffusion || win_for_losing) || is_barred() {
            return 0;
        }
        let formulas = self.formulas(id);
        let for_losing = if win_for_losing { formulas.win_for_losing(self.size(id)) } else { 0 };
        match diffusion.then(|| self.spread_of_tech(id, tech)).filter(|spread| spread.is_known()) {
            Some(spread) => (for_losing + formulas.diffusion(spread)).saturating_add(formulas.welfare(self.lag(id))),
            None => for_losing,
        }
    }

    fn size(&self, id: PlayerId) -> Size {
        let beside_largest = |measure: fn(&Player) -> i32| {
            let of_team = |id| self.team_total(id, measure);
            [measure(&self.players[id]), self.living.iter().map(of_team).max().unwrap_or(0)]
        };
        Size {
            cities: beside_largest(|player| player.cities.len() as i32),
            population: beside_largest(|player| player.population),
        }
    }

    fn spread_of_tech(&self, id: PlayerId, tech: TechId) -> Spread {
        let player = &self.players[id];
        let met = self.players[id].met.shared(self.living);
        let mut spread = Spread { teams_alive: self.living.len() as i32, met: met.len() as i32, ..Spread::default() };
        for other in met.shared(self.tech_knowers[tech]).iter() {
            if player.open_borders.contains(other) || player.vassals.contains(other) {
                spread.close += 1;
            } else if player.enemies.contains(other) || self.players[other].vassals.contains(id) {
                spread.hostile += 1;
            } else {
                spread.distant += 1;
            }
        }
        spread
    }

    fn lag(&self, id: PlayerId) -> Lag {
        let known = self.players[id].met.shared(self.living).with(id);
        let beside_best = |measure: fn(&Self, PlayerId) -> i32| {
            [measure(self, id), known.iter().map(|other| measure(self, other)).max().unwrap_or(0)]
        };
        Lag { tech_score: beside_best(Self::tech_points), score: beside_best(Self::score) }
    }
}

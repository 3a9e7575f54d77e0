//! One city's choice of its next order, and what its needs share.

use super::workforce::Workforce;
use crate::catalog::UnitCategory;
use crate::chooser::Chosen;
use crate::facts::{area_of, scaled_turns, turns_to_build};
use crate::forces::planned_count;
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::state::war::Posture;
use crate::valuation::buildings::Appraisal;
use regent_game::{City, Dice, GameOption, Order, TileId, View};
use regent_rules::{BuildingId, Domain, Id, Keyed, Purpose, Stat, Yield};
use std::cell::OnceCell;

/// An order, with the role that a soldier is meant for.
#[derive(Clone, Copy)]
pub(super) struct Pick {
    pub order: Order,
    pub role: Option<Purpose>,
}

/// What a need asks for, if it applies and the city can meet it.
pub(super) type Answer = Option<Chosen<Pick>>;

pub(super) struct Case<'a> {
    pub ai: &'a AiState,
    pub view: View<'a, 'a>,
    pub city: &'a City,
    pub dice: Dice,
    /// The leader's taste for units, as a chance, in this city.
    pub unit_percent: i32,
    pub in_danger: bool,
    /// Worked out when a need first asks, since most choices end before that.
    pub appraisals: OnceCell<Vec<(BuildingId, i32, Appraisal)>>,
    pub workforce: OnceCell<Workforce>,
}

impl<'a> Case<'a> {
    pub fn new(ai: &'a AiState, view: View<'a, 'a>, city: &'a City) -> Self {
        let effects = city.effects();
        let experience = effects[Stat::Experience] + effects.amount(Keyed::DomainExperience(Domain::Sea));
        Self {
            ai,
            view,
            city,
            dice: Roll::Production.dice(view, city.tile.index()),
            unit_percent: view
                .formulas()
                .unit_percent(view.personality(), experience, view.me().accounts.in_trouble)
                .clamp(0, 1000),
            in_danger: ai.survey.threat_near(&ai.weights, view.grid(), city.tile) > 0,
            appraisals: OnceCell::new(),
            workforce: OnceCell::new(),
        }
    }

    pub fn planned(&self, category: UnitCategory) -> i32 {
        planned_count(&self.ai.catalog, &self.ai.survey, self.view, category)
    }

    pub fn cities(&self) -> i32 {
        self.view.me().cities.len() as i32
    }

    pub fn is_on_landmass(&self, tile: TileId) -> bool {
        area_of(self.view, tile) == area_of(self.view, self.city.tile)
    }

    /// How many of the player's cities make more hammers.
    pub fn production_rank(&self) -> usize {
        let hammers = |city: &City| city.output.yields[Yield::Production];
        self.view.cities().filter(|other| hammers(other) > hammers(self.city)).count()
    }

    /// Whether the order would be done within so many turns at the standard speed.
    pub fn is_within(&self, order: Order, turns: i32) -> bool {
        turns_to_build(self.view, self.city, order) <= scaled_turns(self.view, turns)
    }

    /// The points by which unit upkeep, as a percent of all costs, is under what the leader allows.
    pub fn room_in_budget(&self) -> i32 {
        let w = &self.ai.weights.military;
        let for_war = match self.ai.war.posture {
            Posture::Peace => 0,
            Posture::Attack => w.budget_attack,
            Posture::Invasion => w.budget_invasion,
            Posture::Defence => w.budget_defence,
            Posture::Massing => w.budget_massing,
        };
        let in_peace =
            self.view.formulas().army_budget(self.unit_percent, self.view.settings().has(GameOption::AggressiveAi));
        in_peace + for_war - self.view.me().accounts.unit_cost_percent
    }
}

impl From<Order> for Pick {
    fn from(order: Order) -> Self {
        Self { order, role: None }
    }
}

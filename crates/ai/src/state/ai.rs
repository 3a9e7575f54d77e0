//! The state of one AI player.

use super::assignments::Assignments;
use super::contacts::ContactHistory;
use super::jobs::WorkerJobs;
use super::sites::Sites;
use super::strategy::{Goal, Strategy};
use super::survey::Survey;
use super::war::WarState;
use crate::catalog::Catalog;
use crate::pathfinding::Pathfinder;
use crate::rolls::Roll;
use crate::weights::Weights;
use regent_game::{CityId, PlayerId, View};
use regent_rules::{Purpose, Table, TechId};

/// All that the AI of one seat remembers between turns, with its weights.
#[derive(Clone)]
pub(crate) struct AiState {
    pub weights: Weights,
    pub catalog: Catalog,
    /// Rolled once, so that a leader's rolls and review turns differ between games.
    pub seed: i32,
    pub survey: Survey,
    pub goal: Goal,
    pub pathfinder: Pathfinder,
    pub assignments: Assignments,
    pub sites: Sites,
    pub worker_jobs: WorkerJobs,
    pub strategy: Strategy,
    pub contacts: Table<PlayerId, ContactHistory>,
    pub war: WarState,
    /// The tech that the present research leads to.
    pub wanted_tech: Option<TechId>,
    /// What it would cost to bring every unit up to date.
    pub upgrade_bill: i32,
    /// The espionage points that it would like to make each turn.
    pub espionage_wanted: i32,
    /// The role of the soldier that each city last began.
    pub recruits: Vec<(CityId, Purpose)>,
    pub next_revolution: i32,
    pub next_conversion: i32,
}

impl AiState {
    pub fn new(view: View, weights: Weights) -> Self {
        Self {
            weights,
            catalog: Catalog::new(view),
            seed: view.dice(Roll::Seed as usize).below(1 << 20),
            survey: Survey::new(view),
            goal: Goal::default(),
            pathfinder: Pathfinder::default(),
            assignments: Assignments::default(),
            sites: Sites::default(),
            worker_jobs: WorkerJobs::default(),
            strategy: Strategy::default(),
            contacts: view.me().relations.map(|_| ContactHistory::default()),
            war: WarState::default(),
            wanted_tech: None,
            upgrade_bill: 0,
            espionage_wanted: 0,
            recruits: Vec::new(),
            next_revolution: 0,
            next_conversion: 0,
        }
    }

    /// Whether a review that comes round every `period` turns is due. Players' reviews fall on different turns.
    pub fn is_due(&self, view: View, period: i32) -> bool {
        (view.turn() + self.seed) % period == 0
    }
}

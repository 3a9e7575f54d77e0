//! A game and all that its AI players remember, as a save holds them.
//!
//! Saves of every earlier release must open, so a key never changes, and a new field needs `#[serde(default)]`.

use crate::autoplay::Autoplay;
use crate::catalog::{Catalog, UnitCategory};
use crate::pathfinding::Pathfinder;
use crate::player::AiPlayer;
use crate::state::ai::AiState;
use crate::state::assignments::{Aim, Assignment, Assignments, Task};
use crate::state::contacts::ContactHistory;
use crate::state::jobs::{CityJobs, Job, WorkerJobs};
use crate::state::sites::{Site, Sites};
use crate::state::strategy::{Goal, Strategy};
use crate::state::survey::{Survey, Threat};
use crate::state::war::{Front, Posture, Preparation, Target, Voyage, WarState};
use crate::weights::Weights;
use regent_game::{AreaId, CityId, PlayerId, SavedGame, Settings, TileId, UnitId, View};
use regent_rules::saved::{ByName, Census};
use regent_rules::{BuildId, Contact, IdSet, Purpose, Ruleset, Stored, Table, TechId, WarKind, stored};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
pub struct SavedAutoplay {
    game: SavedGame,
    #[serde(rename = "minds")]
    players: Table<PlayerId, Option<SavedAiPlayer>>,
    /// For each seat that has any, the weights that are not at their defaults.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    weights: Vec<(PlayerId, BTreeMap<String, i32>)>,
}

impl Autoplay<'_> {
    pub fn save(&self) -> SavedAutoplay {
        let Self { game, players, weights, pathfinder: _ } = self;
        let weights = weights.iter().map(|(&player, weights)| (player, changed(weights)));
        SavedAutoplay {
            game: game.save(),
            players: players.map(|ai| ai.as_ref().map(SavedAiPlayer::store)),
            weights: weights.filter(|(_, changed)| !changed.is_empty()).collect(),
        }
    }
}

fn changed(weights: &Weights) -> BTreeMap<String, i32> {
    let values = weights.iter().filter(|(weight, value)| *value != weight.default);
    values.map(|(weight, value)| (weight.name.to_owned(), value)).collect()
}

impl SavedAutoplay {
    pub fn resume<'r>(self, rules: &'r Ruleset, settings: Settings, census: &Census) -> Result<Autoplay<'r>, String> {
        let game = self.game.resume(rules, settings, census)?;
        let restore =
            |(player, saved): (PlayerId, Option<SavedAiPlayer>)| saved.map(|saved| saved.restore(game.view(player)));
        let players = self.players.ids().zip(self.players.into_values()).map(restore).collect();
        let mut autoplay = Autoplay { game, players, weights: BTreeMap::new(), pathfinder: Pathfinder::default() };
        for (player, changed) in self.weights {
            let mut weights = Weights::default();
            for (name, value) in changed {
                weights.set(&name, value).map_err(|error| error.to_string())?;
            }
            autoplay.set_weights(player, weights);
        }
        Ok(autoplay)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedAiPlayer {
    #[serde(rename = "quirk")]
    seed: i32,
    survey: SavedSurvey,
    goal: Goal,
    #[serde(rename = "errands")]
    assignments: Table<UnitId, SavedAssignment>,
    sites: SavedSites,
    #[serde(rename = "works")]
    worker_jobs: SavedWorkerJobs,
    strategy: SavedStrategy,
    #[serde(rename = "dealings")]
    contacts: Table<PlayerId, SavedContactHistory>,
    war: SavedWarState,
    wanted_tech: Option<TechId>,
    upgrade_bill: i32,
    #[serde(default)]
    espionage_wanted: i32,
    #[serde(default)]
    recruits: Vec<(CityId, Purpose)>,
    next_revolution: i32,
    next_conversion: i32,
}

impl SavedAiPlayer {
    fn store(AiPlayer { state }: &AiPlayer) -> Self {
        Self {
            seed: state.seed,
            survey: Stored::store(&state.survey),
            goal: state.goal,
            assignments: Stored::store(&state.assignments.0),
            sites: Stored::store(&state.sites),
            worker_jobs: Stored::store(&state.worker_jobs),
            strategy: Stored::store(&state.strategy),
            contacts: Stored::store(&state.contacts),
            war: Stored::store(&state.war),
            wanted_tech: state.wanted_tech,
            upgrade_bill: state.upgrade_bill,
            espionage_wanted: state.espionage_wanted,
            recruits: state.recruits.clone(),
            next_revolution: state.next_revolution,
            next_conversion: state.next_conversion,
        }
    }

    /// The catalog is not saved, since it follows from the rules and the seat's civilization.
    fn restore(self, view: View) -> AiPlayer {
        let state = AiState {
            weights: Weights::default(),
            catalog: Catalog::new(view),
            pathfinder: Pathfinder::default(),
            seed: self.seed,
            survey: self.survey.restore(),
            goal: self.goal,
            assignments: Assignments(self.assignments.restore()),
            sites: self.sites.restore(),
            worker_jobs: self.worker_jobs.restore(),
            strategy: self.strategy.restore(),
            contacts: self.contacts.restore(),
            war: self.war.restore(),
            wanted_tech: self.wanted_tech,
            upgrade_bill: self.upgrade_bill,
            espionage_wanted: self.espionage_wanted,
            recruits: self.recruits,
            next_revolution: self.next_revolution,
            next_conversion: self.next_conversion,
        };
        AiPlayer { state }
    }
}

stored! {
    pub struct SavedSurvey for Survey {
        #[serde(with = "ByName::<UnitCategory>")]
        counts: [i32; UnitCategory::COUNT],
        threats as Vec<SavedThreat>,
        danger: IdSet<TileId>,
        #[serde(rename = "strain")]
        expense_percent: i32,
        #[serde(with = "ByName::<Purpose>")]
        roles: [i32; Purpose::Other as usize + 1],
        guards_wanted: i32,
        at_war: bool,
    }

    pub struct SavedThreat for Threat {
        tile: TileId,
        #[serde(rename = "might")]
        strength: i64,
        at_sea: bool,
        is_animal: bool,
    }

    pub struct SavedAssignment for Assignment {
        serial: Option<u32>,
        task: Task,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        role: Option<Purpose>,
        #[serde(rename = "wakes")]
        wake_turn: i32,
        waited: i32,
        upgrade_price: i32,
        aim: Option<Aim>,
        path: Vec<TileId>,
    }

    pub struct SavedSites for Sites {
        best as Vec<SavedSite>,
        out_of_reach: Vec<(TileId, i32)>,
        reviewed_with_cities: usize,
    }

    pub struct SavedSite for Site {
        tile: TileId,
        worth: i32,
    }

    pub struct SavedWorkerJobs for WorkerJobs {
        plans as Table<CityId, SavedCityJobs>,
        known: Vec<BuildId>,
    }

    pub struct SavedCityJobs for CityJobs {
        expires: i32,
        jobs as Vec<SavedJob>,
    }

    pub struct SavedJob for Job {
        tile: TileId,
        build: BuildId,
        worth: i32,
    }

    pub struct SavedStrategy for Strategy {
        dagger: bool,
        missionary: bool,
        culture_stage: i32,
        final_war: bool,
    }

    pub struct SavedContactHistory for ContactHistory {
        #[serde(with = "ByName::<Contact>")]
        quiet_until: [i32; Contact::COUNT],
        #[serde(rename = "rebuke_answered")]
        refusal_handled: Option<i32>,
    }

    pub struct SavedWarState for WarState {
        plan as Option<SavedPreparation>,
        posture: Posture,
        fronts as Vec<SavedFront>,
        #[serde(rename = "intelligence")]
        seen_defenses: Vec<(TileId, i64)>,
        out_of_reach: Vec<(TileId, i32)>,
        idle_turns: i32,
        #[serde(rename = "crossing")]
        voyage as Option<SavedVoyage>,
    }

    pub struct SavedPreparation for Preparation {
        victim: PlayerId,
        kind: WarKind,
        since: i32,
        ready_since: Option<i32>,
    }

    pub struct SavedFront for Front {
        area: AreaId,
        rally: Option<TileId>,
        target as Option<SavedTarget>,
        lookout: Option<TileId>,
    }

    pub struct SavedTarget for Target {
        tile: TileId,
        owner: PlayerId,
        need: i64,
        besiegers: i64,
    }

    pub struct SavedVoyage for Voyage {
        port: TileId,
        shore: TileId,
        foe: Option<(PlayerId, i64)>,
        has_sailed: bool,
        expires: i32,
    }
}

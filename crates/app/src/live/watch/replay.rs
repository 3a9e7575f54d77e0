//! A game played again from its seed, which can be looked at on any turn.

use crate::live::catalogue;
use crate::live::event::Event;
use crate::live::feed::EventWatcher;
use crate::live::rules::{Bytes, Rules};
use crate::live::scene::Scene;
use crate::problem::{Answer, Problem};
use regent_ai::Autoplay;
use regent_game::{Game, Player, PlayerId, Settings};
use regent_rules::Fault;
use regent_study::engine::Regent;
use regent_study::record::{DecisionRecord, GameRecord};
use regent_study::setup::SetupNames;
use serde::Serialize;
use serde_json::{Value, json};
use std::sync::Arc;

/// When there are more, every other one goes, so that a long game takes no more memory than a short one.
const MOST_CHECKPOINTS: usize = 64;

struct Checkpoints<'r> {
    checkpoints: Vec<Autoplay<'r>>,
    /// The turn last looked at, since the next is most often the one after.
    cursor: Autoplay<'r>,
}

self_cell::self_cell!(
    struct OwnedCheckpoints {
        owner: Arc<Rules>,
        #[covariant]
        dependent: Checkpoints,
    }
);

pub struct Replay {
    checkpoints: OwnedCheckpoints,
    events: Vec<Event>,
    /// The everyday ones, of which there are too many to send at once.
    choices: Vec<Event>,
    pub(super) record: GameRecord,
}

#[derive(Serialize)]
pub struct Frame {
    scene: Scene,
    hash: String,
    attitudes: Vec<Value>,
    /// Those of the turn before.
    choices: Vec<Event>,
}

impl Replay {
    /// Plays the whole game, or as far as `last_turn`.
    pub fn new(rules: Arc<Rules>, settings: &Settings, seed: u64, last_turn: Option<i32>) -> Result<Self, Fault> {
        rules.use_titles();
        let mut events = Vec::new();
        let checkpoints = OwnedCheckpoints::try_new(rules, |rules| -> Result<Checkpoints, Fault> {
            let mut cursor = Autoplay::new(&rules.tables, settings, seed)?;
            let mut checkpoints = vec![cursor.clone()];
            let mut spacing = 4;
            let first = cursor.game().turn();
            let mut watcher = EventWatcher::new(cursor.game());
            cursor.game_mut().keep_journal();
            while cursor.game().outcome().is_none() && last_turn.is_none_or(|last| cursor.game().turn() < last) {
                cursor.play_turn();
                events.extend(watcher.look(cursor.game(), None));
                cursor.game_mut().clear_journal();
                if (cursor.game().turn() - first) % spacing == 0 {
                    checkpoints.push(cursor.clone());
                }
                if checkpoints.len() > MOST_CHECKPOINTS {
                    spacing *= 2;
                    checkpoints.retain(|it| (it.game().turn() - first) % spacing == 0);
                }
            }
            Ok(Checkpoints { checkpoints, cursor })
        })?;
        let record = Regent.record(checkpoints.borrow_dependent().cursor.game(), seed);
        let (choices, events) = events.into_iter().partition(|event| event.kind == DecisionRecord::CHOICE);
        Ok(Self { checkpoints, events, choices, record })
    }

    fn first_turn(&self) -> i32 {
        self.checkpoints.borrow_dependent().checkpoints[0].game().turn()
    }

    /// As JSON. A large mod's catalogue is most of it, and is made once.
    pub fn outline(&self) -> Answer<Bytes> {
        let rules = self.checkpoints.borrow_owner();
        let game = self.checkpoints.borrow_dependent().cursor.game();
        rules.use_titles();
        let catalogue = rules.remembered_json("catalogue", || Ok(catalogue::catalogue(rules)))?;
        let rest = serde_json::to_vec(&json!({
            "table": SetupNames::new(&rules.tables, game.settings()).describe(),
            "first_turn": self.first_turn(),
            "record": self.record,
            "events": self.events,
        }))?;
        Ok([br#"{"catalogue":"#, &*catalogue, b",", &rest[1..]].concat().into())
    }

    /// The game as the turn begins.
    pub fn frame(&mut self, turn: i32, fog: Option<PlayerId>) -> Answer<Frame> {
        if !(self.first_turn()..=self.record.turns).contains(&turn) {
            return Err(Problem::missing("turn"));
        }
        self.checkpoints.with_dependent_mut(|rules, Checkpoints { checkpoints, cursor }| {
            rules.use_titles();
            let nearest = checkpoints.iter().rfind(|it| it.game().turn() <= turn).unwrap_or(&checkpoints[0]);
            if !(nearest.game().turn()..=turn).contains(&cursor.game().turn()) {
                *cursor = nearest.clone();
            }
            while cursor.game().turn() < turn && cursor.game().outcome().is_none() {
                cursor.play_turn();
            }
            cursor.game_mut().clear_journal();
            let game = cursor.game();
            if fog.is_some_and(|fog| game.players().get(fog).is_none()) {
                return Err(Problem::missing("player"));
            }
            Ok(Frame {
                scene: Scene::new(game, fog),
                hash: format!("{:016x}", game.hash()),
                attitudes: attitudes(game),
                choices: self.choices.iter().filter(|choice| choice.turn == turn - 1).cloned().collect(),
            })
        })
    }
}

/// Of each leader to each that it has met.
fn attitudes(game: &Game) -> Vec<Value> {
    let pairs = game.seats().flat_map(|player| player.met.iter().map(move |other| (player, other)));
    let entry = |(player, other): (&Player, PlayerId)| {
        json!({
            "of": player.id, "to": other, "attitude": game.team_attitude(player.id, other),
            "terms": game.attitude_terms(player.id, other), "at_war": player.enemies.contains(other),
        })
    };
    pairs.map(entry).collect()
}

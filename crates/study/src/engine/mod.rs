//! What plays the games.

mod freeciv;
mod process;
mod program;
mod reasons;
mod scored;

pub use freeciv::Freeciv;
pub use program::Program;

use crate::{DeedsRecord, GameRecord, History, Launch, PlayerRecord, SeatRole, Who};
use regent_ai::Autoplay;
use regent_formats::knobs::KnobFile;
use regent_game::{Deeds, Game, Outcome, Player, Sample, Settings};
use regent_rules::formula::Role;
use regent_rules::{EraId, Fault, Id, Ruleset, stable_hash};

/// When a game may stop before its end. Either condition is enough.
///
/// Both leave every arrival up to `turn` as it would be in the whole game, so neither moves a median before that turn.
/// Stopping once *most* players have arrived would: it takes the stragglers of fast games out of the sample.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stop<'a> {
    /// Once the arrival at this milestone of each living player that `who` counts is known.
    pub era: Option<&'a str>,
    pub who: Who,
    /// Once this many turns have been played, so that no straggler keeps a game running.
    pub turn: Option<i32>,
}

impl Stop<'_> {
    fn is_due(self, game: &Game, era: Option<EraId>) -> bool {
        let starters = || game.seats().filter(|player| player.parent.is_none());
        let all_known = |era| match self.who {
            Who::First => starters().any(|player| player.era >= era),
            who => starters().all(|player| !player.alive || player.era >= era || !who.counts(role(player))),
        };
        self.turn.is_some_and(|turn| game.turn() >= turn) || era.is_some_and(all_known)
    }
}

/// What one game is played on.
#[derive(Clone, Copy)]
pub enum Setup<'a> {
    Tables(&'a Ruleset, &'a Settings),
    /// For a real engine, which has rules of its own.
    Knobs(&'a KnobFile),
}

impl<'a> Setup<'a> {
    pub fn tables(self) -> Result<(&'a Ruleset, &'a Settings), Fault> {
        let Self::Tables(rules, settings) = self else { return Err(Fault::new("this engine needs a ruleset")) };
        Ok((rules, settings))
    }

    pub fn knobs(self) -> Result<&'a KnobFile, Fault> {
        let Self::Knobs(file) = self else { return Err(Fault::new("this engine needs a file of values")) };
        Ok(file)
    }

    pub fn rules_hash(self) -> String {
        let fingerprint = match self {
            Self::Tables(rules, _) => rules.fingerprint(),
            Self::Knobs(file) => file.fingerprint(),
        };
        format!("{fingerprint:016x}")
    }
}

pub trait Engine: Sync {
    /// Goes into each record. Games of different signatures are never pooled.
    fn signature(&self) -> String;

    /// A fault that names a file is in the rules, and ends the batch. Any other loses one game.
    fn play(&self, setup: Setup, seed: u64, stop: Stop) -> Result<GameRecord, Fault>;

    /// None for an engine that lives in this process alone.
    fn launch(&self) -> Option<Launch> {
        None
    }
}

/// Regent's own engine, with its AI in every seat.
pub struct Regent;

impl Engine for Regent {
    fn signature(&self) -> String {
        // The bench's hashes change whenever play does, which the version alone would not.
        let hashes: Vec<&str> = include_str!("../../bench.hash").split_whitespace().collect();
        format!("regent {} {:016x}", env!("CARGO_PKG_VERSION"), stable_hash(&hashes))
    }

    fn play(&self, setup: Setup, seed: u64, stop: Stop) -> Result<GameRecord, Fault> {
        let (rules, settings) = setup.tables()?;
        let mut table = Autoplay::new(rules, settings, seed)?;
        play_out(&mut table, stop);
        Ok(record(table.game(), seed, self.signature()))
    }

    fn launch(&self) -> Option<Launch> {
        Some(Launch::Regent { reasons: false })
    }
}

/// The same games, whose records also hold every decision.
pub struct RegentWithReasons;

impl Engine for RegentWithReasons {
    fn signature(&self) -> String {
        Regent.signature()
    }

    fn play(&self, setup: Setup, seed: u64, stop: Stop) -> Result<GameRecord, Fault> {
        let (rules, settings) = setup.tables()?;
        let mut table = Autoplay::new(rules, settings, seed)?;
        table.game_mut().keep_journal();
        play_out(&mut table, stop);
        Ok(self.record(table.game(), seed))
    }

    fn launch(&self) -> Option<Launch> {
        Some(Launch::Regent { reasons: true })
    }
}

impl RegentWithReasons {
    /// The record of a game as it stands, with the decisions in its journal.
    pub fn record(&self, game: &Game, seed: u64) -> GameRecord {
        GameRecord { decisions: Some(reasons::decisions(game)), ..record(game, seed, self.signature()) }
    }
}

fn play_out(table: &mut Autoplay, stop: Stop) {
    let era = stop.era.and_then(|era| table.game().rules().eras.find(era).ok());
    while table.game().outcome().is_none() && !stop.is_due(table.game(), era) {
        table.play_turn();
    }
}

fn role(player: &Player) -> SeatRole {
    if player.role == Role::Human { SeatRole::Human } else { SeatRole::Ai }
}

fn record(game: &Game, seed: u64, engine: String) -> GameRecord {
    let chronicle = game.chronicle();
    let won = match game.outcome() {
        Some(Outcome::Won(winner, victory)) => Some((winner, victory)),
        _ => None,
    };
    GameRecord {
        format: GameRecord::FORMAT,
        seed,
        rules_hash: format!("{:016x}", game.rules().fingerprint()),
        engine,
        hash: format!("{:016x}", game.hash()),
        turns: game.turn(),
        victory: won.map(|(_, victory)| victory.name().to_owned()),
        winner: won.map(|(winner, _)| winner.index()),
        city_turns: chronicle.city_turns,
        unit_turns: chronicle.unit_turns,
        players: game.seats().map(|player| player_record(game, player)).collect(),
        wars: chronicle.wars.iter().map(reasons::war).collect(),
        ..GameRecord::default()
    }
}

fn player_record(game: &Game, player: &Player) -> PlayerRecord {
    let (rules, chronicle, id) = (game.rules(), game.chronicle(), player.id);
    let column = |measure: fn(&Sample) -> i32| chronicle.history[id].iter().map(measure).collect();
    let Deeds { wonders, units, religions, techs_given, techs_received, .. } = chronicle.deeds[id];
    PlayerRecord {
        leader: rules.leaders[player.leader].name.clone(),
        personality: (player.personality != player.leader).then(|| rules.leaders[player.personality].name.clone()),
        role: role(player),
        colony_of: player.parent.map(Id::index),
        eliminated: chronicle.eliminated[id],
        score: player.alive.then(|| game.sample(id).score),
        era_turns: chronicle.era_turns[id]
            .iter()
            .filter_map(|(era, turn)| Some((rules.eras[era].name.clone(), (*turn)?)))
            .collect(),
        tech_turns: chronicle.tech_turns[id]
            .iter()
            .filter_map(|(tech, turn)| Some((rules.techs[tech].name.clone(), (*turn)?)))
            .collect(),
        routes: Default::default(),
        history: History {
            turn: column(|sample| sample.turn),
            cities: column(|sample| sample.cities),
            population: column(|sample| sample.population),
            units: column(|sample| sample.units),
            techs: column(|sample| sample.techs),
            score: column(|sample| sample.score),
            food: column(|sample| sample.food),
            production: column(|sample| sample.production),
            economy: column(|sample| sample.economy),
            power: column(|sample| sample.power),
        },
        income: crate::bonus::income(game, player),
        deeds: Some(DeedsRecord { wonders, units, religions, techs_given, techs_received }),
    }
}

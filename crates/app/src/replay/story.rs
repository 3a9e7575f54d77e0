//! One game's decisions, each with its reason.

use regent_formats::typed::simplified;
use regent_rules::Fault;
use regent_study::record::{DecisionRecord, GameRecord};
use regent_study::text::words::{listed, title};
use serde::Serialize;
use std::collections::BTreeSet;

/// An empty list lets every decision through, but for the everyday choices, which must be asked for.
pub struct StoryFilter {
    pub kinds: Vec<String>,
    /// Of choices.
    pub topics: Vec<String>,
    /// By leader, or by seat from 0.
    pub players: Vec<String>,
}

#[derive(Serialize)]
pub struct Story {
    pub kind: &'static str,
    pub seed: u64,
    pub players: Vec<String>,
    pub decisions: Vec<DecisionRecord>,
    #[serde(skip)]
    pub game: GameRecord,
    /// A warning, if the game had to be played again and ended in another state.
    #[serde(skip)]
    pub mismatch: Option<Fault>,
}

impl StoryFilter {
    pub(super) fn wants_choices(&self) -> bool {
        !self.topics.is_empty()
            || self.kinds.iter().any(|given| kind(given).is_ok_and(|it| it == DecisionRecord::CHOICE))
    }

    pub(super) fn tell(&self, game: GameRecord) -> Result<Story, Fault> {
        let kinds = self.kinds.iter().map(|given| kind(given)).collect::<Result<Vec<_>, _>>()?;
        let seats = self.players.iter().map(|given| seats(&game, given)).collect::<Result<Vec<_>, _>>()?.concat();
        let topics = self.topics.iter().map(|given| topic(&game, given)).collect::<Result<Vec<_>, _>>()?;
        let is_told = |decision: &&DecisionRecord| {
            let is_of_topic = decision.topic.as_deref().is_some_and(|topic| topics.contains(&topic));
            (is_of_topic || kinds.contains(&decision.kind.as_str()) || (kinds.is_empty() && topics.is_empty()))
                && (seats.is_empty() || seats.iter().any(|&seat| decision.involves(seat)))
        };
        let players = game.players.iter().map(|player| player.leader.clone()).collect();
        let decisions = game.decisions.iter().flatten().filter(is_told).cloned().collect();
        Ok(Story { kind: "simulated", seed: game.seed, players, decisions, game, mismatch: None })
    }
}

fn kind(given: &str) -> Result<&'static str, Fault> {
    let found = DecisionRecord::KINDS.into_iter().find(|kind| kind.eq_ignore_ascii_case(&given.replace('-', "_")));
    found.ok_or_else(|| Fault::new(format!("unknown kind \"{given}\"")).suggest(given, DecisionRecord::KINDS))
}

fn topic<'g>(game: &'g GameRecord, given: &str) -> Result<&'g str, Fault> {
    let known: BTreeSet<&str> = game.decisions.iter().flatten().filter_map(|it| it.topic.as_deref()).collect();
    known.iter().copied().find(|topic| simplified(topic) == simplified(given)).ok_or_else(|| {
        let all = listed(known.iter().map(|&topic| topic.into()));
        Fault::new(format!("this game has no choice about \"{given}\"")).hint(format!("its topics are {all}"))
    })
}

fn seats(game: &GameRecord, given: &str) -> Result<Vec<usize>, Fault> {
    let leaders = || game.players.iter().map(|player| player.leader.as_str());
    let is_named = |leader: &str| {
        let short_name = leader.split_once('_').map_or(leader, |(_, rest)| rest);
        [leader, short_name, &title(leader)].into_iter().any(|name| simplified(name) == simplified(given))
    };
    let found = leaders().enumerate().filter(|&(seat, leader)| given.parse() == Ok(seat) || is_named(leader));
    let seats: Vec<usize> = found.map(|(seat, _)| seat).collect();
    if seats.is_empty() {
        return Err(Fault::new(format!("this game has no player \"{given}\"")).suggest(given, leaders()));
    }
    Ok(seats)
}

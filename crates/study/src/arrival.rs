//! When players enter an era.

use crate::stats::{self, Estimate, Survival, Wait};
use crate::summary::Sample;
use crate::{GameRecord, PlayerRecord, SeatRole};
use regent_game::Settings;
use regent_rules::formula::{Role, Terms};
use regent_rules::{EraId, Fault, Ruleset};
use serde::{Deserialize, Serialize};

/// Whose arrival is measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Who {
    #[default]
    Ai,
    Human,
    /// The earliest player of each game, whatever its role.
    First,
}

impl Who {
    pub fn find(given: &str) -> Result<Self, Fault> {
        let names = [("ai", Self::Ai), ("human", Self::Human), ("first", Self::First)];
        let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(given));
        let unknown = || Fault::new(format!("unknown --who \"{given}\"")).suggest(given, names.map(|(name, _)| name));
        found.map(|&(_, who)| who).ok_or_else(unknown)
    }

    pub fn describe(self) -> &'static str {
        match self {
            Self::Ai => "the AI seats",
            Self::Human => "the human's seats",
            Self::First => "the first player of each game",
        }
    }

    pub fn counts(self, role: SeatRole) -> bool {
        matches!((self, role), (Self::First, _) | (Self::Ai, SeatRole::Ai) | (Self::Human, SeatRole::Human))
    }

    /// Refuses a table at which nobody would be measured.
    pub fn check(self, settings: &Settings) -> Result<(), Fault> {
        match self {
            Self::Ai if settings.human_seats >= settings.players => {
                Err(Fault::new("no seat has the AI's role").hint("give --who human, or fewer --human-seats"))
            }
            Self::Human if settings.human_seats == 0 => {
                Err(Fault::new("no seat has the human's role").hint("give --who ai, or --human-seats 1"))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn players(self, game: &GameRecord) -> impl Iterator<Item = &PlayerRecord> {
        game.players.iter().filter(move |player| self.counts(player.role) && player.colony_of.is_none())
    }

    /// A player who is eliminated, or whose game stops, has waited until then.
    pub(crate) fn waits(self, game: &GameRecord, era: &str) -> Vec<Wait> {
        // Another engine may count its turns from 1, and so show an arrival on its last.
        let arrivals = game.players.iter().filter_map(|player| player.era_turns.get(era).copied());
        let last_turn = arrivals.fold(game.last_seen(), i32::max);
        let wait = |arrival: Option<&i32>, eliminated: Option<i32>| Wait {
            turn: arrival.copied().or(eliminated).unwrap_or(last_turn),
            arrived: arrival.is_some(),
        };
        match self {
            Self::First => vec![wait(self.players(game).filter_map(|player| player.era_turns.get(era)).min(), None)],
            _ => self.players(game).map(|player| wait(player.era_turns.get(era), player.eliminated)).collect(),
        }
    }

    pub fn survival(self, games: &[&GameRecord], era: &str) -> Survival {
        Survival::new(&games.iter().map(|game| self.waits(game, era)).collect::<Vec<_>>())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrival {
    pub era: String,
    /// The median turn.
    pub arrival: Estimate,
    /// The calendar's date on that turn.
    pub date: Option<String>,
    pub spread: Spread,
    /// The shares of the players that arrived, were eliminated first, and were still waiting when their game stopped.
    pub arrived: f64,
    pub eliminated: f64,
    pub waiting: f64,
}

/// The turns by which 10%, 25%, 75% and 90% of the players had arrived.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    pub p10: Option<f64>,
    pub p25: Option<f64>,
    pub p75: Option<f64>,
    pub p90: Option<f64>,
}

impl Arrival {
    pub(crate) fn measure(sample: Sample, era: String) -> Self {
        let Sample { games, subject, who, confidence } = sample;
        let curve = who.survival(games, &era);
        let arrival = curve.median(confidence).rounded();
        let by = |share| curve.quantile(share).map(stats::rounded);
        let waits: Vec<Wait> = games.iter().flat_map(|game| who.waits(game, &era)).collect();
        let arrived = waits.iter().filter(|wait| wait.arrived).count();
        let players = games.iter().flat_map(|game| who.players(game)).filter(|_| who != Who::First);
        let eliminated = players.filter(|one| one.eliminated.is_some() && !one.era_turns.contains_key(&era)).count();
        let share = |count: usize| stats::rounded(count as f64 / waits.len().max(1) as f64);
        Self {
            date: arrival.estimate.and_then(|turn| subject.date(turn)),
            spread: Spread { p10: by(0.1), p25: by(0.25), p75: by(0.75), p90: by(0.9) },
            arrived: share(arrived),
            eliminated: share(eliminated),
            waiting: share(waits.len() - arrived - eliminated),
            era,
            arrival,
        }
    }
}

/// The era of that name, if a player could ever arrive in it.
pub fn era_to_reach(rules: &Ruleset, settings: &Settings, name: &str) -> Result<EraId, Fault> {
    let era = rules.eras.find(name)?;
    if era <= settings.scale.start_era {
        return Err(Fault::new(format!("every player starts in {} or later", rules.eras[era].name)));
    }
    if !rules.techs.values().any(|tech| tech.era >= era && !tech.disabled) {
        return Err(Fault::new(format!("no tech leads into {}", rules.eras[era].name)));
    }
    Ok(era)
}

pub(crate) fn date(rules: &Ruleset, settings: &Settings, turn: f64) -> String {
    if settings.has(regent_game::GameOption::HistoricalCalendar) {
        return "dated by research".into();
    }
    Terms::new(rules, settings.scale, Role::Human, settings.scale.start_era).date(turn.round() as i32).to_string()
}

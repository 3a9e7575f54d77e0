//! A figure from real games, and whether a batch comes near enough to it.

use super::summary::{Column, MEASURES};
use crate::record::{GameRecord, PlayerRecord};
use crate::setup::MeasuredSeats;
use crate::stats::{self, Estimate};
use crate::text::words::capitalised;
use regent_game::{Settings, VictoryKind};
use regent_rules::Fault;
use serde::{Deserialize, Serialize};

/// Its ends are `low` and `high`, or `real` over and times `factor`. `below` is an upper end that is itself outside.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub measure: String,
    pub turn: Option<i32>,
    pub real: Option<f64>,
    pub factor: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub below: Option<f64>,
    /// Whether a figure of the history is the AIs' mean, in place of their median.
    #[serde(default)]
    pub mean: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct BandResult {
    pub measure: String,
    pub about: String,
    pub turn: Option<i32>,
    pub simulated: Estimate,
    pub real: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub below: Option<f64>,
    /// Whether the estimate, not its whole interval, lies in the band.
    pub within: bool,
}

enum Measure {
    Turns,
    Wars,
    Victory(VictoryKind),
    /// From `tech_turns`, which unlike the history knows every turn.
    Techs(i32),
    History(Column, i32),
}

const HISTORY_STEP: i32 = 10;

impl Band {
    fn measure(&self) -> Result<Measure, Fault> {
        let name = self.measure.as_str();
        let of_game = match name {
            "turns" => Some(Measure::Turns),
            "wars" => Some(Measure::Wars),
            _ => VictoryKind::find(name).ok().map(Measure::Victory),
        };
        let column = MEASURES.iter().find(|(listed, _)| *listed == name).map(|&(_, column)| column);
        match (of_game, column, self.turn) {
            (Some(measure), _, None) => Ok(measure),
            (Some(_), _, Some(_)) => Err(Fault::new(format!("{name} is of a whole game, and takes no turn"))),
            (_, Some(_), None) => Err(Fault::new(format!("{name} needs a turn"))),
            (_, Some(_), Some(turn)) if name == "techs" => Ok(Measure::Techs(turn)),
            (_, Some(column), Some(turn)) if turn % HISTORY_STEP == 0 => Ok(Measure::History(column, turn)),
            (_, Some(_), Some(turn)) => Err(Fault::new(format!("{name} is kept every tenth turn, so not on {turn}"))),
            (None, None, _) => {
                let victories = VictoryKind::ALL.iter().map(|kind| kind.name());
                let names = MEASURES.iter().map(|(name, _)| *name).chain(["turns", "wars"]).chain(victories);
                Err(Fault::new(format!("unknown measure \"{name}\"")).suggest(name, names))
            }
        }
    }

    fn ends(&self) -> (Option<f64>, Option<f64>) {
        match self.real.zip(self.factor) {
            Some((real, factor)) => (Some(real / factor), Some(real * factor)),
            None => (self.low, self.high),
        }
    }

    /// Refuses a band that no game with this setup could be held against.
    pub fn check(&self, settings: &Settings) -> Result<(), Fault> {
        self.measure()?;
        let name = &self.measure;
        let has_ends = self.low.or(self.high).or(self.below).is_some();
        let is_factor = self.real.is_some() && self.factor.is_some_and(|factor| factor >= 1.0);
        if (self.factor.is_some(), is_factor) != (!has_ends, !has_ends) {
            return Err(Fault::new(format!("the band of {name} has no clear ends"))
                .hint("give low, high or below; or else real and a factor of at least 1"));
        }
        match self.turn {
            Some(turn) if turn < 0 || settings.last_turn.is_some_and(|last| turn >= last) => {
                Err(Fault::new(format!("turn {turn} is not played")).hint("--turns must be above it"))
            }
            Some(_) => MeasuredSeats::Ai.check(settings),
            None => Ok(()),
        }
    }

    pub fn read(&self, games: &[GameRecord]) -> BandResult {
        let mean = |of: fn(&GameRecord) -> f64| stats::mean(&games.iter().map(of).collect::<Vec<_>>());
        let name = capitalised(&self.measure);
        let (about, simulated) = match self.measure() {
            Err(_) => (name, Estimate::default()),
            Ok(Measure::Turns) => ("Mean last turn".into(), mean(|game| game.turns.into())),
            Ok(Measure::Wars) => ("Wars a game".into(), mean(|game| game.wars.len() as f64).map(|it| it.max(0.0))),
            Ok(Measure::Victory(kind)) => {
                let won = games.iter().filter(|game| game.victory.as_deref() == Some(kind.name())).count();
                (format!("{name} victories, %"), stats::share(won, games.len()).map(|share| 100.0 * share))
            }
            Ok(Measure::Techs(turn)) => {
                let known = |player: &PlayerRecord| player.tech_turns.values().filter(|&&on| on <= turn).count();
                ("Techs known".into(), self.of_ais(games, turn, |player| Some(known(player) as f64)))
            }
            Ok(Measure::History(column, turn)) => {
                let sampled = |player: &PlayerRecord| {
                    let row = player.history.turn.iter().position(|&kept| kept == turn)?;
                    column(&player.history).get(row).map(|&value| f64::from(value))
                };
                (name, self.of_ais(games, turn, sampled))
            }
        };
        let Self { turn, real, below, .. } = *self;
        let simulated = simulated.rounded();
        let (low, high) = self.ends();
        let within = simulated.estimate.is_some_and(|figure| {
            low.is_none_or(|low| figure >= low)
                && high.is_none_or(|high| figure <= high)
                && below.is_none_or(|below| figure < below)
        });
        BandResult { measure: self.measure.clone(), about, turn, simulated, real, low, high, below, within }
    }

    /// The median, or the mean, over the AIs that are alive at the end of a turn.
    fn of_ais(&self, games: &[GameRecord], turn: i32, value: impl Fn(&PlayerRecord) -> Option<f64>) -> Estimate {
        let is_alive = |player: &&PlayerRecord| player.eliminated.is_none_or(|end| end > turn);
        let values = |game| MeasuredSeats::Ai.players(game).filter(is_alive).filter_map(&value).collect();
        let by_game: Vec<Vec<f64>> = games.iter().filter(|game| game.turns > turn).map(values).collect();
        if !self.mean {
            return stats::pooled_median(&by_game);
        }
        stats::mean(&by_game.iter().filter_map(|values| stats::mean(values).estimate).collect::<Vec<_>>())
    }
}

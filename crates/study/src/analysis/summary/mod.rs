//! What a batch of games on one ruleset comes to.

mod arrival;
mod bonus;

pub use arrival::{Arrival, Sample};
pub use bonus::BonusShare;

use crate::record::{GameRecord, History};
use crate::setup::MeasuredSeats;
use crate::stats::{self, Estimate};
use crate::text::words::capitalised;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// How many games these figures come from.
    pub sample: usize,
    /// The era at which the games were stopped, if they were.
    pub until: Option<String>,
    pub eras: Vec<Arrival>,
    /// The mean number of turns played.
    pub turns: Estimate,
    /// Empty if the games were stopped at an era.
    pub victories: Vec<VictoryShare>,
    /// The mean number of wars in a game, if the engine tells them.
    pub wars: Estimate,
    pub growth: Vec<Curve>,
    /// Under Vox Populi, the share of the AI's yields that its periodic bonus gave.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub periodic_bonus: Option<bonus::BonusShares>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VictoryShare {
    /// `None` stands for the games that nobody won.
    pub victory: Option<String>,
    pub games: usize,
    pub share: Estimate,
}

impl VictoryShare {
    pub fn label(&self) -> String {
        self.victory.as_deref().map_or("Nobody".into(), capitalised)
    }
}

/// The quartiles of one measure over the living players.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    pub measure: String,
    pub turn: Vec<i32>,
    pub p25: Vec<f64>,
    pub median: Vec<f64>,
    pub p75: Vec<f64>,
}

pub type Column = fn(&History) -> &Vec<i32>;

pub const MEASURES: [(&str, Column); 9] = [
    ("techs", |history| &history.techs),
    ("cities", |history| &history.cities),
    ("population", |history| &history.population),
    ("economy", |history| &history.economy),
    ("production", |history| &history.production),
    ("food", |history| &history.food),
    ("units", |history| &history.units),
    ("power", |history| &history.power),
    ("score", |history| &history.score),
];

impl Summary {
    pub(crate) fn new(sample: Sample, until: Option<&str>) -> Self {
        let Sample { games, experiment, who, .. } = sample;
        let mean = |measure: fn(&GameRecord) -> f64| {
            let values: Vec<f64> = games.iter().map(|game| measure(game)).collect();
            stats::mean(&values).map(|value| value.max(0.0)).rounded()
        };
        Self {
            sample: games.len(),
            until: until.map(Into::into),
            eras: experiment.milestones(games, until).into_iter().map(|era| Arrival::measure(sample, era)).collect(),
            turns: mean(|game| game.turns.into()),
            victories: if until.is_some() { Vec::new() } else { victories(games, &experiment.victories(games)) },
            wars: if experiment.tells_wars(games) { mean(|game| game.wars.len() as f64) } else { Estimate::default() },
            periodic_bonus: bonus::BonusShares::measure(games, &experiment.milestones(games, None)),
            growth: MEASURES.iter().map(|&(measure, column)| curve(games, who, measure, column)).collect(),
        }
    }
}

fn victories(games: &[&GameRecord], allowed: &[String]) -> Vec<VictoryShare> {
    let share = |victory: Option<&str>| {
        let won = games.iter().filter(|game| game.victory.as_deref() == victory).count();
        VictoryShare { victory: victory.map(Into::into), games: won, share: stats::share(won, games.len()).rounded() }
    };
    allowed.iter().map(|kind| Some(kind.as_str())).chain([None]).map(share).collect()
}

fn curve(games: &[&GameRecord], who: MeasuredSeats, measure: &str, column: Column) -> Curve {
    let mut by_turn: BTreeMap<i32, Vec<f64>> = BTreeMap::new();
    for player in games.iter().flat_map(|game| who.players(game)) {
        for (&turn, &value) in player.history.turn.iter().zip(column(&player.history)) {
            by_turn.entry(turn).or_default().push(value.into());
        }
    }
    // The games that last longest are the slow ones, so a curve ends once a quarter of the games have, to avoid that bias.
    let most_are_running = |turn: i32| 4 * games.iter().filter(|game| game.turns > turn).count() >= 3 * games.len();
    let mut curve = Curve { measure: measure.into(), ..Curve::default() };
    for (turn, mut values) in by_turn.into_iter().take_while(|&(turn, _)| most_are_running(turn)) {
        values.sort_by(f64::total_cmp);
        curve.turn.push(turn);
        curve.p25.extend(stats::quantile(&values, 0.25));
        curve.median.extend(stats::quantile(&values, 0.5));
        curve.p75.extend(stats::quantile(&values, 0.75));
    }
    curve
}

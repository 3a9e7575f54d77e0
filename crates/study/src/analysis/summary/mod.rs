//! What a batch of games on one ruleset comes to.

mod arrival;
mod bonus;

pub use arrival::{Arrival, Sample};
pub use bonus::BonusShare;

use crate::record::History;
use crate::stats::{self, Estimate, Histogram};
use crate::text::words::capitalised;
use arrival::ArrivalTally;
use bonus::BonusTally;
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
    /// In one pass over the games.
    pub(crate) fn new(sample: Sample, until: Option<&str>) -> Self {
        let Sample { games, experiment, who, .. } = sample;
        let mut eras: Vec<_> = experiment.milestones(games, until).into_iter().map(ArrivalTally::new).collect();
        let mut bonus = BonusTally::new(experiment.milestones(games, None));
        let mut growth = MEASURES.map(|_| BTreeMap::<i32, Histogram>::new());
        let mut won = BTreeMap::<Option<String>, usize>::new();
        let mut turns: Vec<f64> = Vec::new();
        let mut wars: Vec<f64> = Vec::new();
        for game in games.iter() {
            eras.iter_mut().for_each(|era| era.add(&game, who));
            bonus.add(&game);
            *won.entry(game.victory.clone()).or_default() += 1;
            turns.push(game.turns.into());
            wars.push(game.wars.len() as f64);
            for (by_turn, (_, column)) in growth.iter_mut().zip(MEASURES) {
                let points = who.players(&game).flat_map(|it| it.history.turn.iter().zip(column(&it.history)));
                points.for_each(|(&turn, &value)| by_turn.entry(turn).or_default().add(value));
            }
        }
        let growth =
            MEASURES.iter().zip(growth).map(|((measure, _), by_turn)| curve(measure, by_turn, &turns)).collect();
        let mean = |values: &[f64]| stats::mean(values).map(|value| value.max(0.0)).rounded();
        let victory = |victory: Option<String>| {
            let won = won.get(&victory).copied().unwrap_or(0);
            VictoryShare { victory, games: won, share: stats::share(won, games.len()).rounded() }
        };
        let victories = || experiment.victories(games).into_iter().map(Some).chain([None]).map(victory).collect();
        Self {
            sample: games.len(),
            until: until.map(Into::into),
            eras: eras.into_iter().map(|era| era.finish(sample)).collect(),
            turns: mean(&turns),
            victories: if until.is_some() { Vec::new() } else { victories() },
            wars: if experiment.tells_wars(games) { mean(&wars) } else { Estimate::default() },
            periodic_bonus: bonus.finish(),
            growth,
        }
    }
}

fn curve(measure: &str, by_turn: BTreeMap<i32, Histogram>, lengths: &[f64]) -> Curve {
    // The games that last longest are the slow ones, so a curve ends once a quarter of the games have, to avoid that bias.
    let most_are_running = |turn: i32| 4 * lengths.iter().filter(|&&it| it > turn.into()).count() >= 3 * lengths.len();
    let mut curve = Curve { measure: measure.into(), ..Curve::default() };
    for (turn, values) in by_turn.into_iter().take_while(|&(turn, _)| most_are_running(turn)) {
        curve.turn.push(turn);
        curve.p25.extend(values.quantile(0.25));
        curve.median.extend(values.quantile(0.5));
        curve.p75.extend(values.quantile(0.75));
    }
    curve
}

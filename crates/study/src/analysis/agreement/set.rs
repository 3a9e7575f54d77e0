//! The pace, the empires and the endings of one set-up.

use super::arrival::{median, median_arrival};
use crate::experiment::ArrivalError;
use crate::record::{GameRecord, History, PlayerRecord};
use crate::stats::{self, Confidence};
use crate::text::words::{capitalised, title};
use regent_game::VictoryKind;
use regent_rules::source::Kind;
use regent_rules::{Id, Ruleset, Source};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const PACE_TOLERANCE: f64 = 0.06;
const SIZE_TOLERANCE: f64 = 0.15;
const HOLDINGS_FACTOR: f64 = 1.5;
const HOLDINGS_TURN: i32 = 240;

/// Only whole games have the fields from `last_turn` on.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RealSet {
    pub name: String,
    /// Whether the fit of the AI's weights has seen it.
    pub fitted: bool,
    pub games: usize,
    pub flags: String,
    arrivals: BTreeMap<String, f64>,
    sizes: Vec<Sizes>,
    last_turn: Option<f64>,
    /// The mean, and its standard error.
    wars: Option<(f64, f64)>,
    victories: Option<BTreeMap<String, usize>>,
    #[serde(default)]
    holdings: BTreeMap<String, f64>,
}

/// The median living player.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sizes {
    turn: i32,
    cities: f64,
    population: f64,
    units: f64,
    production: f64,
    economy: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Arrival,
    LastTurn,
    Size,
    Victory,
    Wars,
    Holding,
}

#[derive(Clone, Debug, Serialize)]
pub struct Figure {
    pub topic: Topic,
    pub about: String,
    pub turn: Option<i32>,
    /// `None` if the games did not get there.
    pub simulated: Option<f64>,
    pub real: f64,
    pub low: f64,
    pub high: f64,
    pub within: bool,
}

impl Figure {
    fn new(topic: Topic, about: String, simulated: Option<f64>, real: f64, ends: [f64; 2]) -> Self {
        let [low, high] = ends.map(stats::rounded);
        let simulated = simulated.map(stats::rounded);
        let within = simulated.is_some_and(|figure| (low..=high).contains(&figure));
        Self { topic, about, turn: None, simulated, real: stats::rounded(real), low, high, within }
    }

    fn near(topic: Topic, about: String, simulated: Option<f64>, real: f64, tolerance: f64) -> Self {
        Self::new(topic, about, simulated, real, [-1.0, 1.0].map(|side| real + side * tolerance * real.abs()))
    }

    /// By how many percent the simulated figure is the greater.
    pub fn error(&self) -> Option<f64> {
        self.simulated.filter(|_| self.real != 0.0).map(|figure| 100.0 * (figure / self.real - 1.0))
    }
}

/// Over the arrivals that both games reached.
pub fn arrival_error<'f>(figures: impl Iterator<Item = &'f Figure>) -> Option<ArrivalError> {
    let arrivals = figures.filter(|figure| figure.topic == Topic::Arrival);
    let errors: Vec<f64> = arrivals.filter_map(Figure::error).map(f64::abs).collect();
    Some(ArrivalError {
        typical_percent: stats::rounded(median(errors.iter().copied())?),
        worst_percent: stats::rounded(errors.into_iter().fold(0.0, f64::max)),
    })
}

impl RealSet {
    /// The games' records must have their holdings.
    pub fn figures(&self, games: &[GameRecord], source: &Source, rules: &Ruleset) -> Vec<Figure> {
        let sizes = self.sizes.iter().flat_map(|sizes| sizes.figures(games));
        self.pace(games)
            .into_iter()
            .chain(sizes)
            .chain(self.endings(games))
            .chain(self.held(games, source, rules))
            .collect()
    }

    fn pace(&self, games: &[GameRecord]) -> Vec<Figure> {
        let arrival = |(era, &real): (&String, &f64)| {
            let about = format!("{} arrival", title(era));
            Figure::near(Topic::Arrival, about, median_arrival(games, era), real, PACE_TOLERANCE)
        };
        let mut figures: Vec<Figure> = self.arrivals.iter().map(arrival).collect();
        figures.sort_by(|a, b| a.real.total_cmp(&b.real));
        let last = median(games.iter().map(|game| game.turns.into()));
        figures.extend(
            self.last_turn.map(|real| Figure::near(Topic::LastTurn, "Last turn".into(), last, real, PACE_TOLERANCE)),
        );
        figures
    }

    /// Each is held against the 95% interval of the real games.
    fn endings(&self, games: &[GameRecord]) -> Vec<Figure> {
        let share = |kind: &VictoryKind| {
            let real = self.victories.as_ref()?.get(kind.name()).copied().unwrap_or(0);
            let real = stats::share(real, self.games).map(|share| 100.0 * share);
            let won = games.iter().filter(|game| game.victory.as_deref() == Some(kind.name())).count();
            let simulated = stats::share(won, games.len()).estimate.map(|share| 100.0 * share);
            let about = format!("{} victories, %", capitalised(kind.name()));
            Some(Figure::new(Topic::Victory, about, simulated, real.estimate?, [real.low?, real.high?]))
        };
        let wars = self.wars.zip(Confidence::FIXED.errors(self.games)).map(|((real, error), errors)| {
            let simulated = stats::mean(&games.iter().map(|game| game.wars.len() as f64).collect::<Vec<_>>());
            let ends = [real - errors * error, real + errors * error];
            Figure::new(Topic::Wars, "Wars a game".into(), simulated.estimate, real, ends)
        });
        VictoryKind::ALL.iter().filter_map(share).chain(wars).collect()
    }

    fn held(&self, games: &[GameRecord], source: &Source, rules: &Ruleset) -> Vec<Figure> {
        let figure = |(name, &real): (&String, &f64)| {
            // Regent's records count buildings by type, and the real game's by class.
            let members: Vec<&String> = match source.position(name) {
                Some((Kind::BuildingClass, class)) => {
                    rules.buildings.values().filter(|it| it.class.index() == class).map(|it| &it.name).collect()
                }
                _ => vec![name],
            };
            let living = players(games).filter_map(|player| player.holdings.get(&HOLDINGS_TURN));
            let counts = living.map(|held| members.iter().filter_map(|&it| held.get(it)).sum::<i32>().into());
            let simulated = stats::mean(&counts.collect::<Vec<f64>>()).estimate;
            let ends = [real / HOLDINGS_FACTOR, real * HOLDINGS_FACTOR];
            Figure { turn: Some(HOLDINGS_TURN), ..Figure::new(Topic::Holding, title(name), simulated, real, ends) }
        };
        let mut figures: Vec<Figure> = self.holdings.iter().map(figure).collect();
        figures.sort_by(|a, b| b.real.total_cmp(&a.real));
        figures
    }
}

impl Sizes {
    fn figures(&self, games: &[GameRecord]) -> [Figure; 5] {
        let figure = |about: &str, real, column: fn(&History) -> &Vec<i32>| {
            let simulated = median(players(games).filter_map(|player| player.history.at(self.turn, column)));
            Figure { turn: Some(self.turn), ..Figure::near(Topic::Size, about.into(), simulated, real, SIZE_TOLERANCE) }
        };
        [
            figure("Cities", self.cities, |history| &history.cities),
            figure("Population", self.population, |history| &history.population),
            figure("Units", self.units, |history| &history.units),
            figure("Production", self.production, |history| &history.production),
            figure("Economy", self.economy, |history| &history.economy),
        ]
    }
}

fn players(games: &[GameRecord]) -> impl Iterator<Item = &PlayerRecord> {
    games.iter().flat_map(|game| &game.players)
}

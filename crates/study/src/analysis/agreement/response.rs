//! How games answer an edit.
//!
//! A *shift* is 100 times the mean, over the seeds that both sides played, of the logarithm of edited over unedited.

use super::arrival::median_arrival;
use crate::record::{GameRecord, History, PlayerRecord};
use crate::stats;
use regent_rules::Ruleset;
use serde::{Deserialize, Serialize};

const TURN: i32 = 180;
const ERA: &str = "ERA_CLASSICAL";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RealEdit {
    pub name: String,
    /// Whether the fit of the AI's weights has seen it.
    pub fitted: bool,
    /// The pairs of games.
    pub games: usize,
    pub flags: String,
    /// Whether it was chosen after the first ten, and played only once the AI was settled.
    pub further: bool,
    shifts: Shifts,
}

/// Each with its standard error.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Shifts {
    classical: (f64, f64),
    tech_costs: (f64, f64),
    population: (f64, f64),
    cities: (f64, f64),
    units: (f64, f64),
}

#[derive(Clone, Debug, Serialize)]
pub struct Response {
    pub measure: &'static str,
    pub about: &'static str,
    /// `None` if no pair of games got that far.
    pub simulated: Option<f64>,
    pub real: f64,
    pub real_error: f64,
    pub agrees: bool,
}

impl Response {
    /// It agrees within two standard errors, plus 15% of the real shift or 2, whichever is more.
    fn new(measure: &'static str, about: &'static str, simulated: Option<f64>, (real, real_error): (f64, f64)) -> Self {
        let margin = 2.0 * real_error + (0.15 * real.abs()).max(2.0);
        let agrees = simulated.is_some_and(|shift| (shift - real).abs() <= margin);
        Self { measure, about, simulated: simulated.map(stats::rounded), real, real_error, agrees }
    }
}

impl RealEdit {
    /// Techs are weighed by their costs in `unedited` on both sides.
    pub fn responses(&self, edited: &[GameRecord], base: &[GameRecord], unedited: &Ruleset) -> Vec<Response> {
        let shift = |measure: &dyn Fn(&GameRecord) -> f64| {
            let pairs = edited.iter().filter_map(|game| Some((game, base.iter().find(|it| it.seed == game.seed)?)));
            // A game that ended before the turn has no totals.
            let logs = pairs.map(|(new, old)| 100.0 * (measure(new) / measure(old)).ln()).filter(|it| it.is_finite());
            stats::mean(&logs.collect::<Vec<_>>()).estimate
        };
        let total = |column: fn(&History) -> &Vec<i32>| {
            shift(&|game| game.players.iter().filter_map(|player| player.history.at(TURN, column)).sum())
        };
        let arrival = shift(&|game| median_arrival(std::slice::from_ref(game), ERA).unwrap_or(game.turns.into()));
        let techs = shift(&|game| game.players.iter().map(|player| tech_costs(player, unedited)).sum());
        let real = &self.shifts;
        vec![
            Response::new("classical", "Classical arrival", arrival, real.classical),
            Response::new("tech_costs", "Techs' costs", techs, real.tech_costs),
            Response::new("population", "Population", total(|history| &history.population), real.population),
            Response::new("cities", "Cities", total(|history| &history.cities), real.cities),
            Response::new("units", "Units", total(|history| &history.units), real.units),
        ]
    }
}

fn tech_costs(player: &PlayerRecord, rules: &Ruleset) -> f64 {
    let lives = player.history.turn.contains(&TURN);
    let known =
        rules.techs.values().filter(|tech| lives && player.tech_turns.get(&tech.name).is_some_and(|&on| on <= TURN));
    known.map(|tech| f64::from(tech.cost)).sum()
}

//! What a calibration found, as `result.json` gives it.

use super::side_effects::SideEffect;
use crate::analysis::summary::Summary;
use crate::run::Round;
use crate::stats::Estimate;
use crate::text::words::{change, title};
use regent_rules::source::Edit;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calibration {
    pub confirmed: bool,
    pub ending: Ending,
    /// In percent of each target.
    pub tolerance: f64,
    pub build_share: f64,
    pub targets: Vec<TargetResult>,
    /// The confirmed edits, or else those that came nearest.
    pub edits: Vec<Edit>,
    /// Empty if there is no edit, if no game was left for them, or under a real engine.
    #[serde(default)]
    pub side_effects: Vec<SideEffect>,
    #[serde(default)]
    pub cost_curve: Vec<TechCost>,
    /// Where there is no forecast, the command that would give an answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub instead: Option<String>,
    /// Where real games confirm a simulation: the games that it played. The side effects are then its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub simulated_games: Option<u64>,
    pub rounds: Vec<Round>,
    /// The games on the unchanged rules.
    pub before: Summary,
}

/// One point of the cost curve, which runs era by era from the cheapest tech to the dearest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TechCost {
    pub tech: String,
    pub era: String,
    pub before: i32,
    pub after: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Confirmed,
    Unreachable,
    BudgetSpent,
    /// A simulation of these rules says nothing of the real game.
    NoForecast,
}

impl Ending {
    pub fn headline(self) -> &'static str {
        match self {
            Self::Confirmed => "Confirmed",
            Self::Unreachable => "Out of reach",
            Self::BudgetSpent => "Not confirmed",
            Self::NoForecast => "No forecast",
        }
    }
}

/// One target, and how near the edits came.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TargetResult {
    pub era: String,
    pub target: f64,
    pub target_date: String,
    pub before: Estimate,
    pub after: Estimate,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub simulated: Option<SimulatedArrival>,
    /// By how many percent the arrival after the edits is late.
    pub miss: Option<f64>,
    /// Whether the whole interval after the edits lies inside the tolerance.
    pub within: bool,
    /// Why the target cannot be reached, if it cannot.
    pub why: Option<String>,
    /// What would reach it then.
    #[serde(default)]
    pub instead: Option<String>,
    pub lever: LeverMove,
}

/// What the simulation makes of the costs that real games were played on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SimulatedArrival {
    pub before: Estimate,
    pub after: Estimate,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LeverMove {
    /// What the costs in the middle of its techs were multiplied by, before rounding.
    pub factor: f64,
    pub build_factor: f64,
    /// The fitted power with which the arrival follows those costs.
    pub exponent: f64,
    pub techs: Vec<String>,
    pub builds: Vec<String>,
}

impl Calibration {
    pub(crate) fn without_forecast(tolerance: f64, build_share: f64) -> Self {
        Self {
            confirmed: false,
            ending: Ending::NoForecast,
            tolerance,
            build_share,
            targets: Vec::new(),
            edits: Vec::new(),
            side_effects: Vec::new(),
            cost_curve: Vec::new(),
            instead: None,
            simulated_games: None,
            rounds: Vec::new(),
            before: Summary::default(),
        }
    }

    pub const SIMULATED_HEADINGS: [&str; 5] =
        ["Era", "Simulated before", "Real before", "Simulated after", "Real after"];

    /// Empty unless real games confirmed a simulation.
    pub fn simulated_beside_real(&self) -> Vec<[String; 5]> {
        let row = |target: &TargetResult| {
            let SimulatedArrival { before, after } = target.simulated?;
            let [a, b, c, d] = [before, target.before, after, target.after].map(|turn| turn.to_string());
            Some([title(&target.era), a, b, c, d])
        };
        self.targets.iter().filter_map(row).collect()
    }

    /// From the least to the most that the edits change the techs that lead to a target.
    pub fn change_of_techs(&self, aim: &TargetResult) -> String {
        let own = self.cost_curve.iter().filter(|cost| aim.lever.techs.contains(&cost.tech));
        let factors = own.map(|cost| f64::from(cost.after) / f64::from(cost.before));
        let percent = |factor: f64| format!("{:+.0}%", (factor - 1.0) * 100.0);
        match factors.clone().reduce(f64::min).zip(factors.reduce(f64::max)) {
            Some((least, most)) if least < most => format!("{} to {}", percent(least), percent(most)),
            Some((only, _)) => change(only),
            None => change(aim.lever.factor),
        }
    }

    /// The answer in one sentence. `confirming_games` are those played on the edits.
    pub fn verdict(&self, confirming_games: usize) -> String {
        const NO_PATCH: &str = "A simulation can confirm nothing here, so there is no patch.";
        let tolerance = self.tolerance;
        let edits = self.edits.len();
        let subject = if self.targets.len() == 1 { "the era arrives" } else { "every era arrives" };
        let on_target = format!("{subject} within {tolerance}% of its target in {confirming_games} fresh games");
        match (self.ending, edits) {
            (Ending::Confirmed, 0) => format!("No edit is needed: {on_target}."),
            (Ending::Confirmed, 1) => format!("With one cost edited, {on_target}."),
            (Ending::Confirmed, _) => format!("With {edits} costs edited, {on_target}."),
            (Ending::Unreachable, 0) => {
                "No costs that keep the tree's shape reach every target, and no edit came nearer.".into()
            }
            (Ending::Unreachable, _) => {
                "No costs that keep the tree's shape reach every target. The patch holds the nearest.".into()
            }
            (Ending::NoForecast, _) if self.instead.is_none() => NO_PATCH.into(),
            (Ending::NoForecast, _) => {
                format!("{NO_PATCH} Real games can: play one, and give its log or a table of its arrivals.")
            }
            (Ending::BudgetSpent, _) => format!(
                "The games ran out before each arrival was shown to be within {tolerance}% of its target. \
                 The same command with more --games goes on from here."
            ),
        }
    }
}

//! What a calibration is asked for.

use super::target_text::{Due, TargetText};
use crate::setup::dates::{dated_turn, opening_formulas};
use crate::setup::{MeasuredSeats, era_to_reach};
use crate::stats::Estimate;
use regent_game::Settings;
use regent_rules::formula::Formulas;
use regent_rules::{Fault, Id, Ruleset};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    /// In the order of the eras.
    pub targets: Vec<Target>,
    /// In percent of each target.
    pub tolerance: f64,
    /// How much of a change in tech costs the production costs take, from 0 to 1.
    pub build_share: f64,
    pub who: MeasuredSeats,
    /// For a real engine, the keys that move for each target in turn, with commas between those of one target.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub knobs: Vec<String>,
    /// Whether a simulation leads the real games of the search.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_guided: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub era: String,
    pub turn: f64,
}

impl Goal {
    /// Whether the whole interval of an arrival lies inside the tolerance of one of the targets.
    pub(crate) fn is_hit(&self, target: usize, arrival: Estimate) -> bool {
        let turn = self.targets[target].turn;
        let tolerance = self.tolerance / 100.0;
        arrival.lies_within(turn * (1.0 - tolerance), turn * (1.0 + tolerance))
    }
}

impl Target {
    /// Checks the targets, which may be given in any order, and sorts them by era.
    pub fn list(given: &[TargetText], rules: &Ruleset, settings: &Settings) -> Result<Vec<Self>, Fault> {
        let formulas = opening_formulas(rules, settings.scale);
        Self::dated(given, Some(formulas.game_length()), Some(&formulas), |name| {
            era_to_reach(rules, settings, name).map(|era| (Some(era.index()), rules.eras[era].name.clone()))
        })
    }

    /// The same for any milestones. `find` gives one's place in their order, if that is known, and its full name.
    pub fn named(
        given: &[TargetText],
        length: Option<i32>,
        find: impl Fn(&str) -> Result<(Option<usize>, String), Fault>,
    ) -> Result<Vec<Self>, Fault> {
        Self::dated(given, length, None, find)
    }

    fn dated(
        given: &[TargetText],
        length: Option<i32>,
        calendar: Option<&Formulas>,
        find: impl Fn(&str) -> Result<(Option<usize>, String), Fault>,
    ) -> Result<Vec<Self>, Fault> {
        let turn = |due| match due {
            Due::Turn(turn) => Ok(turn),
            Due::Year(year) => dated_turn(calendar, year).map(f64::from),
        };
        let mut targets = Vec::new();
        for text in given {
            let parsed = text.parse(length).and_then(|(name, due)| Ok((find(name)?, turn(due)?)));
            let ((order, era), turn) = parsed.map_err(|fault| fault.at(text.place.clone()))?;
            if targets.iter().any(|(_, other, _): &(_, Self, _)| other.era == era) {
                return Err(Fault::new(format!("{era} has two targets"))
                    .hint("keep one of them")
                    .at(text.place.clone()));
            }
            targets.push((order, Self { era, turn }, &text.place));
        }
        targets.sort_by_key(|(order, target, _)| (*order, target.turn as i64));
        for ((_, earlier, _), (_, later, place)) in targets.iter().zip(targets.iter().skip(1)) {
            if later.turn <= earlier.turn {
                let cause = format!(
                    "the targets are out of order: {} (turn {}) must come after {} (turn {})",
                    later.era, later.turn, earlier.era, earlier.turn
                );
                return Err(Fault::new(cause).hint("give a later era a later turn").at((*place).clone()));
            }
        }
        if targets.is_empty() {
            return Err(Fault::new("there is no target").hint("give --target ERA=TURN or --targets FILE"));
        }
        Ok(targets.into_iter().map(|(_, target, _)| target).collect())
    }
}

//! How many turns each speed is to have.

use super::arithmetic::formulas;
use super::typed;
use crate::setup::dates::MOST_TURNS;
use regent_rules::pacing::turn_at;
use regent_rules::{Fault, Ruleset, SpeedId, Table};

/// The name of Caveman2Cosmos's published checkpoints and speeds.
pub const BUILT_IN: &str = "c2c";
const BUILT_IN_SPEEDS: &str = include_str!("c2c-speeds.csv");

/// Each of `options` is `SPEED=TURNS`, the built-in set's name, or the turns of `reference`, which the others follow in proportion.
pub fn lengths(rules: &Ruleset, reference: SpeedId, options: &[String]) -> Result<Table<SpeedId, i32>, Fault> {
    let own: Table<SpeedId, i32> = rules.speeds.ids().map(|speed| formulas(rules, speed).game_length()).collect();
    let mut lengths = own.clone();
    for given in options {
        if let Some((speed, turns)) = given.split_once('=') {
            lengths[rules.speeds.find(speed.trim())?] = typed::turn(turns)?;
        } else if given == BUILT_IN {
            for cells in BUILT_IN_SPEEDS.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>()) {
                if let Ok(speed) = rules.speeds.find(cells[0]) {
                    lengths[speed] = typed::turn(cells[2])?;
                }
            }
        } else {
            let factor = f64::from(typed::turn(given)?) / f64::from(own[reference]);
            lengths = own.map(|&turns| turn_at(factor, turns));
        }
    }
    match lengths.ids().map(|speed| (speed, lengths[speed])).find(|(_, turns)| !(1..=MOST_TURNS).contains(turns)) {
        Some((speed, turns)) => {
            Err(Fault::new(format!("{} would have {turns} turns, not 1 to {MOST_TURNS}", rules.speeds[speed].name)))
        }
        None => Ok(lengths),
    }
}

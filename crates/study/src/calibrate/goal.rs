//! What a calibration is asked for.

use crate::{Who, era_to_reach};
use regent_formats::store;
use regent_game::Settings;
use regent_rules::{EraId, Fault, Place, Ruleset};
use serde::{Deserialize, Serialize};
use std::path::Path;

const MOST_TURNS: f64 = 1e6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    /// In the order of the eras.
    pub targets: Vec<Target>,
    /// In percent of each target.
    pub tolerance: f64,
    /// How much of a change in tech costs the production costs take, from 0 to 1.
    pub build_share: f64,
    pub who: Who,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub era: String,
    pub turn: f64,
}

/// `ERA=TURN` as it was given, and where.
#[derive(Clone, Debug)]
pub struct TargetText {
    text: String,
    place: Place,
}

impl TargetText {
    pub fn flag(text: &str) -> Self {
        Self { text: text.into(), place: Place { file: "--target".into(), line: None } }
    }

    pub fn from_calendar(Target { era, turn }: &Target) -> Self {
        Self { text: format!("{era}={turn}"), place: Place { file: "--targets calendar".into(), line: None } }
    }

    /// One target a line, as `ERA=TURN` or as the CSV row `ERA,TURN`. A `#` starts a comment.
    pub fn file(path: &Path) -> Result<Vec<Self>, Fault> {
        const HEADERS: [&str; 2] = ["era,turn", "[targets]"];
        let bytes = std::fs::read(path).map_err(|error| store::unreadable(path, error))?;
        let text = String::from_utf8_lossy(&bytes).replace(['\u{feff}', '"'], "");
        let lines = (1..).zip(text.lines()).map(|(number, line)| Self {
            text: line.split('#').next().unwrap_or_default().trim().into(),
            place: Place { file: path.display().to_string(), line: Some(number) },
        });
        let is_header = |text: &str| HEADERS.contains(&&*text.to_lowercase().replace(' ', ""));
        let targets: Vec<Self> = lines.filter(|line| !line.text.is_empty() && !is_header(&line.text)).collect();
        if targets.is_empty() {
            return Err(Fault::new("holds no target")
                .in_file(path.display(), None)
                .hint("write ERA=TURN on each line"));
        }
        Ok(targets)
    }

    fn parse(&self, rules: &Ruleset, settings: &Settings) -> Result<(EraId, f64), Fault> {
        let not_a_target = || Fault::new(format!("\"{}\" is not a target", self.text)).hint("write ERA=TURN");
        let (era, turn) = self.text.split_once(['=', ',']).ok_or_else(not_a_target)?;
        let (era, turn) = (era_to_reach(rules, settings, era.trim())?, turn.trim());
        let valid = turn.parse().ok().filter(|turn| (1.0..=MOST_TURNS).contains(turn));
        Ok((era, valid.ok_or_else(|| Fault::new(format!("\"{turn}\" is not a turn from 1 to {MOST_TURNS}")))?))
    }
}

impl Target {
    /// Checks the targets, which may be given in any order, and sorts them by era.
    pub fn list(given: &[TargetText], rules: &Ruleset, settings: &Settings) -> Result<Vec<Self>, Fault> {
        let mut targets = Vec::new();
        for text in given {
            let (era, turn) = text.parse(rules, settings).map_err(|fault| fault.at(text.place.clone()))?;
            targets.push((era, Self { era: rules.eras[era].name.clone(), turn }, &text.place));
        }
        targets.sort_by_key(|&(era, ..)| era);
        for ((_, earlier, _), (_, later, place)) in targets.iter().zip(targets.iter().skip(1)) {
            let cause = if earlier.era == later.era {
                format!("{} has two targets", later.era)
            } else if later.turn <= earlier.turn {
                let (earlier_era, later_era) = (&earlier.era, &later.era);
                format!(
                    "the targets are out of order: {later_era} (turn {}) must come after {earlier_era} (turn {})",
                    later.turn, earlier.turn
                )
            } else {
                continue;
            };
            return Err(Fault::new(cause).at((*place).clone()));
        }
        if targets.is_empty() {
            return Err(Fault::new("there is no target").hint("give --target ERA=TURN or --targets FILE"));
        }
        Ok(targets.into_iter().map(|(_, target, _)| target).collect())
    }
}

//! What a calibration is asked for.

use crate::stats::rounded;
use crate::{Who, era_to_reach};
use regent_formats::store;
use regent_game::Settings;
use regent_rules::formula::{Role, Terms};
use regent_rules::{Fault, Id, Place, Ruleset};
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
    /// For a real engine, the keys that move for each target in turn, with commas between those of one target.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub knobs: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub era: String,
    pub turn: f64,
}

/// `ERA=TURN` as it was given, and where.
#[derive(Clone, Debug)]
pub struct TargetText {
    pub(crate) text: String,
    pub(crate) place: Place,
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

    /// The milestone as it was given, and the turn, which may be a percentage of the game's `length`.
    fn parse(&self, length: Option<i32>) -> Result<(&str, f64), Fault> {
        let not_a_target = || Fault::new(format!("\"{}\" is not a target", self.text)).hint("write ERA=TURN");
        let (era, turn) = self.text.split_once(['=', ',']).ok_or_else(not_a_target)?;
        let turn = turn.trim();
        let number = match turn.strip_suffix('%').zip(length) {
            Some((share, length)) => share.parse().ok().map(|share: f64| rounded(share * f64::from(length) / 100.0)),
            None => turn.parse().ok(),
        };
        let valid = number.filter(|turn| (1.0..=MOST_TURNS).contains(turn));
        Ok((era.trim(), valid.ok_or_else(|| Fault::new(format!("\"{turn}\" is not a turn from 1 to {MOST_TURNS}")))?))
    }
}

impl Target {
    /// Checks the targets, which may be given in any order, and sorts them by era.
    pub fn list(given: &[TargetText], rules: &Ruleset, settings: &Settings) -> Result<Vec<Self>, Fault> {
        let length = Terms::new(rules, settings.scale, Role::Human, settings.scale.start_era).game_length();
        Self::named(given, Some(length), |name| {
            era_to_reach(rules, settings, name).map(|era| (Some(era.index()), rules.eras[era].name.clone()))
        })
    }

    /// The same for any milestones. `find` gives one's place in their order, if that is known, and its full name.
    pub fn named(
        given: &[TargetText],
        length: Option<i32>,
        find: impl Fn(&str) -> Result<(Option<usize>, String), Fault>,
    ) -> Result<Vec<Self>, Fault> {
        let mut targets = Vec::new();
        for text in given {
            let parsed = text.parse(length).and_then(|(name, turn)| Ok((find(name)?, turn)));
            let ((order, era), turn) = parsed.map_err(|fault| fault.at(text.place.clone()))?;
            if targets.iter().any(|(_, other, _): &(_, Self, _)| other.era == era) {
                return Err(Fault::new(format!("{era} has two targets")).at(text.place.clone()));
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
                return Err(Fault::new(cause).at((*place).clone()));
            }
        }
        if targets.is_empty() {
            return Err(Fault::new("there is no target").hint("give --target ERA=TURN or --targets FILE"));
        }
        Ok(targets.into_iter().map(|(_, target, _)| target).collect())
    }
}

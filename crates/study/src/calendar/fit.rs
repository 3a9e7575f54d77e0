//! Calendar rows that pass through the checkpoints.
//!
//! Turns are rounded from the game's start, so the rows sum to its length. Each step aims from the date that was really
//! reached, so errors do not add up.

use super::checkpoints::{Checkpoint, Plan};
use regent_formats::edit::RowsEdit;
use regent_rules::formula::Tick;
use regent_rules::pacing::turn_at;
use regent_rules::source::Profile;
use regent_rules::source::{DEFINES, Edit};
use regent_rules::{CalendarSpan, Fault, Ruleset, SpeedId};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Steps {
    pub whole_years: bool,
    /// Two rows where one would miss its year.
    pub exact: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Fit {
    /// What steps and errors count: `day` or `month`.
    pub unit: &'static str,
    #[serde(flatten)]
    pub steps: Steps,
    pub speeds: Vec<FittedSpeed>,
    /// A new `START_YEAR`, if the checkpoints give one.
    pub edits: Vec<Edit>,
    #[serde(skip)]
    pub rows: Vec<RowsEdit>,
}

#[derive(Clone, Debug, Serialize)]
pub struct FittedSpeed {
    pub speed: String,
    pub turns: i32,
    pub old_turns: i32,
    pub rows: Vec<FittedRow>,
}

#[derive(Clone, Debug, Serialize)]
pub struct FittedRow {
    pub row: usize,
    pub era: Option<String>,
    pub turns: i32,
    pub step: i32,
    pub days_per_turn: i64,
    pub end_turn: i32,
    /// The first row of an exact pair has no year of its own.
    pub target_year: Option<i32>,
    /// By how much the row's end is late.
    pub error: i64,
    pub error_days: i64,
    /// Whether even the smallest step is too long.
    pub floored: bool,
}

impl Fit {
    /// Of its `result.json` and its `summary.csv`.
    pub const FORMAT: u32 = 1;

    pub fn new(rules: &Ruleset, plan: &Plan, speeds: &[SpeedId], steps: Steps) -> Result<Self, Fault> {
        if rules.profile == Profile::Civ3 {
            let fault = Fault::new("a Civ3 calendar has seven fixed segments, which Regent does not fit");
            return Err(
                fault.hint("try values with --set GAME_Normal.segment_steps=..., or fit the costs with calibrate")
            );
        }
        plan.check_shares()?;
        plan.check_years()?;
        let tick = Tick::of(rules);
        let old = rules.defines.start_year;
        let new = plan.start_year;
        let edits = (old != new).then(|| Edit { key: format!("{DEFINES}.START_YEAR"), old, new });
        let mut fit =
            Self { unit: tick.name(), steps, speeds: Vec::new(), edits: Vec::from_iter(edits), rows: Vec::new() };
        for &id in speeds {
            let speed = &rules.speeds[id];
            let turns = plan.lengths[id];
            if speed.follows_eras {
                let fault = Fault::new(format!("{} has no rows to fit: its calendar follows the eras", speed.name));
                return Err(fault.hint("give each era the iNormalTurns and the iEndYear that you want"));
            }
            let rows = rows(plan, &speed.name, turns, tick, steps)?;
            let spans: Vec<CalendarSpan> = rows.iter().map(|row| tick.span(row.step, row.turns)).collect();
            fit.rows.push(RowsEdit { speed: speed.name.clone(), rows: spans });
            let old_turns = speed.calendar.iter().map(|span| span.turns).sum();
            fit.speeds.push(FittedSpeed { speed: speed.name.clone(), turns, old_turns, rows });
        }
        Ok(fit)
    }

    pub fn warnings(&self) -> Vec<Fault> {
        let least = if self.steps.whole_years { "year" } else { self.unit };
        let rows = self.speeds.iter().flat_map(|speed| speed.rows.iter().map(move |row| (&speed.speed, row)));
        let floored = rows.filter(|(_, row)| row.floored).map(|(speed, FittedRow { row, turns, error, .. })| {
            let unit = self.unit;
            Fault::new(format!(
                "{speed}, row {row}: {turns} turns of the least step, a {least}, end {error} {unit}s late"
            ))
        });
        let resized =
            self.speeds.iter().any(|speed| speed.turns != speed.old_turns).then(|| {
                Fault::new("a new length leaves the costs as they are").hint("regent calibrate fits them to it")
            });
        floored.chain(resized).collect()
    }
}

fn rows(plan: &Plan, speed: &str, length: i32, tick: Tick, steps: Steps) -> Result<Vec<FittedRow>, Fault> {
    let grain = if steps.whole_years { tick.per_year() } else { 1 };
    let in_days = |ticks: i64| ticks * (Tick::Day.per_year() / tick.per_year());
    let mut rows = Vec::new();
    let mut turn = 0;
    let mut reached = 0;
    for checkpoint @ Checkpoint { era, year, .. } in &plan.checkpoints {
        let turns = i64::from(turn_at(checkpoint.share, length) - turn);
        if turns < 1 {
            let fault = checkpoint.fault(format!("{speed} has no turn left for {}", checkpoint.name()));
            return Err(fault.hint("give a longer game with --length, or fewer checkpoints"));
        }
        let target = (i64::from(*year) - i64::from(plan.start_year)) * tick.per_year();
        let gap = (target - reached) / grain;
        let rounded = (2 * gap + turns).div_euclid(2 * turns);
        let rest = gap % turns;
        let parts = match steps.exact && gap > turns && rest != 0 {
            true => vec![(rest, gap / turns + 1), (turns - rest, gap / turns)],
            false => vec![(turns, rounded.max(1))],
        };
        for (index, &(part_turns, step)) in parts.iter().enumerate() {
            reached += part_turns * step * grain;
            turn += part_turns as i32;
            // The games keep a step, and the days or months since the start, in 32 bits.
            let most = if tick == Tick::Day { u32::MAX.into() } else { i64::from(i32::MAX) };
            let too_long = || checkpoint.fault(format!("{speed} cannot count the {}s to year {year}", tick.name()));
            let step = i32::try_from(step * grain).ok().filter(|_| reached <= most).ok_or_else(too_long)?;
            let is_last = index + 1 == parts.len();
            let error = if is_last { reached - target } else { 0 };
            rows.push(FittedRow {
                row: rows.len() + 1,
                era: era.clone(),
                turns: part_turns as i32,
                step,
                days_per_turn: in_days(step.into()),
                end_turn: turn,
                target_year: is_last.then_some(*year),
                error,
                error_days: in_days(error),
                floored: rounded < 1 || (steps.exact && gap < turns),
            });
        }
    }
    Ok(rows)
}

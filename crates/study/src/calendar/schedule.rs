//! A speed's calendar as it is, held against the checkpoints.

use super::arithmetic::{formulas, in_percent};
use super::checkpoints::{Basis, Checkpoint, Plan};
use crate::experiment::Target;
use crate::setup::dates::turn_of_year;
use regent_game::{GameOption, Settings};
use regent_rules::formula::Formulas;
use regent_rules::pacing::turn_at;
use regent_rules::{Fault, Ruleset, SpeedId};
use serde::Serialize;

/// An arrival passes within this many percent of its target, the ends included.
const MARGIN: i64 = 10;

#[derive(Clone, Debug, Serialize)]
pub struct Schedule {
    pub speed: String,
    pub turns: i32,
    pub targets: Vec<Milestone>,
    /// The last turn of each of the calendar's rows.
    pub rows: Vec<TurnDate>,
    /// The turns that were asked for.
    pub dates: Vec<TurnDate>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Milestone {
    pub era: Option<String>,
    pub target_turn: i32,
    pub low: i64,
    pub high: i64,
    pub target_year: i32,
    /// The date on the target turn, and by how many years it is late. A year that was read off the calendar has no miss.
    pub date: String,
    pub year: i32,
    pub miss_years: Option<i64>,
    /// The turn nearest to the target year, if the calendar gets there, and by how many percent it is late.
    pub year_turn: Option<i32>,
    pub miss_pct: Option<f64>,
    pub within: Option<bool>,
}

#[derive(Clone, Debug, Serialize)]
pub struct TurnDate {
    pub turn: i32,
    pub date: String,
    pub year: i32,
    /// Both from 1.
    pub month: i32,
    pub day: i32,
    /// The days or months from the start, with the last step going on past the end.
    pub tick: i64,
    pub past_end: bool,
    /// The date that the last step would reach, where the game looks up another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub running_date: Option<String>,
}

impl TurnDate {
    fn new(formulas: &Formulas, turn: i32) -> Self {
        let date = formulas.date(turn);
        let running = formulas.running_date(turn);
        Self {
            turn,
            date: date.to_string(),
            year: date.year(),
            month: date.month() + 1,
            day: date.day() + 1,
            tick: formulas.ticks(turn),
            past_end: turn > formulas.game_length(),
            running_date: (running != date).then(|| running.to_string()),
        }
    }
}

impl Schedule {
    pub fn new(rules: &Ruleset, speed: SpeedId, plan: &Plan, asked: &[i32]) -> Self {
        let formulas = formulas(rules, speed);
        let turns = formulas.game_length();
        let milestone = |checkpoint: &Checkpoint| {
            let target_turn = turn_at(checkpoint.share, turns);
            let date = formulas.date(target_turn);
            let year_turn = turn_of_year(&formulas, checkpoint.year);
            let margin = i64::from(target_turn) * MARGIN / 100;
            let low = i64::from(target_turn) - margin;
            let high = i64::from(target_turn) + margin;
            let can_miss = !checkpoint.is_read_off;
            Milestone {
                era: checkpoint.era.clone(),
                target_turn,
                low,
                high,
                target_year: checkpoint.year,
                date: date.to_string(),
                year: date.year(),
                miss_years: can_miss.then(|| i64::from(date.year()) - i64::from(checkpoint.year)),
                year_turn,
                miss_pct: year_turn
                    .filter(|_| can_miss)
                    .map(|turn| in_percent(f64::from(turn - target_turn) / f64::from(target_turn.max(1)), 1)),
                within: can_miss.then(|| year_turn.is_some_and(|turn| (low..=high).contains(&turn.into()))),
            }
        };
        let row_ends = formulas.speed.calendar.iter().scan(0, |end, span| {
            *end += span.turns;
            Some(*end)
        });
        Self {
            speed: formulas.speed.name.clone(),
            turns,
            targets: plan.checkpoints.iter().map(milestone).collect(),
            rows: row_ends.map(|turn| TurnDate::new(&formulas, turn)).collect(),
            dates: asked.iter().map(|&turn| TurnDate::new(&formulas, turn)).collect(),
        }
    }
}

/// Targets for a calibration: each era is to arrive when the one before it ends. A share of the game that was typed or
/// measured gives that turn; otherwise the calendar says when the era's last year comes, unless its date follows research.
/// An era gets no target from counts that do not hold.
pub fn targets(rules: &Ruleset, settings: &Settings, plan: &Plan) -> Result<Vec<Target>, Fault> {
    let schedule = Schedule::new(rules, settings.scale.speed, plan, &[]);
    // A game cannot show an arrival at its very end, since half the players are still on their way.
    let last_turn = i64::from(settings.last_turn.unwrap_or(schedule.turns));
    let is_in_time = |turn: &i32| *turn > 0 && i64::from(*turn) * (100 + MARGIN) / 100 < last_turn;
    let mut targets: Vec<Target> = Vec::new();
    let mut lacks_a_basis = false;
    for (milestone, checkpoint) in schedule.targets.iter().zip(&plan.checkpoints) {
        let Some(ended) = milestone.era.as_deref().map(|era| rules.eras.find(era)).transpose()? else { continue };
        let later = rules.techs.values().filter(|tech| !tech.disabled && tech.era > ended);
        let next = later.map(|tech| tech.era).min().filter(|&next| next > settings.scale.start_era);
        let is_dated = checkpoint.share_from == Basis::Computed && !settings.has(GameOption::HistoricalCalendar);
        let is_counted = if is_dated { checkpoint.is_read_off } else { checkpoint.share_from == Basis::Computed };
        if is_counted && !plan.counts_hold {
            lacks_a_basis = true;
            continue;
        }
        let turn = if is_dated { milestone.year_turn } else { Some(milestone.target_turn) };
        if let Some((next, turn)) = next.zip(turn.filter(is_in_time)) {
            let target = Target { era: rules.eras[next].name.clone(), turn: turn.into() };
            if let Some(before) = targets.last().filter(|before| before.turn >= target.turn || before.era == target.era)
            {
                let era = &target.era;
                let earlier = &before.era;
                return Err(Fault::new(format!(
                    "the calendar brings {era} on turn {turn}, which is not after {earlier}"
                ))
                .hint("give the turns yourself, as --target ERA=TURN"));
            }
            targets.push(target);
        }
    }
    if targets.is_empty() && lacks_a_basis {
        return Err(Fault::new("your files do not say in which year each era ends")
            .hint("give the years, as in --target classical=1000BC, or a table of them as --checkpoints"));
    } else if targets.is_empty() {
        return Err(Fault::new(format!("the calendar ends no era well before turn {last_turn}, when the games stop"))
            .hint("give more --turns, or --target ERA=TURN"));
    }
    Ok(targets)
}

//! Turns and dates.

use super::chain::{Chain, Term, define, given};
use super::{Terms, Trace};
use std::fmt;

/// Months since the start of year 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(pub i32);

impl Date {
    /// Negative before Christ.
    pub fn year(self) -> i32 {
        self.0 / 12
    }

    /// From 0, January.
    pub fn month(self) -> i32 {
        self.0.rem_euclid(12)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.year() {
            year @ ..0 => write!(f, "{} BC", -year),
            year => write!(f, "{} AD", year.max(1)),
        }
    }
}

impl<'r, T: Trace> Terms<'r, T> {
    fn of_calendar(&self, value: i32, row: usize) -> Term<'r> {
        self.of_speed(value, "GameTurnInfos").in_row(row)
    }

    pub fn game_length(&self) -> i32 {
        let spans = self.speed.calendar.iter().enumerate();
        let turns = spans.map(|(row, span)| self.of_calendar(span.turns, row).called("the span's turns"));
        turns.fold(self.from(given("turns", 0)), Chain::plus).end_as("the game's length")
    }

    /// The year of [`Self::date`]: negative before Christ.
    pub fn year(&self, turn: i32) -> i32 {
        self.from(given("months since year 0", self.date(turn).0)).over(given("months in a year", 12)).end()
    }

    pub fn start_turn(&self) -> i32 {
        super::percent(self.game_length(), self.start.start_percent)
    }

    /// Turns past the calendar's end keep its last step.
    pub fn date(&self, turn: i32) -> Date {
        let start = define(self.rules.defines.start_year, "START_YEAR");
        let mut months = self.from(start).times(given("months in a year", 12));
        let mut left = turn;
        for (index, span) in self.speed.calendar.iter().enumerate() {
            let turns = if index + 1 == self.speed.calendar.len() { left } else { left.min(span.turns) };
            if turns > 0 {
                let step = self.of_calendar(span.months_per_turn, index);
                months = months.plus(step.each("the span's months for each turn played in it", turns));
                left -= turns;
            }
        }
        Date(months.end_as("months since year 0"))
    }

    pub fn first_barbarian_turn(&self) -> i32 {
        self.from(self.of_game_level(self.game.barbarians.first_unit_turn, "iBarbarianCreationTurnsElapsed"))
            .pct(self.of_speed(self.speed.barbarian_percent, "iBarbPercent"))
            .end()
    }
}

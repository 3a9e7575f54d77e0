//! Turns and dates. Beyond the Sword counts months, and Caveman2Cosmos days: 30 to a month.

use super::chain::{Chain, Term, define, field, given};
use super::{Formulas, Trace};
use crate::ids::{EraId, Id};
use crate::source::Profile;
use crate::tables::{CalendarSpan, Ruleset};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    year: i32,
    month: i32,
    day: i32,
}

impl Date {
    /// Negative before Christ.
    pub fn year(self) -> i32 {
        self.year
    }

    /// From 0, January.
    pub fn month(self) -> i32 {
        self.month
    }

    /// From 0.
    pub fn day(self) -> i32 {
        self.day
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.year {
            year @ ..0 => write!(f, "{} BC", year.unsigned_abs()),
            year => write!(f, "{} AD", year.max(1)),
        }
    }
}

/// The smallest step of a profile's calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tick {
    Month,
    Day,
}

impl Tick {
    pub fn of(rules: &Ruleset) -> Self {
        Self::under(rules.profile)
    }

    pub fn under(profile: Profile) -> Self {
        if profile.is_c2c() { Self::Day } else { Self::Month }
    }

    pub fn name(self) -> &'static str {
        if self == Self::Month { "month" } else { "day" }
    }

    pub fn per_year(self) -> i64 {
        if self == Self::Month { 12 } else { 360 }
    }

    /// How many of these a turn of the span takes.
    pub fn step(self, span: CalendarSpan) -> i64 {
        if self == Self::Month { span.months_per_turn.into() } else { span.days() }
    }

    pub fn span(self, step: i32, turns: i32) -> CalendarSpan {
        if self == Self::Month { CalendarSpan::new(step, 0, turns) } else { CalendarSpan::new(0, step, turns) }
    }
}

impl<'r, T: Trace> Formulas<'r, T> {
    fn of_calendar(&self, value: i32, row: usize) -> Term<'r> {
        match self.speed.follows_eras {
            true => field("era", value, &self.rules.eras[EraId::new(row)].name, "iNormalTurns"),
            false if self.rules.profile == Profile::Civ3 => match row + 1 < self.speed.calendar.len() {
                true => self.of_speed(value, "segment_turns").in_row(row),
                false => self.of_speed(value, "turn_limit"),
            },
            false => self.of_speed(value, "GameTurnInfos").in_row(row),
        }
    }

    /// The ticks that an era of Stones2Stars's calendar takes in all.
    fn of_whole_era(&self, row: usize) -> Term<'r> {
        let end = |row: usize| self.rules.eras[EraId::new(row)].end_year;
        let start = row.checked_sub(1).and_then(end).unwrap_or(self.rules.defines.start_year);
        let years = i64::from(end(row).unwrap_or(start)) - i64::from(start);
        let era = field("era", 1, &self.rules.eras[EraId::new(row)].name, "iEndYear");
        era.each("the era's span, for the share of its turns played", years * Tick::of(self.rules).per_year())
    }

    pub fn game_length(&self) -> i32 {
        let spans = self.speed.calendar.iter().enumerate();
        let turns = spans.map(|(row, span)| self.of_calendar(span.turns, row).called("the span's turns"));
        turns.fold(self.from(given("turns", 0)), Chain::plus).end_as("the game's length")
    }

    /// The year of [`Self::date`]: negative before Christ.
    pub fn year(&self, turn: i32) -> i32 {
        match Tick::of(self.rules) {
            Tick::Month => {
                self.from(given("months since year 0", self.months(turn))).over(given("months in a year", 12)).end()
            }
            Tick::Day => self.date(turn).year,
        }
    }

    pub fn start_turn(&self) -> i32 {
        super::percent(self.game_length(), self.start.start_percent) + self.start_delay()
    }

    /// The date that the game looks up for a turn. Past the calendar's end, Caveman2Cosmos of 2019 finds the start date.
    pub fn date(&self, turn: i32) -> Date {
        if self.rules.profile == Profile::C2c2019 && turn > self.untraced().game_length() {
            return self.running_date(self.from(given("a turn past the calendar's end is looked up as turn", 0)).end());
        }
        self.running_date(turn)
    }

    /// The date that a turn reaches if the calendar's last step goes on.
    pub fn running_date(&self, turn: i32) -> Date {
        if Tick::of(self.rules) == Tick::Month {
            let months = self.months(turn);
            return Date { year: months / 12, month: months.rem_euclid(12), day: 0 };
        }
        let days = self.add_spans(self.from(given("days", 0)), turn, "the span's days for each turn played in it");
        // The game keeps the days in 32 bits without a sign.
        let days = days.subtotal("days since the start").value() as u32;
        let years = self.from(given("days since the start", days)).over(given("days in a year", 360));
        let year = years.plus(self.start_year()).end_as("year");
        Date { year, month: (days % 360 / 30) as i32, day: (days % 30) as i32 }
    }

    /// The [`Tick`]s from the start to a turn.
    pub fn ticks(&self, turn: i32) -> i64 {
        self.add_spans(self.from(given("ticks", 0)), turn, "the span's step for each turn played in it")
            .subtotal("ticks")
            .value()
    }

    fn start_year(&self) -> Term<'r> {
        let year = self.rules.defines.start_year;
        if self.rules.profile == Profile::Civ3 { self.of_speed(year, "start_year") } else { define(year, "START_YEAR") }
    }

    fn months(&self, turn: i32) -> i32 {
        let start = self.from(self.start_year()).times(given("months in a year", 12));
        self.add_spans(start, turn, "the span's months for each turn played in it").end_as("months since year 0")
    }

    fn add_spans(&self, mut sum: Chain<T>, turn: i32, what: &'static str) -> Chain<T> {
        let mut left = turn;
        let tick = Tick::of(self.rules);
        for (index, span) in self.speed.calendar.iter().enumerate() {
            let turns = if index + 1 == self.speed.calendar.len() { left } else { left.min(span.turns) };
            if turns > 0 {
                sum = sum.plus(match self.speed.follows_eras {
                    true => self.of_whole_era(index).share(turns, span.turns),
                    false => self.of_calendar(1, index).each(what, tick.step(*span)).each(what, turns),
                });
                left -= turns;
            }
        }
        sum
    }

    /// A checkpoint for a player who took `techs`, where the usual route takes the mean of the full and the least count.
    pub fn route_share(&self, share: i32, techs: i32, full: i32, least: i32) -> i32 {
        let both = given("the full and the least count", i64::from(full) + i64::from(least));
        self.from(given("the checkpoint", share))
            .times(given("twice the techs taken", 2 * i64::from(techs)))
            .plus(given("half the divisor, to round", both.value() / 2))
            .over(both)
            .end()
    }

    /// The year of the historical calendar. `progress` holds, for each player and era, the share of the era's tech
    /// costs that is paid. There is none if an era in progress has no years.
    pub fn historical_year(&self, progress: &[(EraId, f64)], players: i32) -> Option<i32> {
        let mut sum = 0.0;
        let mut weights = 0.0;
        for (id, era) in self.rules.eras.iter() {
            let paid = progress.iter().filter(|(of, _)| *of == id).map(|&(_, share)| share);
            let influence = paid.map(|r| libm::tanh(30.0 * r) * libm::sqrt(r)).sum::<f64>() / f64::from(players);
            if influence > 0.0 {
                let [start, end] = era.historical_years?.map(f64::from);
                let year = start + influence * (end - start);
                let weight = influence * libm::pow(5.0, id.index() as f64);
                self.from(given("an era's own year", libm::floor(year) as i32)).end();
                sum += weight * year;
                weights += weight;
            }
        }
        let mean = given("their mean, weighted by influence and by 5 for each era", libm::floor(sum / weights) as i32);
        Some(self.from(if weights > 0.0 { mean } else { self.start_year() }).end())
    }

    pub fn first_barbarian_turn(&self) -> i32 {
        let turns = self
            .from(self.of_game_level(self.game.barbarians.first_unit_turn, "iBarbarianCreationTurnsElapsed"))
            .pct(self.of_speed(self.speed.barbarian_percent, "iBarbPercent"));
        let era = given("the starting era's place", self.scale.start_era.index() as i64);
        if self.is_advciv() { turns.over(era) } else { turns }.end()
    }
}

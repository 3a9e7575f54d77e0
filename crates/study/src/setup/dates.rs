//! Turns as dates, and years as turns.

use regent_formats::typed::{self, Unfit};
use regent_game::Settings;
use regent_rules::formula::{Formulas, Role, Scale, Tick};
use regent_rules::source::Node;
use regent_rules::{Fault, Ruleset, Source};

pub(crate) const MOST_TURNS: i32 = 1_000_000;
const MOST_YEAR: i32 = 100_000_000;

/// The formulas for a human as the game begins. They serve for dates too, since the calendar is the same for every role.
pub fn opening_formulas(rules: &Ruleset, scale: Scale) -> Formulas<'_> {
    Formulas::new(rules, scale, Role::Human, scale.start_era)
}

/// The define that gives the calendar a fixed step, if it has one. Its dates then do not follow the speeds' rows.
pub fn fixed_step(source: &Source) -> Option<&Node> {
    source.get("define.STANDARD_CALENDAR").ok().filter(|kind| kind.text != "CALENDAR_DEFAULT")
}

pub(crate) fn date(rules: &Ruleset, settings: &Settings, turn: f64) -> String {
    if settings.has(regent_game::GameOption::HistoricalCalendar) {
        return "dated by research".into();
    }
    opening_formulas(rules, settings.scale).date(turn.round() as i32).to_string()
}

/// The turn nearest to the start of a year, with the last step going on past the end.
pub(crate) fn turn_of_year(formulas: &Formulas, year: i32) -> Option<i32> {
    let due = (i64::from(year) - i64::from(formulas.rules.defines.start_year)) * Tick::of(formulas.rules).per_year();
    let mut early = 0;
    let mut late = i32::MAX;
    if due <= 0 || formulas.ticks(late) < due {
        return (due <= 0).then_some(0);
    }
    while late - early > 1 {
        let middle = early + (late - early) / 2;
        *(if formulas.ticks(middle) < due { &mut early } else { &mut late }) = middle;
    }
    Some(if due - formulas.ticks(early) < formulas.ticks(late) - due { early } else { late })
}

/// The turn that someone means who gives an arrival by its year.
pub(crate) fn dated_turn(calendar: Option<&Formulas>, year: i32) -> Result<i32, Fault> {
    let no_calendar =
        || Fault::new(format!("there is no calendar here to find the year {year} in")).hint("give the turn");
    let formulas = calendar.ok_or_else(no_calendar)?;
    let turn = turn_of_year(formulas, year).filter(|turn| (1..=MOST_TURNS).contains(turn));
    turn.ok_or_else(|| {
        Fault::new(format!("no turn of {} after the start has the year {year}", formulas.speed.name))
            .hint("`regent calendar` shows the years; or give a turn")
    })
}

pub(crate) fn typed_year(given: &str) -> Result<i32, Fault> {
    let in_range = |year: i32| if (-MOST_YEAR..=MOST_YEAR).contains(&year) { Ok(year) } else { Err(Unfit::NoNumber) };
    typed::year(given).and_then(in_range).map_err(|unfit| {
        let fault = unfit.fault(given, "a year");
        if fault.hint.is_some() { fault } else { fault.hint("write -4000, 4000BC or 600") }
    })
}

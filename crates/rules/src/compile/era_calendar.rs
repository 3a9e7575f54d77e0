//! The calendar of Stones2Stars, whose speeds have no rows: each era has its turns on Normal and its last year.

use super::pacing::end_year;
use super::reader::Fields;
use crate::formula::Tick;
use crate::source::Kind;
use crate::tables::CalendarSpan;

const NORMAL_TURNS: &str = "iNormalTurns";

/// Whether the speed takes its calendar from the eras.
pub(super) fn follows_eras(speed: Fields) -> bool {
    let first_era = speed.reader.records(Kind::Era).next();
    first_era.is_some_and(|era| era.field(NORMAL_TURNS).is_some()) && !speed.is_set("GameTurnInfos")
}

/// A row for each era up to the first without turns. Its step is the era's mean, rounded: dates do not come from it.
pub(super) fn rows(speed: Fields) -> Vec<CalendarSpan> {
    let reader = speed.reader;
    let tick = Tick::under(speed.reader.source.profile);
    let percent = speed.field("iSpeedPercent").map_or_else(|| speed.int("iResearchPercent"), Fields::as_int);
    let mut year = reader.records(Kind::Define).next().map_or(0, |defines| defines.int("START_YEAR"));
    let row = |era: Fields| {
        let normal = i64::from(era.int_in(NORMAL_TURNS, 0..=1_000_000));
        let turns = ((normal * i64::from(percent) + 50) / 100).clamp(1, i32::MAX.into());
        let end = end_year(era).filter(|&end| end >= year).unwrap_or_else(|| {
            era.fail(era.fault(&format!("an era with {NORMAL_TURNS} needs an iEndYear from {year} on")));
            year
        });
        let ticks = (i64::from(end) - i64::from(std::mem::replace(&mut year, end))) * tick.per_year();
        tick.span(((2 * ticks + turns) / (2 * turns)).min(i32::MAX.into()) as i32, turns as i32)
    };
    reader.records(Kind::Era).take_while(|era| era.peek(NORMAL_TURNS).is_some()).map(row).collect()
}

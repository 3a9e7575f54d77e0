//! Speeds whose costs and length disagree, so that their games end earlier or later in the tech tree.

use super::{Check, Report, number};
use crate::Ruleset;
use crate::source::{Kind, Profile};

/// Units are left out: the stock Marathon makes them cheap on purpose.
const COSTS: [&str; 5] =
    ["iResearchPercent", "iConstructPercent", "iSpeedPercent", "ResearchPercent", "ConstructPercent"];
const MARGIN_PERCENT: i64 = 10;

pub(super) fn check(report: &mut Report, rules: &Ruleset) {
    check_rows(report);
    let records = report.source.table(Kind::Speed);
    let turns = rules.speeds.values().map(|speed| speed.calendar.iter().map(|span| i64::from(span.turns)).sum());
    let speeds: Vec<(_, i64)> = records.iter().zip(turns).filter(|&(_, turns)| turns > 0).collect();
    let standard_name = &rules.speeds[rules.standard.speed].name;
    let Some(&(standard, standard_turns)) = speeds.iter().find(|(it, _)| it.name == *standard_name) else { return };
    for (speed, turns) in speeds {
        for name in COSTS {
            let (Some((percent, field)), Some((usual, _))) = (number(speed, name), number(standard, name)) else {
                continue;
            };
            let fitting = usual.saturating_mul(turns) / standard_turns;
            if percent.abs_diff(fitting) > (fitting.saturating_mul(MARGIN_PERCENT) / 100).unsigned_abs() {
                let key = format!("{}.{name}", speed.name);
                let cause = format!(
                    "{key} is {percent}, and its {turns} turns call for {fitting}: {standard_name} has {usual} for \
                     {standard_turns} turns"
                );
                report.add(Check::SpeedMismatch, key, field, cause);
            }
        }
    }
}

/// In 2019 Caveman2Cosmos writes out of bounds when a merging record inherits its rows.
fn check_rows(report: &mut Report) {
    let source = report.source;
    for part in source.speed_parts.iter().filter(|_| source.profile == Profile::C2c2019) {
        let is_first = source.record(&part.name).is_some_and(|record| record.loc == part.loc)
            || source.replacements.iter().any(|it| it.record.loc == part.loc);
        if !is_first && part.child("GameTurnInfos").is_none_or(|rows| rows.is_blank()) {
            let cause = format!("this {} has no rows of its own, and the game overruns memory to copy them", part.name);
            report.add(Check::RowlessSpeed, part.name.as_str(), part, cause);
        }
    }
}

//! Speeds whose costs and length disagree, so that their games end earlier or later in the tech tree.

use super::{Check, Report, number};
use crate::Ruleset;
use crate::source::Kind;

/// Units are left out: the stock Marathon makes them cheap on purpose.
const COSTS: [&str; 3] = ["iResearchPercent", "iConstructPercent", "iSpeedPercent"];
const MARGIN_PERCENT: i64 = 10;

pub(super) fn check(report: &mut Report, rules: &Ruleset) {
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

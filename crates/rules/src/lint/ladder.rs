//! A difficulty level whose value goes against the run of the ladder.

use super::{Check, Report, number};
use crate::coverage::{FieldCoverage, Status};
use crate::source::{Kind, Node};

struct Rung<'n> {
    level: &'n str,
    value: i64,
    field: &'n Node,
}

pub(super) fn check(report: &mut Report, coverage: &[FieldCoverage]) {
    let levels = report.source.table(Kind::Level).iter().filter(|level| level.name != crate::vp::AI_DEFAULT);
    for field in coverage.iter().filter(|field| field.table == Kind::Level) {
        let name = field.field.as_str();
        let rung = |level| number(level, name).map(|(value, field)| Rung { level: &level.name, value, field });
        // With 0 tiles for each barbarian the game makes none, and in a mod's own field 0 may mean "off" as well.
        let is_step =
            |rung: &Rung| rung.value != 0 || !(name.starts_with("iUnowned") || field.status == Status::Unknown);
        check_field(report, name, &levels.clone().filter_map(rung).filter(is_step).collect::<Vec<_>>());
    }
}

/// Which way a field should run is taken from most of its steps, so that a mod's own fields are checked too.
fn check_field(report: &mut Report, name: &str, rungs: &[Rung]) {
    let (Some(first), Some(last)) = (rungs.first(), rungs.last()) else { return };
    let votes: i64 = rungs.windows(2).map(|pair| (pair[1].value - pair[0].value).signum()).sum();
    let ends = (last.value - first.value).signum();
    let direction = [votes.signum(), ends, 1].into_iter().find(|&sign| sign != 0).unwrap_or(1);
    let is_backward = |from: usize, to: usize| match (rungs.get(from), rungs.get(to)) {
        (Some(from), Some(to)) => (to.value - from.value).signum() == -direction,
        _ => false,
    };
    for later in (1..rungs.len()).filter(|&later| is_backward(later - 1, later)) {
        // The odd one is the earlier if the ladder is in order without it, and not without the later.
        let is_earlier = is_backward(later - 1, later + 1) && !(later > 1 && is_backward(later - 2, later));
        let (from, to) = (&rungs[later - 1], &rungs[later]);
        let odd = if is_earlier { from } else { to };
        let run = if direction > 0 { "rises" } else { "falls" };
        let cause = format!(
            "{name} {run} along the ladder, but goes from {} on {} to {} on {}",
            from.value, from.level, to.value, to.level
        );
        report.add(Check::BackwardLadder, format!("{}.{name}", odd.level), odd.field, cause);
    }
}

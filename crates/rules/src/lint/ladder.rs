//! A difficulty level whose value goes against the run of the ladder.

use super::{Check, Report, number};
use crate::coverage::{FieldCoverage, Status};
use crate::source::{Kind, Node};
use crate::tables::AI_DEFAULT;

/// With 0 tiles for each barbarian the game makes none, and Civ3's anarchy has no cap at 0.
const OFF_AT_ZERO: [&str; 2] = ["iUnowned", "ai_max_anarchy"];

struct LevelValue<'n> {
    level: &'n Node,
    value: i64,
    field: &'n Node,
}

pub(super) fn check(report: &mut Report, coverage: &[FieldCoverage]) {
    let levels = report.source.table(Kind::Level).iter().filter(|level| level.name != AI_DEFAULT);
    for field in coverage.iter().filter(|field| field.table == Kind::Level) {
        let name = field.field.as_str();
        let entry = |level| number(level, name).map(|(value, field)| LevelValue { level, value, field });
        // In a mod's own field, 0 may mean "off" as well.
        let can_be_off = OFF_AT_ZERO.iter().any(|start| name.starts_with(start)) || field.status == Status::Unknown;
        let is_step = |entry: &LevelValue| entry.value != 0 || !can_be_off;
        check_field(report, name, &levels.clone().filter_map(entry).filter(is_step).collect::<Vec<_>>());
    }
}

/// Which way a field should run is taken from most of its steps, so that a mod's own fields are checked too.
fn check_field(report: &mut Report, name: &str, values: &[LevelValue]) {
    let (Some(first), Some(last)) = (values.first(), values.last()) else { return };
    if turns_once(values) {
        return;
    }
    let votes: i64 = values.windows(2).map(|pair| (pair[1].value - pair[0].value).signum()).sum();
    let ends = (last.value - first.value).signum();
    let direction = [votes.signum(), ends, 1].into_iter().find(|&sign| sign != 0).unwrap_or(1);
    let is_backward = |from: usize, to: usize| match (values.get(from), values.get(to)) {
        (Some(from), Some(to)) => (to.value - from.value).signum() == -direction,
        _ => false,
    };
    for later in (1..values.len()).filter(|&later| is_backward(later - 1, later)) {
        // The odd one is the earlier if the ladder is in order without it, and not without the later.
        let is_earlier = is_backward(later - 1, later + 1) && !(later > 1 && is_backward(later - 2, later));
        let from = &values[later - 1];
        let to = &values[later];
        if trades_a_scout(name, from.level, to.level) {
            continue;
        }
        let odd = if is_earlier { from } else { to };
        let run = if direction > 0 { "rises" } else { "falls" };
        let cause = format!(
            "{name} {run} from level to level, but goes from {} on {} to {} on {}",
            from.value, from.level.name, to.value, to.level.name
        );
        report.add(Check::BackwardLadder, format!("{}.{name}", odd.level.name), odd.field, cause);
    }
}

/// A field that falls for several steps and then rises for several, or the reverse, is shaped so on purpose.
fn turns_once(values: &[LevelValue]) -> bool {
    let steps = values.windows(2).map(|pair| (pair[1].value - pair[0].value).signum());
    let steps: Vec<i64> = steps.filter(|&step| step != 0).collect();
    let runs: Vec<usize> = steps.chunk_by(|one, next| one == next).map(<[i64]>::len).collect();
    matches!(runs[..], [first, second] if first > 1 && second > 1)
}

/// A level may give a worker in place of a scout.
fn trades_a_scout(field: &str, from: &Node, to: &Node) -> bool {
    let Some(start) = field.strip_suffix("ExploreUnits") else { return false };
    let change = |name: &str| number(to, name).map_or(0, |it| it.0) - number(from, name).map_or(0, |it| it.0);
    change(field) + change(&format!("{start}WorkerUnits")) == 0
}

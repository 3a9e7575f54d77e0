//! What the real game charged, for the terminal.

use super::columns::columns;
use regent_study::record::{ChargeDifference, Charges};

/// Of each rule. The report has them all.
const MOST_LISTED: usize = 4;

pub fn charges(charges: &Charges) -> String {
    if charges.differences.is_empty() {
        return charges.verdict();
    }
    let by_rule = charges.differences.chunk_by(|one, other| one.rule == other.rule);
    let rows: Vec<_> = by_rule.flat_map(|all| all.iter().take(MOST_LISTED)).map(ChargeDifference::cells).collect();
    let more = charges.differences.len() - rows.len();
    let more = if more > 0 { format!("\n  ... and {more} more, in the report") } else { String::new() };
    let table = columns([ChargeDifference::HEADINGS.map(String::from)].into_iter().chain(rows), &[1, 2]);
    format!("{}\n{table}{more}", charges.verdict())
}

//! The `summary.csv` of a ranking, and of a tuned value.

use super::answer::Findings;
use crate::analysis::balance::{Ranking, Verdict};
use crate::analysis::tune::Tuned;
use crate::text::spreadsheet::csv;
use serde::Serialize;

#[derive(Serialize)]
struct ItemRow<'r> {
    format: u32,
    r#type: &'r str,
    replaces: Option<&'r str>,
    era: Option<&'r str>,
    cost: Option<i32>,
    used_percent: Option<f64>,
    worth: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    verdict: Option<Verdict>,
    settled: bool,
    games_needed: Option<u64>,
    note: Option<&'r str>,
}

#[derive(Serialize)]
struct ValueRow<'r> {
    format: u32,
    key: &'r str,
    purpose: &'r str,
    value: i32,
    games: u64,
    used_percent: Option<f64>,
    worth: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    target: Option<f64>,
}

impl Ranking {
    pub(super) fn csv(&self) -> Result<Vec<u8>, csv::Error> {
        csv(self.items.iter().map(|item| ItemRow {
            format: Findings::FORMAT,
            r#type: &item.name,
            replaces: item.replaces.as_deref(),
            era: item.era.as_deref(),
            cost: item.cost,
            used_percent: item.used_percent,
            worth: item.worth.estimate,
            low: item.worth.low,
            high: item.worth.high,
            verdict: item.verdict,
            settled: item.settled,
            games_needed: item.games_needed,
            note: item.note.as_deref(),
        }))
    }
}

impl Tuned {
    pub(super) fn csv(&self) -> Result<Vec<u8>, csv::Error> {
        csv(self.tried.iter().map(|tried| ValueRow {
            format: Findings::FORMAT,
            key: &self.key,
            purpose: tried.purpose.name(),
            value: tried.value,
            games: 2 * tried.pairs,
            used_percent: tried.used_percent,
            worth: tried.worth.estimate,
            low: tried.worth.low,
            high: tried.worth.high,
            target: tried.target.estimate,
        }))
    }
}

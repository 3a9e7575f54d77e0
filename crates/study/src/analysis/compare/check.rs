//! `--fail-if`: a limit on a change.

use super::change::{Change, Measure};
use crate::stats::Estimate;
use regent_rules::Fault;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug)]
pub struct Check {
    text: String,
    /// None stands for every one.
    measure: Option<Measure>,
    name: Option<String>,
    /// The changes that pass, in the measure's unit or in percent.
    allowed: (f64, f64),
    in_percent: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckResult {
    pub check: String,
    pub failed: bool,
    /// Whether the intervals lie wholly on one side of the limit.
    pub settled: bool,
    pub why: String,
}

impl Check {
    /// `WHAT`, `WHAT>N`, `WHAT<-N` or `|WHAT|>N`, where N may be a percentage. `find` gives the full name of a milestone
    /// or, for [`Measure::Victory`], of a victory.
    pub fn parse(text: &str, find: impl Fn(Measure, &str) -> Result<String, Fault>) -> Result<Self, Fault> {
        let malformed = || {
            Fault::new(format!("\"{text}\" is not a check"))
                .hint("write changed, 'medieval>5', 'wars<-20%' or '|arrival|>5%'")
        };
        let (what, limit) = text.split_at(text.find(['<', '>']).unwrap_or(text.len()));
        let number = limit.get(1..).unwrap_or("0").trim_start_matches('=').trim();
        let amount = number.trim_end_matches('%').trim().parse().ok().filter(|amount: &f64| amount.is_finite());
        let amount = amount.ok_or_else(malformed)?;
        let bare = what.trim().trim_matches('|').trim();
        let allowed = match (limit.chars().next(), what.contains('|')) {
            (None, _) => (0.0, 0.0),
            (Some('>'), true) if amount >= 0.0 => (-amount, amount),
            (Some('>'), false) if amount >= 0.0 => (f64::NEG_INFINITY, amount),
            (Some('<'), false) if amount <= 0.0 => (amount, f64::INFINITY),
            _ => return Err(malformed()),
        };
        let word = bare.to_lowercase();
        let (measure, name) = match Measure::ALL.into_iter().find(|measure| measure.name() == word) {
            None if word == "changed" => (None, None),
            None => match word.strip_prefix("victory:") {
                Some(kind) => (Some(Measure::Victory), Some(find(Measure::Victory, kind)?)),
                None => (Some(Measure::Arrival), Some(find(Measure::Arrival, bare)?)),
            },
            measure => (measure, None),
        };
        Ok(Self { text: text.into(), measure, name, allowed, in_percent: number.ends_with('%') })
    }

    pub(super) fn milestone(&self) -> Option<&str> {
        self.name.as_deref().filter(|_| self.measure == Some(Measure::Arrival))
    }

    /// Whether games that stop at a milestone can answer it.
    pub fn suits_stopped_games(&self) -> bool {
        matches!(self.measure, None | Some(Measure::Arrival | Measure::Lead | Measure::Score))
    }

    /// It fails on a change that is beyond noise and whose estimate is past the limit, and if nothing could be measured.
    pub fn judge(&self, changes: &[Change]) -> CheckResult {
        let is_meant = |change: &&Change| {
            self.measure.is_none_or(|measure| measure == change.measure)
                && self.name.as_ref().is_none_or(|name| *name == change.name)
        };
        let measured =
            |change: &&Change| change.detected || change.difference.low.and(change.difference.high).is_some();
        let meant: Vec<&Change> = changes.iter().filter(is_meant).filter(measured).collect();
        let result =
            |failed, settled, why: &str| CheckResult { check: self.text.clone(), failed, settled, why: why.into() };
        let (least, most) = self.allowed;
        let is_past = |change: &&&Change| {
            let Estimate { estimate, low, high } = self.amount(change);
            // A change from 0 exceeds any limit in percent.
            let unbounded = change.difference.estimate.map(|amount| amount * f64::INFINITY);
            let amount = estimate.or(low).or(high).or(unbounded);
            change.detected && amount.is_some_and(|amount| amount < least || amount > most)
        };
        if let Some(change) = meant.iter().find(is_past) {
            let Estimate { low, high, .. } = self.amount(change);
            let is_sure = low.is_some_and(|low| low > most) || high.is_some_and(|high| high < least);
            return result(true, is_sure, &change.text);
        }
        let is_inside = |change: &&Change| self.amount(change).lies_within(least, most);
        match meant[..] {
            [] if self.measure == Some(Measure::Victory) => result(false, true, "no game was won in that way"),
            [] => result(true, false, "these games do not measure it"),
            _ if least == 0.0 || most == 0.0 => result(false, true, "no such change was detected"),
            _ if meant.iter().all(is_inside) => result(false, true, "any change is within the limit"),
            _ => result(false, false, "no change past the limit was shown, though these games cannot rule one out"),
        }
    }

    fn amount(&self, change: &Change) -> Estimate {
        if self.in_percent { change.relative() } else { change.difference }
    }
}

impl CheckResult {
    pub fn sentence(&self) -> String {
        format!("{} {}: {}.", if self.failed { "Failed" } else { "Passed" }, self.check, self.why)
    }
}

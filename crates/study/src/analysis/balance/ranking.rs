//! What a ranking found, as `result.json` gives it.

use super::item::Item;
use super::verdict::{Band, Verdict};
use crate::setup::SubjectKind;
use crate::stats::{quantile, rounded};
use crate::text::words::{counted, listed, title};
use serde::{Deserialize, Serialize};

/// Fewer things have no typical worth of their own.
const LEAST_FOR_MEDIAN: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    pub ranked: SubjectKind,
    pub ordinary: Band,
    /// From the highest worth down.
    pub items: Vec<Item>,
}

impl Ranking {
    pub const CAVEAT: &str =
        "This is what a thing is worth to Regent's AI. A person may get more from a thing, or less.";

    pub(super) fn new(ranked: SubjectKind, mut items: Vec<Item>, margin: f64, games: usize) -> Self {
        let figure = |item: &Item| item.worth.estimate.or(item.worth.low).unwrap_or(f64::NEG_INFINITY);
        items.sort_by(|one, other| figure(other).total_cmp(&figure(one)));
        let peers = items.iter().rev().filter(|item| item.is_comparable());
        let worths: Vec<f64> = peers.filter_map(|item| item.worth.estimate).collect();
        let typical = quantile(&worths, 0.5).filter(|_| worths.len() >= LEAST_FOR_MEDIAN).map_or(0.0, rounded);
        let ordinary = Band { typical, margin };
        items.iter_mut().for_each(|item| item.judge(ordinary, games));
        Self { ranked, ordinary, items }
    }

    fn with(&self, verdict: Verdict) -> Vec<&Item> {
        self.items.iter().filter(|item| item.verdict == Some(verdict)).collect()
    }

    pub fn headline(&self) -> String {
        let count = |verdict: Verdict| Some((self.with(verdict).len(), verdict.name())).filter(|it| it.0 > 0);
        let counts = [Verdict::Strong, Verdict::Weak, Verdict::Unused].into_iter().filter_map(count);
        let found = listed(counts.map(|(count, verdict)| format!("{count} {verdict}")));
        let all = counted(self.items.len(), self.ranked.noun());
        match found.is_empty() {
            true if self.items.iter().all(|item| !item.settled) => {
                format!("Of {all}, the games are too few to judge any")
            }
            true => format!("Of {all}, none stands out"),
            false => format!("Of {all}, {found}"),
        }
    }

    /// The answer, a sentence for each kind of verdict.
    pub fn sentences(&self) -> Vec<String> {
        const MOST_NAMED: usize = 8;
        const FEW: usize = 4;
        let sentence = |(heading, verdict): (&str, Verdict)| {
            let items = self.with(verdict);
            let more = items.len().checked_sub(MOST_NAMED).filter(|&more| more > 0).map(|more| format!("{more} more"));
            let names = listed(items.iter().take(MOST_NAMED).map(|item| title(&item.name)).chain(more));
            (!items.is_empty()).then(|| format!("{heading}: {names}."))
        };
        let verdicts = [("Strong", Verdict::Strong), ("Weak", Verdict::Weak), ("Unused", Verdict::Unused)];
        let unsettled = self.items.iter().filter(|item| !item.settled).count();
        let fewer = if self.items.len() > FEW { ", or name a few with --only" } else { "" };
        let open = format!("The games cannot tell for {unsettled}. Give more --games{fewer}.");
        verdicts.into_iter().filter_map(sentence).chain((unsettled > 0).then_some(open)).collect()
    }

    /// What the figures mean.
    pub fn legend(&self) -> [String; 3] {
        let [least, most] = self.ordinary.ends();
        let against = match self.ranked {
            SubjectKind::Leaders | SubjectKind::Civilizations => "in place of one drawn at random",
            _ => "from the same start on the same map",
        };
        [
            format!("Worth is the percent of its final score that a player gains by having the thing, {against}."),
            format!(
                "An ordinary {} is worth {:+.1} to {:+.1}. Strong and weak lie wholly outside that.",
                self.ranked.noun(),
                tenths(least),
                tenths(most)
            ),
            "19 times in 20, every range shown holds the true figure.".into(),
        ]
    }
}

/// Adding 0 turns a negative zero into a plain one.
fn tenths(number: f64) -> f64 {
    (10.0 * number).round() / 10.0 + 0.0
}

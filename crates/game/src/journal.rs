//! Decisions with their reasons, kept only for a game that someone means to read.

use crate::prelude::*;

/// Why something was decided, with the numbers that decided it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reason {
    pub text: &'static str,
    pub terms: Vec<(&'static str, i32)>,
}

impl Reason {
    pub fn new(text: &'static str) -> Self {
        Self { text, terms: Vec::new() }
    }

    pub fn with(mut self, what: &'static str, value: i32) -> Self {
        self.terms.push((what, value));
        self
    }
}

impl From<Denial> for Reason {
    fn from(denial: Denial) -> Self {
        Self { text: denial.grounds.reason(), terms: denial.terms.into_iter().flatten().collect() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    Research(TechId),
    WarPlan(PlayerId, WarKind),
    Deal(Offer),
    /// The deal is as the asker would have had it.
    Refusal {
        asker: PlayerId,
        deal: Deal,
        grounds: Grounds,
    },
    Cancellation(PlayerId, Tie),
    Colony(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub turn: i32,
    pub player: PlayerId,
    pub decision: Decision,
    pub reason: Reason,
}

/// Kept only for a game that someone means to read.
#[derive(Clone, Debug, Default)]
pub struct Journal {
    pub decisions: Vec<Entry>,
    /// Each with its turn.
    pub events: Vec<(i32, Event)>,
}

impl Game<'_> {
    pub fn events(&self) -> &[(i32, Event)] {
        self.journal.as_ref().map_or(&[], |journal| &journal.events)
    }

    /// From now on, keeps each decision. Play is the same either way.
    pub fn keep_journal(&mut self) {
        self.journal.get_or_insert_default();
    }

    pub fn journal(&self) -> &[Entry] {
        self.journal.as_ref().map_or(&[], |journal| &journal.decisions)
    }

    /// Forgets the decisions so far, and goes on keeping new ones.
    pub fn clear_journal(&mut self) {
        self.journal.iter_mut().for_each(|journal| *journal = Journal::default());
    }

    pub(crate) fn note(&mut self, player: PlayerId, entry: impl FnOnce() -> (Decision, Reason)) {
        if let Some(journal) = &mut self.journal {
            let (decision, reason) = entry();
            journal.decisions.push(Entry { turn: self.turn, player, decision, reason });
        }
    }
}

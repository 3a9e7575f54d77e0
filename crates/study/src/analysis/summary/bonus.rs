//! How much of the AI's yields came from the bonus. The game is the sample: each gives one share, of all its AI seats.

use crate::record::{Amounts, EraIncome, GameRecord, SeatRole};
use crate::stats::{Estimate, RunningMean};
use regent_rules::{Gain, Trigger};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BonusShares {
    pub total: BonusShare,
    /// Each trigger's bonus, as a share of the whole game's yields.
    pub triggers: Vec<BonusShare>,
    /// The bonus of each era that an AI reached, as a share of that era's yields.
    pub eras: Vec<BonusShare>,
    /// The same for each trigger within each era.
    pub triggers_by_era: Vec<BonusShare>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BonusShare {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub era: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trigger: Option<String>,
    /// The mean number of payments to one AI in a game.
    pub events: f64,
    /// From 0 to 1, by the yield's name, of what was earned and paid together.
    pub shares: Vec<(String, Estimate)>,
}

/// What the games so far say of the bonus.
#[derive(Default)]
pub(super) struct BonusTally {
    /// The eras after the first, in order.
    later_eras: Vec<String>,
    first_era: Option<String>,
    seats: usize,
    /// By era and trigger, of which `None` is all.
    parts: BTreeMap<(Option<String>, Option<&'static str>), Part>,
}

#[derive(Default)]
struct Part {
    events: f64,
    /// By yield.
    shares: [RunningMean; 6],
}

impl BonusTally {
    pub fn new(later_eras: Vec<String>) -> Self {
        Self { later_eras, ..Self::default() }
    }

    pub fn add(&mut self, game: &GameRecord) {
        self.seats += game.players.iter().filter(|player| player.role == SeatRole::Ai).count();
        let named = || game.players.iter().flat_map(|player| player.income.keys());
        if self.first_era.is_none() {
            self.first_era = named().find(|era| !self.later_eras.contains(era)).cloned();
        }
        let eras: BTreeSet<Option<&str>> = named().flat_map(|era| [None, Some(era.as_str())]).collect();
        for era in eras {
            for trigger in Trigger::ALL.iter().map(|trigger| Some(trigger.name())).chain([None]) {
                let sums = Sums::of(game, era, trigger);
                let Part { events, shares } = self.parts.entry((era.map(Into::into), trigger)).or_default();
                *events += sums.events;
                let yields = shares.iter_mut().zip(sums.paid).zip(sums.all);
                yields.filter(|&(_, all)| all > 0.0).for_each(|((share, paid), all)| share.add(paid / all));
            }
        }
    }

    /// `None` if no AI had an event that the bonus is for.
    pub fn finish(&self) -> Option<BonusShares> {
        let eras = || self.first_era.iter().chain(&self.later_eras).map(|era| Some(era.as_str()));
        let by_trigger = |era| Trigger::ALL.iter().filter_map(move |trigger| self.share(era, Some(trigger.name())));
        Some(BonusShares {
            total: self.share(None, None)?,
            triggers: by_trigger(None).collect(),
            eras: eras().filter_map(|era| self.share(era, None)).collect(),
            triggers_by_era: eras().flat_map(by_trigger).collect(),
        })
    }

    fn share(&self, era: Option<&str>, trigger: Option<&'static str>) -> Option<BonusShare> {
        let Part { events, shares } = self.parts.get(&(era.map(Into::into), trigger))?;
        let share = |gain: Gain| {
            (gain.name().to_owned(), shares[gain as usize].estimate().map(|share| share.clamp(0.0, 1.0)).rounded())
        };
        (*events > 0.0).then(|| BonusShare {
            era: era.map(Into::into),
            trigger: trigger.map(Into::into),
            events: (100.0 * events / self.seats as f64).round() / 100.0,
            shares: Gain::ALL.map(share).into(),
        })
    }
}

/// One game's AI seats together.
#[derive(Default)]
struct Sums {
    events: f64,
    paid: [f64; 6],
    all: [f64; 6],
}

impl Sums {
    fn of(game: &GameRecord, era: Option<&str>, trigger: Option<&str>) -> Self {
        let mut sums = Self::default();
        for player in game.players.iter().filter(|player| player.role == SeatRole::Ai) {
            let counted = player.income.iter().filter(|(name, _)| era.is_none_or(|era| era == *name));
            counted.for_each(|(_, income)| sums.add(income, trigger));
        }
        sums
    }

    fn add(&mut self, income: &EraIncome, trigger: Option<&str>) {
        let add = |sums: &mut [f64; 6], amounts: &Amounts| {
            Gain::ALL
                .into_iter()
                .for_each(|gain| sums[gain as usize] += *amounts.get(gain.name()).unwrap_or(&0) as f64);
        };
        add(&mut self.all, &income.earned);
        for (name, paid) in &income.bonus {
            add(&mut self.all, &paid.yields);
            if trigger.is_none_or(|trigger| trigger == name) {
                add(&mut self.paid, &paid.yields);
                self.events += paid.events as f64;
            }
        }
    }
}

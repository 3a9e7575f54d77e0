//! How much of the AI's yields came from the bonus. The game is the sample: each gives one share, of all its AI seats.

use crate::record::{Amounts, EraIncome, GameRecord, SeatRole};
use crate::stats::{self, Estimate};
use regent_rules::{Gain, Trigger};
use serde::{Deserialize, Serialize};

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

impl BonusShares {
    /// `None` if no AI had an event that the bonus is for. `later_eras` are those after the first, in order.
    pub(crate) fn measure(games: &[&GameRecord], later_eras: &[String]) -> Option<Self> {
        let share = |era: Option<&str>, trigger: Option<&str>| BonusShare::measure(games, era, trigger);
        let total = share(None, None)?;
        let mut named = games.iter().flat_map(|game| &game.players).flat_map(|player| player.income.keys());
        let first = named.find(|era| !later_eras.contains(era));
        let eras = || first.into_iter().chain(later_eras).map(|era| Some(era.as_str()));
        let by_trigger = |era| Trigger::ALL.iter().filter_map(move |trigger| share(era, Some(trigger.name())));
        Some(Self {
            total,
            triggers: by_trigger(None).collect(),
            eras: eras().filter_map(|era| share(era, None)).collect(),
            triggers_by_era: eras().flat_map(by_trigger).collect(),
        })
    }
}

/// One game's AI seats together.
#[derive(Default)]
struct Sums {
    seats: f64,
    events: f64,
    paid: [f64; 6],
    all: [f64; 6],
}

impl Sums {
    fn of(game: &GameRecord, era: Option<&str>, trigger: Option<&str>) -> Self {
        let mut sums = Self::default();
        for player in game.players.iter().filter(|player| player.role == SeatRole::Ai) {
            sums.seats += 1.0;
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

impl BonusShare {
    fn measure(games: &[&GameRecord], era: Option<&str>, trigger: Option<&str>) -> Option<Self> {
        let sums: Vec<Sums> = games.iter().map(|game| Sums::of(game, era, trigger)).collect();
        let [events, seats] = sums.iter().fold([0.0; 2], |[events, seats], it| [events + it.events, seats + it.seats]);
        let share = |gain: Gain| {
            let had_any = sums.iter().filter(|it| it.all[gain as usize] > 0.0);
            let shares: Vec<f64> = had_any.map(|it| it.paid[gain as usize] / it.all[gain as usize]).collect();
            (gain.name().to_owned(), stats::mean(&shares).map(|share| share.clamp(0.0, 1.0)).rounded())
        };
        (events > 0.0).then(|| Self {
            era: era.map(Into::into),
            trigger: trigger.map(Into::into),
            events: (100.0 * events / seats).round() / 100.0,
            shares: Gain::ALL.map(share).into(),
        })
    }
}

//! Vox Populi's periodic bonus in a run: what records keep of it, its share of the AI's yields, and the game's log.

mod log;
mod share;

pub(crate) use log::write_first_game;
pub use share::{BonusShare, BonusShares};

use regent_game::{Game, Player};
use regent_rules::vp::{Gain, Gains};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// An amount by each yield's name. Those of 0 are left out.
pub type Amounts = BTreeMap<String, i64>;

/// What a player got while it was in one era.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct EraIncome {
    /// What its cities made, before anything was eaten or paid.
    pub earned: Amounts,
    /// The periodic bonus, by trigger.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub bonus: BTreeMap<String, Paid>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Paid {
    pub events: i64,
    pub yields: Amounts,
}

fn add(amounts: &mut Amounts, gains: Gains) {
    for gain in Gain::ALL.into_iter().filter(|&gain| gains[gain] != 0) {
        *amounts.entry(gain.name().into()).or_default() += gains[gain];
    }
}

/// By the era's type. It is empty under any other game's rules.
pub(crate) fn income(game: &Game, player: &Player) -> BTreeMap<String, EraIncome> {
    let (eras, mut income) = (&game.rules().eras, BTreeMap::<String, EraIncome>::new());
    for (era, &earned) in player.vp.earned.iter().filter(|(_, earned)| **earned != Gains::default()) {
        add(&mut income.entry(eras[era].name.clone()).or_default().earned, earned);
    }
    for award in game.awards().iter().filter(|award| award.player == player.id) {
        let by_trigger = &mut income.entry(eras[award.era].name.clone()).or_default().bonus;
        let paid = by_trigger.entry(award.trigger.name().into()).or_default();
        paid.events += 1;
        add(&mut paid.yields, award.paid);
    }
    income
}

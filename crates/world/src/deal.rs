//! What can change hands, and the deals that do it.

use crate::ids::{CityId, PlayerId, UnitId};
use regent_rules::{BonusId, CivicId, Contact, ReligionId, TechId, UnitTypeId};
use serde::{Deserialize, Serialize};

/// As its proposer sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Deal {
    pub treaty: Option<Treaty>,
    pub give: Vec<Item>,
    pub get: Vec<Item>,
}

impl Deal {
    pub fn treaty(treaty: Treaty) -> Self {
        Self { treaty: Some(treaty), ..Self::default() }
    }

    pub fn swap(give: impl IntoIterator<Item = Item>, get: impl IntoIterator<Item = Item>) -> Self {
        Self { treaty: None, give: give.into_iter().collect(), get: get.into_iter().collect() }
    }

    /// As the other side sees it.
    pub fn reversed(self) -> Self {
        Self { give: self.get, get: self.give, ..self }
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> + Clone {
        self.give.iter().chain(&self.get)
    }

    pub fn ends_war(&self) -> bool {
        matches!(self.treaty, Some(Treaty::Peace | Treaty::Ceasefire))
    }

    /// It asks for something and gives nothing.
    pub fn is_request(&self) -> bool {
        self.treaty.is_none() && self.give.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Greeting {
    Plain,
    WorstEnemy(PlayerId),
    /// The attacker that its capital would train. It need not own one.
    Boast(UnitTypeId),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tie {
    OpenBorders,
    Pact,
    Vassalage,
    /// What the first party gives each turn, and what it gets.
    Trade([Vec<Item>; 2]),
}

#[derive(Clone, Debug, Hash)]
pub struct Agreement {
    pub serial: u32,
    pub parties: [PlayerId; 2],
    pub since: i32,
    pub tie: Tie,
    /// What each party's part was worth to the other when it was signed.
    pub values: [i32; 2],
}

impl Agreement {
    pub fn is_between(&self, one: PlayerId, other: PlayerId) -> bool {
        self.parties == [one, other] || self.parties == [other, one]
    }

    pub fn partner_of(&self, player: PlayerId) -> Option<PlayerId> {
        self.parties.iter().position(|&party| party == player).map(|place| self.parties[1 - place])
    }

    /// What a party gives each turn.
    pub fn given_by(&self, player: PlayerId) -> &[Item] {
        match (&self.tie, self.parties.iter().position(|&party| party == player)) {
            (Tie::Trade(items), Some(place)) => &items[place],
            _ => &[],
        }
    }
}

/// Something that one side gives or does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Tech(TechId),
    Gold(i32),
    GoldPerTurn(i32),
    Resource(BonusId),
    Map,
    City(CityId),
    /// It becomes the other's vassal. In a peace treaty, that is a capitulation.
    Vassalage,
    WarOn(PlayerId),
    PeaceWith(PlayerId),
    Embargo(PlayerId),
    Civic(CivicId),
    Religion(ReligionId),
    Unit(UnitId),
}

impl Item {
    pub fn is_running(&self) -> bool {
        matches!(self, Self::GoldPerTurn(_) | Self::Resource(_))
    }

    pub fn is_gold(&self) -> bool {
        matches!(self, Self::Gold(_) | Self::GoldPerTurn(_))
    }

    /// It changes who is at war, or how a player is governed, which could make a second such item impossible.
    pub fn is_upheaval(&self) -> bool {
        !matches!(self, Self::Tech(_) | Self::Gold(_) | Self::Map | Self::City(_) | Self::Unit(_)) && !self.is_running()
    }
}

/// Something that binds both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Treaty {
    Peace,
    /// A peace that either may break at once.
    Ceasefire,
    OpenBorders,
    Pact,
    Alliance,
}

/// It lapses, as a refusal, at the end of the other's next turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Offer {
    pub serial: u32,
    pub from: PlayerId,
    pub to: PlayerId,
    pub deal: Deal,
    /// Why an AI opened the talks, and with what words.
    pub contact: Option<Contact>,
    pub greeting: Greeting,
}

//! Why a leader will not give something at any price.

use crate::tables::{Attitude, Leader, Threshold};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grounds {
    WorstEnemy,
    Attitude,
    AttitudeToThem,
    TooAdvanced,
    Monopoly,
    Building,
    Victory,
    NoGain,
    Joking,
    TooManyWars,
    WeAreStrong,
    TheyAreStrong,
    YouAreStrong,
    TooFar,
    Vassal,
    NotAllied,
    RecentCancel,
    FavoriteCivic,
    MinorityReligion,
    Anarchy,
    AskThem,
    Silent,
    AskedRecently,
    TooMuch,
    NotEnough,
}

impl Grounds {
    /// The game's name for it, and the reason in words. The last four are answers for which the game has no name.
    fn texts(self) -> (&'static str, &'static str) {
        match self {
            Self::WorstEnemy => ("DENIAL_WORST_ENEMY", "the asker is its worst enemy"),
            Self::Attitude => ("DENIAL_ATTITUDE", "it does not like the asker enough"),
            Self::AttitudeToThem => ("DENIAL_ATTITUDE_THEM", "it likes the third party too much"),
            Self::TooAdvanced => ("DENIAL_TECH_WHORE", "the asker has been given too many techs"),
            Self::Monopoly => ("DENIAL_TECH_MONOPOLY", "too few others know the tech"),
            Self::Building => ("DENIAL_MYSTERY", "it is building a wonder that needs the tech"),
            Self::Victory => ("DENIAL_VICTORY", "it would rather win the game"),
            Self::NoGain => ("DENIAL_NO_GAIN", "there is nothing to gain"),
            Self::Joking => ("DENIAL_JOKING", "it sees no reason to"),
            Self::TooManyWars => ("DENIAL_TOO_MANY_WARS", "it has a war, or plans one"),
            Self::WeAreStrong => ("DENIAL_POWER_US", "it is strong enough alone"),
            Self::TheyAreStrong => ("DENIAL_POWER_THEM", "the third party is too strong"),
            Self::YouAreStrong => ("DENIAL_POWER_YOU", "together they would be too strong"),
            Self::TooFar => ("DENIAL_TOO_FAR", "the asker is too far away"),
            Self::Vassal => ("DENIAL_VASSAL", "a vassalage or a pact stands in the way"),
            Self::NotAllied => ("DENIAL_NOT_ALLIED", "they have not stood together long enough"),
            Self::RecentCancel => ("DENIAL_RECENT_CANCEL", "such a treaty was cancelled lately"),
            Self::FavoriteCivic => ("DENIAL_FAVORITE_CIVIC", "it would have to give up its favourite civic"),
            Self::MinorityReligion => ("DENIAL_MINORITY_RELIGION", "too few of its cities have the religion"),
            Self::Anarchy => ("DENIAL_ANGER_CIVIC", "its people would be angry"),
            Self::AskThem => ("DENIAL_CONTACT_THEM", "the other side of that war must be asked"),
            Self::Silent => ("REFUSES_TO_TALK", "it will not talk yet"),
            Self::AskedRecently => ("ASKED_RECENTLY", "the asker has asked for something lately"),
            Self::TooMuch => ("ASKS_TOO_MUCH", "that is more than it will give"),
            Self::NotEnough => ("OFFERS_TOO_LITTLE", "the offer is worth too little"),
        }
    }

    pub fn code(self) -> &'static str {
        self.texts().0
    }

    pub fn reason(self) -> &'static str {
        self.texts().1
    }

    pub fn plainly(self) -> Denial {
        Denial { grounds: self, terms: None }
    }

    /// With the number that fell short and the one that it was held against.
    pub fn since(self, found: (&'static str, i32), bar: (&'static str, i32)) -> Denial {
        Denial { grounds: self, terms: Some([found, bar]) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Denial {
    pub grounds: Grounds,
    pub terms: Option<[(&'static str, i32); 2]>,
}

impl Denial {
    /// An offer is worth too little beside what it asks.
    pub fn not_enough(received: i32, given: i32) -> Self {
        Grounds::NotEnough.since(("value received", received), ("value given", given))
    }
}

pub type Consent = Result<(), Denial>;

#[inline]
pub fn deny_if(holds: bool, denial: Denial) -> Consent {
    if holds { Err(denial) } else { Ok(()) }
}

impl Leader {
    fn on_attitude(&self, grounds: Grounds, threshold: Threshold, attitude: Attitude) -> Denial {
        let bar = self.thresholds[threshold].map_or(-1, |bar| bar as i32);
        grounds.since(("attitude, from 0 (Furious) to 4 (Friendly)", attitude as i32), (threshold.word(), bar))
    }

    pub fn likes_enough(&self, threshold: Threshold, attitude: Attitude) -> Consent {
        deny_if(!self.is_above(threshold, attitude), self.on_attitude(Grounds::Attitude, threshold, attitude))
    }

    pub fn dislikes_enough(&self, threshold: Threshold, attitude: Attitude) -> Consent {
        deny_if(self.is_above(threshold, attitude), self.on_attitude(Grounds::AttitudeToThem, threshold, attitude))
    }
}

//! A leader's personality.

use super::common::Flavors;
use super::unit::Purpose;
use crate::ids::{CivicId, ImprovementId, ReligionId, TraitId};

/// Declares a closed set of the game's words. An array of `COUNT` values can be indexed by it.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident: $($variant:ident $word:literal),* $(,)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $($variant),*
        }

        impl $name {
            pub const ALL: [Self; Self::COUNT] = [$(Self::$variant),*];
            pub const COUNT: usize = [$($word),*].len();

            /// As the files write it.
            pub fn word(self) -> &'static str {
                (const { &[$($word),*] })[self as usize]
            }
        }

        impl<T> std::ops::Index<$name> for [T; $name::COUNT] {
            type Output = T;

            #[inline]
            fn index(&self, key: $name) -> &T {
                &self[key as usize]
            }
        }

        impl<T> std::ops::IndexMut<$name> for [T; $name::COUNT] {
            #[inline]
            fn index_mut(&mut self, key: $name) -> &mut T {
                &mut self[key as usize]
            }
        }
    };
}

words!(
    /// How one leader feels about another, worst first.
    Attitude: Furious "ATTITUDE_FURIOUS", Annoyed "ATTITUDE_ANNOYED", Cautious "ATTITUDE_CAUTIOUS",
    Pleased "ATTITUDE_PLEASED", Friendly "ATTITUDE_FRIENDLY"
);

impl Attitude {
    pub fn of(regard: i32) -> Self {
        match regard {
            ..=-10 => Self::Furious,
            -9..=-3 => Self::Annoyed,
            -2..=2 => Self::Cautious,
            3..=9 => Self::Pleased,
            10.. => Self::Friendly,
        }
    }

    pub fn name(self) -> &'static str {
        ["Furious", "Annoyed", "Cautious", "Pleased", "Friendly"][self]
    }
}

words!(
    /// Something that one leader holds for or against another.
    Memory: DeclaredWar "MEMORY_DECLARED_WAR", DeclaredWarOnFriend "MEMORY_DECLARED_WAR_ON_FRIEND",
    HiredWarAlly "MEMORY_HIRED_WAR_ALLY", HiredEmbargo "MEMORY_HIRED_TRADE_EMBARGO",
    NukedUs "MEMORY_NUKED_US", NukedFriend "MEMORY_NUKED_FRIEND",
    RazedCity "MEMORY_RAZED_CITY", RazedHolyCity "MEMORY_RAZED_HOLY_CITY",
    SpyCaught "MEMORY_SPY_CAUGHT", LiberatedCity "MEMORY_LIBERATED_CITIES",
    GaveHelp "MEMORY_GIVE_HELP", RefusedHelp "MEMORY_REFUSED_HELP",
    AcceptedDemand "MEMORY_ACCEPT_DEMAND", RejectedDemand "MEMORY_REJECTED_DEMAND",
    AcceptedReligion "MEMORY_ACCEPTED_RELIGION", DeniedReligion "MEMORY_DENIED_RELIGION",
    AcceptedCivic "MEMORY_ACCEPTED_CIVIC", DeniedCivic "MEMORY_DENIED_CIVIC",
    AcceptedJoinWar "MEMORY_ACCEPTED_JOIN_WAR", DeniedJoinWar "MEMORY_DENIED_JOIN_WAR",
    AcceptedEmbargo "MEMORY_ACCEPTED_STOP_TRADING", DeniedEmbargo "MEMORY_DENIED_STOP_TRADING",
    StoppedTrading "MEMORY_STOPPED_TRADING", StoppedTradingRecently "MEMORY_STOPPED_TRADING_RECENT",
    MadeDemand "MEMORY_MADE_DEMAND", AskedRecently "MEMORY_MADE_DEMAND_RECENT",
    CancelledOpenBorders "MEMORY_CANCELLED_OPEN_BORDERS",
    TradedTechToUs "MEMORY_TRADED_TECH_TO_US", ReceivedTech "MEMORY_RECEIVED_TECH_FROM_ANY",
    VotedForUs "MEMORY_VOTED_FOR_US", VotedAgainstUs "MEMORY_VOTED_AGAINST_US",
    GoodEvent "MEMORY_EVENT_GOOD_TO_US", BadEvent "MEMORY_EVENT_BAD_TO_US"
);

words!(
    /// A reason for which an AI opens talks.
    Contact: ReligionPressure "CONTACT_RELIGION_PRESSURE", CivicPressure "CONTACT_CIVIC_PRESSURE",
    JoinWar "CONTACT_JOIN_WAR", StopTrading "CONTACT_STOP_TRADING", GiveHelp "CONTACT_GIVE_HELP",
    AskForHelp "CONTACT_ASK_FOR_HELP", DemandTribute "CONTACT_DEMAND_TRIBUTE", OpenBorders "CONTACT_OPEN_BORDERS",
    DefensivePact "CONTACT_DEFENSIVE_PACT", PermanentAlliance "CONTACT_PERMANENT_ALLIANCE",
    PeaceTreaty "CONTACT_PEACE_TREATY", TradeTech "CONTACT_TRADE_TECH", TradeBonus "CONTACT_TRADE_BONUS",
    TradeMap "CONTACT_TRADE_MAP"
);

words!(
    /// An attitude that a leader's answer turns on.
    Threshold: Tech "TechRefuseAttitudeThreshold", StrategicBonus "StrategicBonusRefuseAttitudeThreshold",
    HappinessBonus "HappinessBonusRefuseAttitudeThreshold", HealthBonus "HealthBonusRefuseAttitudeThreshold",
    Map "MapRefuseAttitudeThreshold", DeclareWar "DeclareWarRefuseAttitudeThreshold",
    DeclareWarOnThem "DeclareWarThemRefuseAttitudeThreshold", StopTrading "StopTradingRefuseAttitudeThreshold",
    StopTradingWithThem "StopTradingThemRefuseAttitudeThreshold", AdoptCivic "AdoptCivicRefuseAttitudeThreshold",
    ConvertReligion "ConvertReligionRefuseAttitudeThreshold", OpenBorders "OpenBordersRefuseAttitudeThreshold",
    DefensivePact "DefensivePactRefuseAttitudeThreshold", PermanentAlliance "PermanentAllianceRefuseAttitudeThreshold",
    Vassal "VassalRefuseAttitudeThreshold", DemandTribute "DemandTributeAttitudeThreshold",
    NoHelp "NoGiveHelpAttitudeThreshold"
);

words!(
    /// Something between two leaders whose effect on attitude grows while it lasts.
    Bond: AtWar "iAtWarAttitudeDivisor", AtPeace "iAtPeaceAttitudeDivisor",
    SameReligion "iSameReligionAttitudeDivisor", DifferentReligion "iDifferentReligionAttitudeDivisor",
    BonusTrade "iBonusTradeAttitudeDivisor", OpenBorders "iOpenBordersAttitudeDivisor",
    DefensivePact "iDefensivePactAttitudeDivisor", SharedWar "iShareWarAttitudeDivisor",
    FavoriteCivic "iFavoriteCivicAttitudeDivisor"
);

impl Bond {
    pub fn limit_field(self) -> &'static str {
        match self {
            Self::AtWar => "iAtWarAttitudeChangeLimit",
            Self::AtPeace => "iAtPeaceAttitudeChangeLimit",
            Self::SameReligion => "iSameReligionAttitudeChangeLimit",
            Self::DifferentReligion => "iDifferentReligionAttitudeChangeLimit",
            Self::BonusTrade => "iBonusTradeAttitudeChangeLimit",
            Self::OpenBorders => "iOpenBordersAttitudeChangeLimit",
            Self::DefensivePact => "iDefensivePactAttitudeChangeLimit",
            Self::SharedWar => "iShareWarAttitudeChangeLimit",
            Self::FavoriteCivic => "iFavoriteCivicAttitudeChangeLimit",
        }
    }

    /// The field of the step that comes at once, if the bond has one.
    pub fn step_field(self) -> Option<&'static str> {
        match self {
            Self::SameReligion => Some("iSameReligionAttitudeChange"),
            Self::DifferentReligion => Some("iDifferentReligionAttitudeChange"),
            Self::SharedWar => Some("iShareWarAttitudeChange"),
            Self::FavoriteCivic => Some("iFavoriteCivicAttitudeChange"),
            _ => None,
        }
    }
}

words!(WarKind: Total "total", Limited "limited", Dogpile "dogpile");

impl WarKind {
    pub fn rand_field(self) -> &'static str {
        ["iMaxWarRand", "iLimitedWarRand", "iDogpileWarRand"][self]
    }
}

/// A bond's `step` at once, and then a point every `divisor` turns, up to `limit` points.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Ramp {
    pub step: i32,
    pub divisor: i32,
    pub limit: i32,
}

impl Ramp {
    #[inline]
    pub fn after(self, turns: i32) -> i32 {
        let limit = self.limit.saturating_abs();
        turns.checked_div(self.divisor).unwrap_or(0).clamp(-limit, limit)
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Leader {
    pub name: String,
    pub traits: Vec<TraitId>,
    pub flavors: Flavors,
    pub favorite_civic: Option<CivicId>,
    pub favorite_religion: Option<ReligionId>,
    pub build_unit_percent: i32,
    pub wonder_rand: i32,
    pub role_modifiers: Vec<(Purpose, i32)>,
    pub improvement_modifiers: Vec<(ImprovementId, i32)>,
    /// The percent on what espionage points are worth to it.
    pub espionage_weight: i32,
    pub raze_percent: i32,
    pub attack_odds_bonus: i32,
    pub attack_odds_rand: i32,
    pub feelings: Feelings,
    pub war: Warlikeness,
    pub trade: TradeHabits,
    /// `None` is below every attitude.
    pub thresholds: [Option<Attitude>; Threshold::COUNT],
    /// The victory that it would rather win.
    pub ambition: Option<Ambition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ambition {
    Conquest,
    Culture,
    Diplomacy,
    Science,
}

impl Leader {
    #[inline]
    pub fn is_above(&self, threshold: Threshold, attitude: Attitude) -> bool {
        Some(attitude) > self.thresholds[threshold]
    }

    /// The lowest attitude above the threshold, if there is one.
    pub fn first_above(&self, threshold: Threshold) -> Option<Attitude> {
        Attitude::ALL.into_iter().find(|&attitude| self.is_above(threshold, attitude))
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Feelings {
    pub base: i32,
    pub peace_weight: i32,
    pub peace_weight_rand: i32,
    pub warmonger_respect: i32,
    pub when_behind: i32,
    pub when_ahead: i32,
    pub close_borders: i32,
    pub when_losing: i32,
    pub for_freedom: i32,
    pub ramps: [Ramp; Bond::COUNT],
    /// Hundredths of a point for each memory.
    pub memory_percents: [i32; Memory::COUNT],
    /// One turn in this many forgets one; 0 is never.
    pub memory_decays: [i32; Memory::COUNT],
}

/// Rolls are "one in n"; ratios are percentages of the leader's own power.
#[derive(Clone, Debug, Hash)]
pub struct Warlikeness {
    pub rands: [i32; WarKind::COUNT],
    pub nearby_ratio: i32,
    pub distant_ratio: i32,
    pub limited_ratio: i32,
    pub min_border_percent: i32,
    /// The chance that each attitude vetoes a war.
    pub veto_percents: [i32; Attitude::COUNT],
    pub peace_rand: i32,
    pub silent_turns: i32,
    pub hire_rand: i32,
    pub rebuked_plan_percent: i32,
    pub rebuked_war_percent: i32,
    pub vassal_power_modifier: i32,
}

#[derive(Clone, Debug, Hash)]
pub struct TradeHabits {
    pub received_tech_limit: i32,
    pub tech_known_percent: i32,
    pub gold_percent: i32,
    pub gold_per_turn_percent: i32,
    pub contact_rands: [i32; Contact::COUNT],
    /// The pause after contacting a human.
    pub contact_delays: [i32; Contact::COUNT],
}

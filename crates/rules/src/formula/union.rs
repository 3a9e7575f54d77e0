//! Life as a vassal, colonies, and permanent alliances.

use super::chain::given;
use super::{Consent, Formulas, Grounds, Trace, deny_if};
use crate::tables::{Attitude, Leader, Threshold};

pub const FEWEST_COLONY_CITIES: usize = 2;

/// Allies must have had a pact or a common enemy for this long.
const ALLIANCE_TURNS: i32 = 40;

/// What a new vassalage does to the wars of a third team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VassalWar {
    Unchanged,
    VassalDeclares,
    VassalMakesPeace,
    MasterDeclares,
}

impl VassalWar {
    pub fn of(capitulated: bool, fights_master: bool, fights_vassal: bool) -> Self {
        match (fights_master, fights_vassal) {
            (true, false) => Self::VassalDeclares,
            (false, true) if capitulated => Self::VassalMakesPeace,
            (false, true) => Self::MasterDeclares,
            _ => Self::Unchanged,
        }
    }
}

/// What some cities overseas make and cost, in hundredths.
#[derive(Clone, Copy, Debug)]
pub struct ColonyAccounts {
    pub gold_and_research: i64,
    pub hammers: i32,
    pub maintenance: i32,
}

/// What a hammer counts for in hundredths, and how many times the maintenance counts.
#[derive(Clone, Copy, Debug)]
pub struct ColonyWeights {
    pub hammer: i32,
    pub maintenance: i64,
}

impl ColonyWeights {
    pub const STOCK: Self = Self { hammer: 100, maintenance: 3 };
}

#[derive(Clone, Copy, Debug)]
pub struct AllianceOffer {
    pub attitude: Attitude,
    pub is_worst_enemy: bool,
    pub power: i32,
    pub other_power: i32,
    pub world_power: i32,
    pub pact_turns: i32,
    pub shared_war_turns: i32,
}

impl Leader {
    /// Whether, as a vassal, it gives its master a resource whatever that is worth.
    pub fn obeys_any_demand(&self, attitude: Attitude, at_war: bool, master_has_pact: bool) -> bool {
        self.is_above(Threshold::Vassal, attitude) || at_war || master_has_pact
    }
}

impl<T: Trace> Formulas<'_, T> {
    /// What a vassal makes of the value of its master's demand.
    pub fn weigh_demand(&self, value: i32, power: i32, master_power: i32) -> i32 {
        self.from(given("its value to the master", value))
            .times(given("the vassal's power + 10", i64::from(power) + 10))
            .over(given("the master's power + 10", i64::from(master_power) + 10))
            .end_as("weighed")
    }

    /// In hundredths. A landmass is set free below 0.
    pub fn colony_balance(&self, accounts: &ColonyAccounts, weights: ColonyWeights) -> i32 {
        self.from(given("gold and research, in hundredths", accounts.gold_and_research))
            .plus(given("hammers, in hundredths", i64::from(accounts.hammers) * i64::from(weights.hammer)))
            .minus(given("colonial maintenance, times 3", i64::from(accounts.maintenance) * weights.maintenance))
            .end_as("balance")
    }

    pub fn alliance_denial(&self, leader: &Leader, offer: &AllianceOffer) -> Consent {
        deny_if(offer.is_worst_enemy, Grounds::WorstEnemy.plainly())?;
        let joint = self.from(given("its power", offer.power)).plus(given("the other's", offer.other_power));
        let joint = joint.end_as("their joint power");
        let half = self.from(given("world power", offer.world_power)).over(given("half", 2)).end_as("the most allowed");
        let too_strong = if offer.power > offer.other_power { Grounds::WeAreStrong } else { Grounds::YouAreStrong };
        deny_if(joint > half, too_strong.since(("their joint power", joint), ("half the world's", half)))?;
        let together = self
            .from(given("turns of a defensive pact", offer.pact_turns))
            .plus(given("turns of a shared war", offer.shared_war_turns))
            .end_as("turns together");
        let strangers = Grounds::NotAllied.since(("turns together", together), ("turns needed", ALLIANCE_TURNS));
        deny_if(together < ALLIANCE_TURNS, strangers)?;
        leader.likes_enough(Threshold::PermanentAlliance, offer.attitude)
    }
}

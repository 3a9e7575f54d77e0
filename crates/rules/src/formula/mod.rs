//! The arithmetic of each profile, in exact integers.
//!
//! Every percentage truncates on its own, so the order of steps is part of each rule. A game and `explain` call the
//! same functions: [`Formulas::traced`] records the steps, and without it they compile to nothing.

mod advciv;
mod air;
mod attitude;
mod bargain;
mod c2c;
mod calendar;
mod catch_up;
mod chain;
mod chance;
mod civ3;
pub mod combat;
mod conquest;
mod contact;
mod corporation;
mod cost;
mod cost_options;
mod deal;
mod denial;
mod espionage;
mod expense;
mod factors;
mod formulas;
mod holy_city;
mod hurry;
mod kmod;
mod missionary;
mod options;
mod peace;
mod people;
mod project;
mod secrets;
mod strike;
mod surrounding;
mod taste;
mod trade;
mod union;
mod vassal;
mod vp;
mod war;
mod wild;

pub use formulas::{Formulas, PLAIN_GROWTH, Scale};

pub use crate::role::Role;
pub use air::{Dogfight, Flyer, WarmingFactors};
pub use attitude::{AttitudeFactors, Faiths, Ledger};
pub use bargain::{Balance, Bargain};
pub use calendar::{Date, Tick};
pub use catch_up::{Lag, Size, Spread};
pub use chain::{Log, Operation, Silent, Step, Trace, dealt, narrow, percent, raised};
pub use chance::Chance;
pub use civ3::{ANARCHY_ROLL, CityLocation, Combatant, CorruptionFactors, FULL_HEALTH, Faces, Loss, Mood};
pub use combat::Blow;
pub use conquest::{Razing, WarDeed};
pub use contact::{GREETING_ONE_IN, may_boast};
pub use corporation::BranchFactors;
pub use cost::{ResearchFactors, TechCostFactors, chop_receiver};
pub use cost_options::{CostOptions, Dated};
pub use deal::{Budget, GoldStep, PEACE_SHARE, Purse, Request, TRADE_SHARE, WAR_SHARE, gold_for, gold_points};
pub use denial::{Consent, Denial, Grounds, deny_if};
pub use espionage::{CityWatch, SpyFactors, SpyRisks};
pub use expense::{Army, MaintenanceFactors};
pub use holy_city::HolyCandidate;
pub use hurry::{Draft, Hurrying};
pub use missionary::SpreadFactors;
pub use peace::{Conflict, Hiring, Nukes, Side};
pub use people::{FoodStore, Grievances};
pub use project::{ProjectChoice, ProjectFactors};
pub use secrets::{Guarding, Prize, TechSale, spread_suffices};
pub use strike::{DISBAND_ROLL, DisbandFactors, Settlement, can_be_disbanded, disband_weight};
pub use taste::{TECH_ROLL, wonder_lead};
pub use trade::TradeLink;
pub use union::{AllianceOffer, ColonyAccounts, ColonyWeights, FEWEST_COLONY_CITIES, VassalWar};
pub use vassal::{Defeat, Neighbour, Obstacle, Submission, VassalShares, Weighing};
pub use vp::{
    BonusFactors, Electorate, Fortress, Need, NeedModifiers, Payment, Purchase, SupplyFactors, WarSide, approval,
    influence_percent, share_followers,
};
pub use war::{PowerLimits, Prey, WarFactors, WarRolls};
pub use wild::{SpawnFactors, compounded, property_after, tapered};

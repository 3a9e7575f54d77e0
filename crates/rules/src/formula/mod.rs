//! The arithmetic of each profile, in exact integers.
//!
//! Every percentage truncates on its own, so the order of steps is part of each rule. A game and `explain` call the
//! same functions: [`Formulas::traced`] records the steps, and without it they compile to nothing.

mod attitude;
mod bargain;
mod c2c;
mod calendar;
mod catch_up;
mod chain;
mod chance;
mod civ3;
pub mod combat;
mod cost;
mod deal;
mod denial;
mod expense;
mod factors;
mod hurry;
mod options;
mod peace;
mod people;
mod secrets;
mod taste;
mod trade;
mod vassal;
mod vp;
mod war;

pub use crate::role::Role;
pub use attitude::{AttitudeFactors, Faiths, Ledger};
pub use bargain::{Balance, Bargain};
pub use calendar::{Date, Tick};
pub use catch_up::{Lag, Size, Spread};
pub use chain::{Log, Operation, Silent, Step, Trace, dealt, narrow, percent, raised};
pub use chance::Chance;
pub use civ3::{ANARCHY_ROLL, CityLocation, Combatant, CorruptionFactors, FULL_HEALTH, Faces, Loss, Mood};
pub use cost::TechCostFactors;
pub use deal::{Budget, PEACE_SHARE, Purse, Request, TRADE_SHARE, WAR_SHARE, gold_for, gold_points};
pub use denial::{Consent, Denial, Grounds, deny_if};
pub use expense::{Army, MaintenanceFactors};
pub use hurry::{Draft, Hurrying};
pub use options::{CostOptions, Dated};
pub use peace::{Conflict, Hiring, Nukes, Side};
pub use people::Grievances;
pub use secrets::{Guarding, Prize, TechSale, spread_suffices};
pub use taste::{TECH_ROLL, wonder_lead};
pub use trade::TradeLink;
pub use vassal::{Defeat, Neighbour, Submission, VassalShares, Weighing};
pub use vp::{BonusFactors, Need, NeedModifiers, Payment, SupplyFactors, WarSide, approval};
pub use war::{PowerLimits, Prey, WarFactors, WarRolls};

use crate::ids::{EraId, LevelId, SpeedId, WorldId};
use crate::tables::{Era, Level, Ruleset, Speed, Standard, WorldSize};

/// The choices that scale a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scale {
    pub level: LevelId,
    pub speed: SpeedId,
    pub world: WorldId,
    pub start_era: EraId,
}

impl Scale {
    pub fn standard(rules: &Ruleset) -> Self {
        let Standard { level, speed, world, start_era, .. } = rules.standard;
        Self { level, speed, world, start_era }
    }
}

/// One player's formulas, with all that its costs and rates depend on, beyond each formula's own inputs.
#[derive(Clone, Copy)]
pub struct Formulas<'r, T = Silent> {
    pub rules: &'r Ruleset,
    pub speed: &'r Speed,
    pub world: &'r WorldSize,
    pub start: &'r Era,
    /// The game's level, which the human chose.
    pub game: &'r Level,
    /// The player's own level: for an AI, the same at every difficulty.
    pub own: &'r Level,
    pub role: Role,
    pub era: EraId,
    pub options: CostOptions,
    scale: Scale,
    trace: T,
}

impl<'r> Formulas<'r> {
    #[inline]
    pub fn new(rules: &'r Ruleset, scale: Scale, role: Role, era: EraId) -> Self {
        let own = match role {
            Role::Human => scale.level,
            Role::Ai => rules.standard.ai_level,
            Role::Barbarian => rules.standard.barbarian_level,
            Role::CityState => rules.standard.city_state_level,
        };
        Self {
            rules,
            speed: &rules.speeds[scale.speed],
            world: &rules.worlds[scale.world],
            start: &rules.eras[scale.start_era],
            game: &rules.levels[scale.level],
            own: &rules.levels[own],
            role,
            era,
            options: CostOptions::default(),
            scale,
            trace: Silent,
        }
    }

    /// A speed that has a record of its own for upscaled production gives way to that, and is not scaled again.
    #[inline]
    pub fn under(self, options: CostOptions) -> Self {
        match &self.speed.upscaled {
            Some(speed) if options.upscaled_production => {
                Self { speed, options: CostOptions { upscaled_production: false, ..options }, ..self }
            }
            _ => Self { options, ..self },
        }
    }
}

impl<'r, T: Copy> Formulas<'r, T> {
    /// The same formulas, writing each step of each formula to `log`.
    pub fn traced(self, log: &Log) -> Formulas<'r, &Log> {
        self.with_trace(log)
    }

    /// The same formulas, for a part of a formula whose steps are beside the point.
    fn untraced(&self) -> Formulas<'r> {
        self.with_trace(Silent)
    }

    fn with_trace<U>(&self, trace: U) -> Formulas<'r, U> {
        let Self { rules, speed, world, start, game, own, role, era, options, scale, .. } = *self;
        Formulas { rules, speed, world, start, game, own, role, era, options, scale, trace }
    }
}

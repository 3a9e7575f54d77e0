//! One player's formulas, with all that they depend on.

use super::chain::{Log, Silent};
use super::cost_options::CostOptions;
use crate::ids::{EraId, LevelId, SpeedId, WorldId};
use crate::role::Role;
use crate::tables::{Era, Level, Ruleset, Speed, Standard, WorldSize};
use std::hash::Hash;

/// The factor on a growth threshold that changes nothing.
pub const PLAIN_GROWTH: i32 = 10_000;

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
    /// On the growth threshold of the city in question, in ten-thousandths.
    pub growth_factor: i32,
    pub(super) scale: Scale,
    pub(super) trace: T,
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
            growth_factor: PLAIN_GROWTH,
            scale,
            trace: Silent,
        }
    }

    /// With another level as the player's own, such as its team's.
    pub fn at_own_level(self, level: LevelId) -> Self {
        Self { own: &self.rules.levels[level], ..self }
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
    pub(super) fn untraced(&self) -> Formulas<'r> {
        self.with_trace(Silent)
    }

    pub(super) fn with_trace<U>(&self, trace: U) -> Formulas<'r, U> {
        let Self { rules, speed, world, start, game, own, role, era, options, growth_factor, scale, .. } = *self;
        Formulas { rules, speed, world, start, game, own, role, era, options, growth_factor, scale, trace }
    }
}

//! The percentages of a speed, a world, an era and a level, as the terms of a chain.

use super::chain::{Chain, Term, field};
use super::{Formulas, Role, Trace};
use crate::ids::Id;
use crate::tables::{Limits, Scales};

impl<'r, T: Trace> Formulas<'r, T> {
    #[inline]
    pub(super) fn from(&self, term: Term) -> Chain<T> {
        Chain::start(self.trace, term)
    }

    #[inline]
    pub(super) fn of_speed(&self, value: i32, tag: &'static str) -> Term<'r> {
        field("game speed", value, &self.speed.name, self.column(tag))
    }

    #[inline]
    pub(super) fn of_world(&self, value: i32, tag: &'static str) -> Term<'r> {
        field("world size", value, &self.world.name, tag)
    }

    #[inline]
    pub(super) fn of_own_level(&self, value: i32, tag: &'static str) -> Term<'r> {
        field("the player's own level", value, &self.own.name, tag)
    }

    #[inline]
    pub(super) fn of_game_level(&self, value: i32, tag: &'static str) -> Term<'r> {
        field("the game's level", value, &self.game.name, tag)
    }

    /// The speed's percentage, then the starting era's of the same name.
    #[inline]
    pub(super) fn paced(&self, chain: Chain<T>, scale: fn(&Scales) -> i32, tag: &'static str) -> Chain<T> {
        let start = field("starting era", scale(&self.start.scales), &self.start.name, self.column(tag));
        chain.pct(self.of_speed(scale(&self.speed.scales), tag)).pct(start)
    }

    /// The same for a production cost, which an option may scale up.
    #[inline]
    pub(super) fn paced_production(&self, chain: Chain<T>, scale: fn(&Scales) -> i32, tag: &'static str) -> Chain<T> {
        let start = field("starting era", scale(&self.start.scales), &self.start.name, tag);
        chain.pct(self.upscaled(self.of_speed(scale(&self.speed.scales), tag))).pct(start)
    }

    /// The game's level's percentage on an AI's cost of a unit of the class, with its field.
    #[inline]
    pub(super) fn ai_train(&self, limits: &Limits) -> (i32, &'static str) {
        match limits.world {
            Some(_) => (self.game.ai.world_train_percent, "iAIWorldTrainPercent"),
            None => (self.game.ai.train_percent, "iAITrainPercent"),
        }
    }

    #[inline]
    pub(super) fn ai_construct(&self, limits: &Limits) -> (i32, &'static str) {
        match limits.world {
            Some(_) => (self.game.ai.world_construct_percent, "iAIWorldConstructPercent"),
            None => (self.game.ai.construct_percent, "iAIConstructPercent"),
        }
    }

    #[inline]
    pub(super) fn ai_create(&self, limits: &Limits) -> (i32, &'static str) {
        match limits.world {
            Some(_) => (self.game.ai.world_create_percent, "iAIWorldCreatePercent"),
            None => (self.game.ai.create_percent, "iAICreatePercent"),
        }
    }

    #[inline]
    pub(super) fn era_factor(&self) -> Term<'r> {
        let per_era = self.of_game_level(self.game.ai.per_era_modifier, "iAIPerEraModifier");
        per_era.each("100 + this for each era past the first", self.era.index() as i64).modifier()
    }

    /// For an AI, a field of the game's level and then the era factor, which AdvCiv lacks.
    #[inline]
    pub(super) fn for_ai(&self, chain: Chain<T>, value: i32, tag: &'static str) -> Chain<T> {
        match self.role {
            Role::Ai => chain.pct(self.of_game_level(value, tag)).pct_if(!self.is_advciv(), self.era_factor()),
            _ => chain,
        }
    }

    /// The name of a speed's or an era's column: Civilization V's lack the type letter of Civilization IV's.
    #[inline]
    fn column(&self, tag: &'static str) -> &'static str {
        if self.rules.profile.is_vp() { tag.strip_prefix('i').unwrap_or(tag) } else { tag }
    }
}

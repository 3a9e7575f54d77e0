//! Aggression, and one fight between two units.

use crate::formula::chain::{field, given};
use crate::formula::combat::Duel;
use crate::formula::{Formulas, Trace};
use crate::ids::UnitTypeId;

/// A whole unit's health on the engine's scale. Every number of hit points up to 10 divides it.
pub const FULL_HEALTH: i32 = 2520;

#[derive(Clone, Copy, Debug)]
pub struct Combatant {
    pub kind: UnitTypeId,
    /// From 0, a conscript.
    pub rank: i32,
    /// The sum of its percentages.
    pub bonus: i32,
}

impl<T: Trace> Formulas<'_, T> {
    /// A civilization's own aggression, as the game's level shifts it.
    pub fn aggression(&self, own: i32) -> i32 {
        self.from(given("its own aggression", own))
            .plus(given("half the level's place among the levels", self.level_index() / 2))
            .minus(given("a sixth of the number of levels", self.rules.levels.len() as i32 / 6))
            .within(2)
            .end_as("aggression")
    }

    /// One turn in this many, a leader may begin to plot a war.
    pub fn plotting_odds(&self, own_aggression: i32) -> i32 {
        let aggression = if self.has_ai_role() { self.aggression(own_aggression) } else { own_aggression.clamp(-2, 2) };
        self.from(given("turns", 12)).minus(given("twice its aggression", 2 * aggression)).end_as("1 turn in")
    }

    /// The percent on this player's units in a fight with barbarians.
    pub fn barbarian_bonus(&self) -> i32 {
        self.from(self.of_own_level(self.own.own.barbarian_bonus, "barbarian_bonus_pct")).end()
    }

    /// What one hit point is of the unit's health.
    #[inline]
    pub fn wound(&self, kind: UnitTypeId, rank: i32) -> i32 {
        (FULL_HEALTH - 1) / self.rules.hit_points(kind, rank) + 1
    }

    pub fn hit_point_duel(&self, attacker: Combatant, defender: Combatant) -> Duel {
        let strength = |side: Combatant, value, tag, name| {
            self.from(field("strength", value, &self.rules.units[side.kind].name, tag))
                .times(given("100 + its bonuses", side.bonus).modifier())
                .at_most(given("ceiling", i32::MAX / 2))
                .end_as(name)
        };
        let attack = strength(attacker, self.rules.units[attacker.kind].combat.attack, "attack", "the attacker's odds");
        let defense =
            strength(defender, self.rules.units[defender.kind].combat.defense, "defense", "the defender's odds");
        Duel {
            defender_odds: defense,
            die: (attack + defense).max(1),
            damage_to_attacker: self.wound(attacker.kind, attacker.rank),
            damage_to_defender: self.wound(defender.kind, defender.rank),
        }
    }
}

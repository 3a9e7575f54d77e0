//! The two sides of an exchange of damage, as the game's own code sees them.

use super::{Arena, Contender};
use crate::systems::combat::strength::{self, Part};
use regent_rules::Stat;
use regent_rules::formula::Fortress;

/// A unit's strength in hundredths, and each percentage on it with its reason.
pub struct Might {
    pub base: i32,
    pub modifiers: Vec<(&'static str, i32)>,
}

impl Might {
    pub fn percent(&self) -> i32 {
        self.modifiers.iter().map(|&(_, percent)| percent).sum()
    }
}

pub enum Target {
    Unit(Might),
    /// With its buildings' hit points, and what they take off each blow.
    City {
        fortress: Fortress,
        hit_points: i32,
        reduction: i32,
    },
}

impl Arena<'_> {
    /// In a city, the defender is its garrison.
    pub fn exchange(&self, attacker: &Contender, defender: Option<&Contender>) -> Option<(Might, Target)> {
        let (world, tile) = (&self.world, self.tiles[1]);
        let (attacking, defending) = (self.unit(0, attacker), defender.map(|side| self.unit(1, side)));
        let is_ranged = world.rules.units[attacker.kind].shoots();
        let might = |unit, foe, attacks, given: i32| {
            let part = Part { unit, foe, tile, attacks, is_ranged };
            let mut modifiers = Vec::from_iter((given != 0).then_some(("as given", given)));
            strength::list_modifiers(world, &part, &mut |reason, percent| modifiers.push((reason, percent)));
            Might { base: strength::base_strength(world, &part), modifiers }
        };
        let Some(city) = world.city_at(tile) else {
            let target = might(defending.as_ref()?, Some(&attacking), false, defender?.modifier);
            return Some((might(&attacking, defending.as_ref(), true, attacker.modifier), Target::Unit(target)));
        };
        let garrison = defender.map_or(0, |side| world.rules.units[side.kind].combat.attack);
        let target = Target::City {
            fortress: Fortress { garrison, ..strength::fortress(world, city) },
            hit_points: city.effects()[Stat::CityHitPoints],
            reduction: city.effects()[Stat::DamageReduction],
        };
        Some((might(&attacking, None, true, attacker.modifier), target))
    }
}

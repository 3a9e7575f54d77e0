//! A unit.

use crate::ids::{PlayerId, TileId, UnitId};
use crate::tile::Surface;
use regent_rules::{Ability, AbilityValues, BuildId, PromotionId, PropertySource, Ruleset, Situation, UnitTypeId};
use std::hash::Hash;

#[derive(Clone, Debug, Hash)]
pub struct Unit {
    pub id: UnitId,
    /// No two units of a game have the same.
    pub serial: u32,
    pub alive: bool,
    pub owner: PlayerId,
    pub kind: UnitTypeId,
    pub tile: TileId,
    pub carrier: Option<UnitId>,
    /// How many units it carries.
    pub load: i32,
    pub hit_points: i32,
    /// The movement points left this turn.
    pub moves: i32,
    pub moved: bool,
    pub attacked: bool,
    /// An aircraft waits to intercept.
    pub patrols: bool,
    pub intercepted: bool,
    pub fortified_turns: i32,
    pub job: Option<BuildId>,
    /// How often it has preached.
    pub sermons: i32,
    pub experience: i32,
    pub level: i32,
    pub promotions: Vec<PromotionId>,
    /// Its type's and its promotions' together.
    pub abilities: AbilityValues,
    /// Which of the 25 nearest tiles it is counted as watching.
    pub sight: u32,
    /// Its neighbours in the tile's list, and its place in the owner's.
    pub next: Option<UnitId>,
    pub previous: Option<UnitId>,
    pub roster_place: u32,
}

impl Unit {
    /// What its type and promotions add to properties.
    pub fn properties<'a>(&'a self, rules: &'a Ruleset) -> impl Iterator<Item = &'a PropertySource> {
        let promoted = self.promotions.iter().flat_map(|&id| &rules.promotions[id].properties);
        rules.units[self.kind].properties.iter().chain(promoted)
    }

    /// With no cache.
    pub fn summed_abilities(&self, rules: &Ruleset) -> AbilityValues {
        let mut abilities = rules.units[self.kind].abilities.general;
        self.promotions.iter().for_each(|&promotion| abilities.add(&rules.promotions[promotion].abilities.general));
        abilities
    }

    /// What its type and each of its promotions give it, and when.
    #[inline]
    pub fn situations<'a>(&'a self, rules: &'a Ruleset) -> impl Iterator<Item = &'a (Situation, i32)> {
        let promoted = self.promotions.iter().flat_map(|&id| &rules.promotions[id].abilities.situations);
        rules.units[self.kind].abilities.situations.iter().chain(promoted)
    }

    /// Whether an animal goes onto the tile, though it is owned.
    pub fn trespasses_on(&self, surface: &Surface) -> bool {
        surface.city.is_none() && self.abilities.get(Ability::Trespass) > i32::from(surface.improvement.is_some())
    }

    /// What they give it together in a situation.
    pub fn bonus_when(&self, rules: &Ruleset, applies: impl Fn(Situation) -> bool) -> i32 {
        self.situations(rules).filter(|(situation, _)| applies(*situation)).map(|(_, amount)| amount).sum()
    }
}

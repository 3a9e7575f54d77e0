//! The closed set of things that a unit's type and its promotions can give it.

use crate::domain::Domain;
use crate::ids::{CombatClassId, FeatureId, TerrainId, UnitClassId};
use crate::saved::ByName;
use serde::{Deserialize, Serialize};
use std::hash::Hash;

/// An ability that holds everywhere. Combat values are percentages; a switch is on above zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ability {
    Strength,
    CityAttack,
    CityDefense,
    HillsAttack,
    HillsDefense,
    AgainstAnimals,
    FirstStrikes,
    FirstStrikeChances,
    FirstStrikeImmune,
    Withdrawal,
    Collateral,
    CollateralProtection,
    Bombard,
    Blitz,
    Amphibious,
    CrossesRivers,
    Moves,
    MoveDiscount,
    HillsDoubleMove,
    UsesEnemyRoutes,
    Sight,
    AlwaysHeals,
    EnemyLandHeal,
    NeutralLandHeal,
    FriendlyLandHeal,
    HealsTile,
    HealsNeighbours,
    UpgradeDiscount,
    ExperienceGain,
    RevoltProtection,
    AirRange,
    Evasion,
    Interception,
    Cargo,
    /// It comes off the foe's chance to withdraw.
    Pursuit,
    /// It tries to withdraw with this percent of its hit points left.
    EarlyWithdrawal,
    /// The chance of taking a captive, less the loser's resistance.
    Capture,
    CaptureResistance,
    SelfHeal,
    /// How many units it tends in a turn, where medics are limited.
    Patients,
    /// The chances that a win gives a turn's healing to it, to its tile, and to the tiles beside.
    HealsOnWin,
    HealsTileOnWin,
    HealsNeighboursOnWin,
    /// At 1 an animal enters borders, and at 2 improved tiles too.
    Trespass,
    Attack,
    Defense,
    AgainstBarbarians,
    /// Points on its type's strength.
    BaseStrength,
    UpgradesAnywhere,
    /// In a city it is one of the people: it neither defends the place nor falls with it.
    Blends,
    /// In thousandths a turn, against and for the chance that a criminal is found out.
    Insidiousness,
    Investigation,
    /// It cows a foe that it helps to surround, and raises the most that surrounding can give.
    Unnerve,
    Enclose,
    /// On what surrounding gives its attack, and off what it gives an attack on it.
    Lunge,
    DynamicDefense,
    /// These six are for bombarding units from afar.
    BombardRange,
    BombardAccuracy,
    BombardDamage,
    BombardLimit,
    BombardTargets,
    BombardsDirectly,
    /// These and the rest count where a fight is one exchange of damage.
    RangedAttack,
    RangedDefense,
    OpenAttack,
    OpenDefense,
    RoughAttack,
    AgainstFortified,
    AgainstWounded,
    AtHome,
    Abroad,
    Flanking,
    Range,
    IndirectFire,
    MovesAfterAttack,
    HealsOnKill,
    IgnoresZones,
    IgnoresTerrain,
    /// Its owner's units near it fight better.
    Leadership,
    /// The influence that it brings with a city-state.
    Diplomacy,
}

const ABILITIES: usize = Ability::Diplomacy as usize + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct AbilityValues(#[serde(with = "ByName::<Ability>")] [i16; ABILITIES]);

impl Default for AbilityValues {
    fn default() -> Self {
        Self([0; ABILITIES])
    }
}

impl AbilityValues {
    #[inline]
    pub fn get(&self, ability: Ability) -> i32 {
        self.0[ability as usize].into()
    }

    #[inline]
    pub fn has(&self, ability: Ability) -> bool {
        self.get(ability) > 0
    }

    pub fn set(&mut self, ability: Ability, amount: i32) {
        self.0[ability as usize] = amount.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, more)| *own = own.saturating_add(more));
    }
}

/// A condition under which a unit fights, moves, heals or works better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Situation {
    AgainstCombatClass(CombatClassId),
    AgainstDomain(Domain),
    AttackingClass(UnitClassId),
    DefendingAgainstClass(UnitClassId),
    AttackingTerrain(TerrainId),
    DefendingTerrain(TerrainId),
    AttackingFeature(FeatureId),
    DefendingFeature(FeatureId),
    DoubleMoveOnTerrain(TerrainId),
    DoubleMoveOnFeature(FeatureId),
    WithdrawingFromTerrain(TerrainId),
    WithdrawingFromFeature(FeatureId),
    Pursuing(CombatClassId),
    /// Hit points for a patient of the class, on its tile or beside it.
    Tending(CombatClassId),
    TendingBeside(CombatClassId),
    WorkingTerrain(TerrainId),
    WorkingFeature(FeatureId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Abilities {
    pub general: AbilityValues,
    pub situations: Vec<(Situation, i32)>,
}

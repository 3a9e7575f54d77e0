//! What a level comes to for each role, whichever model's columns gave it.

use super::periodic_bonus::BonusRow;
use crate::ids::LevelId;
use crate::role::Role;

/// The level that holds the AI's own numbers. The real game, too, knows it by its name.
pub(crate) const AI_DEFAULT: &str = "HANDICAP_AI_DEFAULT";

/// One thing that a level sets. The columns of both models are mapped onto these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HandicapField {
    StartOrder,
    StartingGold,
    StartingCulture,
    Settlers,
    Defenders,
    Workers,
    Explorers,

    Happiness,
    CapitalHappiness,
    LuxuryHappiness,
    Needs,
    FreeCulture,

    Supply,
    SupplyPerCity,
    SupplyPerPopulation,
    SupplyBonus,
    FreeUnits,

    UnitUpkeep,
    BuildingUpkeep,
    RouteUpkeep,
    BuildPrice,
    Research,
    Policy,
    Growth,
    Civilian,
    Train,
    TrainPerEra,
    Construct,
    ConstructPerEra,
    WorldConstruct,
    Create,
    CreatePerEra,
    WorldCreate,
    Upgrade,
    UpgradePerEra,
    WorkRate,

    FreeExperience,
    CombatExperience,
    ExperienceAgainstHumans,
    Sight,
    ResistanceCap,
    AgainstBarbarians,
    CampGold,
    CampDelay,
    ReleaseTurn,
    LandRange,
    SeaRange,

    ProductionChoices,
    TechChoices,
    PolicyChoices,
    ProductionCutoff,
    TechCutoff,
    PolicyCutoff,
    /// How much an AI minds a human who is close to a victory.
    VictoryAlarm,
    /// On the AI's opinion of this player; negative is friendlier.
    Opinion,

    BonusBase,
    BonusA,
    BonusB,
    BonusC,
}

impl HandicapField {
    pub const COUNT: usize = Self::BonusC as usize + 1;

    /// Whether its columns are percentages of a cost, which apply in turn. Those of any other field add up.
    pub fn scales(self) -> bool {
        matches!(self, Self::UnitUpkeep | Self::BuildingUpkeep | Self::RouteUpkeep | Self::BuildPrice)
            || matches!(self, Self::Research | Self::Policy | Self::Growth | Self::Civilian)
            || matches!(
                self,
                Self::Train | Self::Construct | Self::WorldConstruct | Self::Create | Self::WorldCreate | Self::Upgrade
            )
    }
}

/// A value, and the row and column that it stands in.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Cited {
    pub value: i32,
    pub row: LevelId,
    pub column: &'static str,
}

/// All that one role gets in a game at one level.
#[derive(Clone, Debug, Hash)]
pub struct Handicap {
    pub(crate) fields: [Vec<Cited>; HandicapField::COUNT],
    /// The rows of the periodic bonus, under the 5.x model.
    pub bonus_rows: Vec<BonusRow>,
}

impl Handicap {
    /// The columns that give the field for this role.
    #[inline]
    pub fn columns(&self, handicap: HandicapField) -> &[Cited] {
        &self.fields[handicap as usize]
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Handicaps(pub(crate) [Handicap; 4]);

impl Handicaps {
    pub(crate) const ROLES: [Role; 4] = [Role::Human, Role::Ai, Role::Barbarian, Role::CityState];

    #[inline]
    pub fn of(&self, role: Role) -> &Handicap {
        &self.0[role as usize]
    }
}

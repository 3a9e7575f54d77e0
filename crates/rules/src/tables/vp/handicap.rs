//! What a level comes to for each role, whichever model's columns gave it.

use super::Bounty;
use crate::LevelId;
use crate::role::Role;

/// One thing that a level can turn. The columns of both models are mapped onto these.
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

    /// Whether its columns are percentages of a cost, which apply in turn. Those of any other dial add up.
    pub fn scales(self) -> bool {
        use HandicapField::*;
        matches!(self, UnitUpkeep | BuildingUpkeep | RouteUpkeep | BuildPrice | Research | Policy | Growth | Civilian)
            || matches!(self, Train | Construct | WorldConstruct | Create | WorldCreate | Upgrade)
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
    pub bounties: Vec<Bounty>,
}

impl Handicap {
    /// The columns that turn the dial for this role.
    #[inline]
    pub fn columns(&self, handicap: HandicapField) -> &[Cited] {
        &self.fields[handicap as usize]
    }

    /// The sum of those columns, for a dial that is no percentage of a cost.
    #[inline]
    pub fn get(&self, handicap: HandicapField) -> i32 {
        self.columns(handicap).iter().map(|cited| cited.value).sum()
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

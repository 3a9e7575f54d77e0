//! What a city or its owner must have: for an effect to count, or for a thing to be built.

use super::basis::Tally;
use crate::ids::{
    BonusId, BuildingClassId, CivId, CivicId, FeatureId, ImprovementId, PolicyBranchId, PolicyId, ProjectId,
    ReligionId, TechId, TerrainId, TraitId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Requirement {
    /// The owner has this state religion.
    OwnerFollows(ReligionId),
    OwnerHas(TraitId),
    OwnerBuilt(BuildingClassId),
    OwnerGets(BonusId),
    Tech(TechId),
    Civic(CivicId),
    GoldenAge,
    OwnerIs(CivId),
    Policy(PolicyId),
    /// The owner has all of its policies.
    Branch(PolicyBranchId),
    Project(ProjectId),
    Capital,
    /// It celebrates We Love the King Day.
    Festival,
    /// It was annexed, and has no courthouse yet.
    Occupied,
    HolyCity,
    AtLeast(Tally, u16),
    Power,
    /// The owner's state religion is present in the city.
    StateReligion,
    Religion(ReligionId),
    Bonus(BonusId),
    /// The city has the resource from one of its own tiles or buildings.
    Vicinity(BonusId),
    /// The same, improved or not.
    RawVicinity(BonusId),
    Building(BuildingClassId),
    Population(u16),

    Coast,
    River,
    FreshWater,
    /// The city is on the capital's landmass, or on another.
    Homeland,
    Overseas,
    /// This and the rest are looked for on all of the city's tiles.
    Terrain(TerrainId),
    Hills,
    Peak,
    Feature(FeatureId),
    Improvement(ImprovementId),
}

impl Requirement {
    /// Whether it is the same in all of a player's cities.
    pub fn is_of_owner(self) -> bool {
        use Requirement::{Civic, GoldenAge, OwnerBuilt, OwnerFollows, OwnerGets, OwnerHas, Tech};
        matches!(self, OwnerFollows(_) | OwnerHas(_) | OwnerBuilt(_) | OwnerGets(_) | Tech(_) | Civic(_) | GoldenAge)
            || matches!(self, Self::OwnerIs(_) | Self::Policy(_) | Self::Branch(_) | Self::Project(_))
    }

    /// Whether it takes the map to tell.
    pub fn is_of_site(self) -> bool {
        use Requirement::{Coast, Feature, FreshWater, Hills, Homeland, Improvement, Overseas, Peak, River, Terrain};
        matches!(
            self,
            Coast | River | FreshWater | Homeland | Overseas | Terrain(_) | Hills | Peak | Feature(_) | Improvement(_)
        )
    }
}

/// Percentages on the speed at which a thing is built or researched, each while its requirement is met.
pub type Speedups = Vec<(Requirement, i32)>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Prerequisite {
    Has(Requirement),
    All(Vec<Self>),
    Any(Vec<Self>),
    None(Vec<Self>),
}

impl Prerequisite {
    pub fn holds(&self, meets: &impl Fn(Requirement) -> bool) -> bool {
        match self {
            Self::Has(requirement) => meets(*requirement),
            Self::All(parts) => parts.iter().all(|part| part.holds(meets)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(meets)),
            Self::None(parts) => !parts.iter().any(|part| part.holds(meets)),
        }
    }

    /// One requirement without which it cannot hold.
    pub fn first_needed(&self) -> Option<Requirement> {
        match self {
            Self::Has(requirement) => Some(*requirement),
            Self::All(parts) => parts.iter().find_map(Self::first_needed),
            Self::Any(parts) if parts.len() == 1 => parts[0].first_needed(),
            Self::Any(_) | Self::None(_) => None,
        }
    }

    /// The requirements that help it to hold.
    pub fn wanted(&self) -> Vec<Requirement> {
        match self {
            Self::Has(requirement) => vec![*requirement],
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::wanted).collect(),
            Self::None(_) => Vec::new(),
        }
    }
}

//! The system that a ruleset picks for each thing in which games differ in kind. The engine asks these, and never which
//! game it is playing.

use super::land::Landscape;

#[derive(Clone, Debug, Default, Hash)]
pub struct Systems {
    pub grid: GridSystem,
    pub stacking: StackingSystem,
    pub movement: MovementSystem,
    pub borders: BorderSystem,
    pub religion: ReligionSystem,
    pub terrain: TerrainSystem,
    pub sight: SightSystem,
    pub growth: GrowthSystem,
    pub production: ProductionSystem,
    pub mood: MoodSystem,
    pub empire_cost: EmpireCostSystem,
    pub government: GovernmentSystem,
    pub research: ResearchSystem,
    pub trade: TradeSystem,
    pub great_people: GreatPeopleSystem,
    pub combat: CombatSystem,
    pub barbarians: BarbarianSystem,
    pub bargaining: BargainingSystem,
    /// Cities make espionage points, which the option No Espionage turns into culture.
    pub espionage: bool,
    /// The first player round the world is rewarded.
    pub circumnavigation: bool,
    /// A landmass can be set free as a new player.
    pub colonies: bool,
    /// A game without a human is dealt a map with a start for one, which stays empty.
    pub vacant_start: bool,
    pub city_states: bool,
    /// A conquered city is a puppet: it yields less, and builds only ordinary buildings.
    pub puppets: bool,
    pub archaeology: bool,
    /// Wars are scored, and conquerors are held to be warmongers.
    pub war_score: bool,
    /// The level pays yields on events such as a new era.
    pub periodic_bonus: bool,
    /// Techs spread from those who know them, unless an option says otherwise.
    pub tech_diffusion: bool,
    /// A prerequisite that a player can never research is waived.
    pub waived_prerequisites: bool,
    /// Each citizen eats a tenth of a food more for each further citizen.
    pub rising_appetite: bool,
    /// A medic tends only so many units, and each by its combat class.
    pub limited_medics: bool,
    /// A chance to withdraw counts less and less above a half.
    pub tapered_withdrawal: bool,
    /// Buildings bring out units where a property is high, and criminals are hunted.
    pub crime: bool,
    /// Buildings wound those who attack a city or stand beside it.
    pub traps: bool,
    pub ranged_bombardment: bool,
    pub unit_trade: bool,
    pub surrounding: Option<Surrounding>,
    pub leader_growth: Option<LeaderGrowth>,
    pub culture_paths: Option<CulturePaths>,
    /// A building's loss of gold is part of its city's maintenance.
    pub losses_as_maintenance: bool,
    /// Some rule asks which resources a city has from its own tiles.
    pub vicinity: bool,
    /// Some effects go by counts, which are taken for each city every turn, and some pay on events.
    pub tallies: bool,
    /// Great works bring tourism, and tourism brings influence over rivals' cultures.
    pub tourism: bool,
    /// Gold buys units, and is invested in buildings.
    pub purchases: bool,
    /// A city asks for a luxury, and celebrates when it comes.
    pub festivals: bool,
    /// A tile gives several copies of a resource with no road, and each unit ties up some.
    pub stockpiles: bool,
}

/// An attack gains from the friends on the defender's other sides.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Surrounding {
    /// The percent for a friend as strong as the defender, from one beside the attacker to one opposite.
    pub by_angle: [i32; 4],
    pub most: i32,
}

/// A leader gains traits as its people gain culture.
#[derive(Clone, Copy, Debug, Hash)]
pub struct LeaderGrowth {
    /// The first level costs the product of these. Each later factor is one less, down to 2.
    pub base: i64,
    pub first_factor: i64,
}

impl LeaderGrowth {
    /// All the culture that takes a leader past this level. From a million on, the game counts whole millions.
    pub fn threshold(&self, level: i32, speed_percent: i32) -> i64 {
        const MILLION: i64 = 1_000_000;
        let plain = (0..=i64::from(level)).fold(self.base, |culture, step| {
            let next = culture.saturating_mul((self.first_factor - step).max(2));
            if next < MILLION { next } else { next - next % MILLION }
        });
        (i128::from(plain) * i128::from(speed_percent) / 100).try_into().unwrap_or(i64::MAX)
    }
}

/// Culture spreads more slowly over rivers and hard ground.
#[derive(Clone, Copy, Debug, Hash)]
pub struct CulturePaths {
    pub hills: i32,
    pub peak: i32,
}

impl Systems {
    pub fn has_fixed_experience(&self) -> bool {
        matches!(self.combat, CombatSystem::FixedExperience | CombatSystem::Damage)
    }
    pub fn landscape(&self) -> Option<&Landscape> {
        match &self.terrain {
            TerrainSystem::Layers | TerrainSystem::Effects => None,
            TerrainSystem::Landscape(landscape) => Some(landscape),
        }
    }
}

#[derive(Clone, Debug, Default, Hash)]
pub enum TerrainSystem {
    /// A terrain, hills, a feature and an improvement each add their yields.
    #[default]
    Layers,
    /// Hills and woods are terrains of their own, each with its own gains from improvements.
    Landscape(Box<Landscape>),
    /// The same layers can yield anything, and effects add to any kind of tile.
    Effects,
}

/// The first variant is the default.
macro_rules! systems {
    ($($name:ident { $($variants:tt)* })*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum $name {
            #[default]
            $($variants)*
        }
    )*};
}

systems! {
    GridSystem {
        Squares,
        /// A city works three rings.
        Hexes,
    }
    StackingSystem {
        Stacks,
        /// A tile holds one fighting unit of each domain. Others may only pass through.
        OnePerTile,
    }
    MovementSystem {
        /// Land units cross water in ships.
        Ships,
        /// Rivers and zones of control end a move, and land units embark.
        Zones,
    }
    BorderSystem {
        /// A tile goes to whoever has the most culture on it.
        Culture,
        /// A city's culture buys one unowned tile at a time.
        Tiles,
    }
    ReligionSystem {
        /// The first to learn a tech founds its religion.
        Techs,
        /// Faith buys beliefs and prophets, and religions spread by pressure.
        Beliefs,
    }
    SightSystem {
        /// A unit sees two tiles at most.
        Lines,
        /// Each type of unit has a range.
        Range,
    }
    GrowthSystem {
        /// Surplus food carries over, and a granary fills as the city does.
        Granary,
        /// A town, a city and a metropolis each have a box of their own size, and growing from one to the next needs a building.
        FoodBox,
    }
    ProductionSystem {
        /// Spare hammers carry over, and those in a shelved order decay.
        Decay,
        /// Spare hammers carry over, and nothing decays.
        Overflow,
        /// Spare hammers are lost, and those in a shelved order decay.
        NoOverflow,
    }
    MoodSystem {
        /// An angry citizen does not work.
        Anger,
        /// A city with more unhappy citizens than happy ones riots.
        Disorder,
        /// Citizens are unhappy where their city yields less than the world's median.
        Needs,
    }
    EmpireCostSystem {
        /// Cities, civics and units cost gold, which inflates.
        Maintenance,
        /// Far and many cities lose production and commerce. Buildings and units cost gold.
        Corruption,
        /// Units over the supply slow production and growth. Buildings, routes and units cost gold.
        Supply,
    }
    GovernmentSystem {
        /// A civic in each category. Anarchy is as long as the civics say.
        Civics,
        /// One government. Anarchy is a government too, and its length is rolled.
        Governments,
        /// Culture buys policies, and happiness buys golden ages.
        Policies,
    }
    ResearchSystem {
        /// Spare beakers carry over, and a player is in the era of its latest tech.
        Overflow,
        /// A tech takes a least and a most number of turns, and an era must be finished before the next begins.
        Deadlines,
    }
    TradeSystem {
        /// Cities choose trade routes by themselves, and a resource needs its improvement.
        Routes,
        /// A road alone brings in a resource, and rivers carry nothing.
        Roads,
        /// Units run the trade routes.
        Caravans,
    }
    GreatPeopleSystem {
        /// A city has one pool of points, and the kind of great person is drawn.
        Pooled,
        /// A city gathers points for each kind apart.
        ByKind,
    }
    CombatSystem {
        /// Strength sets the odds and the damage of each round, and a winner's experience depends on the odds.
        Strength,
        /// The same fights, from which every survivor gains a fixed experience.
        FixedExperience,
        /// Attack meets defence, each round costs one hit point, and a winner may rise in rank.
        HitPoints,
        /// Both sides strike once, some from afar, and cities fight for themselves.
        Damage,
    }
    BarbarianSystem {
        /// Animals, and then units and cities, appear in the fog.
        Roaming,
        /// Camps send out units, and a horde when two players have entered an era.
        Hordes,
        /// Camps send out units on a timer.
        Camps,
    }
    BargainingSystem {
        /// A leader values a tech by how rare it is, and guards those that few know.
        Scarcity,
        /// A beaker is worth a coin, and the level sets a mark-up for humans and a discount between AIs.
        Markup,
    }
}

//! The tables that a source can hold.

macro_rules! kinds {
    ($($variant:ident $name:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind {
            $($variant),*
        }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The table's name in a native ruleset and in JSON.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),*
                }
            }
        }
    };
}

kinds! {
    Define "define", Level "level", Speed "speed", World "world", Era "era", Victory "victory",
    CultureLevel "culture_level", Yield "yield", Commerce "commerce", Flavor "flavor",
    Climate "climate", SeaLevel "sea_level", Terrain "terrain", Feature "feature", BonusClass "bonus_class",
    Bonus "bonus", Improvement "improvement", Route "route", Build "build", Goody "goody",
    Tech "tech", CivicOption "civic_option", Upkeep "upkeep", Civic "civic", Religion "religion",
    Specialist "specialist", Hurry "hurry", Process "process", Project "project",
    SpecialBuilding "special_building", BuildingClass "building_class", Building "building",
    UnitCombat "unit_combat", SpecialUnit "special_unit", Promotion "promotion", UnitClass "unit_class", Unit "unit",
    PolicyBranch "policy_branch", Policy "policy",
    Trait "trait", Leader "leader", Civilization "civilization",
    Corporation "corporation", EspionageMission "espionage_mission", Vote "vote", VoteSource "vote_source",
    PromotionLine "promotion_line", Property "property", Outcome "outcome", Spawn "spawn",
    Belief "belief", GreatPerson "great_person", Resolution "resolution", CongressStage "congress_stage",
    WorldProject "world_project", Reward "reward",
}

impl Kind {
    /// What one record is called in a message.
    pub fn noun(self) -> String {
        self.name().replace('_', " ")
    }
}

impl serde::Serialize for Kind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

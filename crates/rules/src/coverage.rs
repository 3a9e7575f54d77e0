//! What Regent makes of each field in the files. The list comes from what the compiler asked for.

use crate::source::Kind;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The engine plays it.
    Simulated,
    /// The engine plays it as the user has declared it.
    Declared,
    /// The engine plays it under an option or a define, which is off. The real game then leaves it out too.
    Optional,
    /// Regent knows what it does and reports its value, but the engine leaves it out.
    ExactOnly,
    /// The real game reads it nowhere.
    Dead,
    /// Text, art or sound.
    Presentation,
    /// Regent has no meaning for it: a mod's own field, or a slip.
    Unknown,
}

impl Status {
    pub const ALL: [Self; 7] = [
        Self::Simulated,
        Self::Declared,
        Self::Optional,
        Self::ExactOnly,
        Self::Dead,
        Self::Presentation,
        Self::Unknown,
    ];

    pub fn is_played(self) -> bool {
        matches!(self, Self::Simulated | Self::Declared)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Declared => "declared",
            Self::Simulated => "simulated",
            Self::Optional => "switched off",
            Self::ExactOnly => "exact only",
            Self::Dead => "dead in the game",
            Self::Presentation => "presentation",
            Self::Unknown => "unknown to Regent",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Simulated => "read into the rules that the engine plays",
            Self::Declared => "played on your word for what it means",
            Self::Optional => "played once its game option or define is on",
            Self::ExactOnly => "Regent reports the value, and the engine leaves it out",
            Self::Dead => "no rule of the real game reads it",
            Self::Presentation => "text, art or sound",
            Self::Unknown => "a mod's own field, or a slip",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FieldCoverage {
    pub table: Kind,
    pub field: String,
    pub status: Status,
    /// The system that the engine lacks, the switch that is off, or why the field is dead.
    pub reason: Option<&'static str>,
    /// How many records give it a value other than nothing, 0 or `NONE`.
    pub records: usize,
    /// Its single values that are set and its rows of lists, and those of them that the engine plays.
    pub values: usize,
    pub values_played: usize,
    /// Whether it is a rule that the stock game does not have.
    pub is_own: bool,
}

impl FieldCoverage {
    /// Whether the real game may act on this field while a simulation does not.
    pub fn is_left_out(&self) -> bool {
        self.records > 0 && matches!(self.status, Status::ExactOnly | Status::Unknown)
    }

    /// Whether it could change what a thing does for its owner in an ordinary game.
    pub fn is_an_effect(&self) -> bool {
        const BOOKKEEPING: [&str; 7] = [
            "iAdvancedStartCost",
            "iAdvancedStartCostIncrease",
            "ReligionType",
            "bPrereqReligion",
            "bPrereqBonuses",
            "bForceTeamVoteEligible",
            "AnarchyCivics",
        ];
        !BOOKKEEPING.contains(&self.field.as_str())
    }
}

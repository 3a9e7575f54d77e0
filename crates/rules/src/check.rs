//! The kinds of finding. Their codes are public: users keep them in files of intended findings.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// The game does not do what the files ask.
    Error,
    /// The game does what the files ask, and that is probably not what was meant.
    Warning,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

macro_rules! checks {
    ($($variant:ident $code:literal $severity:ident),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Check {
            $($variant),*
        }

        impl Check {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn code(self) -> &'static str {
                match self {
                    $(Self::$variant => $code),*
                }
            }

            pub fn severity(self) -> Severity {
                match self {
                    $(Self::$variant => Severity::$severity),*
                }
            }
        }
    };
}

checks! {
    BrokenFile "broken-file" Error,
    InvalidValue "invalid-value" Error,
    MissingLayer "missing-layer" Error,
    DanglingReference "dangling-reference" Error,
    TechCycle "tech-cycle" Error,
    CostOverflow "cost-overflow" Error,
    RowlessSpeed "rowless-speed" Error,
    WrongTable "wrong-table" Warning,
    MissingTag "missing-tag" Warning,
    UnreachableTech "unreachable-tech" Warning,
    FreeTech "free-tech" Warning,
    CheapTech "cheap-tech" Warning,
    RepeatedType "repeated-type" Warning,
    RepeatedField "repeated-field" Warning,
    DefineConflict "define-conflict" Warning,
    IgnoredZero "ignored-zero" Warning,
    DeadField "dead-field" Warning,
    AlreadyObsolete "already-obsolete" Warning,
    EarlyBonus "early-bonus" Warning,
    LateBonus "late-bonus" Warning,
    BackwardLadder "backward-ladder" Warning,
    SpeedMismatch "speed-mismatch" Warning,
    LikelySlip "likely-slip" Warning,
}

//! Rules as their files state them: records under the files' own names, each value with its place.

mod edit;
mod key;
mod kind;
mod node;
mod profile;
mod real;
mod records;
mod replacement;
mod typed;
mod upkeep;

pub use records::{DEFINES, Hidden, Layer, PLACEHOLDER, Replacement, Source, SourceFile, Syntax};

pub use edit::Edit;
pub use kind::Kind;
pub use node::{Loc, Node, Origin};
pub use profile::Profile;
pub use real::StandIns;
pub(crate) use replacement::{
    ADVANCED_DIPLOMACY, ANIMALS_STAY_OUT, DANGEROUS_WILDLIFE, FIGHT_OR_FLIGHT, NO_NEGATIVE_TRAITS, NO_POSITIVE_TRAITS,
    REALISTIC_CULTURE_SPREAD, RECKLESS_ANIMALS, SURROUND_AND_DESTROY, UNLIMITED_WONDERS,
};
pub use replacement::{DEVELOPING_LEADERS, NEEDED_OPTION, OPTION_FIELDS, option_name, option_switch};

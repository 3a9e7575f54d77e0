//! The rulesets that are embedded in the program.

pub const DEFAULT_RULES: &str = "civ4";

type Files = &'static [(&'static str, &'static str)];

macro_rules! embedded {
    ($ruleset:literal: $($file:literal),* $(,)?) => {
        ($ruleset, &[$(($file, include_str!(concat!("../rulesets/", $ruleset, "/", $file)))),*])
    };
}

const BUILTINS: &[(&str, Files)] = &[embedded!("civ4": "defines.toml")];

pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    BUILTINS.iter().map(|(name, _)| *name)
}

/// Each file's name and text, in the order in which they are read.
pub fn files(name: &str) -> Option<Files> {
    regent_rules::lookup(BUILTINS, name)
}

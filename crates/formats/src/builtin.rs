//! The rulesets that are embedded in the program.

pub const DEFAULT_RULES: &str = "civ4";

type Files = &'static [(&'static str, &'static str)];

macro_rules! embedded {
    ($ruleset:literal: $($file:literal),* $(,)?) => {
        ($ruleset, &[$(($file, include_str!(concat!("../rulesets/", $ruleset, "/", $file)))),*])
    };
}

const BUILTINS: &[(&str, Files)] = &[
    embedded!("civ4":
        "defines.toml", "levels.toml", "speeds.toml", "worlds.toml", "eras.toml", "culture.toml", "victories.toml",
        "terrain.toml", "resources.toml", "improvements.toml", "builds.toml", "huts.toml",
        "techs.toml", "civics.toml", "religions.toml", "great_people.toml",
        "buildings.toml", "temples.toml", "national_wonders.toml", "world_wonders.toml", "projects.toml",
        "civilians.toml", "land_units.toml", "ships.toml", "animals.toml", "promotions.toml",
        "traits.toml", "leaders.toml", "civilizations.toml", "uniques.toml",
    ),
    embedded!("civ3":
        "general.toml", "levels.toml", "land.toml", "techs.toml", "governments.toml", "buildings.toml", "units.toml",
        "civilizations.toml",
    ),
    VP,
];

/// It lies over the land, the techs, the armies and the leaders of `civ4`.
const VP: (&str, Files) = embedded!("vp":
    "../civ4/terrain.toml", "../civ4/resources.toml", "../civ4/improvements.toml", "../civ4/builds.toml",
    "../civ4/techs.toml", "../civ4/projects.toml", "../civ4/land_units.toml", "../civ4/ships.toml",
    "../civ4/promotions.toml", "../civ4/leaders.toml",
    "defines.toml", "levels.toml", "speeds.toml", "worlds.toml", "eras.toml", "victories.toml", "land.toml",
    "techs.toml", "policies.toml", "buildings.toml", "wonders.toml", "projects.toml", "civilians.toml", "armies.toml",
    "faith.toml", "congress.toml", "peoples.toml",
);

pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    BUILTINS.iter().map(|(name, _)| *name)
}

/// Each file's name and text, in the order in which they are read.
pub fn files(name: &str) -> Option<Files> {
    regent_rules::lookup(BUILTINS, name)
}

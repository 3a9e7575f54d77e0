//! What a rule can be asked with.

use serde::Serialize;
use std::ops::RangeInclusive;

/// Far beyond any game, and small enough that a few can be added in 32 bits.
const MOST: i32 = 100_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Input {
    pub name: &'static str,
    pub about: &'static str,
    /// What stands in when it is left out. Without this it is required.
    pub default: Option<&'static str>,
    /// The values of a number. A name has none.
    #[serde(skip)]
    pub range: Option<RangeInclusive<i32>>,
}

impl Input {
    pub const fn name(name: &'static str, about: &'static str) -> Self {
        Self { name, about, default: None, range: None }
    }

    pub const fn number(name: &'static str, about: &'static str, range: RangeInclusive<i32>) -> Self {
        Self { name, about, default: None, range: Some(range) }
    }

    pub const fn count(name: &'static str, about: &'static str) -> Self {
        Self::number(name, about, 0..=MOST)
    }

    /// A count that by default is 0.
    pub const fn tally(name: &'static str, about: &'static str) -> Self {
        Self::count(name, about).or("0")
    }

    pub const fn positive(name: &'static str, about: &'static str) -> Self {
        Self::number(name, about, 1..=MOST)
    }

    /// A percentage added to 100, or taken from it. By default there is none.
    pub const fn modifier(name: &'static str, about: &'static str) -> Self {
        Self::number(name, about, -MOST..=MOST).or("0")
    }

    /// 1 or 0, and by default 0.
    pub const fn switch(name: &'static str, about: &'static str) -> Self {
        Self::number(name, about, 0..=1).or("0")
    }

    /// The default: a value, or in words the one that the rule works out.
    pub const fn or(mut self, default: &'static str) -> Self {
        self.default = Some(default);
        self
    }
}

pub const PLAYER: Input = Input::name("player", "whose handicaps apply: human, ai or barbarian").or("human");
pub const LEVEL: Input = Input::name("level", "the game's difficulty").or("the ruleset's standard");
pub const SPEED: Input = Input::name("speed", "the game speed").or("the ruleset's standard");
pub const WORLD: Input = Input::name("world", "the world size").or("the ruleset's standard");
pub const START_ERA: Input = Input::name("start_era", "the era in which the game began").or("the ruleset's standard");
pub const ERA: Input = Input::name("era", "the player's current era").or("start_era");

/// The game's level, as the table of leaders' cases names it.
pub const GAME_HANDICAP: Input = Input::name("game_handicap", "the game's difficulty").or("level");
/// Stands for one input for each kind of memory.
pub const MEMORIES: Input = Input::tally("MEMORY_*", "how many of a memory it holds, as MEMORY_DECLARED_WAR=1");

/// The inputs that describe the game. Every rule accepts them, and lists those that it depends on.
pub const SETTING: [Input; 6] = [PLAYER, LEVEL, SPEED, WORLD, START_ERA, ERA];

pub const HANDICAP_TURN: Input = Input::count("turn", "AdvCiv: the turn, by which an AI's costs fall").or("the first");
pub const SEA_LEVEL: Input = Input::name("sea_level", "AdvCiv: the sea level").or("the ruleset's standard");

pub const UPSCALED_RESEARCH: Input = Input::switch("upscaled_research", "the option upscaled-research is on");
pub const UPSCALED_PRODUCTION: Input = Input::switch("upscaled_production", "the option upscaled-production is on");
pub const BEELINE_STINGS: Input = Input::switch("beeline_stings", "C2C: the option Beeline Stings is on");
pub const SIZE_MATTERS: Input = Input::switch("size_matters", "C2C: the option Size Matters is on");
pub const DATED_YEAR: Input =
    Input::number("year", "the current year, if tech costs depend on the date", -MOST..=MOST).or("they do not");
pub const MILD: Input = Input::switch("mild", "they depend on it mildly");

//! What a fight can be asked with.

use crate::explain::input::Input;
use regent_rules::formula::combat::Duel;

/// The inputs that each side has.
pub struct Side {
    pub word: &'static str,
    pub unit: Input,
    pub promotions: Input,
    pub strength: Input,
    pub modifier: Input,
    pub health: Input,
    pub first_strikes: Input,
    pub rank: Input,
}

macro_rules! side {
    ($word:literal, $modifier:literal) => {
        Side {
            word: $word,
            unit: Input::name($word, "its unit").or("none"),
            promotions: Input::name(concat!($word, "_promotions"), "all but its free ones, as A,B").or("none"),
            strength: Input::positive(concat!($word, "_strength"), "an iCombat, in place of a unit").or("none"),
            modifier: Input::modifier(concat!($word, "_modifier"), $modifier),
            health: Input::positive(concat!($word, "_hp"), "its hit points").or("all"),
            first_strikes: Input::number(
                concat!($word, "_first_strikes"),
                "its first strikes, beyond a unit's own",
                0..=Duel::MOST_FIRST_STRIKES,
            )
            .or("0"),
            rank: Input::number(concat!($word, "_rank"), "from 0, a conscript", 0..=100).or("1, or 0 for a barbarian"),
        }
    };
}

pub const ATTACKER: Side = side!("attacker", "a percent of general strength, and nothing else");
pub const DEFENDER: Side = side!("defender", "all its other bonuses, less the attacker's other ones");

pub const COVER: Input = Input::modifier("defense_bonus", "the defender's percents that no other input gives");
pub const TERRAIN: Input = Input::name("terrain", "the defender's terrain").or("ground with no defence");
pub const FEATURE: Input = Input::name("feature", "the feature there").or("none");
pub const HILLS: Input = Input::switch("hills", "the defender is on hills");
pub const IMPROVEMENT: Input = Input::name("improvement", "the improvement there, such as a fort").or("none");
pub const RIVER: Input = Input::switch("river", "the attack crosses a river");
pub const FROM_SHIP: Input = Input::switch("from_ship", "a land unit attacks from a ship");
pub const FORTIFY_TURNS: Input = Input::tally("fortify_turns", "the turns for which the defender has stood still");
pub const CITY: Input = Input::switch("city", "the defender is in a city").or("1 if another input describes one");
pub const CITY_DEFENSE: Input =
    Input::number("city_defense", "the city's percent, beyond what other inputs give", 0..=100_000).or("0");
pub const CULTURE: Input = Input::tally("culture", "the city's culture");
pub const POP: Input = Input::positive("pop", "the city's population").or("1");
pub const BUILDINGS: Input = Input::name("buildings", "the city's buildings, as A,B").or("none");
pub const BARBARIAN: Input =
    Input::name("barbarian", "which side is one: attacker, defender or neither").or("an animal, or neither");
pub const UNITS: Input = Input::name("units", "the units of a table, as A,B").or("those in service in era");
pub const UNIQUE_UNITS: Input = Input::switch("unique_units", "an era's table has civilizations' own units").or("1");

/// What a fight of bare strengths has no use for.
pub const OF_UNITS: [Input; 18] = [
    ATTACKER.unit,
    ATTACKER.promotions,
    DEFENDER.unit,
    DEFENDER.promotions,
    TERRAIN,
    FEATURE,
    HILLS,
    IMPROVEMENT,
    RIVER,
    FROM_SHIP,
    FORTIFY_TURNS,
    CITY,
    CITY_DEFENSE,
    CULTURE,
    BUILDINGS,
    BARBARIAN,
    UNITS,
    UNIQUE_UNITS,
];

//! Fights: of bare strengths, of two named units, or of all the units of an era.

mod by_damage;
mod by_name;
mod by_strength;
mod inputs;
mod matchups;
mod staging;
mod trace;

pub use matchups::{Matchup, MatchupTable};

use super::common::{Rule, Values};
use crate::explain::input::{ERA, LEVEL, PLAYER};
use crate::explain::question::Question;
use inputs::{
    ATTACKER, BARBARIAN, BUILDINGS, CITY, CITY_DEFENSE, COVER, CULTURE, DEFENDER, FEATURE, FORTIFY_TURNS, FROM_SHIP,
    HILLS, IMPROVEMENT, POP, RIVER, TERRAIN, UNIQUE_UNITS, UNITS,
};
use regent_rules::{CombatSystem, Fault};

pub const RULES: &[Rule] = &[Rule {
    name: "combat",
    about: "the odds and the damage of a fight between two units or two strengths, or a table of an era's match-ups",
    inputs: &[
        ATTACKER.unit,
        ATTACKER.promotions,
        ATTACKER.strength,
        ATTACKER.modifier,
        ATTACKER.health,
        ATTACKER.first_strikes,
        DEFENDER.unit,
        DEFENDER.promotions,
        DEFENDER.strength,
        DEFENDER.modifier,
        DEFENDER.health,
        DEFENDER.first_strikes,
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
        POP,
        BUILDINGS,
        BARBARIAN,
        UNITS,
        UNIQUE_UNITS,
        ERA,
    ],
    answer: combat,
}];

/// The same rule where fights go by hit points.
pub const BY_HIT_POINTS: Rule = Rule {
    name: "combat",
    about: "the percent of fights that an attacker wins, or a table of an era's match-ups",
    inputs: &[
        ATTACKER.unit,
        DEFENDER.unit,
        ATTACKER.rank,
        DEFENDER.rank,
        ATTACKER.health,
        DEFENDER.health,
        COVER,
        TERRAIN,
        FEATURE,
        HILLS,
        RIVER,
        FORTIFY_TURNS,
        CITY,
        POP,
        CITY_DEFENSE,
        BUILDINGS,
        BARBARIAN,
        UNITS,
        UNIQUE_UNITS,
        PLAYER,
        LEVEL,
        ERA,
    ],
    answer: combat,
};

fn combat(question @ &Question { inputs, rules, .. }: &Question) -> Result<Values, Fault> {
    let named = [ATTACKER, DEFENDER].map(|side| inputs.has(&side.unit));
    let by_damage = rules.systems.combat == CombatSystem::Damage;
    let is_table = inputs.has(&ERA) || inputs.has(&UNITS);
    let mut values = if inputs.has(&ATTACKER.strength) || inputs.has(&DEFENDER.strength) {
        if by_damage { by_damage::of_strengths(question) } else { by_strength::fight(question) }
    } else if by_damage && named[0] && (named[1] || !is_table) {
        by_damage::of_units(question)
    } else if named == [true; 2] {
        by_name::fight(question)
    } else if is_table {
        matchups::tables(question)
    } else {
        let fault = Fault::new("combat needs attacker= and defender=, which are units, or era= for a table");
        let has_strengths = inputs.accepted.contains(&ATTACKER.strength);
        Err(if has_strengths { fault.hint("or give attacker_strength= and defender_strength=") } else { fault })
    }?;
    if rules.profile.is_vp() && !by_damage {
        values.push(("caveat", "Regent fights by Civ4's rounds, which Civilization V does not have".into()));
    }
    Ok(values)
}

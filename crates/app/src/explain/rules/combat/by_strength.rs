//! A fight between two strengths, whose modifiers are given as sums.

use super::inputs::{ATTACKER, DEFENDER, OF_UNITS, Side};
use super::staging::health;
use crate::explain::question::Question;
use crate::explain::rules::common::{Values, rounded};
use regent_rules::Fault;
use regent_rules::formula::combat::{Duel, Fighter};

pub fn fight(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    if let Some(input) = OF_UNITS.iter().find(|input| inputs.has(input)) {
        let fault = Fault::new(format!("{}= does not go with a bare strength", input.name));
        return Err(fault.hint("name both units with attacker= and defender=; --set changes a unit's strength"));
    }
    let fighter = |side: &Side| {
        if !inputs.has(&side.strength) {
            return Err(Fault::new(format!("combat needs {}= too", side.strength.name)));
        }
        Ok(Fighter {
            strength: inputs.number(&side.strength)?,
            modifier: inputs.number(&side.modifier)?,
            hit_points: health(question, side)?,
        })
    };
    let attacker = fighter(&ATTACKER)?;
    let defender = fighter(&DEFENDER)?;
    let lead = inputs.number(&ATTACKER.first_strikes)? - inputs.number(&DEFENDER.first_strikes)?;
    let duel = formulas.duel(attacker, defender);
    Ok(odds(&duel, duel.attacker_wins(attacker.hit_points, defender.hit_points, lead)))
}

pub fn odds(duel: &Duel, attacker_wins: f64) -> Values {
    vec![
        ("defender_round_odds", duel.defender_odds.into()),
        ("damage_to_attacker", duel.damage_to_attacker.into()),
        ("damage_to_defender", duel.damage_to_defender.into()),
        ("attacker_wins", rounded(attacker_wins).into()),
    ]
}

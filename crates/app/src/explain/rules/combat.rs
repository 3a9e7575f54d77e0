//! One fight.

use super::common::{Rule, Values};
use crate::explain::input::Input;
use crate::explain::question::Question;
use regent_rules::Fault;
use regent_rules::formula::combat::{Duel, Fighter};

pub const RULES: &[Rule] = &[Rule {
    name: "combat",
    about: "the odds and the damage of a fight to the death",
    inputs: &[
        ATTACKER_STRENGTH,
        ATTACKER_MODIFIER,
        ATTACKER_HP,
        ATTACKER_STRIKES,
        DEFENDER_STRENGTH,
        DEFENDER_MODIFIER,
        DEFENDER_HP,
        DEFENDER_STRIKES,
    ],
    answer: combat,
}];

const ATTACKER_STRENGTH: Input = Input::positive("attacker_strength", "its iCombat");
const ATTACKER_MODIFIER: Input =
    Input::modifier("attacker_modifier", "its general strength promotions, and nothing else");
const ATTACKER_HP: Input = Input::positive("attacker_hp", "its hit points").or("MAX_HIT_POINTS");
const ATTACKER_STRIKES: Input = first_strikes("attacker_first_strikes");
const DEFENDER_STRENGTH: Input = Input::positive("defender_strength", "its iCombat");
const DEFENDER_MODIFIER: Input =
    Input::modifier("defender_modifier", "all its bonuses, less the attacker's other ones");
const DEFENDER_HP: Input = Input::positive("defender_hp", "its hit points").or("MAX_HIT_POINTS");
const DEFENDER_STRIKES: Input = first_strikes("defender_first_strikes");

const fn first_strikes(name: &'static str) -> Input {
    Input::number(name, "its first strikes", 0..=Duel::MOST_FIRST_STRIKES).or("0")
}

fn combat(&Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    let full = rules.defines.hit_points;
    let fighter = |strength, modifier, health: &Input| {
        let hit_points = inputs.number_or(health, || Ok(full))?;
        if hit_points > full {
            return Err(Fault::new(format!(
                "{}={hit_points} is more than MAX_HIT_POINTS, which is {full}",
                health.name
            )));
        }
        Ok(Fighter { strength: inputs.number(strength)?, modifier: inputs.number(modifier)?, hit_points })
    };
    let attacker = fighter(&ATTACKER_STRENGTH, &ATTACKER_MODIFIER, &ATTACKER_HP)?;
    let defender = fighter(&DEFENDER_STRENGTH, &DEFENDER_MODIFIER, &DEFENDER_HP)?;
    let lead = inputs.number(&ATTACKER_STRIKES)? - inputs.number(&DEFENDER_STRIKES)?;
    let duel = formulas.duel(attacker, defender);
    let chance = duel.attacker_wins(attacker.hit_points, defender.hit_points, lead);
    Ok(vec![
        ("defender_round_odds", duel.defender_odds.into()),
        ("damage_to_attacker", duel.damage_to_attacker.into()),
        ("damage_to_defender", duel.damage_to_defender.into()),
        ("attacker_wins", ((chance * 1e4).round() / 1e4).into()),
    ])
}

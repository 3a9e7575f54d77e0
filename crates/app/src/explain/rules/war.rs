//! Starting a war.

use super::common::{AGGRESSIVE_AI, DAGGER, LEADER, POWER, Rule, TROUBLE, Values};
use crate::explain::given::Inputs;
use crate::explain::input::{GAME_HANDICAP, Input};
use crate::explain::question::Question;
use regent_rules::formula::WarFactors;
use regent_rules::{Fault, WarKind};
use serde_json::Value;

pub const RULES: &[Rule] = &[
    Rule {
        name: "war_power_limit",
        about: "the most defensive power that a leader would attack in a total or a limited war",
        inputs: &[LEADER, POWER, AGGRESSIVE_AI],
        answer: war_power_limit,
    },
    Rule {
        name: "dogpile_power_limit",
        about: "the most defensive power that any leader would join a war against",
        inputs: &[POWER, ENEMIES_POWER, AGGRESSIVE_AI],
        answer: dogpile_power_limit,
    },
    Rule {
        name: "no_war_pass",
        about: "the percent of a leader's war rolls that an attitude does not veto",
        inputs: &[LEADER, ATTITUDE, AGGRESSIVE_AI, DAGGER, TROUBLE],
        answer: no_war_pass,
    },
    Rule {
        name: "war_roll_chance",
        about: "the chance in a turn that a leader looks for the target of each kind of war",
        inputs: &[LEADER, UNIT_COST, GAME_HANDICAP, AGGRESSIVE_AI, DAGGER, TROUBLE, FINAL_WAR, VASSALS],
        answer: war_roll_chance,
    },
];

const ENEMIES_POWER: Input = Input::tally("target_enemies_power", "the own power of all who fight the target");

fn limit(power: Option<i32>) -> Value {
    power.map_or("none".into(), Value::from)
}

fn bold_power(&Question { inputs, formulas, .. }: &Question) -> Result<i32, Fault> {
    Ok(formulas.bold_power(inputs.number(&POWER)?, inputs.switch(&AGGRESSIVE_AI)?))
}

fn war_power_limit(question: &Question) -> Result<Values, Fault> {
    let limits = question.formulas.power_limits(question.leader()?, bold_power(question)?);
    Ok(vec![
        ("total_nearby", limit(limits.total_nearby)),
        ("total_distant", limit(limits.total_distant)),
        ("limited", limit(limits.limited)),
    ])
}

fn dogpile_power_limit(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    Ok(vec![("limit", limit(formulas.dogpile_limit(bold_power(question)?, inputs.number(&ENEMIES_POWER)?)))])
}

/// The table of cases gives the attitude this name, so here it is not the game's level.
const ATTITUDE: Input = Input::name("level", "its attitude to the target, from furious to friendly");
const UNIT_COST: Input =
    Input::number("unit_cost_percent", "unit upkeep as a percent of its costs before inflation", 0..=100).or("0");
const FINAL_WAR: Input = Input::switch("final_war", "it follows the final-war strategy");
const VASSALS: Input = Input::tally("vassals", "its vassals");

fn factors(inputs: &Inputs) -> Result<WarFactors, Fault> {
    Ok(WarFactors {
        aggressive_ai: inputs.switch(&AGGRESSIVE_AI)?,
        dagger: inputs.switch(&DAGGER)?,
        in_trouble: inputs.switch(&TROUBLE)?,
        final_war: inputs.switch(&FINAL_WAR)?,
        vassals: inputs.number(&VASSALS)?,
        unit_cost_percent: inputs.number(&UNIT_COST)?,
        ..WarFactors::default()
    })
}

fn no_war_pass(question @ &Question { inputs, log, untraced, .. }: &Question) -> Result<Values, Fault> {
    let leader = question.leader()?;
    let attitude = inputs.attitude(&ATTITUDE)?;
    let rolls = untraced.war_rolls(leader, &factors(inputs)?);
    let key = format!("{}.NoWarAttitudeProbs.{}", leader.name, attitude.word());
    log.cite("a roll from 0 to 99 must reach this", leader.war.veto_percents[attitude], key);
    let added = ["added to the roll for total war", "added for limited war", "added for a dogpile"];
    let passing = |kind: WarKind| {
        log.note(added[kind], rolls.nerve[kind]);
        (kind.word(), rolls.unvetoed_percent(leader, kind, attitude).into())
    };
    Ok(WarKind::ALL.map(passing).into())
}

fn war_roll_chance(question @ &Question { inputs, log, formulas, .. }: &Question) -> Result<Values, Fault> {
    let rolls = formulas.war_rolls(question.leader()?, &factors(inputs)?);
    log.note("the percent of turns on which it is in the mood", rolls.mood_percent);
    Ok(WarKind::ALL.map(|kind| (kind.word(), rolls.chances()[kind].to_string().into())).into())
}

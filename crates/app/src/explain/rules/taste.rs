//! What a leader researches and builds.

use super::common::{AGGRESSIVE_AI, LEADER, Rule, TECH, TROUBLE, Values};
use crate::explain::input::{Input, SPEED};
use crate::explain::question::Question;
use regent_rules::Fault;
use regent_rules::formula::TECH_ROLL;

pub const RULES: &[Rule] = &[
    Rule {
        name: "tech_score",
        about: "the score by which a leader picks its next tech",
        inputs: &[LEADER, TECH, TURNS, ROLL, SITUATION, SPEED],
        answer: tech_score,
    },
    Rule {
        name: "build_unit",
        about: "the chance that an idle city trains a unit, and the share of costs that the army may take in peace",
        inputs: &[LEADER, FREE_EXPERIENCE, TROUBLE, AGGRESSIVE_AI],
        answer: build_unit,
    },
    Rule {
        name: "wonder_roll_chance",
        about: "the chance that one of a leader's best cities looks for a slow wonder",
        inputs: &[LEADER, FACTOR, TOP_CITY],
        answer: wonder_roll_chance,
    },
];

const TURNS: Input = Input::count("turns_x100", "100 times the turns that the tech would take");
const ROLL: Input = Input::number("roll", "the roll in its worth, from 0 to 1999", 0..=TECH_ROLL - 1).or("0");
const SITUATION: Input = Input::tally("situation", "the worth of what it gives, and the beakers in it");

fn tech_score(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let tech = question.tech_to_research()?;
    let flavor = formulas.tech_flavor(question.leader()?, tech);
    let worth = formulas.tech_worth(tech, inputs.number(&ROLL)?, inputs.number(&SITUATION)?.into(), flavor);
    Ok(vec![("flavor", flavor.into()), ("score", formulas.tech_score(worth, inputs.number(&TURNS)?, false).into())])
}

pub const FREE_EXPERIENCE: Input = Input::tally("free_xp", "the city's free experience for every unit, and for ships");

fn build_unit(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let percent = formulas.unit_percent(question.leader()?, inputs.number(&FREE_EXPERIENCE)?, inputs.switch(&TROUBLE)?);
    let cap = formulas.army_budget(percent, inputs.switch(&AGGRESSIVE_AI)?);
    Ok(vec![("percent", percent.into()), ("spending_cap", cap.into())])
}

const FACTOR: Input = Input::count("factor", "35 early, 30 with three cities on the landmass, else 25").or("30");
const TOP_CITY: Input = Input::switch("top_city", "it is the most productive city");

fn wonder_roll_chance(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let chance = formulas.wonder_chance(question.leader()?, inputs.number(&FACTOR)?, inputs.switch(&TOP_CITY)?);
    Ok(vec![("chance", chance.to_string().into())])
}

//! The gold or the tech that closes a gap in value.

use super::common::{BUYER, Rule, TECH, Values, first_where};
use super::secrets::{MET, MET_KNOWING, PROGRESS};
use crate::explain::input::{Input, PLAYER, SPEED, START_ERA, WORLD};
use crate::explain::question::Question;
use regent_rules::Fault;
use regent_rules::formula::Formulas;

pub const RULES: &[Rule] = &[
    Rule {
        name: "war_tribute",
        about: "the most that an AI pays a human for peace, in gold or as a tech",
        inputs: &[
            PEACE_VALUE,
            OTHER_PEACE_VALUE,
            TECH.or("none"),
            BUYER,
            PROGRESS,
            MET,
            MET_KNOWING,
            PLAYER,
            WORLD,
            SPEED,
            START_ERA,
        ],
        answer: war_tribute,
    },
    Rule {
        name: "gold_step",
        about: "the gold that closes a gap in a deal, and what an AI asks or offers toward it",
        inputs: &[GAP, TROUBLE, GOLD_AVAILABLE],
        answer: gold_step,
    },
];

const PEACE_VALUE: Input = Input::tally("peace_value", "the AI's end_war_value");
const OTHER_PEACE_VALUE: Input = Input::tally("other_peace_value", "the human's");

fn war_tribute(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let gap = formulas.tribute(inputs.number(&PEACE_VALUE)?, inputs.number(&OTHER_PEACE_VALUE)?);
    let mut values = vec![("gap", gap.into()), ("gold", formulas.gold_step(gap, false, None).offers.into())];
    if !inputs.has(&TECH) {
        return Ok(values);
    }
    let tech = question.tech_to_trade()?;
    let buyer = question.buyer()?;
    let met = inputs.number(&MET)?;
    let knowing = inputs.part_of(&MET_KNOWING, &MET, met)?;
    let cost = buyer.tech_cost(tech, 1);
    let untraced: Formulas = question.untraced;
    let value_at = |progress| untraced.value_to_human(untraced.tech_value(tech, cost, progress, knowing, met));
    let needed = first_where(0..=cost.max(0), |progress| value_at(progress) <= gap);
    buyer.tech_value(tech, cost, needed.unwrap_or(cost), knowing, met);
    values.push(("progress_needed", needed.map_or("none".into(), Into::into)));
    values.extend(inputs.number_if_given(&PROGRESS)?.map(|progress| ("tech_value", value_at(progress).into())));
    Ok(values)
}

const GAP: Input = Input::tally("gap", "the difference in value, in points");
const TROUBLE: Input = Input::switch("trouble", "whoever gets the gold is in financial trouble");
const GOLD_AVAILABLE: Input = Input::count("gold_available", "the most gold that the AI offers").or("enough");

fn gold_step(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let step =
        formulas.gold_step(inputs.number(&GAP)?, inputs.switch(&TROUBLE)?, inputs.number_if_given(&GOLD_AVAILABLE)?);
    Ok(vec![("needed", step.needed.into()), ("asks", step.asks.into()), ("offers", step.offers.into())])
}

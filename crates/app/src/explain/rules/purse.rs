//! What a leader can pay, and what it will give for nothing.

use super::common::{LEADER, MET_TURNS, Rule, Values, WAR_PLAN, flag};
use crate::explain::input::{Input, SPEED};
use crate::explain::question::Question;
use regent_rules::Fault;
use regent_rules::formula::{Budget, Purse, Request};

pub const RULES: &[Rule] = &[
    Rule {
        name: "gold_available",
        about: "the most gold that a leader offers, at once and each turn",
        inputs: &[LEADER, POP, TREASURY, NET_GOLD, MET_TURNS, PAID, PAYING, SPEED],
        answer: gold_available,
    },
    Rule {
        name: "financial_trouble",
        about: "the percent of an AI's income that is left after costs, and whether that is trouble",
        inputs: &[GOLD, RESEARCH, COSTS, DEAL_GOLD, WAR_PLAN, AVOIDS_SCIENCE, REPEATING_TECH],
        answer: financial_trouble,
    },
    Rule {
        name: "request_limit",
        about: "the value below which an AI grants a plea or a demand",
        inputs: &[MET_TURNS, OWN_POWER, ASKER_POWER, LAND_TARGET, GIFTS],
        answer: request_limit,
    },
];

const POP: Input = Input::count("pop", "its population");
const TREASURY: Input = Input::count("treasury", "its gold");
const NET_GOLD: Input = Input::modifier("net_gold", "its net gold a turn");
const PAID: Input = Input::tally("already_paid", "all the lump sums that it has paid this partner");
const PAYING: Input = Input::modifier("already_paying", "what it pays this partner each turn, net");

fn gold_available(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let purse = Purse {
        population: inputs.number(&POP)?,
        met_turns: inputs.number(&MET_TURNS)?,
        already_paid: inputs.number(&PAID)?,
        already_paying: inputs.number(&PAYING)?,
        treasury: inputs.number(&TREASURY)?,
        net_gold: inputs.number(&NET_GOLD)?,
    };
    let leader = question.leader()?;
    let lump = formulas.gold_on_offer(leader, &purse);
    let per_turn = formulas.gold_per_turn_on_offer(leader, &purse);
    Ok(vec![("lump", lump.into()), ("per_turn", per_turn.into())])
}

const GOLD: Input = Input::tally("gold", "the gold that its cities make");
const RESEARCH: Input = Input::tally("research", "the beakers that they make");
const COSTS: Input = Input::count("costs", "its costs, after inflation");
const DEAL_GOLD: Input = Input::modifier("deal_gold", "its net gold a turn from deals");
const AVOIDS_SCIENCE: Input = Input::switch("avoids_science", "it is going for culture, or has nothing to research");
const REPEATING_TECH: Input = Input::switch("repeating_tech", "it researches a repeating tech");

fn financial_trouble(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let (funded, trouble) = formulas.funding(&Budget {
        gold: inputs.number(&GOLD)?,
        research: inputs.number(&RESEARCH)?,
        deal_gold: inputs.number(&DEAL_GOLD)?,
        costs: inputs.number(&COSTS)?,
        war_plan: inputs.switch(&WAR_PLAN)?,
        avoids_science: inputs.switch(&AVOIDS_SCIENCE)?,
        repeating_tech: inputs.switch(&REPEATING_TECH)?,
    });
    Ok(vec![("funded", funded.into()), ("trouble", flag(trouble))])
}

const OWN_POWER: Input = Input::tally("power", "its power, without vassals");
const ASKER_POWER: Input = Input::tally("asker_power", "the asker's");
const LAND_TARGET: Input = Input::switch("land_target", "it borders on the asker's homeland");
const GIFTS: Input = Input::tally("gifts_so_far", "the value of all its gifts to the asker");

fn request_limit(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let limit = formulas.request_limit(&Request {
        met_turns: inputs.number(&MET_TURNS)?,
        land_target: inputs.switch(&LAND_TARGET)?,
        asker_power: inputs.number(&ASKER_POWER)?,
        power: inputs.number(&OWN_POWER)?,
        gifts_so_far: inputs.number(&GIFTS)?,
    });
    Ok(vec![("granted_below", limit.into())])
}

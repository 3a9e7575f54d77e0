//! What a tech is worth in a deal, and when a leader keeps it.

use super::common::{BUYER, LEADER, Rule, TECH, Values, WAR_PLAN, flag};
use crate::explain::input::{Input, PLAYER, SPEED, START_ERA, WORLD};
use crate::explain::question::Question;
use regent_rules::formula::{Guarding, Role, gold_for, spread_suffices};
use regent_rules::{Domain, Fault, Ruleset, TechId, UnitType};

pub const RULES: &[Rule] = &[
    Rule {
        name: "tech_value",
        about: "what a tech is worth to its buyer, and the gold that pays for it",
        inputs: &[TECH, BUYER, PROGRESS, MET, MET_KNOWING, PLAYER, WORLD, SPEED, START_ERA],
        answer: tech_value,
    },
    Rule {
        name: "received_tech_limit",
        about: "how many techs a buyer must have been traded to be \"too advanced\"",
        inputs: &[LEADER, BUYER],
        answer: received_tech_limit,
    },
    Rule {
        name: "tech_monopoly",
        about: "how widely a tech must be known before a leader below Friendly trades it",
        inputs: &[LEADER, TECH, BUYER, THIRD_PARTIES, KNOWING, BEST_STRENGTH, WAR_PLAN, ALONE, LAND_TARGET, CIRCLED],
        answer: tech_monopoly,
    },
];

pub const PROGRESS: Input = Input::tally("progress", "the buyer's beakers in it");
pub const MET: Input = Input::positive("met", "the living teams that the buyer has met, the seller too").or("1");
pub const MET_KNOWING: Input = Input::positive("met_knowing", "those of them that know the tech").or("1");

fn tech_value(question @ &Question { inputs, log, .. }: &Question) -> Result<Values, Fault> {
    let tech = question.tech_to_trade()?;
    let buyer = question.buyer()?;
    let met = inputs.number(&MET)?;
    let cost = buyer.tech_cost(tech, 1);
    let knowing = inputs.part_of(&MET_KNOWING, &MET, met)?;
    let value = buyer.tech_value(tech, cost, inputs.number(&PROGRESS)?, knowing, met);
    let value = if buyer.role == Role::Human { buyer.value_to_human(value) } else { value };
    let gold = log.note("gold at 2 points a coin, rounded up", gold_for(value, false));
    let in_trouble = log.note("at 3 points, to a seller in financial trouble", gold_for(value, true));
    Ok(vec![
        ("cost", cost.into()),
        ("value", value.into()),
        ("gold", gold.into()),
        ("gold_if_seller_in_trouble", in_trouble.into()),
    ])
}

fn received_tech_limit(question: &Question) -> Result<Values, Fault> {
    let count = question.formulas.first_refused_count(question.leader()?, question.buyer()?.own);
    Ok(vec![("refuses_from_count", count.into())])
}

pub const THIRD_PARTIES: Input =
    Input::number("third_parties", "the teams that the seller has met, the buyer aside", 0..=1000).or("0");
pub const KNOWING: Input = Input::tally("third_parties_knowing", "those of them that know the tech");
pub const BEST_STRENGTH: Input =
    Input::positive("best_land_strength", "the strength of the strongest land unit that anyone has had")
        .or("that of the strongest that needs no dearer tech");
pub const ALONE: Input = Input::switch("alone", "the seller has its landmass to itself");
pub const LAND_TARGET: Input = Input::switch("land_target", "the buyer borders on the seller's homeland");
pub const CIRCLED: Input = Input::switch("globe_circled", "someone has sailed round the world");

pub fn guarding(&Question { inputs, rules, .. }: &Question, tech: TechId) -> Result<Guarding, Fault> {
    Ok(Guarding {
        best_land_strength: inputs.number_or(&BEST_STRENGTH, || Ok(strength_of_its_time(rules, tech)))?,
        war_plan: inputs.switch(&WAR_PLAN)?,
        is_alone: inputs.switch(&ALONE)?,
        buyer_is_land_target: inputs.switch(&LAND_TARGET)?,
        globe_is_circled: inputs.switch(&CIRCLED)?,
    })
}

fn strength_of_its_time(rules: &Ruleset, tech: TechId) -> i32 {
    let is_known = |unit: &&UnitType| unit.needs.techs.iter().all(|&it| rules.techs[it].cost <= rules.techs[tech].cost);
    let units = rules.unit_classes.values().filter_map(|class| class.default).map(|unit| &rules.units[unit]);
    units.filter(|unit| unit.domain == Domain::Land).filter(is_known).map(|unit| unit.combat.strength).fold(1, i32::max)
}

fn tech_monopoly(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let tech = question.tech_to_trade()?;
    let third_parties = inputs.number(&THIRD_PARTIES)?;
    let weight = formulas.tech_secrecy(tech, &guarding(question, tech)?, |_| true);
    let needed = formulas.needed_spread(question.leader()?, question.buyer()?.own, weight);
    let consent = spread_suffices(inputs.part_of(&KNOWING, &THIRD_PARTIES, third_parties)?, third_parties, needed);
    Ok(vec![("weight", weight.into()), ("needed_percent", needed.into()), ("refused", flag(consent.is_err()))])
}

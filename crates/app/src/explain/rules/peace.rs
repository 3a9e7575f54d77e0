//! Ending a war, and buying a war or a peace.

use super::common::{DAGGER, LEADER, POWER, Rule, SUCCESS, TROUBLE, TURN, Values, flag, value};
use crate::explain::input::{Input, SPEED};
use crate::explain::question::Question;
use regent_rules::formula::{Conflict, Hiring, Nukes, Side};
use regent_rules::{Fault, WarKind};

pub const RULES: &[Rule] = &[
    Rule {
        name: "end_war_value",
        about: "what peace is worth to an AI",
        inputs: &[
            POWER,
            OTHER_POWER,
            CITIES,
            OTHER_CITIES,
            POP,
            OTHER_POP,
            LAND,
            OTHER_LAND,
            OTHER_SUCCESS,
            TOTAL_WAR,
            DOGPILE,
            DAGGER,
            TROUBLE,
            ANY_LEADER,
            PLAN,
            UPPER_HAND,
        ],
        answer: end_war_value,
    },
    Rule {
        name: "refuse_talk_turns",
        about: "the turns of a war for which a leader will not talk",
        inputs: &[LEADER, CHOSEN_WAR, SUCCESS, OTHER_SUCCESS],
        answer: refuse_talk_turns,
    },
    Rule {
        name: "hire_war_price",
        about: "the value for which an AI declares war on a third party",
        inputs: &[
            TURN,
            POWER,
            CITIES,
            POP,
            TARGET_POWER,
            TARGET_CITIES,
            TARGET_POP,
            TO_TARGET,
            TO_PAYER,
            LAND_TARGET,
            PAYER_WARS,
            PAYER_SUCCESS,
            PAYER_POP,
            TARGET_AT_WAR,
            PARTNER_CITIES,
            PARTNER_POP,
            NUKES,
            TARGET_NUKES,
            SPEED,
        ],
        answer: hire_war_price,
    },
    Rule {
        name: "peace_broker_price",
        about: "the value for which an AI makes peace with a third party",
        inputs: &[TURN, CITIES, OTHER_CITIES, MEAN_ATTITUDE, WAR_TURNS],
        answer: peace_broker_price,
    },
    Rule {
        name: "peace_broker_refusal",
        about: "whether an AI \"would rather win the game\" than make peace with a third party",
        inputs: &[LAND, ASKER_LAND],
        answer: peace_broker_refusal,
    },
];

const CITIES: Input = Input::tally("cities", "its cities");
const POP: Input = Input::tally("pop", "its population");
const LAND: Input = Input::tally("land", "its land tiles");
const OTHER_POWER: Input = Input::count("other_defensive_power", "the enemy's power with its pact partners'");
const OTHER_CITIES: Input = Input::tally("other_cities", "the enemy's cities");
const OTHER_POP: Input = Input::tally("other_pop", "the enemy's population");
const OTHER_LAND: Input = Input::tally("other_land", "the enemy's land tiles");
const OTHER_SUCCESS: Input = Input::tally("other_success", "the enemy's war success against it");
const TOTAL_WAR: Input = Input::switch("total_war", "an AI on either side wages total war");
const DOGPILE: Input = Input::switch("dogpile", "an AI on either side dogpiles a team that has another war");
const ANY_LEADER: Input = LEADER.or("none; it counts only in trouble");
const PLAN: Input = Input::name("plan", "the war that it chose: none, total, limited or dogpile").or("none");
const UPPER_HAND: Input =
    Input::switch("upper_hand", "under Aggressive AI, more of the enemy's cities than of its own are in danger");

const PLANS: [(&str, Option<WarKind>); 4] = [
    ("none", None),
    ("total", Some(WarKind::Total)),
    ("limited", Some(WarKind::Limited)),
    ("dogpile", Some(WarKind::Dogpile)),
];

fn side(&Question { inputs, .. }: &Question, [cities, population, power]: [&Input; 3]) -> Result<Side, Fault> {
    let cities = inputs.number(cities)?;
    let population = inputs.number(population)?;
    let power = inputs.number(power)?;
    Ok(Side { cities, population, power, ..Side::default() })
}

fn end_war_value(question @ &Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    let our_plan = inputs.choice(&PLAN, &PLANS)?;
    let war = Conflict {
        us: Side { land: inputs.number(&LAND)?, ..side(question, [&CITIES, &POP, &POWER])? },
        them: Side {
            land: inputs.number(&OTHER_LAND)?,
            success: inputs.number(&OTHER_SUCCESS)?,
            ..side(question, [&OTHER_CITIES, &OTHER_POP, &OTHER_POWER])?
        },
        we_are_ai: true,
        dagger: inputs.switch(&DAGGER)?,
        in_trouble: inputs.switch(&TROUBLE)?,
        our_plan,
        is_total: inputs.switch(&TOTAL_WAR)? || our_plan == Some(WarKind::Total),
        is_dogpile: inputs.switch(&DOGPILE)?,
        has_upper_hand: inputs.switch(&UPPER_HAND)?,
    };
    let leader = inputs.record_or(&ANY_LEADER, &rules.leaders, None)?.map(|leader| &rules.leaders[leader]);
    if war.in_trouble && our_plan.is_some() && leader.is_none() {
        return Err(Fault::new("in trouble, the worth of a chosen war depends on the leader").hint("give leader="));
    }
    value(formulas.peace_worth(leader, &war))
}

const CHOSEN_WAR: Input = Input::switch("chosen_war", "it chose the war");

fn refuse_talk_turns(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let own = inputs.number(&SUCCESS)?;
    let others = inputs.number(&OTHER_SUCCESS)?;
    Ok(vec![("turns", formulas.silent_turns(question.leader()?, inputs.switch(&CHOSEN_WAR)?, own, others).into())])
}

const TARGET_POWER: Input = Input::count("target_power", "the target's power");
const TARGET_CITIES: Input = Input::tally("target_cities", "the target's cities");
const TARGET_POP: Input = Input::tally("target_pop", "the target's population");
const TO_TARGET: Input = Input::name("attitude_to_target", "from furious to friendly").or("cautious");
const TO_PAYER: Input = Input::name("attitude_to_payer", "from furious to friendly").or("cautious");
const LAND_TARGET: Input = Input::switch("land_target", "the target or an ally of it borders on its homeland");
const PAYER_WARS: Input = Input::tally("payer_wars", "the payer's wars if one is with the target, and else 0");
const PAYER_SUCCESS: Input = Input::tally("payer_success", "the payer's war success against the target");
const PAYER_POP: Input = Input::tally("payer_pop", "the payer's own population");
const TARGET_AT_WAR: Input = Input::switch("target_at_war", "the target fights someone other than the payer");
const PARTNER_CITIES: Input = Input::tally("partner_cities", "the cities of the target's pact partners");
const PARTNER_POP: Input = Input::tally("partner_pop", "their population");
const NUKES: Input = Input::tally("nukes", "its nukes");
const TARGET_NUKES: Input = Input::tally("target_nukes", "the target's nukes");

fn hire_war_price(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let payer @ (.., wars) = (inputs.number(&PAYER_SUCCESS)?, inputs.number(&PAYER_POP)?, inputs.number(&PAYER_WARS)?);
    let partners = (inputs.number(&PARTNER_CITIES)?, inputs.number(&PARTNER_POP)?);
    let job = Hiring {
        hireling: side(question, [&CITIES, &POP, &POWER])?,
        target: side(question, [&TARGET_CITIES, &TARGET_POP, &TARGET_POWER])?,
        attitude_to_target: inputs.attitude(&TO_TARGET)?,
        attitude_to_payer: inputs.attitude(&TO_PAYER)?,
        is_land_target: inputs.switch(&LAND_TARGET)?,
        payer_at_war: (wars > 0).then_some(payer),
        target_at_peace: (!inputs.switch(&TARGET_AT_WAR)? && wars == 0).then_some(partners),
        turn: inputs.number(&TURN)?,
    };
    let nukes = Nukes { hireling: inputs.number(&NUKES)?, target: inputs.number(&TARGET_NUKES)? };
    value(formulas.hiring_price_with_nukes(&job, nukes))
}

const MEAN_ATTITUDE: Input =
    Input::name("attitude", "the mean of the two enemies' attitudes, rounded down").or("furious");
const WAR_TURNS: Input = Input::tally("war_turns", "the turns of their war");

fn peace_broker_price(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let cities = inputs.number(&CITIES)? + inputs.number(&OTHER_CITIES)?;
    let turn = inputs.number(&TURN)?;
    let mean = inputs.attitude(&MEAN_ATTITUDE)?;
    value(formulas.brokered_peace_price(turn, cities, mean, inputs.number(&WAR_TURNS)?))
}

const ASKER_LAND: Input = Input::count("asker_land", "the land tiles of the one who asks");

fn peace_broker_refusal(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    Ok(vec![("refused", flag(formulas.would_rather_win(inputs.number(&LAND)?, inputs.number(&ASKER_LAND)?)))])
}

//! An empty treasury.

use super::common::{Rule, Values, flag};
use crate::explain::input::Input;
use crate::explain::question::Question;
use regent_rules::Fault;
use regent_rules::formula::{DISBAND_ROLL, DisbandFactors, can_be_disbanded, disband_weight};

pub const RULES: &[Rule] = &[
    Rule {
        name: "strike",
        about: "whether units strike for want of gold, and how many are disbanded",
        inputs: &[TREASURY, NET_GOLD, STRIKE_TURNS, SAVING],
        answer: strike,
    },
    Rule {
        name: "disband_score",
        about: "a unit's score in a strike; the lowest is disbanded",
        inputs: &[UNIT, EXPERIENCE, UNIT_LEVEL, ROLL, IN_CITY, AT_HOME],
        answer: disband_score,
    },
];

const TREASURY: Input = Input::tally("treasury", "the player's gold");
const NET_GOLD: Input = Input::modifier("net_gold", "its net gold a turn, at a full gold slider");
const STRIKE_TURNS: Input = Input::tally("strike_turns", "all its earlier turns of strike");
const SAVING: Input = Input::tally("saving", "the gold a turn that each lost unit saves");

fn strike(&Question { inputs, formulas, log, .. }: &Question) -> Result<Values, Fault> {
    let net_gold = inputs.number(&NET_GOLD)?;
    let saving = inputs.number(&SAVING)?;
    let settlement = formulas.settle_treasury(inputs.number(&TREASURY)?, net_gold, inputs.number(&STRIKE_TURNS)?);
    let disbanded = settlement.most_disbanded.map_or(0, |most| match saving {
        0 => most,
        _ => most.min(log.note("the units whose loss ends the deficit", (saving - 1 - net_gold) / saving)),
    });
    Ok(vec![
        ("strike", flag(settlement.most_disbanded.is_some())),
        ("treasury_after", settlement.treasury.into()),
        ("disbanded", disbanded.into()),
    ])
}

const UNIT: Input = Input::name("unit", "the unit");
const EXPERIENCE: Input = Input::tally("experience", "its experience");
const UNIT_LEVEL: Input = Input::positive("unit_level", "its level").or("1");
const ROLL: Input = Input::number("roll", "the roll, from 0 to 999", 0..=DISBAND_ROLL - 1).or("0");
const IN_CITY: Input = Input::switch("in_city", "it stands in a city");
const AT_HOME: Input = Input::switch("at_home", "it stands on its team's land");

fn disband_score(&Question { inputs, rules, loaded, formulas, .. }: &Question) -> Result<Values, Fault> {
    let unit = &rules.units[inputs.record(&UNIT, &rules.units)?];
    if !can_be_disbanded(unit) {
        let why = if unit.cost <= 0 { format!("its iCost is {}", unit.cost) } else { "it has bGoldenAge".into() };
        return Err(Fault::new(format!("a strike never disbands {}: {why}", unit.name)));
    }
    let role = loaded.source.record(&unit.name).and_then(|record| record.child("DefaultUnitAI"));
    let factors = DisbandFactors {
        experience: inputs.number(&EXPERIENCE)?,
        level: inputs.number(&UNIT_LEVEL)?,
        roll: inputs.number(&ROLL)?,
        in_city: inputs.switch(&IN_CITY)?,
        at_home: inputs.switch(&AT_HOME)?,
        role_weight: disband_weight(role.map_or("", |role| &role.text)),
    };
    Ok(vec![("score", formulas.disband_score(unit, &factors).into())])
}

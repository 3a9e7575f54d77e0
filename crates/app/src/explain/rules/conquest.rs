//! Razing, and the success that a war's deeds earn.

use super::common::{Rule, Values, value};
use crate::explain::input::{Input, PLAYER};
use crate::explain::question::Question;
use regent_rules::Fault;
use regent_rules::formula::{Razing, WarDeed};

pub const RULES: &[Rule] = &[
    Rule {
        name: "can_raze",
        about: "whether a city that changes hands is razed, may be razed, or must be kept",
        inputs: &[HIGHEST_POP, CAPTOR_CULTURE, FLIPPED, NO_RAZING, PLAYER],
        answer: can_raze,
    },
    Rule {
        name: "war_success",
        about: "the war success that fights and captures earn",
        inputs: &[ATTACKS, DEFENCES, CAPTURED, CITIES, NUKES, CARGO],
        answer: war_success,
    },
];

const HIGHEST_POP: Input = Input::positive("highest_pop", "the largest that the city has been").or("1");
pub const CAPTOR_CULTURE: Input =
    Input::number("captor_culture_percent", "the captor's share of the city's culture", 0..=100).or("0");
const FLIPPED: Input = Input::switch("flipped", "it came over by culture");
const NO_RAZING: Input = Input::switch("no_city_razing", "the option No City Razing is on");

fn can_raze(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let highest = inputs.number(&HIGHEST_POP)?;
    let culture = inputs.number(&CAPTOR_CULTURE)?;
    let is_allowed = !inputs.switch(&NO_RAZING)?;
    let razing = match inputs.switch(&FLIPPED)? {
        true => formulas.razing_after_flip(),
        false => formulas.razing_after_conquest(highest, culture, is_allowed),
    };
    let result = match razing {
        Razing::Kept => "kept",
        Razing::Choice => "choice",
        Razing::Automatic => "automatic",
    };
    Ok(vec![("result", result.into())])
}

const ATTACKS: Input = Input::tally("attacks_won", "the enemies that it killed when attacking");
const DEFENCES: Input = Input::tally("defences_won", "those that it killed when defending");
const CAPTURED: Input = Input::tally("captured", "the units that it captured, ships caught in port too");
const CITIES: Input = Input::tally("cities", "the cities that it took");
const NUKES: Input = Input::tally("nukes", "its nukes that hit");
const CARGO: Input = Input::tally("cargo", "the units that drowned with their ships");

fn war_success(&Question { inputs, formulas, log, .. }: &Question) -> Result<Values, Fault> {
    let success = formulas.war_success(&[
        (WarDeed::AttackWon, inputs.number(&ATTACKS)?),
        (WarDeed::DefenseWon, inputs.number(&DEFENCES)?),
        (WarDeed::UnitCaptured, inputs.number(&CAPTURED)?),
        (WarDeed::CityCaptured, inputs.number(&CITIES)?),
        (WarDeed::Nuke, inputs.number(&NUKES)?),
    ]);
    if inputs.number(&CARGO)? > 0 {
        log.add("drowned cargo counts for nothing", 0, None);
    }
    value(success)
}

//! Submitting, and breaking free.

use super::common::{LEADER, POWER, Rule, SUCCESS, Values, flag};
use crate::explain::input::Input;
use crate::explain::question::Question;
use regent_rules::Fault;
use regent_rules::formula::{Defeat, Submission, VassalShares};

pub const RULES: &[Rule] = &[
    Rule {
        name: "capitulation",
        about: "whether a leader that no third team borders on gives up a war as a vassal",
        inputs: &[
            LEADER,
            POWER,
            MASTER_POWER,
            WORLD_POWER,
            TEAMS,
            SUCCESS,
            MASTER_SUCCESS,
            OTHERS_SUCCESS,
            WORST_ENEMY,
            LARGE,
            NEAR_DOMINATION,
        ],
        answer: capitulation,
    },
    Rule {
        name: "can_revolt",
        about: "whether a capitulated vassal may break free",
        inputs: &[LAND, POP, MASTER_LAND, MASTER_POP, LAND_THEN, MASTER_LAND_THEN],
        answer: can_revolt,
    },
];

const MASTER_POWER: Input = Input::count("master_power", "the master's power, without vassals");
const WORLD_POWER: Input = Input::count("world_power", "the power of all teams");
const TEAMS: Input = Input::number("teams", "the living teams", 2..=1000);
const MASTER_SUCCESS: Input = Input::tally("master_success", "the master's war success against it");
const OTHERS_SUCCESS: Input = Input::tally("others_success", "the best war success of its other enemies");
const WORST_ENEMY: Input = Input::switch("worst_enemy", "the master is its worst enemy");
const LARGE: Input = Input::switch("large", "it has half of the master's land and half of its population");
const NEAR_DOMINATION: Input =
    Input::switch("near_domination", "it has over 3/4 of the land or the population that domination needs");

fn capitulation(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let world_power = inputs.number(&WORLD_POWER)?;
    let case = Submission {
        power: inputs.part_of(&POWER, &WORLD_POWER, world_power)?,
        master_power: inputs.part_of(&MASTER_POWER, &WORLD_POWER, world_power)?,
        world_power,
        teams: inputs.number(&TEAMS)?,
        defeat: Some(Defeat {
            success: inputs.number(&SUCCESS)?,
            master_success: inputs.number(&MASTER_SUCCESS)?,
            others_success: inputs.number(&OTHERS_SUCCESS)?,
            master_is_worst_enemy: inputs.switch(&WORST_ENEMY)?,
        }),
        is_large: inputs.switch(&LARGE)?,
        near_domination: inputs.switch(&NEAR_DOMINATION)?,
        ..Submission::default()
    };
    let weighed = formulas.weigh_submission(question.leader()?, &case);
    for (what, number) in weighed.consent.err().and_then(|denial| denial.terms).into_iter().flatten() {
        question.log.note(what, number);
    }
    Ok(vec![
        ("own", weighed.own.into()),
        ("average", weighed.average.into()),
        ("master", weighed.master.into()),
        ("result", weighed.consent.map_or_else(|denial| denial.grounds.code(), |()| "accepts").into()),
    ])
}

const LAND: Input = Input::count("land", "its own land tiles");
const POP: Input = Input::count("pop", "its own population");
const MASTER_LAND: Input = Input::count("master_land", "the master's own land tiles");
const MASTER_POP: Input = Input::count("master_pop", "the master's own population");
const LAND_THEN: Input = Input::tally("land_at_signing", "its land when it capitulated");
const MASTER_LAND_THEN: Input = Input::tally("master_land_at_signing", "the master's land then");

fn can_revolt(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let shares = VassalShares {
        land: inputs.number(&LAND)?,
        land_at_signing: inputs.number(&LAND_THEN)?,
        population: inputs.number(&POP)?,
        master_land: inputs.number(&MASTER_LAND)?,
        master_land_at_signing: inputs.number(&MASTER_LAND_THEN)?,
        master_population: inputs.number(&MASTER_POP)?,
    };
    Ok(vec![("can", flag(formulas.can_revolt(&shares)))])
}

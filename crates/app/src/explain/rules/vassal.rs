//! Submitting, and breaking free.

use super::common::{LEADER, POWER, Rule, SUCCESS, Values, first_where, flag};
use crate::explain::input::Input;
use crate::explain::question::Question;
use regent_rules::Fault;
use regent_rules::formula::{Defeat, Obstacle, Submission, VassalShares};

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
    let success = inputs.number(&SUCCESS)?;
    let case = Submission {
        power: inputs.part_of(&POWER, &WORLD_POWER, world_power)?,
        master_power: inputs.part_of(&MASTER_POWER, &WORLD_POWER, world_power)?,
        world_power,
        teams: inputs.number(&TEAMS)?,
        defeat: Some(Defeat {
            success,
            master_success: inputs.number(&MASTER_SUCCESS)?,
            others_success: inputs.number(&OTHERS_SUCCESS)?,
            master_is_worst_enemy: inputs.switch(&WORST_ENEMY)?,
        }),
        is_large: inputs.switch(&LARGE)?,
        near_domination: inputs.switch(&NEAR_DOMINATION)?,
        ..Submission::default()
    };
    let leader = question.leader()?;
    let weighed = formulas.weigh_submission(leader, &case);
    for (what, number) in weighed.consent.err().and_then(|denial| denial.terms).into_iter().flatten() {
        question.log.note(what, number);
    }
    let is_too_strong = |power| {
        let obstacles = question.untraced.weigh_submission(leader, &Submission { power, ..case }).obstacles;
        obstacles.into_iter().flatten().any(|it| matches!(it, Obstacle::AboveAverage | Obstacle::AboveMaster))
    };
    let power_limit = first_where(0..=i32::MAX, is_too_strong).map(|power| power - 1);
    let key = "define.WAR_SUCCESS_CITY_CAPTURING".into();
    let lead = question.log.cite("the lead in war success that it takes: 4 x this", formulas.lead_to_subdue(), key);
    question.log.add("its own war success", success, None);
    let success_needed = success.saturating_add(lead);
    let obstacles: Vec<Obstacle> = weighed.obstacles.into_iter().flatten().collect();
    let mut values = vec![
        ("own", weighed.own.into()),
        ("average", weighed.average.into()),
        ("master", weighed.master.into()),
        ("result", weighed.consent.map_or_else(|denial| denial.grounds.code(), |()| "accepts").into()),
        ("obstacle", obstacles.first().map_or("none", |&first| words(first).0).into()),
        ("power_limit", power_limit.map_or("none".into(), Into::into)),
        ("success_needed", success_needed.into()),
    ];
    if let Some(&first) = obstacles.first() {
        let remedy = |obstacle: &Obstacle| match obstacle {
            Obstacle::Large => "leave it under half of the master's land or population".into(),
            Obstacle::AboveAverage | Obstacle::AboveMaster => {
                format!("bring its power down to {}", power_limit.unwrap_or(0))
            }
            Obstacle::NearDomination => "leave it at most 3/4 of the land and the population for domination".into(),
            Obstacle::WarSuccess => format!("raise the master's war success to {success_needed}"),
        };
        let mut remedies: Vec<String> = obstacles.iter().map(remedy).collect();
        remedies.dedup();
        values.extend([("reason", words(first).1.into()), ("remedy", remedies.join("; and ").into())]);
    }
    Ok(values)
}

/// An obstacle's name, and the reason in words.
fn words(obstacle: Obstacle) -> (&'static str, &'static str) {
    match obstacle {
        Obstacle::Large => ("large", "it has half of the master's land and population"),
        Obstacle::AboveAverage => ("above_average", "it counts itself stronger than the average team"),
        Obstacle::AboveMaster => ("above_master", "it counts itself over 2/3 as strong as the master"),
        Obstacle::NearDomination => ("near_domination", "it is close to winning by domination"),
        Obstacle::WarSuccess => ("war_success", "the master's lead in war success is too small"),
    }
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

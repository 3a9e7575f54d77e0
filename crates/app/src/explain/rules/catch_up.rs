//! What speeds up the research of a player who is behind.

use super::common::{CITIES, Rule, Values, value};
use crate::explain::input::{ERA, Input};
use crate::explain::question::Question;
use regent_rules::Fault;
use regent_rules::formula::{Lag, Size, Spread};

pub const RULES: &[Rule] = &[
    Rule {
        name: "win_for_losing",
        about: "the percentage that Win for Losing adds to research",
        inputs: &[CITIES, MOST_CITIES, POPULATION, MOST_POPULATION, ERA],
        answer: win_for_losing,
    },
    Rule {
        name: "tech_diffusion",
        about: "the percentages that diffusion and its welfare add to the research of a tech",
        inputs: &[TEAMS_ALIVE, MET, KNOWING, CLOSE, HOSTILE, TECH_SCORE, BEST_TECH_SCORE, SCORE, BEST_SCORE],
        answer: tech_diffusion,
    },
];

const MOST_CITIES: Input = Input::positive("most_cities", "the cities of the team that has most");
const POPULATION: Input = Input::count("population", "the player's population");
const MOST_POPULATION: Input = Input::positive("most_population", "the population of the team that has most");

fn win_for_losing(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let beside = |own: &Input, largest: &Input| {
        inputs.number(largest).and_then(|most| Ok([inputs.part_of(own, largest, most)?, most]))
    };
    value(formulas.win_for_losing(Size {
        cities: beside(&CITIES, &MOST_CITIES)?,
        population: beside(&POPULATION, &MOST_POPULATION)?,
    }))
}

const TEAMS_ALIVE: Input = Input::positive("teams_alive", "all living teams");
const MET: Input = Input::count("met", "the teams met");
const KNOWING: Input = Input::count("met_teams_knowing", "those of them that know the tech");
const CLOSE: Input = Input::tally("open_borders", "those of these with open borders, or that are its vassals");
const HOSTILE: Input = Input::tally("at_war", "those of the rest that are at war with it, or its master");
const TECH_SCORE: Input = Input::count("tech_score", "the player's tech score").or("100");
const BEST_TECH_SCORE: Input = Input::positive("best_tech_score", "the best among those met").or("100");
const SCORE: Input = Input::count("score", "the player's whole score").or("100");
const BEST_SCORE: Input = Input::positive("best_score", "the best among those met").or("100");

fn tech_diffusion(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let teams_alive = inputs.number(&TEAMS_ALIVE)?;
    let met = inputs.part_of(&MET, &TEAMS_ALIVE, teams_alive)?;
    let knowing = inputs.part_of(&KNOWING, &MET, met)?;
    let close = inputs.number(&CLOSE)?;
    let hostile = inputs.number(&HOSTILE)?;
    if close + hostile > knowing {
        return Err(Fault::new(format!("open_borders and at_war together are more than met_teams_knowing={knowing}")));
    }
    let spread = Spread { teams_alive, met, close, hostile, distant: knowing - close - hostile };
    let lag = Lag {
        tech_score: [inputs.number(&TECH_SCORE)?, inputs.number(&BEST_TECH_SCORE)?],
        score: [inputs.number(&SCORE)?, inputs.number(&BEST_SCORE)?],
    };
    let diffusion = formulas.diffusion(spread);
    let welfare = if spread.is_known() { formulas.welfare(lag) } else { 0 };
    Ok(vec![("diffusion", diffusion.into()), ("welfare", welfare.into())])
}

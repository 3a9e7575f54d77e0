//! The rules of Civilization III.

use super::combat::BY_HIT_POINTS;
use super::common::{CITIES, POP, Rule, TECH, Values, flag, in_percent, value};
use crate::explain::input::{Input, LEVEL, PLAYER, WORLD};
use crate::explain::question::Question;
use regent_rules::formula::{ANARCHY_ROLL, CityLocation, CorruptionFactors, Faces, Formulas, Role, TechCostFactors};
use regent_rules::{CivicId, Fault};

pub const RULES: &[Rule] = &[
    Rule {
        name: "tech_cost",
        about: "the beakers that a tech costs",
        inputs: &[TECH, KNOWING, ALIVE, PLAYER, LEVEL, WORLD],
        answer: tech_cost,
    },
    Rule {
        name: "research_turns",
        about: "the turns that a tech takes at a steady rate",
        inputs: &[COST, BEAKERS],
        answer: |it| value(it.formulas.research_turns(it.inputs.number(&COST)?, it.inputs.number(&BEAKERS)?)),
    },
    Rule {
        name: "food_box",
        about: "the food that a city needs to grow",
        inputs: &[POP, PLAYER, LEVEL],
        answer: |it| value(it.formulas.food_box(it.inputs.number(&POP)?)),
    },
    Rule {
        name: "building_cost",
        about: "the shields that a building or a wonder costs",
        inputs: &[BUILDING, CIV, PLAYER, LEVEL],
        answer: building_cost,
    },
    Rule {
        name: "mood",
        about: "a city's happy, content and unhappy citizens, and whether it riots",
        inputs: &[WORKERS, CONTENT, UNHAPPY, GARRISON, LUXURIES, MARKET, BOUGHT, GOVERNMENT, PLAYER, LEVEL],
        answer: mood,
    },
    Rule {
        name: "optimal_cities",
        about: "the number of cities past which corruption grows twice as fast",
        inputs: &[GOVERNMENT, PALACES, COMMERCIAL, PLAYER, LEVEL, WORLD],
        answer: |it| value(it.formulas.optimal_cities(&empire_factors(it, 0)?)),
    },
    Rule {
        name: "corruption",
        about: "the percent of a city's shields and commerce that is lost",
        inputs: &[DISTANCE, RANK, CONNECTED, ORDER, OWN_CITIES, GOVERNMENT, PALACES, COMMERCIAL, PLAYER, LEVEL, WORLD],
        answer: corruption,
    },
    Rule {
        name: "unit_support",
        about: "the gold that a player's units cost each turn",
        inputs: &[UNITS, TOWNS, MIDDLING, METROPOLISES, GOVERNMENT, PLAYER, LEVEL],
        answer: unit_support,
    },
    Rule {
        name: "anarchy_turns",
        about: "the length of a revolution; 1 is an instant switch",
        inputs: &[CITIES, ROLL, RELIGIOUS, GOVERNMENT, PALACES, COMMERCIAL, PLAYER, LEVEL, WORLD],
        answer: anarchy_turns,
    },
    Rule {
        name: "trade_floor",
        about: "the least that an AI takes from another that cannot pay its price",
        inputs: &[PRICE, LEVEL],
        answer: |it| value(it.formulas.trade_floor(it.inputs.number(&PRICE)?)),
    },
    Rule {
        name: "markup",
        about: "the percent that an AI adds to its prices for a human; a fit to players' tests, not a known formula",
        inputs: &[AGGRESSION, LEVEL],
        answer: |it| value(it.formulas.markup(it.inputs.number(&AGGRESSION)?)),
    },
    Rule {
        name: "aggression",
        about: "an AI's aggression on a level, and one turn in how many it may begin to plot a war",
        inputs: &[AGGRESSION, LEVEL],
        answer: aggression,
    },
    BY_HIT_POINTS,
];

const KNOWING: Input = Input::tally("contacts_knowing", "the civs met that know the tech");
const ALIVE: Input = Input::positive("civs_alive", "all living civs").or("the world's civs");
const COST: Input = Input::positive("cost", "the tech's cost in beakers");
const BEAKERS: Input = Input::positive("beakers", "the beakers of each turn");

fn tech_cost(question @ &Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    let alive = inputs.number_or(&ALIVE, || Ok(question.formulas.world.default_players.max(1)))?;
    let tech = question.tech_to_research()?;
    let factors =
        TechCostFactors { team_members: 1, cities: 0, knowing: inputs.part_of(&KNOWING, &ALIVE, alive)?, alive };
    value(question.formulas.tech_cost_now(tech, factors))
}

const BUILDING: Input = Input::name("building", "the building");
const CIV: Input = Input::name("civ", "the civilization, whose traits may halve the cost").or("one with no traits");

fn building_cost(question @ &Question { inputs, rules, .. }: &Question) -> Result<Values, Fault> {
    let building = inputs.record(&BUILDING, &rules.buildings)?;
    let as_part = rules.projects.iter().find(|(_, part)| part.name == rules.buildings[building].name);
    value(match as_part {
        Some((part, _)) => question.formulas.project_cost(part),
        None => question.formulas.building_cost_to(inputs.record_or(&CIV, &rules.civs, None)?, building),
    })
}

const GOVERNMENT: Input = Input::name("government", "the player's government").or("the starting one");

fn government(&Question { inputs, rules, .. }: &Question) -> Result<CivicId, Fault> {
    let starting = rules.civs.values().flat_map(|civ| &civ.initial_civics).next();
    inputs.record_or_usual(&GOVERNMENT, &rules.civics, starting.copied().unwrap_or_default())
}

const WORKERS: Input = Input::positive("pop", "the citizens who are not specialists");
const CONTENT: Input = Input::tally("content_faces", "from buildings");
const UNHAPPY: Input = Input::tally("unhappy_faces", "from buildings, the whip and war");
const GARRISON: Input = Input::tally("garrison", "the land defenders in the city");
const LUXURIES: Input = Input::number("luxuries", "the distinct luxuries that reach it", 0..=10_000).or("0");
const MARKET: Input = Input::switch("marketplace", "it has a building that gets more from luxuries");
const BOUGHT: Input = Input::tally("happy_faces", "from luxury spending and entertainers");

fn mood(question @ &Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    let faces = Faces {
        workers: inputs.number(&WORKERS)?,
        content: inputs.number(&CONTENT)?,
        unhappy: inputs.number(&UNHAPPY)?,
        garrison: inputs.number(&GARRISON)?,
        bought: inputs.number(&BOUGHT)?,
        luxuries: inputs.number(&LUXURIES)?,
        has_market: inputs.switch(&MARKET)?,
    };
    let mood = question.formulas.mood(government(question)?, &faces);
    let counts = [("happy", mood.happy), ("content", mood.content), ("unhappy", mood.unhappy)];
    Ok(counts
        .into_iter()
        .map(|(name, count)| (name, count.into()))
        .chain([("disorder", flag(mood.is_disorder()))])
        .collect())
}

const PALACES: Input = Input::number("second_palaces", "such as the Forbidden Palace", 0..=100).or("0");
const COMMERCIAL: Input = Input::switch("commercial", "the civ is commercial");

fn empire_factors(question @ &Question { inputs, .. }: &Question, cities: i32) -> Result<CorruptionFactors, Fault> {
    let second_palaces = inputs.number(&PALACES)?;
    let commercial = inputs.switch(&COMMERCIAL)?;
    Ok(CorruptionFactors { government: government(question)?, cities, second_palaces, commercial })
}

const DISTANCE: Input = Input::count("distance", "to the nearest palace: the longer axis and half the shorter");
const RANK: Input = Input::count("rank", "the city's place by distance from the capital, which is 0");
const CONNECTED: Input = Input::switch("connected", "it is connected to the capital").or("1");
const ORDER: Input =
    Input::number("order", "1 for each courthouse or the like, 7 for a second palace", 0..=100).or("0");
const OWN_CITIES: Input = Input::count("cities", "the player's cities, for communal corruption").or("rank + 1");

fn corruption(question @ &Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    let city = CityLocation {
        distance: inputs.number(&DISTANCE)?,
        rank: inputs.number(&RANK)?,
        connected: inputs.switch(&CONNECTED)?,
        order: inputs.number(&ORDER)?,
    };
    let cities = inputs.number_or(&OWN_CITIES, || Ok(city.rank + 1))?;
    inputs.below(&RANK, &OWN_CITIES, cities)?;
    let loss = question.formulas.corruption(&empire_factors(question, cities)?, &city);
    Ok(vec![("value", in_percent(loss.lost as f64 / loss.out_of as f64))])
}

const UNITS: Input = Input::count("units", "the units that need support");
const TOWNS: Input = Input::tally("towns", "the player's towns");
const MIDDLING: Input = Input::tally("cities", "its cities, which are larger than towns");
const METROPOLISES: Input = Input::tally("metropolises", "its metropolises");

fn unit_support(question @ &Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    let sizes = [inputs.number(&TOWNS)?, inputs.number(&MIDDLING)?, inputs.number(&METROPOLISES)?];
    value(question.formulas.unit_support(government(question)?, inputs.number(&UNITS)?, sizes))
}

const ROLL: Input = Input::number("roll", "the game's roll", 0..=ANARCHY_ROLL - 1).or("2");
const RELIGIOUS: Input = Input::switch("religious", "the civ is religious");

fn anarchy_turns(question @ &Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    let empire_factors = empire_factors(question, inputs.number(&CITIES)?)?;
    value(question.formulas.anarchy_length(&empire_factors, inputs.switch(&RELIGIOUS)?, inputs.number(&ROLL)?))
}

const PRICE: Input = Input::count("price", "the full price in gold");
const AGGRESSION: Input = Input::number("aggression", "the civ's own aggression", -2..=2);

fn aggression(question @ &Question { inputs, rules, scale, .. }: &Question) -> Result<Values, Fault> {
    let own = inputs.number(&AGGRESSION)?;
    let of_ai = Formulas::new(rules, scale, Role::Ai, scale.start_era);
    let odds = of_ai.plotting_odds(own);
    Ok(vec![("value", question.formulas.aggression(own).into()), ("plots_one_turn_in", odds.into())])
}

//! The rules of Vox Populi's borders, purchases, faith, tourism and Congress.

use super::common::{Rule, Values, value};
use super::vp::formulas;
use crate::explain::input::{ERA, Input, LEVEL, PLAYER, SPEED, WORLD};
use crate::explain::question::Question;
use regent_rules::Fault;
use regent_rules::formula::{Electorate, Purchase, influence_percent, share_followers};

pub const RULES: &[Rule] = &[
    Rule {
        name: "border_cost",
        about: "Vox Populi: the culture that a city's next tile costs",
        inputs: &[EXPANSIONS, MODIFIER, SPEED],
        answer: |it| value(formulas(it)?.border_cost(it.inputs.number(&EXPANSIONS)?, it.inputs.number(&MODIFIER)?)),
    },
    Rule {
        name: "purchase_price",
        about: "Vox Populi: the gold that buys a unit, or is invested in a building",
        inputs: &[UNIT, BUILDING, TECHS, MODIFIER, PLAYER, LEVEL, SPEED, ERA],
        answer: purchase_price,
    },
    Rule {
        name: "connection_gold",
        about: "Vox Populi: the gold that a city's link to the capital pays",
        inputs: &[SIZE, CAPITAL_SIZE],
        answer: |it| {
            let hundredths = formulas(it)?.connection_gold(it.inputs.number(&SIZE)?, it.inputs.number(&CAPITAL_SIZE)?);
            Ok(vec![("value", (f64::from(hundredths) / 100.0).into())])
        },
    },
    Rule {
        name: "faith_price",
        about: "Vox Populi: the faith that the next prophet takes, and the next great person of another kind",
        inputs: &[EARLIER, MODIFIER, SPEED],
        answer: faith_price,
    },
    Rule {
        name: "followers",
        about: "Vox Populi: the citizens who follow a city's only religion",
        inputs: &[SIZE, PRESSURE],
        answer: followers,
    },
    Rule {
        name: "tourism",
        about: "Vox Populi: the influence that a turn's tourism adds over a rival, and the level that it stands at",
        inputs: &[TOURISM, CITIES, RIVAL_CITIES, ROUTE, OPEN_BORDERS, MODIFIER, INFLUENCE, CULTURE, WORLD],
        answer: tourism,
    },
    Rule {
        name: "influence_loss",
        about: "Vox Populi: the influence with a city-state that a turn takes away",
        inputs: &[STANDING, MODIFIER],
        answer: |it| {
            let hundredths =
                formulas(it)?.influence_loss(100 * it.inputs.number(&STANDING)?, false, it.inputs.number(&MODIFIER)?);
            Ok(vec![("value", (f64::from(hundredths) / 100.0).into())])
        },
    },
    Rule {
        name: "flavor_weight",
        about: "Vox Populi: what a building weighs to a leader by flavors alone, before the real AI's roll and strategies",
        inputs: &[WANTED, LEADER, TURNS],
        answer: flavor_weight,
    },
    Rule {
        name: "votes_to_win",
        about: "Vox Populi: the votes that a diplomatic victory takes",
        inputs: &[MAJORS, DEAD_MAJORS, STATES, DEAD_STATES],
        answer: votes_to_win,
    },
];

const EXPANSIONS: Input = Input::tally("earlier", "the tiles that its culture has won");
const MODIFIER: Input = Input::modifier("modifier", "what buildings, policies and beliefs add");

const UNIT: Input = Input::name("unit", "the unit").or("none");
const BUILDING: Input = Input::name("building", "the building, in place of a unit").or("none");
const TECHS: Input = Input::tally("techs", "the techs that the buyer knows");

fn purchase_price(question @ &Question { inputs, rules, .. }: &Question) -> Result<Values, Fault> {
    let formulas = formulas(question)?;
    let things = (inputs.record_or(&UNIT, &rules.units, None)?, inputs.record_or(&BUILDING, &rules.buildings, None)?);
    let (name, cost, own) = match things {
        (Some(id), None) => (&rules.units[id].name, rules.units[id].cost, rules.units[id].hurry_modifier),
        (None, Some(id)) => (&rules.buildings[id].name, rules.buildings[id].cost, rules.buildings[id].hurry_modifier),
        _ => return Err(Fault::new("purchase_price needs either unit= or building=")),
    };
    if cost <= 0 || own == -1 {
        return Err(Fault::new(format!("gold cannot buy {name}")));
    }
    let hammers = things.0.map(|id| formulas.unit_cost(id, 0, 0)).or(things.1.map(|id| formulas.building_cost(id)));
    value(formulas.purchase_price(&Purchase {
        hammers: hammers.unwrap_or(0),
        is_building: things.1.is_some(),
        modifiers: [own, inputs.number(&MODIFIER)?],
        tech_percent: 100 * inputs.number(&TECHS)?.min(rules.tech_count) / rules.tech_count.max(1),
    }))
}

const SIZE: Input = Input::number("pop", "the city's population", 1..=1000);
const CAPITAL_SIZE: Input = Input::number("capital_pop", "the capital's", 1..=1000);
const EARLIER: Input = Input::tally("earlier", "how many of the kind faith has brought");
const PRESSURE: Input = Input::count("pressure", "what the religion has stored in the city");

fn faith_price(question @ &Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    let (formulas, earlier, modifier) = (formulas(question)?, inputs.number(&EARLIER)?, inputs.number(&MODIFIER)?);
    Ok(vec![
        ("prophet", formulas.prophet_price(earlier, modifier).into()),
        ("great_person", formulas.great_person_price(earlier, modifier).into()),
    ])
}

fn followers(question @ &Question { inputs, rules, log, .. }: &Question) -> Result<Values, Fault> {
    formulas(question)?;
    let size = inputs.number(&SIZE)?;
    let each = log.cite(
        "unbelief, for each citizen",
        rules.defines.faith.unbelief,
        "define.RELIGION_ATHEISM_PRESSURE_PER_POP".into(),
    );
    let followers = share_followers(size, &[inputs.number(&PRESSURE)?, size.saturating_mul(each)])[0];
    Ok(vec![("followers", followers.into()), ("is_majority", (2 * followers >= size).into())])
}

const TOURISM: Input = Input::count("tourism", "the player's tourism");
const CITIES: Input = Input::positive("cities", "its cities that are no puppets").or("1");
const RIVAL_CITIES: Input = Input::positive("rival_cities", "the rival's, which count from version 5").or("1");
const ROUTE: Input = Input::switch("trade_route", "it runs a route to the rival");
const OPEN_BORDERS: Input = Input::switch("open_borders", "its borders are open to the rival");
const INFLUENCE: Input = Input::tally("influence", "all that it has gained over the rival");
const CULTURE: Input = Input::positive("culture", "all the culture that the rival has made").or("1");

fn tourism(question @ &Question { inputs, rules, .. }: &Question) -> Result<Values, Fault> {
    let defines = &rules.defines.tourism;
    let modifier = inputs.number(&MODIFIER)?
        + i32::from(inputs.switch(&ROUTE)?) * defines.by_route
        + i32::from(inputs.switch(&OPEN_BORDERS)?) * defines.by_borders;
    let cities = [inputs.number(&CITIES)?, inputs.number(&RIVAL_CITIES)?];
    let gained = formulas(question)?.tourism_toward(inputs.number(&TOURISM)?, cities, modifier);
    let percent = influence_percent(inputs.number(&INFLUENCE)?.into(), inputs.number(&CULTURE)?.into());
    let levels = [(defines.influential, "influential"), (defines.popular, "popular")];
    let level = levels.into_iter().find(|&(least, _)| percent >= least).map_or("less than popular", |(_, name)| name);
    Ok(vec![("influence_per_turn", gained.into()), ("influence_percent", percent.into()), ("level", level.into())])
}

const WANTED: Input = Input::name("building", "the building");
const LEADER: Input = Input::name("leader", "who weighs it");
const TURNS: Input = Input::positive("turns", "the turns that it would take").or("1");

fn flavor_weight(question @ &Question { inputs, rules, log, .. }: &Question) -> Result<Values, Fault> {
    let (building, leader) = (inputs.record(&WANTED, &rules.buildings)?, inputs.record(&LEADER, &rules.leaders)?);
    let weight = log.note(
        "the sum of its flavors, each times the leader's",
        rules.buildings[building].flavors.dot(&rules.leaders[leader].flavors),
    );
    Ok(vec![
        ("weight", weight.into()),
        ("for_its_turns", formulas(question)?.order_weight(weight.into(), inputs.number(&TURNS)?).into()),
    ])
}

const STANDING: Input = Input::number("influence", "the player's, above its resting point", 1..=100_000);
const MAJORS: Input = Input::number("majors", "the living majors", 1..=100);
const DEAD_MAJORS: Input = Input::number("dead_majors", "those that have fallen", 0..=100).or("0");
const STATES: Input = Input::number("city_states", "the living city-states", 0..=100);
const DEAD_STATES: Input = Input::number("dead_city_states", "those that have fallen", 0..=100).or("0");

fn votes_to_win(question @ &Question { inputs, log, .. }: &Question) -> Result<Values, Fault> {
    let votes = formulas(question)?.votes_to_win(Electorate {
        majors: [inputs.number(&MAJORS)?, inputs.number(&DEAD_MAJORS)?],
        city_states: [inputs.number(&STATES)?, inputs.number(&DEAD_STATES)?],
    });
    value(log.note("from the logarithms of the two counts, by the defines DIPLO_VICTORY_*", votes))
}

//! What things cost to make, and the other ways to get them.

use super::common::{Rule, Values, value};
use crate::explain::input::{
    BEELINE_STINGS, ERA, HANDICAP_TURN, Input, LEVEL, PLAYER, SIZE_MATTERS, SPEED, START_ERA, UPSCALED_PRODUCTION,
    WORLD,
};
use crate::explain::question::Question;
use regent_rules::formula::chop_receiver;
use regent_rules::{Fault, Ruleset, Scope, Stat, UnitClassId, UnitTypeId};
use std::collections::BTreeSet;

pub const RULES: &[Rule] = &[
    Rule {
        name: "unit_cost",
        about: "the hammers that a unit costs",
        inputs: &[
            UNIT,
            OWNED,
            PLAYER,
            LEVEL,
            SPEED,
            START_ERA,
            ERA,
            UPSCALED_PRODUCTION,
            BEELINE_STINGS,
            SIZE_MATTERS,
            HANDICAP_TURN,
        ],
        answer: unit_cost,
    },
    Rule {
        name: "building_cost",
        about: "the hammers that a building or a wonder costs",
        inputs: &[
            BUILDING,
            OWN_CITIES,
            WONDERS,
            PLAYER,
            LEVEL,
            SPEED,
            START_ERA,
            ERA,
            UPSCALED_PRODUCTION,
            BEELINE_STINGS,
            HANDICAP_TURN,
        ],
        answer: building_cost,
    },
    Rule {
        name: "project_cost",
        about: "the hammers that a project costs",
        inputs: &[PROJECT, PLAYER, LEVEL, SPEED, START_ERA, ERA, UPSCALED_PRODUCTION, HANDICAP_TURN],
        answer: project_cost,
    },
    Rule {
        name: "upgrade_price",
        about: "the gold that turns one unit into another",
        inputs: &[FROM, TO, PLAYER, LEVEL, SPEED, START_ERA, ERA, HANDICAP_TURN],
        answer: upgrade_price,
    },
    Rule { name: "draft", about: "what drafting a unit takes from a city", inputs: &[UNIT, SPEED], answer: draft },
    Rule {
        name: "drafts_per_turn",
        about: "how many units a player may draft in a turn",
        inputs: &[CIVIC, WORLD],
        answer: drafts_per_turn,
    },
    Rule {
        name: "chop_hammers",
        about: "the hammers from clearing a feature, before the city's modifiers",
        inputs: &[DISTANCE, OWN_LAND, FEATURE_MODIFIER, CHOP_POP, FEATURE, BUILD, SPEED],
        answer: chop_hammers,
    },
    Rule {
        name: "chop_city",
        about: "which city gets the hammers from clearing a feature, and how many",
        inputs: &[DISTANCES, ASSIGNED, OWN_LAND, FEATURE_MODIFIER, CHOP_POP, FEATURE, BUILD, SPEED],
        answer: chop_city,
    },
];

const UNIT: Input = Input::name("unit", "the unit");
const OWNED: Input =
    Input::count("owned", "the player's units of its class; for Vox Populi's settler, its cities").or("0");

fn unit_cost(question @ &Question { inputs, rules, .. }: &Question) -> Result<Values, Fault> {
    let id = inputs.record(&UNIT, &rules.units)?;
    let unit = &rules.units[id];
    let owned = inputs.number(&OWNED)?;
    check_buildable(&unit.name, unit.cost)?;
    if rules.profile.is_vp() && !rules.systems.purchases && unit.founds && unit.cost == 0 {
        let cause = format!("{} has no Cost of its own: the game derives one by a rule that Regent lacks", unit.name);
        return Err(Fault::new(cause));
    }
    let class = &rules.unit_classes[unit.class];
    if let Some(most) = class.limits.own().into_iter().chain(class.limits.world).min().filter(|&most| owned > most) {
        return Err(Fault::new(format!("a player has at most {most} of {}, not owned={owned}", class.name)));
    }
    value(cost_of(question, id, owned))
}

fn check_buildable(name: &str, cost: i32) -> Result<(), Fault> {
    if cost < 0 { Err(Fault::new(format!("{name} cannot be built: its cost is {cost}"))) } else { Ok(()) }
}

pub fn cost_of(&Question { rules, formulas, scale, .. }: &Question, unit: UnitTypeId, owned: i32) -> i32 {
    let surcharge = match rules.units[unit].founds {
        true if rules.systems.purchases => formulas.new_city_price(owned),
        true => formulas.founder_surcharge(None, scale.start_era),
        false => 0,
    };
    formulas.unit_cost(unit, owned, surcharge)
}

const BUILDING: Input = Input::name("building", "the building");
const OWN_CITIES: Input = Input::positive("cities", "the player's cities, which count in Vox Populi").or("1");
const WONDERS: Input = Input::name("wonders", "its world wonders there, as A,B").or("none");

fn building_cost(&Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    let id = inputs.record(&BUILDING, &rules.buildings)?;
    check_buildable(&rules.buildings[id].name, rules.buildings[id].cost)?;
    if !rules.systems.purchases {
        return value(formulas.building_cost(id));
    }
    let wonders = inputs.records(&WONDERS, &rules.buildings)?.into_iter().map(|it| rules.era_of_building(it));
    value(formulas.surcharged_cost(id, formulas.building_surcharge(id, inputs.number(&OWN_CITIES)?, wonders)))
}

const PROJECT: Input = Input::name("project", "the project");

fn project_cost(&Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    let id = inputs.record(&PROJECT, &rules.projects)?;
    check_buildable(&rules.projects[id].name, rules.projects[id].cost)?;
    value(formulas.project_cost(id))
}

const FROM: Input = Input::name("from", "the old unit");
const TO: Input = Input::name("to", "the new unit");

fn upgrade_price(question @ &Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    let old = inputs.record(&FROM, &rules.units)?;
    let new = inputs.record(&TO, &rules.units)?;
    let from = &rules.units[old];
    let to = &rules.units[new];
    if old == new || !upgrade_classes(rules, old).contains(&to.class) {
        let fault = Fault::new(format!("there is no such upgrade: {} never becomes {}", from.name, to.name));
        let next: Vec<&str> = from.upgrades.iter().map(|&class| &*rules.unit_classes[class].name).collect();
        return Err(if next.is_empty() { fault } else { fault.hint(format!("it upgrades to {}", next.join(", "))) });
    }
    check_buildable(&to.name, to.cost)?;
    value(formulas.upgrade_price(cost_of(question, old, 0), cost_of(question, new, 0)))
}

/// The classes that a unit can become, in any number of steps and through any civilization's units.
fn upgrade_classes(rules: &Ruleset, unit: UnitTypeId) -> BTreeSet<UnitClassId> {
    let mut reached = BTreeSet::new();
    let mut waiting = rules.units[unit].upgrades.clone();
    while let Some(class) = waiting.pop() {
        if reached.insert(class) {
            waiting.extend(rules.units.values().filter(|it| it.class == class).flat_map(|it| &it.upgrades));
        }
    }
    reached
}

fn draft(&Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    let id = inputs.record(&UNIT, &rules.units)?;
    let unit = &rules.units[id];
    if unit.draft_rank <= 0 {
        return Err(Fault::new(format!("{} cannot be drafted: its iConscription is {}", unit.name, unit.draft_rank)));
    }
    if unit.cost < 0 {
        return Err(Fault::new(format!("{} cannot be drafted, since it cannot be built", unit.name)));
    }
    let draft = formulas.draft(id);
    Ok(vec![
        ("pop_cost", draft.citizens.into()),
        ("min_city_pop", draft.min_population.into()),
        ("anger_turns", draft.anger_turns.into()),
    ])
}

const CIVIC: Input = Input::name("civic", "the civic that allows the draft");

fn drafts_per_turn(&Question { inputs, rules, formulas, log, .. }: &Question) -> Result<Values, Fault> {
    let civic = &rules.civics[inputs.record(&CIVIC, &rules.civics)?];
    let key = format!("{}.iMaxConscript", civic.name);
    value(formulas.drafts_per_turn(log.cite(
        "drafts that the civics allow",
        civic.effects.amount(Scope::Player, Stat::Drafts),
        key,
    )))
}

const DISTANCE: Input = Input::count("distance", "from the tile to the city").or("1");
const OWN_LAND: Input = Input::switch("own_land", "1 if the tile is the team's").or("1");
const FEATURE_MODIFIER: Input = Input::modifier("feature_modifier", "the techs' iFeatureProductionModifier");
const CHOP_POP: Input = Input::positive("pop", "the population of the city that gets the hammers").or("1");
const FEATURE: Input = Input::name("feature", "what is cleared").or("the first that gives hammers");
const BUILD: Input = Input::name("build", "the worker's job").or("the one that only clears");

const DISTANCES: Input = Input::count("distances", "from the tile to each city, as 5,3,3");
const ASSIGNED: Input = Input::tally("assigned", "the place in that list of the city that the tile belongs to, or 0");

fn chop_hammers(question: &Question) -> Result<Values, Fault> {
    value(chop(question, question.inputs.number(&DISTANCE)?)?)
}

fn chop_city(question @ &Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    let distances = inputs.numbers(&DISTANCES)?;
    let assigned = inputs.city(&ASSIGNED, &DISTANCES, distances.len())?;
    let city = chop_receiver(assigned, 0..distances.len(), |&city| distances[city]).unwrap_or_default();
    Ok(vec![("city", (city + 1).into()), ("hammers", chop(question, distances[city])?.into())])
}

fn chop(&Question { inputs, rules, formulas, log, .. }: &Question, distance: i32) -> Result<i32, Fault> {
    let wanted_feature = inputs.record_or(&FEATURE, &rules.features, None)?;
    let wanted_build = inputs.record_or(&BUILD, &rules.builds, None)?;
    let (id, feature, hammers) = rules
        .builds
        .iter()
        .flat_map(|(id, build)| build.clearings.iter().map(move |(feature, clearing)| (id, *feature, clearing)))
        .filter(|&(id, feature, clearing)| {
            clearing.removes
                && wanted_build.is_none_or(|wanted| wanted == id)
                && wanted_feature.is_none_or(|wanted| wanted == feature)
        })
        .map(|(id, feature, clearing)| (id, feature, clearing.hammers))
        .min_by_key(|&(id, _, hammers)| (hammers == 0, rules.builds[id].improvement.is_some()))
        .ok_or_else(|| Fault::new("no such job clears such a feature in these rules"))?;
    inputs.record_or(&FEATURE, &rules.features, Some(feature))?;
    inputs.record_or(&BUILD, &rules.builds, Some(id))?;
    let key = format!("{}.FeatureStructs.{}.iProduction", rules.builds[id].name, rules.features[feature].name);
    let hammers = log.cite("the feature's hammers", hammers, key);
    let modifier = inputs.number(&FEATURE_MODIFIER)?;
    Ok(formulas.chop_hammers(hammers, distance, modifier, inputs.number(&CHOP_POP)?, inputs.switch(&OWN_LAND)?))
}

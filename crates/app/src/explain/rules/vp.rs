//! The rules of Vox Populi.

use super::common::{CITIES, Rule, TECH, Values, value};
use crate::explain::input::{ERA, Input, LEVEL, PLAYER, SPEED, START_ERA, WORLD};
use crate::explain::question::Question;
use regent_rules::formula::{
    BonusFactors, Formulas, Log, Need, NeedModifiers, Role, SupplyFactors, TechCostFactors, WarSide,
};
use regent_rules::{EraId, Fault, Gain, Id, Trigger};
use regent_study::text::words;

pub const RULES: &[Rule] = &[
    Rule {
        name: "periodic_bonus",
        about: "Vox Populi: the yields that an event pays",
        inputs: &[EVENT, WORLD_ERA, SHARERS, RECEIVER, LEVEL, SPEED, SPEED_PERCENT],
        answer: periodic_bonus,
    },
    Rule {
        name: "empire_tech_cost",
        about: "Vox Populi: a tech's cost, with the player's cities and its rivals' knowledge",
        inputs: &[TECH, RULED, KNOWING, MAJORS, PLAYER, LEVEL, WORLD, SPEED, START_ERA],
        answer: empire_tech_cost,
    },
    Rule {
        name: "policy_cost",
        about: "Vox Populi: the culture that the next policy costs",
        inputs: &[POLICIES, RULED, TENET_LEVELS, PLAYER, LEVEL, WORLD, SPEED],
        answer: policy_cost,
    },
    Rule {
        name: "supply_limit",
        about: "Vox Populi: the military units that an empire can supply",
        inputs: &[CITIES, POPULATION, TECHS, ALL_TECHS, FLAT, PERCENT, WEARINESS, PLAYER, LEVEL, START_ERA, ERA],
        answer: supply_limit,
    },
    Rule {
        name: "unit_maintenance",
        about: "Vox Populi: the gold that an empire's units cost each turn",
        inputs: &[UNITS, TURN_OR_START, TECH_PERCENT, PLAYER, LEVEL, SPEED],
        answer: unit_maintenance,
    },
    Rule {
        name: "need_unhappiness",
        about: "Vox Populi: the citizens whom one need makes unhappy",
        inputs: &[
            NEED,
            MEDIAN,
            SUPPLIED,
            SIZE,
            RULED,
            EMPIRE_POPULATION,
            CAPITAL,
            TECH_PERCENT,
            BUILDINGS,
            PLAYER,
            LEVEL,
        ],
        answer: need_unhappiness,
    },
    Rule {
        name: "golden_age_threshold",
        about: "Vox Populi: the points that the next golden age takes",
        inputs: &[EARLIER, CITIES, SPEED],
        answer: golden_age_threshold,
    },
    Rule {
        name: "specialist_threshold",
        about: "Vox Populi: the points that the next great person of a kind takes",
        inputs: &[EARLIER, SPEED],
        answer: |question| value(formulas(question)?.kind_threshold(question.inputs.number(&EARLIER)?)),
    },
    Rule {
        name: "experience_needed",
        about: "Vox Populi: all the experience that it takes to leave a unit level",
        inputs: &[UNIT_LEVEL, SPEED],
        answer: |question| value(formulas(question)?.experience_needed(question.inputs.number(&UNIT_LEVEL)?)),
    },
    Rule {
        name: "war_score",
        about: "Vox Populi: how a war stands, from -100 to 100",
        inputs: &[WORTH, LOST, THEIR_WORTH, THEIR_LOST, QUIET_TURNS],
        answer: war_score,
    },
    Rule {
        name: "resistance",
        about: "Vox Populi: the strength that a defender of its own land gains against this player, a warmonger",
        inputs: &[SCORE, ERA, PLAYER, LEVEL],
        answer: |it| value(formulas(it)?.resistance(it.inputs.number(&SCORE)?, it.formulas.era.index())),
    },
    Rule {
        name: "camp_timer",
        about: "Vox Populi: the turns until a barbarian camp's next unit",
        inputs: &[ROLL, SPAWNED, LEVEL, SPEED],
        answer: camp_timer,
    },
];

pub(super) fn formulas<'a>(question: &Question<'a>) -> Result<Formulas<'a, &'a Log>, Fault> {
    formulas_of(question, question.formulas.role)
}

fn formulas_of<'a>(question: &Question<'a>, role: Role) -> Result<Formulas<'a, &'a Log>, Fault> {
    let formulas = Formulas::new(question.rules, question.scale, role, question.formulas.era).traced(question.log);
    question.rules.profile.is_vp().then_some(formulas).ok_or_else(|| {
        Fault::new(format!(
            "this is a rule of Vox Populi, and these rules go by {}",
            words::formulas(question.rules.profile.name())
        ))
        .hint("add --rules vp")
    })
}

const EVENT: Input = Input::name("event", "the trigger, such as era, found_city or trade_land");
const WORLD_ERA: Input = Input::name("era", "the world's era, by name or counted from 0").or("0");
const SHARERS: Input = Input::positive("cities", "the cities that share the food and production").or("1");
const RECEIVER: Input = Input::name("player", "who has the event: ai, human or city_state").or("ai");
const SPEED_PERCENT: Input = Input::count("speed_percent", "the speed's percentage on the bonus").or("the speed's");

fn periodic_bonus(question: &Question) -> Result<Values, Fault> {
    let Question { inputs, rules, .. } = *question;
    let triggers: Vec<_> = Trigger::ALL.iter().map(|&trigger| (trigger.name(), trigger)).collect();
    let role = inputs.choice(&RECEIVER, &crate::explain::question::ROLES)?;
    let formulas = formulas_of(question, role)?;
    let world_era: EraId = inputs.record_or_place(&WORLD_ERA, &rules.eras)?;
    let trigger = inputs.choice(&EVENT, &triggers)?;
    let cities = inputs.number(&SHARERS)?;
    let speed_percent = inputs.number_if_given(&SPEED_PERCENT)?;
    let each = formulas.periodic_bonus(&BonusFactors { trigger, world_era, cities, speed_percent }).each;
    let keys = [
        ("food_per_city", Gain::Food),
        ("production_per_city", Gain::Production),
        ("gold", Gain::Gold),
        ("golden_age_points", Gain::GoldenAgePoints),
        ("science", Gain::Science),
        ("culture", Gain::Culture),
    ];
    Ok(keys.map(|(key, gain)| (key, each[gain].into())).into())
}

const RULED: Input = Input::count("cities", "the player's cities that are no puppets").or("1");
const KNOWING: Input = Input::tally("knowing", "the majors met that know the tech");
const MAJORS: Input = Input::positive("majors", "the living majors").or("the world's players");

fn empire_tech_cost(question: &Question) -> Result<Values, Fault> {
    let inputs = question.inputs;
    let majors = inputs.number_or(&MAJORS, || Ok(question.formulas.world.default_players.max(1)))?;
    let tech = question.tech_to_research()?;
    let knowing = inputs.part_of(&KNOWING, &MAJORS, majors)?;
    let formulas = formulas(question)?;
    value(formulas.tech_cost_now(
        tech,
        TechCostFactors { team_members: 1, cities: inputs.number(&RULED)?, knowing, alive: majors },
    ))
}

const POLICIES: Input = Input::count("policies", "the policies paid for so far");
const TENET_LEVELS: Input = Input::tally("tenet_levels", "the sum of the levels of its ideology's tenets");

fn policy_cost(question @ &Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    value(formulas(question)?.policy_cost(
        inputs.number(&POLICIES)?,
        inputs.number(&RULED)?,
        inputs.number(&TENET_LEVELS)?,
    ))
}

const POPULATION: Input = Input::count("population", "its citizens, a puppet's counted by half");
const TECHS: Input = Input::tally("techs", "the techs that it knows");
const ALL_TECHS: Input = Input::positive("all_techs", "the techs that there are").or("the ruleset's");
const FLAT: Input = Input::tally("buildings", "flat supply from buildings");
const PERCENT: Input = Input::number("building_percent", "buildings' percent of the population", 0..=1000).or("0");
const WEARINESS: Input = Input::tally("war_weariness", "its war weariness");

fn supply_limit(question @ &Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    let formulas = formulas(question)?;
    let all = inputs.number_or(&ALL_TECHS, || Ok(formulas.rules.tech_count.max(1)))?;
    let population = inputs.number(&POPULATION)?;
    value(formulas.supply_limit(&SupplyFactors {
        cities: inputs.number(&CITIES)?,
        population,
        from_buildings: inputs.number(&FLAT)?,
        building_percents: population.saturating_mul(inputs.number(&PERCENT)?),
        tech_percent: (100 * i64::from(inputs.part_of(&TECHS, &ALL_TECHS, all)?) / i64::from(all)) as i32,
        war_weariness: inputs.number(&WEARINESS)?,
    }))
}

const TURN_OR_START: Input = Input::tally("turn", "the turn, by which upkeep rose before 5.x");
const UNITS: Input = Input::count("units", "its units that cost upkeep");

fn unit_maintenance(question @ &Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    let (turn, tech_percent) = (inputs.number(&TURN_OR_START)?, inputs.number(&TECH_PERCENT)?);
    value(formulas(question)?.army_upkeep(inputs.number(&UNITS)?, 0, turn, tech_percent))
}

const NEED: Input = Input::name("need", "distress, poverty, illiteracy or boredom");
const MEDIAN: Input = Input::count("median", "the world's median, in hundredths for each citizen");
const SUPPLIED: Input = Input::count("yield", "the city's own, in hundredths for each citizen");
const SIZE: Input = Input::tally("pop", "the city's population");
const EMPIRE_POPULATION: Input = Input::tally("empire_pop", "the empire's population");
const CAPITAL: Input = Input::switch("capital", "the city is the capital");
const TECH_PERCENT: Input = Input::number("tech_percent", "the percent of the techs known", 0..=100).or("0");
const BUILDINGS: Input = Input::modifier("buildings", "what its buildings and policies add to the need");

fn need_unhappiness(question @ &Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    let formulas = formulas(question)?;
    let need = inputs.choice(&NEED, &Need::ALL.map(|need| (need.name(), need)))?;
    let modifier = formulas.need_modifier(&NeedModifiers {
        is_capital: inputs.switch(&CAPITAL)?,
        cities: inputs.number(&RULED)?,
        population: inputs.number(&SIZE)?,
        tech_percent: inputs.number(&TECH_PERCENT)?,
        empire_population: inputs.number(&EMPIRE_POPULATION)?,
        size_modifier: 0,
    });
    let modifier = modifier.saturating_add(inputs.number(&BUILDINGS)?);
    value(formulas.unhappy_from(
        need,
        inputs.number(&MEDIAN)?,
        modifier,
        inputs.number(&SUPPLIED)?,
        inputs.number(&SIZE)?,
    ))
}

const EARLIER: Input = Input::tally("earlier", "how many it has had");
const UNIT_LEVEL: Input = Input::positive("unit_level", "the unit's level");

fn golden_age_threshold(question @ &Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    value(formulas(question)?.golden_age_threshold(inputs.number(&EARLIER)?, inputs.number(&CITIES)?))
}

const WORTH: Input = Input::count("worth", "the worth of our citizens and units now");
const LOST: Input = Input::tally("lost", "the worth that we have lost to this enemy");
const THEIR_WORTH: Input = Input::count("their_worth", "the worth of theirs now");
const THEIR_LOST: Input = Input::tally("their_lost", "the worth that they have lost to us");
const QUIET_TURNS: Input = Input::tally("quiet_turns", "the turns since either side took a city");

fn war_score(question @ &Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    let side = |worth, lost| Ok::<_, Fault>(WarSide { worth: inputs.number(worth)?, lost: inputs.number(lost)? });
    let ours = side(&WORTH, &LOST)?;
    let theirs = side(&THEIR_WORTH, &THEIR_LOST)?;
    value(formulas(question)?.war_score(ours, theirs, inputs.number(&QUIET_TURNS)?))
}

const SCORE: Input = Input::count("score", "the warmonger score that the defender keeps; era is the defender's");
const ROLL: Input = Input::number("roll", "the roll", 0..=9).or("0");
const SPAWNED: Input = Input::tally("spawned", "the units that the camp has spawned");

fn camp_timer(question @ &Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    value(formulas_of(question, Role::Barbarian)?.camp_timer(inputs.number(&ROLL)?, inputs.number(&SPAWNED)?))
}

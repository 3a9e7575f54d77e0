//! What follows from the order of a turn.

use super::common::{Rule, Values, flag};
use crate::explain::input::{Input, SPEED, START_ERA};
use crate::explain::question::Question;
use regent_game::{INCOME_PHASES, Settings, city_phases};
use regent_rules::formula::{percent, raised};
use regent_rules::{CultureLevelId, Fault, Id, Yield};

pub const RULES: &[Rule] = &[
    Rule {
        name: "turn_order",
        about: "whether one phase of a player's turn runs before another",
        inputs: &[FIRST, SECOND, FIRST_CITY, SECOND_CITY],
        answer: turn_order,
    },
    Rule {
        name: "wonder_golden_age",
        about: "how long a wonder's golden age lasts for a city's gold, hammers and great people",
        inputs: &[BUILDER, CITY, GOLDEN_AGE_MODIFIER, SPEED],
        answer: wonder_golden_age,
    },
    Rule {
        name: "great_person_order",
        about: "which city gets the great person when several bars fill in one turn",
        inputs: &[POINTS, BORN, SPEED, START_ERA],
        answer: great_person_order,
    },
    Rule {
        name: "build_culture",
        about: "whether building culture expands a city's borders, so that its hammers count twice that turn",
        inputs: &[CULTURE, CULTURE_RATE, HAMMERS, CITY_MODIFIER, ITEM_MODIFIER, SPEED],
        answer: build_culture,
    },
];

const FIRST: Input = Input::name(
    "first",
    "gold, research, espionage; or a city's queue, growth, culture, hammers, decay, religion, great_people, cottages",
);
const SECOND: Input = Input::name("second", "another of these");
const FIRST_CITY: Input = Input::positive("first_city", "the first phase's city, by its place in the list").or("1");
const SECOND_CITY: Input = Input::positive("second_city", "the second's").or("1");

fn phases() -> impl Iterator<Item = &'static str> {
    INCOME_PHASES.into_iter().chain(city_phases())
}

/// Moments compare as they come in a turn. The player's own phases come before its first city.
fn moment(phase: &str, city: i32) -> (i32, Option<usize>) {
    (if INCOME_PHASES.contains(&phase) { 0 } else { city }, phases().position(|name| name == phase))
}

fn turn_order(&Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    let choices: Vec<_> = phases().map(|name| (name, name)).collect();
    let first = moment(inputs.choice(&FIRST, &choices)?, inputs.number(&FIRST_CITY)?);
    let second = moment(inputs.choice(&SECOND, &choices)?, inputs.number(&SECOND_CITY)?);
    Ok(vec![("earlier", flag(first < second))])
}

const BUILDER: Input = Input::positive("builder", "the wonder's city, by its place in the list").or("1");
const CITY: Input = Input::positive("city", "the city asked about").or("1");
const GOLDEN_AGE_MODIFIER: Input = Input::modifier("golden_age_modifier", "the buildings' iGoldenAgeModifier");

fn wonder_golden_age(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let finished = moment("hammers", inputs.number(&BUILDER)?);
    let city = inputs.number(&CITY)?;
    let turns = formulas.golden_age_turns(inputs.number(&GOLDEN_AGE_MODIFIER)?).max(0);
    // What is still to run in the turn of the wonder gets that turn too.
    let turns_of = |phase| i64::from(turns) + i64::from(moment(phase, city) > finished);
    Ok(vec![
        ("turns", turns_of("gold").into()),
        ("hammer_turns", turns_of("hammers").into()),
        ("great_person_turns", turns_of("great_people").into()),
    ])
}

const POINTS: Input = Input::count("points", "each city's bar with this turn's points, as 104,190");
const BORN: Input = Input::tally("born", "the player's great people so far");

fn great_person_order(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let born = inputs.number(&BORN)?;
    let threshold_after = |births| formulas.great_person_threshold(born + births, std::iter::empty());
    let mut threshold = threshold_after(0);
    let mut cities: Vec<i32> = Vec::new();
    for (city, points) in (1..).zip(inputs.numbers(&POINTS)?) {
        if points >= threshold {
            cities.push(city);
            threshold = threshold_after(cities.len() as i32);
        }
    }
    Ok(vec![
        ("first", cities.first().copied().unwrap_or(0).into()),
        ("births", cities.len().into()),
        ("next_threshold", threshold.into()),
    ])
}

const CULTURE: Input = Input::tally("culture", "the city's culture");
const CULTURE_RATE: Input = Input::tally("culture_rate", "its culture a turn, without the process");
const HAMMERS: Input = Input::tally("hammers", "its base hammers");
const CITY_MODIFIER: Input = Input::modifier("city_modifier", "its percent on all hammers");
const ITEM_MODIFIER: Input = Input::modifier("item_modifier", "its further percent on what is queued next");

fn build_culture(question @ &Question { inputs, rules, scale, log, .. }: &Question) -> Result<Values, Fault> {
    let process = rules.processes.values().find(|process| process.percents[Yield::Culture] > 0);
    let process = process.ok_or_else(|| Fault::new("these rules have no process that makes culture"))?;
    let base = inputs.number(&HAMMERS)?;
    let city_modifier = inputs.number(&CITY_MODIFIER)?;
    let item_modifier = inputs.number(&ITEM_MODIFIER)?;
    let hammers = log.note("hammers, with the city's modifier", raised(base, city_modifier));
    let key = format!("{}.ProductionToCommerceModifiers.2", process.name);
    let share = log.cite("the percent of them that becomes culture", process.percents[Yield::Culture], key);
    let before = log.note("culture", inputs.number(&CULTURE)?);
    let gains = [("its culture a turn", inputs.number(&CULTURE_RATE)?), ("the process", percent(hammers, share))];
    gains.iter().for_each(|&(what, gain)| log.add(what, gain, None));
    log.subtotal("culture after");
    let after = gains.iter().map(|&(_, gain)| gain).fold(before, i32::saturating_add);
    let settings = Settings { scale, ..Settings::standard(rules) };
    let level = settings.culture_level(rules, before);
    let next = CultureLevelId::new(level as usize + 1);
    if let Some(next_level) = rules.culture_levels.get(next) {
        let key = format!("{}.SpeedThresholds.{}", question.type_of(next), rules.speeds[scale.speed].name);
        log.cite("the next level of culture", settings.culture_threshold(rules, next_level), key);
    }
    let expands = settings.culture_level(rules, after) > level;
    let item_hammers = match expands {
        true => log.note("hammers for the next item, with both modifiers", raised(base, city_modifier + item_modifier)),
        false => 0,
    };
    Ok(vec![("culture_after", after.into()), ("expands", flag(expands)), ("item_hammers", item_hammers.into())])
}

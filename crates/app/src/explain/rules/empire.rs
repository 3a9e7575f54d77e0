//! A whole empire: its expenses and its great people.

use super::common::{CITIES, Rule, TURN, Values, value};
use crate::explain::input::{ERA, Input, LEVEL, PLAYER, SPEED, START_ERA};
use crate::explain::question::Question;
use regent_rules::Scope;
use regent_rules::formula::Army;
use regent_rules::source::Profile;
use regent_rules::{Fault, Stat, Totals};

pub const RULES: &[Rule] = &[
    Rule {
        name: "civic_upkeep",
        about: "the gold a turn that one civic costs",
        inputs: &[CIVIC, TOTAL_POP, CITIES, TRAIT_MODIFIER, PLAYER, LEVEL, ERA],
        answer: civic_upkeep,
    },
    Rule {
        name: "unit_upkeep",
        about: "the gold a turn that the units cost",
        inputs: &[UNITS, MILITARY_UNITS, TOTAL_POP, CITIES, MET_HUMAN, CIVICS, PLAYER, LEVEL, ERA],
        answer: unit_upkeep,
    },
    Rule {
        name: "unit_supply",
        about: "the gold a turn that units outside the borders cost",
        inputs: &[UNITS_ABROAD, PLAYER, LEVEL, ERA],
        answer: unit_supply,
    },
    Rule {
        name: "inflation_percent",
        about: "the percentage added to all expenses",
        inputs: &[TURN, TURN_LIMIT, TECHS_KNOWN, TECHS_POSSIBLE, PLAYER, LEVEL, SPEED, START_ERA, ERA],
        answer: inflation_percent,
    },
    Rule {
        name: "great_person_threshold",
        about: "the points that the next great person takes",
        inputs: &[BORN, TEAMMATE_BORN, PLAYER, LEVEL, SPEED, START_ERA],
        answer: great_person_threshold,
    },
    Rule {
        name: "great_general_threshold",
        about: "the experience that the next great general takes",
        inputs: &[BORN, TEAMMATE_BORN, PLAYER, LEVEL, SPEED, START_ERA],
        answer: great_general_threshold,
    },
];

const CIVIC: Input = Input::name("civic", "the civic");
const TOTAL_POP: Input = Input::count("total_pop", "the population of all the player's cities");
const TRAIT_MODIFIER: Input = Input::modifier("trait_modifier", "the traits' iUpkeepModifier");

fn civic_upkeep(&Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    let civic = inputs.record(&CIVIC, &rules.civics)?;
    let population = inputs.number(&TOTAL_POP)?;
    let cities = inputs.part_of(&CITIES, &TOTAL_POP, population)?;
    value(formulas.civic_upkeep(civic, population, cities, inputs.number(&TRAIT_MODIFIER)?))
}

const UNITS: Input = Input::count("units", "all the player's units");
const MILITARY_UNITS: Input = Input::count("military_units", "those with bMilitarySupport").or("units");
const MET_HUMAN: Input = Input::switch("met_human", "1 for an AI that has met a human");
const CIVICS: Input = Input::name("civics", "the civics in force, as A,B").or("none");

const CIVIC_FIELDS: [(Stat, &str, &str); 6] = [
    (Stat::FreeUnits, "iBaseFreeUnits", "a civic's free units"),
    (Stat::FreeUnitsPerPopulation, "iFreeUnitsPopulationPercent", "a civic's free units, in percent of population"),
    (Stat::FreeMilitaryUnits, "iBaseFreeMilitaryUnits", "a civic's free military units"),
    (Stat::FreeMilitaryUnitsPerPopulation, "iFreeMilitaryUnitsPopulationPercent", "the same, in percent of population"),
    (Stat::GoldPerUnit, "iGoldPerUnit", "a civic's gold for each unit"),
    (Stat::GoldPerMilitaryUnit, "iGoldPerMilitaryUnit", "a civic's gold for each military unit"),
];

fn unit_upkeep(&Question { inputs, rules, formulas, log, .. }: &Question) -> Result<Values, Fault> {
    let mut empire = Totals::default();
    let civics: Vec<_> = inputs.records(&CIVICS, &rules.civics)?.into_iter().map(|id| &rules.civics[id]).collect();
    for (place, civic) in civics.iter().enumerate() {
        if let Some(other) = civics[..place].iter().find(|other| other.category == civic.category) {
            return Err(Fault::new(format!("{} and {} cannot both be in force", other.name, civic.name)));
        }
        for (stat, field, what) in
            CIVIC_FIELDS.into_iter().filter(|&(stat, ..)| civic.effects.amount(Scope::Player, stat) != 0)
        {
            let amount = log.cite(what, civic.effects.amount(Scope::Player, stat), format!("{}.{field}", civic.name));
            let too_much = || Fault::new(format!("the civics' {field} add up to more than 32 bits hold"));
            empire[stat] = empire[stat].checked_add(amount).ok_or_else(too_much)?;
        }
    }
    let units = inputs.number(&UNITS)?;
    let population = inputs.number(&TOTAL_POP)?;
    let army = Army {
        units,
        military_units: match inputs.has(&MILITARY_UNITS) {
            true => inputs.part_of(&MILITARY_UNITS, &UNITS, units)?,
            false => inputs.number_or(&MILITARY_UNITS, || Ok(units))?,
        },
        extra_upkeep: 0,
        population,
        cities: inputs.part_of(&CITIES, &TOTAL_POP, population)?,
        met_human: inputs.switch(&MET_HUMAN)?,
    };
    value(formulas.unit_upkeep(&army, &empire))
}

const UNITS_ABROAD: Input = Input::count("units_abroad", "the units outside the player's borders");

fn unit_supply(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    value(formulas.unit_supply(inputs.number(&UNITS_ABROAD)?))
}

const TURN_LIMIT: Input =
    Input::count("turn_limit", "the turns that the game may last, or 0 for no limit").or("the calendar's");

const TECHS_KNOWN: Input =
    Input::count("techs_known", "K-Mod: the techs that the world knows, by population").or("none");
const TECHS_POSSIBLE: Input = Input::positive("techs_possible", "K-Mod: those that it could know").or("none");

fn inflation_percent(&Question { inputs, rules, formulas, untraced, .. }: &Question) -> Result<Values, Fault> {
    let turn = inputs.number(&TURN)?;
    let first = untraced.start_turn();
    if turn < first {
        return Err(Fault::new(format!("a game that starts in {} has no turn before {first}", formulas.start.name)));
    }
    let limit = inputs.number_or(&TURN_LIMIT, || Ok(untraced.game_length() - first))?;
    let techs = match inputs.number_if_given(&TECHS_POSSIBLE)?.filter(|_| inputs.has(&TECHS_KNOWN)) {
        Some(possible) => [inputs.part_of(&TECHS_KNOWN, &TECHS_POSSIBLE, possible)?, possible],
        None if rules.profile == Profile::KMod => {
            return Err(Fault::new("inflation_percent needs techs_known= and techs_possible= under K-Mod's formulas"));
        }
        None => [0, 1],
    };
    value(formulas.inflation_percent(turn, turn - first, (limit > 0).then_some(limit), || techs.map(i64::from)))
}

const BORN: Input = Input::count("born", "how many the player has had").or("0");
const TEAMMATE_BORN: Input = Input::count("teammate_born", "how many a teammate has had").or("0");

fn great_person_threshold(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    value(formulas.great_person_threshold(inputs.number(&BORN)?, [inputs.number(&TEAMMATE_BORN)?].into_iter()))
}

fn great_general_threshold(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    value(formulas.great_general_threshold(inputs.number(&BORN)?, [inputs.number(&TEAMMATE_BORN)?].into_iter()))
}

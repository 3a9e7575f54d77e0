//! When an AI goes for trade bait, a project or a missionary.

use super::common::{LEADER, Rule, TECH, TROUBLE, Values, flag};
use super::taste::FREE_EXPERIENCE;
use crate::explain::input::{Input, SPEED};
use crate::explain::question::Question;
use regent_rules::Fault;
use regent_rules::formula::{ProjectFactors, SpreadFactors};

pub const RULES: &[Rule] = &[
    Rule {
        name: "trade_bait",
        about: "how little leaders care for a tech, and how much they favour it in order to sell it",
        inputs: &[TECH, LEADERS, TEAMS, KNOWING, NO_BROKERING],
        answer: trade_bait,
    },
    Rule {
        name: "project_choice",
        about: "whether an AI's city starts a project, and how early",
        inputs: &[PROJECT, CITIES, RANK, TURNS, MET, BUILT, NUKES, DANGER, SPEED],
        answer: project_choice,
    },
    Rule {
        name: "missionary",
        about: "the chance that a city considers a missionary, and its worth at home and abroad",
        inputs: &[
            LEADER,
            CITIES,
            CITIES_WITH,
            STATE_RELIGION,
            HOLY_CITY,
            SHRINE,
            SHRINE_GOLD,
            STRATEGY,
            CULTURE_STAGE,
            THEOCRACY,
            LAND_WAR,
            FREE_EXPERIENCE,
            TROUBLE,
            OTHER_CITIES,
            OTHER_WITH,
        ],
        answer: missionary,
    },
];

const LEADERS: Input = Input::name("leaders", "the rivals, as A,B").or("all but the barbarian");
const TEAMS: Input = Input::number("teams_alive", "the living teams", 0..=1000).or("0");
const KNOWING: Input = Input::tally("met_teams_knowing", "the teams that it has met which know the tech");
const NO_BROKERING: Input = Input::switch("no_tech_brokering", "the option No Tech Brokering is on");

fn trade_bait(question @ &Question { inputs, rules, formulas, untraced, .. }: &Question) -> Result<Values, Fault> {
    let tech = question.tech_to_trade()?;
    let flavors: Vec<i32> = match inputs.records(&LEADERS, &rules.leaders)? {
        named if named.is_empty() => question.all_leaders().map(|leader| untraced.tech_flavor(leader, tech)).collect(),
        named => named.into_iter().map(|id| formulas.tech_flavor(&rules.leaders[id], tech)).collect(),
    };
    let flavor = formulas.mean_flavor(&flavors);
    let is_known = inputs.number(&KNOWING)? > 0;
    let (percent, bonus) = formulas.trade_bait(inputs.number(&TEAMS)?, is_known, inputs.switch(&NO_BROKERING)?);
    Ok(vec![
        ("flavor", flavor.into()),
        ("indifferent", flavors.iter().filter(|&&flavor| flavor == 0).count().into()),
        ("percent", percent.into()),
        ("bonus", bonus.into()),
    ])
}

const PROJECT: Input = Input::name("project", "the project");
const CITIES: Input = Input::positive("cities", "its cities");
const RANK: Input = Input::positive("rank", "the city's place among them in hammers").or("1");
const TURNS: Input = Input::tally("turns", "the turns that the city would take");
const MET: Input = Input::tally("met", "the teams that it has met");
const BUILT: Input = Input::tally("built", "how many of the project its team has");
const NUKES: Input = Input::switch("nukes", "someone can train a nuke");
const DANGER: Input = Input::switch("danger", "the city is in danger");

fn project_choice(&Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    let project = inputs.record(&PROJECT, &rules.projects)?;
    let cities = inputs.number(&CITIES)?;
    let factors = ProjectFactors {
        cities,
        rank: inputs.part_of(&RANK, &CITIES, cities)?,
        turns: inputs.number(&TURNS)?,
        met: inputs.number(&MET)?,
        built: inputs.number(&BUILT)?,
        nukes: inputs.switch(&NUKES)?,
        in_danger: inputs.switch(&DANGER)?,
    };
    let choice = formulas.project_choice(project, &factors);
    Ok(vec![("worth", choice.worth.into()), ("percent", choice.percent.into()), ("early", flag(choice.is_early))])
}

const CITIES_WITH: Input = Input::positive("cities_with", "those of them that have the religion").or("1");
const STATE_RELIGION: Input = Input::switch("state_religion", "it is its state religion");
const HOLY_CITY: Input = Input::switch("holy_city", "it has the holy city");
const SHRINE: Input = Input::switch("shrine", "the holy city has the shrine");
const SHRINE_GOLD: Input = Input::tally("shrine_gold", "the holy city's percent of extra gold");
const STRATEGY: Input = Input::switch("strategy", "it follows the missionary strategy");
const CULTURE_STAGE: Input = Input::number("culture_stage", "its stage toward a win by culture", 0..=4).or("0");
const THEOCRACY: Input = Input::switch("theocracy", "its civics stop other religions from spreading");
const LAND_WAR: Input = Input::switch("land_war", "it is fighting on the city's landmass");
const OTHER_CITIES: Input = Input::tally("other_cities", "the cities of a partner with open borders");
const OTHER_WITH: Input = Input::tally("other_with", "those of them that have the religion");

fn missionary(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let cities = inputs.number(&CITIES)?;
    let faith = SpreadFactors {
        cities,
        cities_with: inputs.part_of(&CITIES_WITH, &CITIES, cities)?,
        is_state_religion: inputs.switch(&STATE_RELIGION)?,
        has_holy_city: inputs.switch(&HOLY_CITY)?,
        shrine_gold: inputs.switch(&SHRINE)?.then_some(inputs.number(&SHRINE_GOLD)?),
        missionary_strategy: inputs.switch(&STRATEGY)?,
        culture_stage: inputs.number(&CULTURE_STAGE)?,
        theocracy: inputs.switch(&THEOCRACY)?,
        land_war: inputs.switch(&LAND_WAR)?,
    };
    let other_cities = inputs.number(&OTHER_CITIES)?;
    let other_with = inputs.part_of(&OTHER_WITH, &OTHER_CITIES, other_cities)?;
    let of_units =
        formulas.unit_percent(question.leader()?, inputs.number(&FREE_EXPERIENCE)?, inputs.switch(&TROUBLE)?);
    Ok(vec![
        ("percent", formulas.missionary_percent(of_units, &faith).into()),
        ("home", formulas.missionary_worth_at_home(&faith).into()),
        ("abroad", formulas.missionary_worth_abroad(&faith, other_cities, other_with).into()),
    ])
}

//! Techs and beakers.

use super::common::{Rule, TECH, Values, value};
use crate::explain::input::{
    BEELINE_STINGS, DATED_YEAR, ERA, Input, LEVEL, MILD, PLAYER, SPEED, START_ERA, UPSCALED_RESEARCH, WORLD,
};
use crate::explain::input::{HANDICAP_TURN, SEA_LEVEL};
use crate::explain::question::Question;
use regent_rules::Fault;
use regent_rules::formula::ResearchFactors;
use regent_rules::source::Profile;

pub const RULES: &[Rule] = &[
    Rule {
        name: "tech_cost",
        about: "the beakers that a tech costs",
        inputs: &[
            TECH,
            TEAM_MEMBERS,
            PLAYER,
            LEVEL,
            WORLD,
            SPEED,
            START_ERA,
            ERA,
            UPSCALED_RESEARCH,
            BEELINE_STINGS,
            DATED_YEAR,
            MILD,
            HANDICAP_TURN,
            SEA_LEVEL,
        ],
        answer: tech_cost,
    },
    Rule {
        name: "research_rate",
        about: "a turn's progress on a tech",
        inputs: &[BEAKERS, KNOWING, TEAMS_ALIVE, PATHS, CATCH_UP, SLOWED_TECH, SHARED],
        answer: research_rate,
    },
    Rule {
        name: "research_overflow",
        about: "what beakers past one tech add to the next",
        inputs: &[EXCESS, OLD_MODIFIER, NEW_MODIFIER],
        answer: research_overflow,
    },
];

const TEAM_MEMBERS: Input = Input::positive("team_members", "the players in the team").or("1");

fn tech_cost(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    value(formulas.tech_cost(question.tech_to_research()?, inputs.number(&TEAM_MEMBERS)?))
}

const BEAKERS: Input = Input::count("beakers", "the beakers that the cities make");
const KNOWING: Input = Input::count("met_teams_knowing", "the teams met that know the tech").or("0");
const TEAMS_ALIVE: Input = Input::positive("teams_alive", "all living teams").or("the world's players");
const PATHS: Input = Input::count("or_prereqs_known", "how many of the tech's OrPreReqs are known").or("0");
const CATCH_UP: Input = Input::tally("catch_up", "the percentages of win_for_losing and tech_diffusion");

const SLOWED_TECH: Input = Input::name("tech", "K-Mod: the tech, whose era slows the rate").or("none");
const SHARED: Input = Input::switch("teammate_researching", "AdvCiv: a teammate is on the same tech");

fn research_rate(&Question { inputs, rules, formulas, .. }: &Question) -> Result<Values, Fault> {
    let teams_alive = inputs.number_or(&TEAMS_ALIVE, || Ok(formulas.world.default_players.max(1)))?;
    let tech = inputs.record_or(&SLOWED_TECH, &rules.techs, None)?;
    if tech.is_none() && rules.profile == Profile::KMod {
        return Err(Fault::new("research_rate needs tech= under K-Mod's formulas, since the tech's era slows it"));
    }
    let modifier = formulas.research_modifier(ResearchFactors {
        tech,
        knowing: inputs.part_of(&KNOWING, &TEAMS_ALIVE, teams_alive)?,
        teams_alive,
        paths: inputs.number(&PATHS)?,
        is_shared: inputs.number_if_given(&SHARED)? == Some(1),
    });
    value(formulas.research_rate(
        inputs.number(&BEAKERS)?,
        modifier.saturating_add(inputs.number_if_given(&CATCH_UP)?.unwrap_or(0)),
    ))
}

const EXCESS: Input = Input::count("excess", "the progress past the finished tech's cost");
const OLD_MODIFIER: Input = Input::positive("old_modifier", "the research percentage on the finished tech").or("100");
const NEW_MODIFIER: Input = Input::positive("new_modifier", "the research percentage on the next tech").or("100");

fn research_overflow(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let stored = formulas.stored_overflow(inputs.number(&EXCESS)?, inputs.number(&OLD_MODIFIER)?);
    value(formulas.spent_overflow(stored, inputs.number(&NEW_MODIFIER)?))
}

//! A vassal's wars and dues, colonies, and permanent alliances.

use super::common::{ATTITUDE, LEADER, MET_TURNS, Rule, Values, flag};
use crate::explain::input::Input;
use crate::explain::question::Question;
use regent_rules::formula::{AllianceOffer, ColonyAccounts, ColonyWeights, FEWEST_COLONY_CITIES, Request, VassalWar};
use regent_rules::{Fault, Threshold};

pub const RULES: &[Rule] = &[
    Rule {
        name: "vassal_war",
        about: "what a new vassalage does to the wars of a third team",
        inputs: &[CAPITULATED, FIGHTS_MASTER, FIGHTS_VASSAL],
        answer: vassal_war,
    },
    Rule {
        name: "vassal_demand",
        about: "whether a vassal yields a resource to its master's demand, or declares war",
        inputs: &[LEADER, ATTITUDE, VALUE, POWER, MASTER_POWER, MET_TURNS, LAND_TARGET, GIFTS, AT_WAR, MASTER_PACT],
        answer: vassal_demand,
    },
    Rule {
        name: "colony",
        about: "whether an AI frees its cities on another landmass",
        inputs: &[CITIES, GOLD, RESEARCH, HAMMERS, MAINTENANCE, WAR_FRONT],
        answer: colony,
    },
    Rule {
        name: "permanent_alliance",
        about: "whether a leader signs a permanent alliance",
        inputs: &[LEADER, ATTITUDE, POWER, OTHER_POWER, WORLD_POWER, PACT_TURNS, SHARED_WAR_TURNS, WORST_ENEMY],
        answer: permanent_alliance,
    },
];

const CAPITULATED: Input = Input::switch("capitulated", "the vassal submits to end a war");
const FIGHTS_MASTER: Input = Input::switch("fights_master", "the third team is at war with the master");
const FIGHTS_VASSAL: Input = Input::switch("fights_vassal", "it is at war with the vassal");

fn vassal_war(&Question { inputs, .. }: &Question) -> Result<Values, Fault> {
    let change =
        VassalWar::of(inputs.switch(&CAPITULATED)?, inputs.switch(&FIGHTS_MASTER)?, inputs.switch(&FIGHTS_VASSAL)?);
    let result = match change {
        VassalWar::Unchanged => "unchanged",
        VassalWar::VassalDeclares => "vassal_declares",
        VassalWar::VassalMakesPeace => "vassal_makes_peace",
        VassalWar::MasterDeclares => "master_declares",
    };
    Ok(vec![("result", result.into())])
}

const VALUE: Input = Input::tally("value", "the resource's value to the master");
const POWER: Input = Input::tally("power", "its power");
const MASTER_POWER: Input = Input::tally("master_power", "the master's power, without vassals");
const LAND_TARGET: Input = Input::switch("land_target", "it borders on the master's homeland");
const GIFTS: Input = Input::tally("gifts_so_far", "the value of all its gifts to the master");
const AT_WAR: Input = Input::switch("at_war", "it is at war with anyone");
const MASTER_PACT: Input = Input::switch("master_pact", "the master has a defensive pact");

fn vassal_demand(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let leader = question.leader()?;
    let attitude = inputs.attitude(&ATTITUDE)?;
    let power = inputs.number(&POWER)?;
    let asker_power = inputs.number(&MASTER_POWER)?;
    question.cite_threshold(leader, Threshold::Vassal, "it always yields above this attitude; Furious is 0");
    let obeys = leader.obeys_any_demand(attitude, inputs.switch(&AT_WAR)?, inputs.switch(&MASTER_PACT)?);
    let weighed = formulas.weigh_demand(inputs.number(&VALUE)?, power, asker_power);
    let limit = formulas.request_limit(&Request {
        met_turns: inputs.number(&MET_TURNS)?,
        land_target: inputs.switch(&LAND_TARGET)?,
        asker_power,
        power,
        gifts_so_far: inputs.number(&GIFTS)?,
    });
    let result = if obeys || weighed < limit { "yields" } else { "war" };
    Ok(vec![("weighed", weighed.into()), ("granted_below", limit.into()), ("result", result.into())])
}

const CITIES: Input = Input::tally("cities", "its cities on the landmass");
const GOLD: Input = Input::tally("gold", "the gold that they make");
const RESEARCH: Input = Input::tally("research", "their beakers");
const HAMMERS: Input = Input::tally("hammers", "their hammers");
const MAINTENANCE: Input =
    Input::tally("colony_maintenance_x100", "their colonial maintenance in hundredths, before any building's cut");
const WAR_FRONT: Input = Input::switch("war_front", "it is massing, attacking or defending there");

fn colony(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let accounts = ColonyAccounts {
        gold_and_research: 100 * i64::from(inputs.number(&GOLD)? + inputs.number(&RESEARCH)?),
        hammers: inputs.number(&HAMMERS)?,
        maintenance: inputs.number(&MAINTENANCE)?,
    };
    let balance = formulas.colony_balance(&accounts, ColonyWeights::STOCK);
    let is_large_enough = inputs.number(&CITIES)? as usize >= FEWEST_COLONY_CITIES;
    let frees = !inputs.switch(&WAR_FRONT)? && is_large_enough && balance < 0;
    Ok(vec![("balance_x100", balance.into()), ("frees", flag(frees))])
}

const OTHER_POWER: Input = Input::tally("other_power", "the other's power");
const WORLD_POWER: Input = Input::tally("world_power", "the power of all teams");
const PACT_TURNS: Input = Input::tally("pact_turns", "the turns of their defensive pacts");
const SHARED_WAR_TURNS: Input = Input::tally("shared_war_turns", "the turns of their wars on a common enemy");
const WORST_ENEMY: Input = Input::switch("worst_enemy", "the other is its worst enemy");

fn permanent_alliance(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let leader = question.leader()?;
    let offer = AllianceOffer {
        attitude: inputs.attitude(&ATTITUDE)?,
        is_worst_enemy: inputs.switch(&WORST_ENEMY)?,
        power: inputs.number(&POWER)?,
        other_power: inputs.number(&OTHER_POWER)?,
        world_power: inputs.number(&WORLD_POWER)?,
        pact_turns: inputs.number(&PACT_TURNS)?,
        shared_war_turns: inputs.number(&SHARED_WAR_TURNS)?,
    };
    let consent = formulas.alliance_denial(leader, &offer);
    question.cite_threshold(leader, Threshold::PermanentAlliance, "it refuses at or below this attitude; Furious is 0");
    Ok(vec![("result", consent.map_or_else(|denial| denial.grounds.code(), |()| "accepts").into())])
}

//! How one leader feels about another.

use super::common::{LEADER, MET_TURNS, Rule, Values, value};
use crate::explain::given::Inputs;
use crate::explain::input::{Input, MEMORIES};
use crate::explain::question::Question;
use regent_rules::formula::{AttitudeFactors, Faiths, Ledger};
use regent_rules::{Attitude, Bond, Fault, Leader};

pub const RULES: &[Rule] = &[
    Rule {
        name: "attitude",
        about: "a leader's attitude to another player, with the terms that the game hides",
        inputs: &[
            LEADER,
            OTHER,
            OTHER_HANDICAP,
            ROLL,
            OTHER_ROLL,
            PLAYERS,
            RANK,
            OTHER_RANK,
            EXTRA_TEAMMATES,
            AT_WAR,
            WAR_TURNS,
            LOSING,
            PEACE_TURNS,
            STOLEN,
            LAND_TARGET,
            RELIGION,
            RELIGION_TURNS,
            HOLY_CITY,
            RESOURCE_TURNS,
            OPEN_TURNS,
            PACT_TURNS,
            SHARED_ENEMY,
            SHARED_WAR_TURNS,
            CIVIC_TURNS,
            MET_TURNS,
            GIFTS,
            RECEIVED,
            GIVEN,
            ENEMY_GIFTS,
            ENEMY_TRADES,
            OTHER_PACTS,
            TEAMS,
            OVERLORD_POWER,
            WORLD_POWER,
            BOUND,
            PARENT,
            MEMORIES,
        ],
        answer: attitude,
    },
    Rule {
        name: "different_religion",
        about: "the attitude that another state religion costs",
        inputs: &[LEADER, TURNS, HOLY_CITY],
        answer: different_religion,
    },
    Rule {
        name: "fair_trade",
        about: "the attitude that gifts and generous trades earn",
        inputs: &[GIFTS, RECEIVED, GIVEN, MET_TURNS],
        answer: fair_trade,
    },
];

const OTHER: Input = Input::name("other", "the other player's leader, if it is an AI").or("a human");
const OTHER_HANDICAP: Input =
    Input::name("other_handicap", "the other's own level").or("level, or AI_HANDICAP for an AI");
const ROLL: Input = Input::tally("pw_roll", "its peace weight roll, below iPeaceWeightRand");
const OTHER_ROLL: Input = Input::tally("other_pw_roll", "the other AI's");
const PLAYERS: Input = Input::number("players", "the civilizations ever alive", 2..=1000).or("the world's players");
const RANK: Input = Input::tally("rank", "its place by score, 0 for the best");
const OTHER_RANK: Input = Input::tally("other_rank", "the other's");
const EXTRA_TEAMMATES: Input = Input::tally("extra_teammates", "by how many players the other's team is larger");
const AT_WAR: Input = Input::switch("at_war", "they are at war");
const WAR_TURNS: Input = Input::tally("war_turns", "the turns of this war");
const LOSING: Input = Input::switch("losing", "the other has more war success");
const PEACE_TURNS: Input = Input::tally("peace_turns", "the turns since the last war or the game's start");
const STOLEN: Input = Input::tally("stolen_plots", "the other's tiles in its cities' radii");
const LAND_TARGET: Input = Input::switch("land_target", "8 or more of the other's land tiles touch its homeland");
const RELIGION: Input = Input::name("religion", "their state religions: none, same or different").or("none");
const RELIGION_TURNS: Input = Input::tally("religion_turns", "for how long that has been so");
const HOLY_CITY: Input = Input::switch("holy_city", "it holds the holy city of its state religion");
const RESOURCE_TURNS: Input = Input::tally("resource_turns", "resources from the other, summed over the turns");
const OPEN_TURNS: Input = Input::tally("open_borders_turns", "the turns for which their borders were ever open");
const PACT_TURNS: Input = Input::tally("pact_turns", "the turns of their defensive pact");
const SHARED_ENEMY: Input = Input::switch("shared_enemy", "they have an enemy in common now");
const SHARED_WAR_TURNS: Input = Input::tally("shared_war_turns", "the turns for which they have had one");
const CIVIC_TURNS: Input =
    Input::count("civic_turns", "the turns for which both have run its favourite civic").or("they do not");
const GIFTS: Input = Input::tally("gifts", "the value of the other's gifts");
const RECEIVED: Input = Input::tally("received", "the value that it has received in their trades");
const GIVEN: Input = Input::tally("given", "the value that it has given in them");
const ENEMY_GIFTS: Input = Input::tally("enemy_gifts", "the value of the other's gifts to its worst enemy");
const ENEMY_TRADES: Input = Input::tally("enemy_trades", "the value that the other has traded to that enemy");
const OTHER_PACTS: Input = Input::tally("other_pacts", "the other's pacts, if none is with this leader");
const TEAMS: Input = Input::positive("teams", "the living teams").or("players");
const OVERLORD_POWER: Input = Input::tally("overlord_power", "the other's power, if it has a vassal that is met");
const WORLD_POWER: Input = Input::tally("world_power", "the power of all teams");
const BOUND: Input = Input::switch("bound", "one is the other's vassal");
const PARENT: Input = Input::switch("parent", "the other set it free as a colony");

const FAITHS: [(&str, Faiths); 3] =
    [("none", Faiths::Neither), ("same", Faiths::Same), ("different", Faiths::Different)];

fn attitude(question @ &Question { inputs, rules, scale, formulas, .. }: &Question) -> Result<Values, Fault> {
    let leader = question.leader()?;
    let other = inputs.record_or(&OTHER, &rules.leaders, None)?.map(|other| &rules.leaders[other]);
    let usual_level = if other.is_some() { rules.standard.ai_level } else { scale.level };
    let players = inputs.number_or(&PLAYERS, || Ok(formulas.world.default_players.clamp(2, 1000)))?;
    let faiths = inputs.choice(&RELIGION, &FAITHS)?;
    let (received, given) = ledgers(inputs)?;
    let world_power = inputs.number(&WORLD_POWER)?;
    let factors = AttitudeFactors {
        other_level: &rules.levels[inputs.record_or_usual(&OTHER_HANDICAP, &rules.levels, usual_level)?],
        peace_weight: peace_weight(inputs, leader, &ROLL)?,
        other_ai: other.map(|other| Ok((other, peace_weight(inputs, other, &OTHER_ROLL)?))).transpose()?,
        extra_teammates: inputs.number(&EXTRA_TEAMMATES)?,
        players,
        rank: inputs.below(&RANK, &PLAYERS, players)?,
        other_rank: inputs.below(&OTHER_RANK, &PLAYERS, players)?,
        at_war: inputs.switch(&AT_WAR)?,
        losing: inputs.switch(&LOSING)?,
        stolen_tiles: inputs.number(&STOLEN)?,
        land_target: inputs.switch(&LAND_TARGET)?,
        faiths,
        holds_holy_city: inputs.switch(&HOLY_CITY)?,
        counters: counters(inputs)?,
        bound: inputs.switch(&BOUND)?,
        rival_pacts: (inputs.number(&OTHER_PACTS)?, inputs.number_or(&TEAMS, || Ok(players))?),
        overlord_power: Some((inputs.part_of(&OVERLORD_POWER, &WORLD_POWER, world_power)?, world_power)),
        shares_enemy: inputs.switch(&SHARED_ENEMY)?,
        shares_civic: inputs.has(&CIVIC_TURNS),
        met_turns: inputs.number(&MET_TURNS)?,
        received,
        given,
        to_worst_enemy: Ledger { gifts: inputs.number(&ENEMY_GIFTS)?, trades: inputs.number(&ENEMY_TRADES)? },
        memories: &inputs.memories()?,
        is_parent: inputs.switch(&PARENT)?,
    };
    let regard = formulas.regard(leader, &factors);
    Ok(vec![("value", regard.into()), ("level", Attitude::of(regard).name().to_uppercase().into())])
}

fn peace_weight(inputs: &Inputs, leader: &Leader, input: &Input) -> Result<i32, Fault> {
    let roll = inputs.number(input)?;
    let sides = leader.feelings.peace_weight_rand;
    if roll > 0 && roll >= sides {
        let name = input.name;
        let leader = &leader.name;
        return Err(Fault::new(format!("{name}={roll} is not below {leader}.iPeaceWeightRand, which is {sides}")));
    }
    Ok(leader.feelings.peace_weight.saturating_add(roll))
}

fn counters(inputs: &Inputs) -> Result<[i32; Bond::COUNT], Fault> {
    let mut counters = [0; Bond::COUNT];
    for bond in Bond::ALL {
        counters[bond] = match bond {
            Bond::AtWar => inputs.number(&WAR_TURNS)?,
            Bond::AtPeace => inputs.number(&PEACE_TURNS)?,
            Bond::SameReligion | Bond::DifferentReligion => inputs.number(&RELIGION_TURNS)?,
            Bond::BonusTrade => inputs.number(&RESOURCE_TURNS)?,
            Bond::OpenBorders => inputs.number(&OPEN_TURNS)?,
            Bond::DefensivePact => inputs.number(&PACT_TURNS)?,
            Bond::SharedWar => inputs.number(&SHARED_WAR_TURNS)?,
            Bond::FavoriteCivic => inputs.number_if_given(&CIVIC_TURNS)?.unwrap_or(0),
        };
    }
    Ok(counters)
}

/// What the leader has received, and what it has given.
fn ledgers(inputs: &Inputs) -> Result<(Ledger, Ledger), Fault> {
    let received = Ledger { gifts: inputs.number(&GIFTS)?, trades: inputs.number(&RECEIVED)? };
    Ok((received, Ledger { gifts: 0, trades: inputs.number(&GIVEN)? }))
}

const TURNS: Input = Input::tally("turns", "for how long their state religions have differed");

fn different_religion(question @ &Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    value(formulas.different_religion_regard(question.leader()?, inputs.number(&TURNS)?, inputs.switch(&HOLY_CITY)?))
}

fn fair_trade(&Question { inputs, formulas, .. }: &Question) -> Result<Values, Fault> {
    let (received, given) = ledgers(inputs)?;
    value(formulas.fair_trade(received, given, inputs.number(&MET_TURNS)?))
}

//! How one leader feels about another.

use super::chain::{Chain, Term, field, given, of_leader};
use super::{Formulas, Trace};
use crate::tables::{Bond, Leader, Level, Memory};
use serde::{Deserialize, Serialize};

/// What has passed between two players in deals, in the points by which they value things.
#[derive(Clone, Copy, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Ledger {
    pub gifts: i32,
    pub trades: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Faiths {
    /// One of the two has no state religion.
    #[default]
    Neither,
    Same,
    Different,
}

/// All that a leader's attitude to another player depends on.
#[derive(Clone, Copy, Debug)]
pub struct AttitudeFactors<'a> {
    pub other_level: &'a Level,
    pub peace_weight: i32,
    /// The other's personality and peace weight, if it is an AI.
    pub other_ai: Option<(&'a Leader, i32)>,
    pub extra_teammates: i32,
    /// Those ever alive, and the two places by score, from 0.
    pub players: i32,
    pub rank: i32,
    pub other_rank: i32,
    pub at_war: bool,
    pub losing: bool,
    pub stolen_tiles: i32,
    pub land_target: bool,
    pub faiths: Faiths,
    /// Of the leader's own state religion.
    pub holds_holy_city: bool,
    pub counters: [i32; Bond::COUNT],
    /// One is the other's vassal.
    pub bound: bool,
    /// The other's pacts, if none is with this leader, and the living teams.
    pub rival_pacts: (i32, i32),
    /// The other's power and the world's, if this leader has met a vassal of the other.
    pub overlord_power: Option<(i32, i32)>,
    pub shares_enemy: bool,
    pub shares_civic: bool,
    pub met_turns: i32,
    pub received: Ledger,
    pub given: Ledger,
    /// What the other has passed to this leader's worst enemy.
    pub to_worst_enemy: Ledger,
    pub memories: &'a [i32; Memory::COUNT],
    pub is_parent: bool,
}

impl<'a> AttitudeFactors<'a> {
    /// Toward a human stranger, in a game of one.
    pub fn new(other_level: &'a Level) -> Self {
        Self {
            other_level,
            peace_weight: 0,
            other_ai: None,
            extra_teammates: 0,
            players: 2,
            rank: 0,
            other_rank: 0,
            at_war: false,
            losing: false,
            stolen_tiles: 0,
            land_target: false,
            faiths: Faiths::Neither,
            holds_holy_city: false,
            counters: [0; Bond::COUNT],
            bound: false,
            rival_pacts: (0, 0),
            overlord_power: None,
            shares_enemy: false,
            shares_civic: false,
            met_turns: 0,
            received: Ledger::default(),
            given: Ledger::default(),
            to_worst_enemy: Ledger::default(),
            memories: &[0; Memory::COUNT],
            is_parent: false,
        }
    }
}

const MOST_REGARD: i32 = 100;
const MOST_FOR_TRADE: i32 = 4;

impl<T: Trace> Formulas<'_, T> {
    /// The sum that [`Attitude::of`] grades. A term that is 0 leaves no step.
    pub fn regard(&self, leader: &Leader, standing: &AttitudeFactors) -> i32 {
        let fair_trade = self.untraced().fair_trade(standing.received, standing.given, standing.met_turns);
        let mut sum = self.hidden_regard(leader, standing);
        sum = with_borders_and_war(sum, leader, standing);
        sum = with_religion(sum, leader, standing.faiths, standing.holds_holy_city, &standing.counters);
        sum = with_treaties(sum, leader, standing);
        sum = sum.and(given("fair trade", fair_trade)).and(given("trade with our worst enemy", enemy_trade(standing)));
        for memory in Memory::ALL.into_iter().filter(|&memory| standing.memories[memory] != 0) {
            let each =
                of_leader(leader, memory.word(), leader.feelings.memory_percents[memory], "MemoryAttitudePercents");
            sum = sum.and(each.under(memory.word()).share(standing.memories[memory], 100));
        }
        let freedom =
            of_leader(leader, "we were given our freedom", leader.feelings.for_freedom, "iFreedomAppreciation");
        sum.and(freedom.when(standing.is_parent)).within(MOST_REGARD).end()
    }

    /// The terms that the game's own breakdown does not show.
    fn hidden_regard(&self, leader: &Leader, standing: &AttitudeFactors) -> Chain<T> {
        let feelings = &leader.feelings;
        let level = standing.other_level;
        let players = standing.players;
        let mut sum = self.from(of_leader(leader, "base (hidden)", feelings.base, "iBaseAttitude")).and(field(
            "their level (hidden)",
            level.own.attitude,
            &level.name,
            "iAttitudeChange",
        ));
        if let Some((other, weight)) = standing.other_ai {
            let kinship = 4 - (i64::from(standing.peace_weight) - i64::from(weight)).abs();
            let cooler = if other.feelings.warmonger_respect < feelings.warmonger_respect { other } else { leader };
            let respect = cooler.feelings.warmonger_respect;
            sum = sum
                .and(of_leader(leader, "4 less the gap in peace weight (hidden)", kinship, "iBasePeaceWeight"))
                .and(of_leader(cooler, "the smaller warmonger respect (hidden)", respect, "iWarmongerRespect"));
        }
        let places = standing.rank - standing.other_rank;
        let rank = match places > 0 {
            true => {
                of_leader(leader, "we rank lower (hidden)", feelings.when_behind, "iWorseRankDifferenceAttitudeChange")
            }
            false => {
                of_leader(leader, "we rank higher (hidden)", feelings.when_ahead, "iBetterRankDifferenceAttitudeChange")
            }
        };
        let losing =
            of_leader(leader, "we are losing the war (hidden)", feelings.when_losing, "iLostWarAttitudeChange");
        sum.and(given("their larger team (hidden)", -standing.extra_teammates.max(0)))
            .and(rank.share(places.abs(), players + 1))
            .and(given("both in the lower half (hidden)", standing.rank.min(standing.other_rank) >= players / 2))
            .and(losing.when(standing.losing))
    }

    pub fn different_religion_regard(&self, leader: &Leader, turns: i32, holds_holy_city: bool) -> i32 {
        let counters = [turns; Bond::COUNT];
        with_religion(self.from(given("no other term", 0)), leader, Faiths::Different, holds_holy_city, &counters).end()
    }

    pub fn fair_trade(&self, received: Ledger, given_back: Ledger, met_turns: i32) -> i32 {
        self.from(given("value received in trades", received.trades))
            .minus(given("value given in trades", given_back.trades))
            .at_least(0)
            .plus(given("gifts received", received.gifts))
            .over(given("5 x (turns met + 1)", 5 * (i64::from(met_turns) + 1)))
            .at_most(given("the most that trade earns", MOST_FOR_TRADE))
            .at_least(0)
            .end()
    }
}

fn step<'l>(leader: &'l Leader, bond: Bond, what: &'static str) -> Term<'l> {
    of_leader(leader, what, leader.feelings.ramps[bond].step, bond.step_field().unwrap_or(bond.word()))
}

/// Cites the cap once that binds, and the divisor until then.
fn ramp<'l>(leader: &'l Leader, bond: Bond, turns: i32, what: &'static str) -> Term<'l> {
    let ramp = leader.feelings.ramps[bond];
    let points = ramp.after(turns);
    of_leader(
        leader,
        what,
        points,
        if points.abs() == ramp.limit.saturating_abs() { bond.limit_field() } else { bond.word() },
    )
}

fn with_borders_and_war<T: Trace>(sum: Chain<T>, leader: &Leader, standing: &AttitudeFactors) -> Chain<T> {
    let lasting = |bond, what| ramp(leader, bond, standing.counters[bond], what);
    let tension = standing.stolen_tiles.saturating_mul(3).min(60) + 40 * i32::from(standing.land_target);
    let borders = of_leader(leader, "close borders", leader.feelings.close_borders, "iCloseBordersAttitudeChange");
    let sum = sum.and(borders.share(tension, 100).when(!standing.bound));
    let sum = match standing.at_war {
        true => sum.and(given("war", -3)).and(lasting(Bond::AtWar, "years of war")),
        false => sum
            .and(lasting(Bond::AtPeace, "years of peace"))
            .and(step(leader, Bond::SharedWar, "a common enemy").when(standing.shares_enemy)),
    };
    sum.and(lasting(Bond::SharedWar, "years of shared war").when(!standing.at_war))
}

fn with_religion<T: Trace>(
    sum: Chain<T>,
    leader: &Leader,
    faiths: Faiths,
    holds_holy_city: bool,
    counters: &[i32; Bond::COUNT],
) -> Chain<T> {
    let (bond, what, years, holy) = match faiths {
        Faiths::Neither => return sum,
        Faiths::Same => (Bond::SameReligion, "the same religion", "years of the same religion", 1),
        Faiths::Different => (Bond::DifferentReligion, "another religion", "years of another religion", -1),
    };
    sum.and(step(leader, bond, what)).and(given("we hold our holy city", holy).when(holds_holy_city)).and(ramp(
        leader,
        bond,
        counters[bond],
        years,
    ))
}

fn with_treaties<T: Trace>(mut sum: Chain<T>, leader: &Leader, standing: &AttitudeFactors) -> Chain<T> {
    let lasting = |bond, what| ramp(leader, bond, standing.counters[bond], what);
    if !standing.at_war {
        sum = sum.and(lasting(Bond::BonusTrade, "resources supplied")).and(lasting(Bond::OpenBorders, "open borders"));
    }
    if standing.bound {
        let limit = leader.feelings.ramps[Bond::DefensivePact].limit;
        let tag = Bond::DefensivePact.limit_field();
        sum = sum.and(of_leader(leader, "master and vassal", limit, tag));
    } else {
        let (pacts, teams) = standing.rival_pacts;
        let (power, world) = standing.overlord_power.unwrap_or_default();
        sum = sum
            .and(lasting(Bond::DefensivePact, "a defensive pact").when(!standing.at_war))
            .and(given("their pacts with our rivals", -4).share(pacts, teams - 2))
            .and(given("their vassals", -6).share(power, world));
    }
    sum.and(step(leader, Bond::FavoriteCivic, "our favourite civic").when(standing.shares_civic))
        .and(lasting(Bond::FavoriteCivic, "years of our favourite civic").when(standing.shares_civic))
}

fn enemy_trade(standing: &AttitudeFactors) -> i64 {
    let Ledger { gifts, trades } = standing.to_worst_enemy;
    let points = (i64::from(gifts) + i64::from(trades) / 3) / (10 * (i64::from(standing.met_turns) + 1));
    -points.clamp(0, MOST_FOR_TRADE.into())
}

//! What it takes to end a war, or to buy one.

use super::chain::{given, of_leader};
use super::war::EAGER_RAND;
use super::{Formulas, Trace};
use crate::tables::{Attitude, Leader, WarKind};

/// One side of a war, or of a war for hire. Land, population and power count vassals.
#[derive(Clone, Copy, Debug, Default)]
pub struct Side {
    pub cities: i32,
    pub population: i32,
    pub land: i32,
    pub power: i32,
    /// Its war success against the other side.
    pub success: i32,
}

/// A war, as the side that values peace sees it. The enemy's power is its defensive power.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conflict {
    pub us: Side,
    pub them: Side,
    pub we_are_ai: bool,
    pub dagger: bool,
    pub in_trouble: bool,
    /// The kind of war, if we chose it.
    pub our_plan: Option<WarKind>,
    /// An AI on either side wages total war, or dogpiles a team that has another war.
    pub is_total: bool,
    pub is_dogpile: bool,
    /// Under Aggressive AI, more of their cities than of ours are in danger.
    pub has_upper_hand: bool,
}

/// A war that one player asks another, the hireling, to start on a target.
#[derive(Clone, Copy, Debug)]
pub struct Hiring {
    pub hireling: Side,
    pub target: Side,
    pub attitude_to_target: Attitude,
    pub attitude_to_payer: Attitude,
    pub is_land_target: bool,
    /// If the payer fights the target: its success, its own population and the number of its wars.
    pub payer_at_war: Option<(i32, i32, i32)>,
    /// If the target has no war: the cities and population of its pact partners.
    pub target_at_peace: Option<(i32, i32)>,
    pub turn: i32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Nukes {
    pub hireling: i32,
    pub target: i32,
}

impl<T: Trace> Formulas<'_, T> {
    /// The turns of a war for which a leader will not talk.
    pub fn silent_turns(&self, leader: &Leader, chose_war: bool, success: i32, enemy_success: i32) -> i32 {
        let ours = i64::from(success) + 1;
        let theirs = i64::from(enemy_success) + 1;
        let mut turns =
            self.from(of_leader(leader, "turns of silence", leader.war.silent_turns, "iRefuseToTalkWarThreshold"));
        if chose_war {
            turns = turns.times(given("it chose the war", 2));
        }
        if theirs > 2 * ours { turns.pct(given("it is losing badly", 20 + 160 * ours / theirs)) } else { turns }.end()
    }

    /// `leader` matters only to a side in financial trouble.
    pub fn peace_worth(&self, leader: Option<&Leader>, war: &Conflict) -> i32 {
        let Conflict { us, them, .. } = war;
        let power = i64::from(us.power.max(1));
        let defense = i64::from(them.power.max(1));
        let mut worth = self
            .from(given("any peace", 100))
            .plus(given("3 for each city of both", 3 * (i64::from(us.cities) + i64::from(them.cities))))
            .plus(given("the population of both", i64::from(us.population) + i64::from(them.population)))
            .plus(given("20 for each point of their war success", 20 * i64::from(them.success)))
            .times(given("their defensive power + 10", defense + 10))
            .over(given("the power of both + 10", power + defense + 10));
        if war.we_are_ai && power > 120 * defense / 100 {
            if war.dagger {
                worth = worth.times(given("a rush: 9 x their power", 9 * defense)).over(given("10 x ours", 10 * power));
            }
            let land = 100 * i64::from(us.land) / i64::from(them.land.max(1));
            if land > 120 {
                worth =
                    worth.times(given("more land", 900)).over(given("10 x our land in percent of theirs", 10 * land));
            }
            let is_eager = |(leader, kind): (&Leader, WarKind)| {
                leader.war.rands[kind] < EAGER_RAND || (war.dagger && kind == WarKind::Total)
            };
            if war.in_trouble && leader.zip(war.our_plan).is_some_and(is_eager) {
                worth = worth
                    .times(given("war pays: 35 x their power", 35 * defense))
                    .over(given("10 x (ours + 4 x theirs)", 10 * (power + 4 * defense)));
            }
        }
        if war.is_total {
            worth = worth.times(given("total war", 2));
        } else if war.is_dogpile {
            worth = worth.pct(given("a dogpile", 150));
        }
        if war.has_upper_hand {
            worth = worth.over(given("more of their cities are in danger", 3));
        }
        self.rounded_value(worth).end()
    }

    pub fn hiring_price(&self, job: &Hiring) -> i32 {
        self.hiring_price_with_nukes(job, Nukes::default())
    }

    pub fn hiring_price_with_nukes(&self, job: &Hiring, nukes: Nukes) -> i32 {
        let hireling = job.hireling;
        let target = job.target;
        let weigh = |per_city: i64, per_citizen: i64, (cities, population): (i32, i32)| {
            per_city * i64::from(cities) + per_citizen * i64::from(population)
        };
        let odds = 100 * i64::from(target.power) / (i64::from(hireling.power) + i64::from(target.power) + 1).max(1);
        let mut price = self
            .from(given("the target's cities and people", weigh(10, 2, (target.cities, target.population))))
            .pct(given("attitude to the target", [100, 125, 150, 250, 500][job.attitude_to_target]))
            .pct(given("50 + the target's share of the power", 50 + odds))
            .times(given("2 if the target is no neighbour", 2 - i32::from(job.is_land_target)));
        price = match job.payer_at_war {
            None => price.times(given("the payer is not in the war", 3)),
            Some((success, population, _)) => {
                let progress = (100 * i64::from(success) / (8 + i64::from(population))).min(100);
                price.times(given("the payer's war", 150)).over(given("the payer's progress", 100 + progress / 2))
            }
        };
        price = price.plus(given("its own cities and people", weigh(20, 15, (hireling.cities, hireling.population))));
        price = match (job.payer_at_war, job.attitude_to_payer) {
            (Some((.., wars)), Attitude::Pleased) => price.pct(given("for a friend", (100 - 10 * wars).max(75))),
            (Some((.., wars)), Attitude::Friendly) => price.pct(given("for a friend", (100 - 20 * wars).max(50))),
            _ => price,
        };
        price = price
            .and(given("250 for each of the target's nukes", 250 * i64::from(nukes.target)))
            .and(given("150 for each of its own", 150 * i64::from(nukes.hireling)));
        if let Some(partners) = job.target_at_peace {
            price =
                price.times(given("the target has no war", 2)).and(given("its pact partners", weigh(30, 20, partners)));
        }
        let lateness = 140 * i64::from(job.turn) / i64::from(self.untraced().game_length().max(1));
        self.rounded_value(price.pct(given("60, and up to 140 more by the last turn", 60 + lateness))).end()
    }

    /// The price of making two others stop their war.
    pub fn brokered_peace_price(&self, turn: i32, cities_of_both: i32, mean: Attitude, war_turns: i32) -> i32 {
        let price = self
            .from(given("50 + the turn", 50 + i64::from(turn)))
            .plus(given("8 for each city of both", 8 * i64::from(cities_of_both)))
            .pct(given("their attitudes", [500, 300, 200, 150, 100][mean]))
            .times(given("a young war costs more", 40))
            .over(given("its turns + 10", i64::from(war_turns) + 10));
        self.rounded_value(price).end()
    }

    /// Whether a leader would rather win than make peace with a third party. The game compares it with the *asker*.
    pub fn would_rather_win(&self, land: i32, asker_land: i32) -> bool {
        let share = self.from(given("our land", land)).times(given("percent", 100));
        share.over(given("the asker's land, at least 20", asker_land.max(20))).end_as("it refuses above 250") > 250
    }
}

//! How a religion, a culture and a member of the Congress stand in the world.

use crate::formula::chain::{given, percent, raised};
use crate::formula::{Formulas, Trace};
use crate::source::Profile;

const MOST_TOURISM_CUT: i32 = 75;

/// A city's citizens shared out in proportion to the pressures, by largest remainder.
pub fn share_followers(population: i32, pressures: &[i32]) -> Vec<i32> {
    let total = pressures.iter().map(|&it| i64::from(it)).sum::<i64>().max(1);
    let exact = |place: usize| i64::from(population) * i64::from(pressures[place]);
    let mut followers: Vec<i32> = (0..pressures.len()).map(|place| (exact(place) / total) as i32).collect();
    let mut order: Vec<usize> = (0..pressures.len()).collect();
    order.sort_by_key(|&place| -(exact(place) % total));
    let left = population - followers.iter().sum::<i32>();
    order.into_iter().take(left.max(0) as usize).for_each(|place| followers[place] += 1);
    followers
}

/// In percent of all the culture that the rival ever made.
pub fn influence_percent(influence: i64, culture: i64) -> i32 {
    (100 * influence / culture.max(1)).min(100_000) as i32
}

/// The living and the dead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Electorate {
    pub majors: [i32; 2],
    pub city_states: [i32; 2],
}

impl<T: Trace> Formulas<'_, T> {
    pub fn most_religions(&self, majors: i32) -> i32 {
        let defines = &self.rules.defines.faith;
        (defines.religions + 100 * majors / defines.players_per_religion).min(defines.most_religions)
    }

    /// What of a city's pressure reaches another that no route links to it. It falls from half of the range on.
    pub fn pressure_at(&self, pressure: i32, distance: i32, range: i32) -> i32 {
        percent(pressure, (200 * (range + 1 - distance) / (range + 1).max(1)).clamp(0, 100))
    }

    /// What a player's tourism adds to its influence over a rival.
    pub fn tourism_toward(&self, tourism: i32, [cities, theirs]: [i32; 2], modifier: i32) -> i32 {
        if self.rules.profile == Profile::Vp5 {
            let further = given("cities more than the rival's", (cities - theirs).max(0));
            let for_size = self.of_world(-self.world.tourism_percent_per_city, "NumCitiesTourismCostMod");
            let modifier = self.from(for_size).times(further).plus(given("what they have in common", modifier));
            let modifier = modifier.at_least(self.rules.defines.tourism.least_modifier).end();
            return self
                .from(given("tourism", tourism))
                .pct(given("both together", modifier).modifier())
                .at_least(0)
                .end();
        }
        let cut = (self.world.tourism_percent_per_city * (cities - 1).max(0)).min(MOST_TOURISM_CUT);
        self.from(given("tourism", tourism))
            .pct(given("for the cities after the first", -cut).modifier())
            .pct(given("what they have in common", modifier).modifier())
            .at_least(0)
            .end()
    }

    /// In hundredths, as `influence` is: what it loses in a turn above its resting point.
    pub fn influence_loss(&self, influence: i32, is_hostile: bool, modifier: i32) -> i32 {
        let defines = &self.rules.defines.city_states;
        let drop = if is_hostile { defines.hostile_influence_drop } else { defines.influence_drop };
        raised(-drop + if influence > 100 * 100 { influence / 1000 } else { 0 }, modifier)
    }

    pub fn votes_to_win(&self, electorate: Electorate) -> i32 {
        let defines = &self.rules.defines.decimals;
        let whole = |thousandths: i32| f64::from(thousandths) / 1000.0;
        let count = |[living, dead]: [i32; 2], each, each_dead| {
            f64::from(living) * whole(each) + f64::from(dead) * whole(each_dead)
        };
        let majors = count(electorate.majors, defines.major, defines.dead_major);
        let states = count(electorate.city_states, defines.city_state, defines.dead_city_state);
        let part = |count: f64, slope, constant| (whole(slope) * libm::log(count.max(1.0)) + whole(constant)).max(0.0);
        let votes = part(majors, defines.majors_slope, defines.majors_constant)
            + part(states, defines.city_states_slope, defines.city_states_constant);
        (votes as i32).min(2 + 4 * majors as i32 + 2 * states as i32).max(7)
    }

    /// What is left of a tech's weight to the real AI when it takes so many turns.
    pub fn tech_weight(&self, weight: i64, turns: i32) -> i64 {
        over_turns(weight, turns, 0.2, 0.035)
    }

    /// The same for a unit or a building.
    pub fn order_weight(&self, weight: i64, turns: i32) -> i64 {
        over_turns(weight, turns, 0.15, 0.015)
    }
}

fn over_turns(weight: i64, turns: i32, base: f64, per_turn: f64) -> i64 {
    let turns = f64::from(turns.max(1));
    (weight as f64 / libm::pow(turns, base + per_turn * turns)) as i64
}

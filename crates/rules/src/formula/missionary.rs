//! How keenly the real game's AI spreads a religion. Regent's AI has the same terms as weights that can be tuned.

use super::chain::given;
use super::{Formulas, Trace};

/// A religion in an empire whose cities share one landmass.
#[derive(Clone, Copy, Debug)]
pub struct SpreadFactors {
    pub cities: i32,
    pub cities_with: i32,
    pub is_state_religion: bool,
    pub has_holy_city: bool,
    /// With the shrine, the holy city's percent of extra gold.
    pub shrine_gold: Option<i32>,
    pub missionary_strategy: bool,
    pub culture_stage: i32,
    pub theocracy: bool,
    pub land_war: bool,
}

impl SpreadFactors {
    fn by_religion(&self, state: i32, other: i32) -> i32 {
        if self.is_state_religion { state } else { other }
    }

    fn shrine(&self) -> Option<i64> {
        self.shrine_gold.filter(|_| self.has_holy_city).map(i64::from)
    }
}

impl<T: Trace> Formulas<'_, T> {
    /// The chance that a city considers a missionary. `unit_percent` is its chance of training any unit.
    pub fn missionary_percent(&self, unit_percent: i32, faith: &SpreadFactors) -> i32 {
        let mut percent = self
            .from(given("100 - its chance of a unit", 100 - i64::from(unit_percent)))
            .over(given("a third", 3))
            .and(given("no land war", 10).when(!faith.land_war));
        if faith.cities_with <= 4 {
            let rest = given("the rest to 100, over its few cities of the faith", 100 - i64::from(percent.end()));
            percent = percent.plus(rest.share(1, faith.cities_with));
        }
        percent =
            percent.pct_if(faith.missionary_strategy, given("the missionary strategy", faith.by_religion(170, 65)));
        if faith.culture_stage >= 2 {
            percent = percent.plus(given("it is going for culture", 25));
        } else if !faith.is_state_religion && !faith.has_holy_city {
            percent = percent.over(given("neither its state religion nor its holy city", 2));
            if faith.theocracy {
                percent = percent.over(given("a theocracy", 2));
            }
        }
        percent.at_least(0).at_most(given("certainty", 100)).end_as("percent")
    }

    pub fn missionary_worth_at_home(&self, faith: &SpreadFactors) -> i32 {
        let lacking = i64::from(faith.cities) - i64::from(faith.cities_with);
        if lacking <= 0 {
            return self.from(given("every city has the religion", 0)).end_as("home");
        }
        let religion = match faith.is_state_religion {
            true => given("its state religion", 1000),
            false => given("500 x the share of its cities that have it", 500).share(faith.cities_with, faith.cities),
        };
        self.from(given("base", 100))
            .and(given("a strategy of culture", 5000).when(faith.culture_stage >= 1))
            .plus(religion)
            .and(given("the holy city", faith.by_religion(1000, 200)).when(faith.has_holy_city))
            .and(given("the shrine", faith.by_religion(1000, 500)).when(faith.shrine().is_some()))
            .and(given("10 x the shrine's gold bonus", 10 * faith.shrine().unwrap_or(0).max(0)))
            .times(given("50 + 50 for each city without it", 50 + 50 * lacking))
            .over(given("100 x its cities", 100 * i64::from(faith.cities)))
            .end_as("home")
    }

    /// Toward a partner with open borders, a state religion and no theocracy.
    pub fn missionary_worth_abroad(&self, faith: &SpreadFactors, cities: i32, cities_with: i32) -> i32 {
        if !faith.has_holy_city || cities <= 0 {
            return self.from(given("no holy city, or no partner", 0)).end_as("abroad");
        }
        let cities = i64::from(cities);
        let done = cities.min(cities * (100 * i64::from(cities_with) / cities) / 75);
        self.from(given("1000 for its state religion", faith.by_religion(1000, 0)))
            .and(given("the shrine", faith.by_religion(600, 100)).when(faith.shrine().is_some()))
            .and(given("5 x the shrine's gold bonus above 50", 5 * (faith.shrine().unwrap_or(0) - 50).max(0)))
            .times(given("60 with the missionary strategy, else 25", if faith.missionary_strategy { 60 } else { 25 }))
            .times(given("the partner's cities still to convert, where 3 in 4 are enough", cities - done))
            .over(given("the partner's cities", cities))
            .over(given("percent", 100))
            .end_as("abroad")
    }
}

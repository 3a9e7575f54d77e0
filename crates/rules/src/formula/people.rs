//! Growth, mood, anarchy, great people and religion.

use super::chain::{Chain, Term, define, field, given};
use super::{Formulas, Trace};
use crate::ids::CivicId;
use crate::tables::GrowthSystem;

/// What angers a city. Ready-made terms are in thousandths of its population.
#[derive(Clone, Copy, Debug, Default)]
pub struct Grievances {
    pub population: i32,
    pub garrisoned: bool,
    pub foreign_culture: i32,
    pub war_on_faith: i32,
    pub whip_and_draft: i32,
    pub civic_envy: i32,
    pub war_weariness: i32,
}

/// A city's food, and the part of it that a granary will keep.
#[derive(Clone, Copy, Debug)]
pub struct FoodStore {
    pub stored: i32,
    pub kept: i32,
}

impl<T: Trace> Formulas<'_, T> {
    pub fn growth_threshold(&self, population: i32) -> i32 {
        match self.rules.systems.growth {
            GrowthSystem::Granary => self.growth_chain(population).end(),
            GrowthSystem::FoodBox => self.food_box(population),
        }
    }

    /// The most food that a city keeps when it grows.
    pub fn granary_cap(&self, population: i32, kept_percent: i32) -> i32 {
        self.growth_chain(population).pct(given("food kept by buildings", kept_percent.clamp(0, 100))).end()
    }

    /// Stores a surplus. Returns the new store, and by how much the city grows.
    #[inline]
    pub fn store_food(&self, store: FoodStore, surplus: i32, population: i32, kept_percent: i32) -> (FoodStore, i32) {
        let cap = self.granary_cap(population, kept_percent);
        let threshold = self.untraced().growth_threshold(population);
        let surplus = given("food gathered", surplus);
        let kept = self.from(given("food kept", store.kept)).plus(surplus).at_least(0);
        let kept = kept.at_most(given("the granary's cap", cap)).end_as("kept after");
        let stored = self.from(given("food stored", store.stored)).plus(surplus).end();
        if stored < threshold {
            return (FoodStore { stored: stored.max(0), kept }, -i32::from(stored < 0));
        }
        let stored = self.from(given("food stored by then", stored)).minus(given("the threshold", threshold));
        (FoodStore { stored: stored.plus(given("food kept", kept)).end_as("stored after"), kept }, 1)
    }

    /// The turns until a city grows on a surplus above 0.
    pub fn turns_to_grow(&self, population: i32, stored: i32, surplus: i32) -> i32 {
        self.from(given("food needed to grow", self.untraced().growth_threshold(population)))
            .minus(given("food stored", stored))
            .plus(given("to round up", i64::from(surplus) - 1))
            .over(given("the surplus", surplus))
            .at_least(1)
            .end_as("turns to grow")
    }

    /// The unhappy faces from anger, before the flat sources.
    pub fn unhappy_faces(&self, city: &Grievances) -> i32 {
        let defines = &self.rules.defines;
        let crowding = define(defines.anger_divisor, "PERCENT_ANGER_DIVISOR").more("crowding: this + 1", 1);
        let unguarded = define(defines.no_garrison_anger, "NO_MILITARY_PERCENT_ANGER");
        self.from(crowding)
            .plus(unguarded.each("this, if the city has no garrison", !city.garrisoned))
            .plus(given("foreign culture", city.foreign_culture))
            .plus(given("war on the same faith", city.war_on_faith))
            .plus(given("whip and draft", city.whip_and_draft))
            .plus(given("civics that rivals run", city.civic_envy))
            .plus(given("war weariness", city.war_weariness))
            .times(given("population", city.population))
            .over(define(defines.anger_divisor, "PERCENT_ANGER_DIVISOR"))
            .end()
    }

    pub fn civic_envy(&self, civic: CivicId, rival_cities_running_it: i32, rival_cities: i32) -> i32 {
        let civic = &self.rules.civics[civic];
        self.from(field("the civic's anger", civic.envy, &civic.name, "iCivicPercentAnger"))
            .times(given("rival cities that have it", rival_cities_running_it))
            .over(given("rival cities", rival_cities))
            .end_as("civics that rivals run")
    }

    /// The anger of a whip's or a draft's timer, where one use adds `length` turns.
    pub fn timer_anger(&self, timer: i32, length: i32, faces: i32, population: i32) -> i32 {
        if timer <= 0 {
            return 0;
        }
        self.from(given("uses remembered", (timer - 1) / length.max(1) + 1))
            .times(given("faces", faces))
            .times(define(self.rules.defines.anger_divisor, "PERCENT_ANGER_DIVISOR"))
            .over(given("population", population))
            .plus(given("rounding", 1))
            .end()
    }

    /// `points` is the sum over enemies of the weariness score, in whole points.
    pub fn war_weariness_anger(&self, points: i32) -> i32 {
        let anger = self
            .from(given("weariness", points))
            .times(define(self.rules.defines.weariness_multiplier, "BASE_WAR_WEARINESS_MULTIPLIER"))
            .pct(self.of_world(self.world.war_weariness_modifier, "iWarWearinessModifier").modifier());
        self.for_ai(anger, self.game.ai.war_weariness_percent, "iAIWarWearinessPercent").end()
    }

    /// `base` is the change's own length: the define, plus that of each new civic.
    pub fn anarchy_turns(&self, base: i32, cities: i32, modifier: i32) -> i32 {
        let turns = self
            .from(given("cities", cities))
            .pct(self.of_world(self.world.anarchy_percent_per_city, "iNumCitiesAnarchyPercent"))
            .plus(given("the change itself", base))
            .pct(given("buildings", modifier).modifier());
        if turns.end() <= 0 {
            return 0;
        }
        self.paced(turns, |scales| scales.anarchy, "iAnarchyPercent").at_least(1).end()
    }

    /// `to_teammates` has the births of each other member of the team.
    pub fn great_person_threshold(&self, born: i32, to_teammates: impl Iterator<Item = i32>) -> i32 {
        let defines = &self.rules.defines;
        let own = define(defines.great_person_increase, "GREAT_PEOPLE_THRESHOLD_INCREASE");
        let team = define(defines.great_person_team_increase, "GREAT_PEOPLE_THRESHOLD_INCREASE_TEAM");
        let rise = self.threshold_rise(own, team, born, to_teammates);
        let points = self.from(define(defines.great_person_threshold, "GREAT_PEOPLE_THRESHOLD")).pct(rise);
        self.great_threshold(self.paced(points, |scales| scales.great_people, "iGreatPeoplePercent"))
    }

    pub fn great_general_threshold(&self, born: i32, to_teammates: impl Iterator<Item = i32>) -> i32 {
        let defines = &self.rules.defines;
        let own = define(defines.great_general_increase, "GREAT_GENERALS_THRESHOLD_INCREASE");
        let team = define(defines.great_general_team_increase, "GREAT_GENERALS_THRESHOLD_INCREASE_TEAM");
        let rise = self.threshold_rise(own, team, born, to_teammates);
        let points = self
            .from(define(defines.great_general_threshold, "GREAT_GENERALS_THRESHOLD"))
            .pct(rise)
            .times(self.of_speed(self.speed.scales.great_people, "iGreatPeoplePercent"))
            .over(self.of_speed(self.speed.scales.train, "iTrainPercent"))
            .pct(field("starting era", self.start.scales.great_people, &self.start.name, "iGreatPeoplePercent"));
        self.great_threshold(points)
    }

    fn great_threshold(&self, points: Chain<T>) -> i32 {
        if self.is_advciv() { self.advciv_great_threshold(points) } else { points }.at_least(1).end()
    }

    fn threshold_rise(
        &self,
        own: Term,
        team: Term,
        born: i32,
        to_teammates: impl Iterator<Item = i32>,
    ) -> Term<'static> {
        let from_teammates = team.value().saturating_mul(to_teammates.map(rises).sum());
        self.from(own)
            .plus(team)
            .times(given("rises so far: the n-th birth counts n/10 + 1 times", rises(born)))
            .and(given("teammates' births", from_teammates).when(from_teammates != 0))
            .plus(given("the plain threshold", 100))
            .at_least(0)
            .subtotal("earlier births")
    }

    pub fn golden_age_turns(&self, modifier: i32) -> i32 {
        self.from(define(self.rules.defines.golden_age_length, "GOLDEN_AGE_LENGTH"))
            .pct(self.of_speed(self.speed.golden_age_percent, "iGoldenAgePercent"))
            .pct(given("buildings", modifier).modifier())
            .end()
    }

    pub fn holy_city_score(&self, population: i32, roll: i32, religions: i32, capital: bool) -> i32 {
        let score = self
            .from(given("base", 10))
            .plus(given("population", population))
            .plus(given("roll", roll))
            .over(given("religions present + 1", i64::from(religions) + 1));
        if capital { score.over(given("the capital", 8)) } else { score }.at_least(1).end()
    }

    pub fn occupation_turns(&self, population: i32, captor_culture_percent: i32) -> i32 {
        let defines = &self.rules.defines;
        let threshold = defines.occupation_culture_threshold;
        if captor_culture_percent >= threshold {
            let reached = define(threshold, "OCCUPATION_CULTURE_PERCENT_THRESHOLD");
            return self.from(reached).times(given("the captor's culture reaches this, so none", 0)).end();
        }
        let turns = self
            .from(given("population after the capture", population))
            .pct(define(defines.occupation_population_percent, "OCCUPATION_TURNS_POPULATION_PERCENT"))
            .plus(define(defines.occupation_base_turns, "BASE_OCCUPATION_TURNS"))
            .pct(given("culture that is not the captor's", 100 - i64::from(captor_culture_percent)));
        let cap = i64::from(population) * (1 + 100 * i64::from(defines.occupation_population_percent));
        if self.is_advciv() { turns.at_most(given("the cap by population", cap)) } else { turns }.end()
    }
}

/// The sum of `n/10 + 1` over the first `born` births.
fn rises(born: i32) -> i64 {
    let tens = i64::from(born / 10);
    let born = i64::from(born);
    born + 5 * tens * (tens - 1) + tens * (born % 10 + 1)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_closed_form_of_the_threshold_equals_the_running_sum() {
        let mut sum = 0;
        for born in 1..50 {
            sum += i64::from(born / 10 + 1);
            assert_eq!(super::rises(born), sum);
        }
    }
}

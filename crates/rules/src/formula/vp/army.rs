//! Supply, upkeep, experience, war score, warmongering and the barbarians' camps.

use crate::formula::chain::{Term, define, given};
use crate::formula::{Formulas, Trace};
use crate::ids::Id;
use crate::tables::HandicapField;

/// What unit supply depends on.
#[derive(Clone, Copy, Debug, Default)]
pub struct SupplyFactors {
    pub cities: i32,
    /// A puppet counts half of its people.
    pub population: i32,
    pub from_buildings: i32,
    /// The sum over the cities of their people times their buildings' percent.
    pub building_percents: i32,
    pub tech_percent: i32,
    pub war_weariness: i32,
}

/// One side of a war, in the worth of its people and units.
#[derive(Clone, Copy, Debug)]
pub struct WarSide {
    pub worth: i32,
    pub lost: i32,
}

impl<'r, T: Trace> Formulas<'r, T> {
    pub(super) fn training_speed(&self) -> Term<'r> {
        self.of_speed(self.speed.scales.train, "TrainPercent")
    }

    pub fn supply_limit(&self, factors: &SupplyFactors) -> i32 {
        let start = self.scale.start_era.index() as i64;
        let era = self.era.index() as i64;
        let techs = i64::from(factors.tech_percent);
        let ((for_cities, cities_cut), (for_people, people_cut)) = match self.has_later_model() {
            true => (("100 + the percent of techs known", techs), ("100 + the percent of techs known", techs)),
            false => (
                ("100 + 5/6 of the percent of techs known", techs * 5 / 6),
                ("100 + 7 times the percent of techs known", 7 * techs),
            ),
        };
        let base = self
            .from(self.term(HandicapField::Supply))
            .and(given("2 for each era before the start", 2 * start))
            .minus(given("the player's era", era))
            .at_least(0)
            .subtotal("from the level");
        let from_cities = self
            .from(self.term(HandicapField::SupplyPerCity))
            .times(given("cities", factors.cities))
            .and(given("buildings", factors.from_buildings))
            .times(given("percent", 100))
            .over(given(for_cities, 100 + cities_cut))
            .subtotal("from cities");
        let supply = self
            .from(self.term(HandicapField::SupplyPerPopulation))
            .times(given("population", factors.population))
            .and(given("buildings' percents, times their cities' people", factors.building_percents))
            .times(given("percent", 100))
            .over(given(for_people, 100 + people_cut))
            .over(given("percent", 100))
            .plus(from_cities)
            .plus(base);
        let tired = (factors.war_weariness / 2).clamp(0, 75);
        let supply = supply.pct_if(tired > 0, given("war weariness", -tired).modifier());
        supply.pct(self.term(HandicapField::SupplyBonus).modifier()).at_least(0).end()
    }

    /// `free` is what the player has beyond its level's free units. Under 5.x the game's progress goes by techs.
    pub fn army_upkeep(&self, units: i32, free: i32, turn: i32, tech_percent: i32) -> i32 {
        let defines = &self.rules.defines;
        let paying = self
            .from(given("units", units))
            .minus(self.term(HandicapField::FreeUnits).more("the level's and the other free units", free))
            .at_least(0)
            .end_as("paying units");
        let gone = match self.has_later_model() {
            true => f64::from(tech_percent) / 100.0,
            false => (f64::from(turn) / f64::from(self.untraced().game_length().max(1))).min(10.0),
        };
        let each = (1.0 + f64::from(defines.supply.upkeep_multiplier) * gone) * f64::from(defines.supply.gold_per_unit)
            / 100.0;
        let exponent = 1.0 + gone / f64::from(defines.supply.upkeep_exponent_divisor.max(1));
        let bill = libm::pow((each * f64::from(paying)).max(0.0), exponent).min(1e9) as i64;
        let bill = self.from(given("((1 + 8g) x 0.5 x those) ^ (1 + g/5), with g the share of the game gone", bill));
        self.scaled(bill, HandicapField::UnitUpkeep).at_least(0).end()
    }

    pub fn free_experience(&self) -> i32 {
        self.from(self.term(HandicapField::FreeExperience)).pct(self.training_speed()).at_least(0).end()
    }

    pub fn combat_experience(&self, plain: i32, against_human: bool) -> i32 {
        let more = if against_human { self.handicap(HandicapField::ExperienceAgainstHumans) } else { 0 };
        let modifier = self.term(HandicapField::CombatExperience).more("the level's, with that against humans", more);
        self.from(given("experience", plain)).pct(modifier.modifier()).end()
    }

    /// All the experience that it takes to leave a level.
    pub fn experience_needed(&self, level: i32) -> i32 {
        self.from(define(self.rules.defines.experience.experience_per_level, "EXPERIENCE_PER_LEVEL"))
            .times(given("level x (level + 1) / 2", i64::from(level) * (i64::from(level) + 1) / 2))
            .pct(self.training_speed())
            .at_least(1)
            .end()
    }

    /// `quiet_turns` have passed since either side took a city.
    pub fn war_score(&self, ours: WarSide, theirs: WarSide, quiet_turns: i32) -> i32 {
        let damage = |side: WarSide, what| {
            let all = given("worth now and worth lost", i64::from(side.worth) + i64::from(side.lost));
            self.from(given("worth lost", side.lost)).times(given("percent", 100)).over(all).subtotal(what)
        };
        let our_damage = damage(ours, "our damage");
        let their_damage = damage(theirs, "their damage");
        let score = self.from(their_damage).minus(our_damage).times(given("twice", 2));
        let faded = (quiet_turns / 5).min(score.end().abs()) * score.end().signum();
        score.minus(given("1 toward 0 for each 5 turns since a city fell", faded)).within(100).end()
    }

    /// What a player in `era`, on its own land, gains against this player, whose warmonger score is `score`.
    pub fn resistance(&self, score: i32, era: usize) -> i32 {
        let cap = self.term(HandicapField::ResistanceCap);
        let strength = self.from(given("warmonger score", score)).over(given("points a percent", 25));
        strength.times(given("the resister's era", era as i64)).at_most(cap).at_least(0).end()
    }

    pub fn camp_gold(&self) -> i32 {
        self.from(self.term(HandicapField::CampGold)).pct(self.of_speed(self.speed.gold_percent, "GoldPercent")).end()
    }

    /// For the barbarians: the turns until a camp's next unit.
    pub fn camp_timer(&self, roll: i32, spawned: i32) -> i32 {
        self.from(define(self.rules.defines.camps.spawn_delay, "BARBARIAN_SPAWN_DELAY_FROM_ENCAMPMENT"))
            .plus(given("roll", roll))
            .minus(given("units that it has spawned, up to 3", spawned.min(3)))
            .plus(self.term(HandicapField::CampDelay))
            .pct(self.of_speed(self.speed.barbarian_percent, "BarbPercent"))
            .at_least(0)
            .end()
    }
}

//! Unit support, anarchy and the prices between leaders.

use super::CorruptionFactors;
use crate::formula::chain::given;
use crate::formula::{Formulas, Trace};
use crate::ids::CivicId;

/// The sides of the die that lengthens anarchy.
pub const ANARCHY_ROLL: i32 = 5;

impl<T: Trace> Formulas<'_, T> {
    /// `sizes` counts the player's towns, cities and metropolises.
    pub fn unit_support(&self, id: CivicId, units: i32, sizes: [i32; 3]) -> i32 {
        const TAGS: [&str; 3] = ["free_per_town", "free_per_city", "free_per_metropolis"];
        let government = &self.rules.civics[id].government;
        let cities = sizes.iter().sum::<i32>();
        let Some(free_units) = government.free_units.filter(|_| cities > 0) else {
            return self.from(given("with no city, or under this government, every unit is free", 0)).end();
        };
        let by_size = (0..3).map(|class| {
            let free = self.of_government(id, government.free_units_by_size[class], TAGS[class]);
            free.each(["this for each town", "this for each city", "this for each metropolis"][class], sizes[class])
        });
        let mut free = by_size.fold(self.from(self.of_government(id, free_units, "free_units")), |sum, it| sum.and(it));
        if self.has_ai_role() {
            let per_city = self.of_game_level(self.game.ai.free_support_per_city, "ai_free_support_per_city");
            free = free
                .plus(self.of_game_level(self.game.ai.free_support, "ai_free_support"))
                .plus(per_city.each("this for each city of any size", cities));
        }
        let free = free.subtotal("free units");
        self.from(given("units that need support", units))
            .minus(free)
            .at_least(0)
            .times(self.of_government(id, government.gold_per_unit, "gold_per_unit"))
            .end()
    }

    /// A length of 1 is an instant switch. `roll` is below [`ANARCHY_ROLL`].
    pub fn anarchy_length(&self, empire_factors: &CorruptionFactors, religious: bool, roll: i32) -> i32 {
        if religious {
            return self.from(given("a religious civ", 2)).end();
        }
        let optimal = given("optimal cities", self.optimal_cities(empire_factors));
        let size = self.from(given("3 for each city", 3 * i64::from(empire_factors.cities))).over(optimal);
        let size = size.at_most(given("ceiling", 3)).subtotal("the empire's size");
        let length = self.from(given("any revolution", 2)).plus(given("roll", roll)).plus(size);
        let cap = self.of_game_level(self.game.ai.max_anarchy, "ai_max_anarchy");
        if self.has_ai_role() && cap.value() > 0 { length.at_most(cap) } else { length }.end()
    }

    /// The least that an AI takes from another that cannot pay the price.
    pub fn trade_floor(&self, price: i32) -> i32 {
        let rate = self.of_game_level(self.game.ai.trade_rate, "ai_trade_rate_pct");
        self.from(given("price", price))
            .times(given("percent", 100))
            .plus(given("to round up", rate.value().max(1) - 1))
            .over(rate)
            .end()
    }

    /// The percent that an AI adds to its prices for a human. `aggression` is its civilization's own.
    pub fn markup(&self, aggression: i32) -> i32 {
        let aggression = self.aggression(aggression);
        self.from(given("its aggression + 2", aggression + 2))
            .times(given("the level's place among the levels", self.level_index()))
            .end()
    }
}

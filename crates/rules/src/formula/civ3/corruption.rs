//! The optimal number of cities, and the share of a city's shields and commerce that is lost.

use crate::formula::chain::{Term, given};
use crate::formula::{Formulas, Trace};
use crate::ids::CivicId;
use crate::tables::Corruption;

/// What an empire's corruption depends on.
#[derive(Clone, Copy, Debug)]
pub struct CorruptionFactors {
    pub government: CivicId,
    pub cities: i32,
    pub second_palaces: i32,
    pub commercial: bool,
}

/// A city's place in its empire.
#[derive(Clone, Copy, Debug)]
pub struct CityLocation {
    /// To the nearest palace.
    pub distance: i32,
    /// By distance from the capital, which is 0.
    pub rank: i32,
    pub connected: bool,
    /// 1 for each courthouse or the like, 7 for a second palace and 10 in the capital.
    pub order: i32,
}

/// An exact share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub lost: i64,
    pub out_of: i64,
}

impl Default for Loss {
    fn default() -> Self {
        Self { lost: 0, out_of: 1 }
    }
}

impl Loss {
    /// The part of a yield that is lost, to the nearest whole. Unless all is lost, a city keeps 1.
    #[inline]
    pub fn of(self, amount: i32) -> i32 {
        let nearest = (2 * i128::from(amount) * i128::from(self.lost) / i128::from(self.out_of) + 1) / 2;
        if self.lost >= self.out_of { amount } else { (nearest as i32).min(amount - 1).max(0) }
    }
}

impl<'r, T: Trace> Formulas<'r, T> {
    fn base_cities(&self) -> Term<'r> {
        self.of_world(self.world.optimal_cities, "optimal_cities")
    }

    /// The eighths of the world's number that an AI gets on a hard level.
    fn hidden_eighths(&self) -> i32 {
        match self.level_index() {
            _ if !self.has_ai_role() || !self.rules.defines.ai_optimal_cities_bonus => 0,
            ..3 => 0,
            3 => 1,
            4 => 2,
            _ => 4,
        }
    }

    pub fn optimal_cities(&self, empire_factors: &CorruptionFactors) -> i32 {
        let base = self.base_cities();
        let class = self.rules.civics[empire_factors.government].government.corruption;
        let part = |what, times: i32, over| given(what, base.value()).share(times, over);
        let government = match class {
            Corruption::Minimal | Corruption::Nuisance => part("the government: an eighth", 1, 8),
            Corruption::Problematic => part("the government: a sixteenth", 1, 16),
            Corruption::Communal => part("the government: twice as many again", 2, 1),
            _ => given("the government", 0),
        };
        let palace_share = if class == Corruption::Communal { 1 } else { 8 };
        self.from(base)
            .and(part("second palaces", empire_factors.second_palaces.saturating_mul(3), palace_share))
            .and(part("a commercial civ: a quarter", empire_factors.commercial.into(), 4))
            .and(government)
            .and(part("an AI's bonus, which no file lists", self.hidden_eighths(), 8))
            .pct(self.of_own_level(self.own.own.optimal_cities_percent, "optimal_cities_pct"))
            .at_least(1)
            .end_as("optimal cities")
    }

    pub fn corruption(&self, empire_factors: &CorruptionFactors, city: &CityLocation) -> Loss {
        let class = self.rules.civics[empire_factors.government].government.corruption;
        if let Corruption::Catastrophic | Corruption::Off = class {
            let lost = self.from(given("under this government, all or nothing", class == Corruption::Catastrophic));
            return Loss { lost: lost.end().into(), out_of: 1 };
        }
        let extent = self
            .from(self.of_world(self.world.extent[0], "width"))
            .plus(self.of_world(self.world.extent[1], "height"))
            .over(given("four", 4))
            .at_least(2)
            .subtotal("the greatest distance that counts");
        let distance = self.remoteness(class, city, extent);
        let optimal = self
            .from(given("optimal cities", self.optimal_cities(empire_factors)))
            .and(
                given("a quarter of the world's number for each point of order", self.base_cities().value())
                    .share(city.order, 4),
            )
            .subtotal("cities that it can bear");
        let rank = i64::from(if class == Corruption::Communal { empire_factors.cities / 2 } else { city.rank });
        let crowding = given("its rank, counted twice past that", rank.max(2 * rank - optimal.value()));
        let whole = 200 * extent.value().saturating_mul(optimal.value());
        let lost = self
            .from(distance)
            .times(optimal.each("twice the cities that it can bear", 2))
            .plus(crowding.each("its rank, counted twice past that, times the greatest distance", extent.value()))
            .times(self.of_own_level(self.own.own.corruption_percent, "corruption_pct"))
            .at_most(
                given("the cap: 90%, less 10% for each point of order", whole / 10).share((9 - city.order).max(0), 1),
            )
            .subtotal("parts lost");
        Loss { lost: lost.value(), out_of: self.from(given("parts in the whole", whole)).subtotal("the whole").value() }
    }

    fn remoteness(&self, class: Corruption, city: &CityLocation, extent: Term) -> Term<'static> {
        let distance = given("distance to a palace", city.distance);
        let distance = match class {
            Corruption::Minimal => self.from(distance).pct(given("minimal corruption", 75)),
            Corruption::Rampant => self.from(distance).pct(given("rampant corruption", 150)),
            Corruption::Communal => self.from(extent).over(given("communal corruption", 4)),
            _ => self.from(distance),
        };
        let distance = distance.pct_if(!city.connected, given("not connected to the capital", 125));
        let halvings = 1_i64 << city.order.clamp(0, 30);
        distance
            .at_least(2)
            .at_most(extent)
            .and(given("to round up", halvings - 1))
            .over(given("halved for each point of order", halvings))
            .subtotal("distance that counts")
    }
}

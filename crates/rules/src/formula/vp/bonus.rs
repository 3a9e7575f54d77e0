//! The periodic yield bonus.

use crate::formula::chain::{Term, field, given};
use crate::formula::{Formulas, Trace};
use crate::ids::{EraId, Id};
use crate::tables::{Gain, Gains, HandicapField, Trigger};

/// What a bonus depends on, beyond the level.
#[derive(Clone, Copy, Debug)]
pub struct BonusFactors {
    pub trigger: Trigger,
    /// The mean era of the living majors, rounded down.
    pub world_era: EraId,
    /// The cities that share the food and production: all in 2020, and no puppets in 5.x.
    pub cities: i32,
    /// In place of the speed's own percentage.
    pub speed_percent: Option<i32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Payment {
    /// Food and production for each city, and the rest for the empire.
    pub each: Gains,
    /// The figures that the game's log gives, which are never a city's share.
    pub logged: Gains,
}

/// How many times the amount a trigger pays of a yield under the 2020 model.
fn multiple(trigger: Trigger, gain: Gain) -> i64 {
    match (trigger, gain) {
        (Trigger::Era, _) => 3,
        (Trigger::FoundCity | Trigger::War, _) => 1,
        (Trigger::GoldenAge, gain) => (gain != Gain::GoldenAgePoints).into(),
        (Trigger::FoundCapital | Trigger::Wonder | Trigger::GreatPerson, Gain::Gold | Gain::GoldenAgePoints) => 1,
        (Trigger::Dig | Trigger::TradeLand | Trigger::TradeSea | Trigger::TradeCityState, Gain::Gold) => 1,
        _ => 0,
    }
}

impl<T: Trace> Formulas<'_, T> {
    pub fn periodic_bonus(&self, factors: &BonusFactors) -> Payment {
        let (own_percent, column) = self.speed.bonus_percent;
        let speed = factors.speed_percent.map_or(self.of_speed(own_percent, column), |it| given("speed", it));
        if self.has_later_model() { self.bonus_by_rows(factors, speed) } else { self.bonus_by_formula(factors, speed) }
    }

    fn bonus_by_formula(
        &self,
        &BonusFactors { trigger, world_era, cities, .. }: &BonusFactors,
        speed: Term,
    ) -> Payment {
        if !trigger.is_of_2020() {
            return Payment::default();
        }
        let n = self.from(given("world era", world_era.index() as i64)).at_least(1).subtotal("n").value();
        let amount = self
            .from(self.term(HandicapField::BonusC).each("this x n x n", n * n))
            .plus(self.term(HandicapField::BonusB).each("this x n", n))
            .plus(self.term(HandicapField::BonusA))
            .pct(self.term(HandicapField::BonusBase))
            .pct(speed)
            .at_least(0)
            .subtotal("amount");
        if amount.value() == 0 {
            return Payment::default();
        }
        let share = if multiple(trigger, Gain::Food) > 0 { self.share(amount, cities) } else { 0 };
        let for_empire = match multiple(trigger, Gain::Gold) {
            1 => amount.value(),
            times => self.from(amount).times(given("a new era", times)).subtotal("each of the empire's yields").value(),
        };
        let logged = Gains::from_fn(|gain| if multiple(trigger, gain) > 0 { for_empire } else { 0 });
        Payment { each: Gains::from_fn(|gain| if gain.is_local() { share } else { logged[gain] }), logged }
    }

    fn share(&self, amount: Term, cities: i32) -> i64 {
        self.from(amount).over(given("cities", cities)).at_least(1).subtotal("each city's share").value()
    }

    fn bonus_by_rows(&self, factors: &BonusFactors, speed: Term) -> Payment {
        let mut payment = Payment::default();
        let rows = self.game.roles.iter().flat_map(|roles| &roles.of(self.role).bonus_rows);
        for row in rows.filter(|row| row.trigger == factors.trigger && row.era == factors.world_era) {
            let (level, list, place) = row.source;
            let stated = field(row.gain.name(), row.amount, &self.rules.levels[level].name, list).in_row(place);
            let amount = self.from(stated).pct(speed).at_least(0).subtotal(row.gain.name());
            let is_shared = row.gain.is_local() && amount.value() > 0;
            payment.logged[row.gain] += amount.value();
            payment.each[row.gain] += if is_shared { self.share(amount, factors.cities) } else { amount.value() };
        }
        payment
    }
}

//! How often a leader calls, and what it says first.

use super::chain::{given, of_leader};
use super::{Chance, Formulas, Trace};
use crate::tables::{Attitude, Contact, Leader};

/// Each special greeting that applies is tried in turn, and comes one time in this many.
pub const GREETING_ONE_IN: i32 = 4;

pub fn may_boast(is_stronger: bool, attitude: Attitude) -> bool {
    is_stronger && attitude < Attitude::Pleased
}

impl<T: Trace> Formulas<'_, T> {
    /// The chance in a turn that it raises the subject, and the turns that it then leaves a human alone.
    pub fn contact_chance(&self, leader: &Leader, contact: Contact) -> (Chance, i32) {
        let cited = |what, value: i32, tag| self.from(of_leader(leader, what, value, tag).under(contact.word()));
        let sides = cited("one turn in", leader.trade.contact_rands[contact], "ContactRands").at_least(1).end();
        let delay = cited("turns before it asks again", leader.trade.contact_delays[contact], "ContactDelays").end();
        (Chance::new(1, sides.into()), delay)
    }

    /// `earlier` counts the greetings that apply and are tried before the boast.
    pub fn boast_chance(&self, may_boast: bool, earlier: i32) -> Chance {
        let sides = self.from(given("a greeting that applies comes one time in", GREETING_ONE_IN)).end().into();
        let earlier = self.from(given("greetings that are tried first", earlier)).end();
        (0..earlier).fold(Chance::new(may_boast.into(), sides), |chance, _| chance.and(Chance::new(1, sides).failing()))
    }
}

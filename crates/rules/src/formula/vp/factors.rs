//! The columns of a level that apply to a player's role, as terms of a formula.

use crate::formula::chain::{Chain, Term, field, given};
use crate::formula::{Formulas, Trace};
use crate::ids::Id;
use crate::source::Profile;
use crate::tables::{Cited, HandicapField};

impl<'r, T: Trace> Formulas<'r, T> {
    #[inline]
    pub fn columns(&self, field: HandicapField) -> &'r [Cited] {
        self.game.roles.as_ref().map_or(&[], |roles| roles.of(self.role).columns(field))
    }

    /// The sum of a field's columns, which is 0 where levels have none by role.
    #[inline]
    pub fn handicap(&self, field: HandicapField) -> i32 {
        self.columns(field).iter().map(|cited| cited.value).sum()
    }

    /// Whether levels follow the model of version 5, and not that of 2020.
    pub fn has_later_model(&self) -> bool {
        self.rules.profile == Profile::Vp5
    }

    /// What a cost of 100 comes to under a percentage and its modifier for each era.
    pub fn effective_percent(&self, handicap: HandicapField, per_era: Option<HandicapField>) -> i32 {
        let cost = self.scaled(self.from(given("the plain cost", 100)), handicap);
        per_era.map_or(cost, |per_era| self.by_era(cost, per_era)).end()
    }

    #[inline]
    fn cite(&self, cited: &Cited) -> Term<'r> {
        let what = if cited.row == self.scale.level { "the game's level" } else { "the player's own row" };
        field(what, cited.value, &self.rules.levels[cited.row].name, cited.column)
    }

    /// A field that adds up, as one term.
    #[inline]
    pub(super) fn term(&self, handicap: HandicapField) -> Term<'r> {
        match self.columns(handicap) {
            [] => given("no column of the level applies", 0),
            [only] => self.cite(only),
            [first, rest @ ..] => {
                let sum = rest.iter().fold(self.from(self.cite(first)), |sum, cited| sum.plus(self.cite(cited)));
                sum.subtotal("the level's columns together")
            }
        }
    }

    #[inline]
    pub(super) fn scaled(&self, chain: Chain<T>, handicap: HandicapField) -> Chain<T> {
        self.columns(handicap).iter().fold(chain, |chain, cited| chain.pct(self.cite(cited)))
    }

    #[inline]
    pub(super) fn by_era(&self, chain: Chain<T>, handicap: HandicapField) -> Chain<T> {
        let era = Id::index(self.era) as i64;
        let factor = |cited| self.cite(cited).each("100 + this for each era past the first", era).modifier();
        self.columns(handicap).iter().fold(chain, |chain, cited| chain.pct(factor(cited)))
    }
}

/// `base` to a power given in hundredths, truncated.
pub(super) fn power(base: f64, hundredths: i32) -> i64 {
    libm::pow(base.max(0.0), f64::from(hundredths) / 100.0).min(1e15) as i64
}

/// Rounded down to a multiple of the step.
pub(super) fn stepped<T: Trace>(chain: Chain<T>, step: Term) -> Chain<T> {
    if step.value() > 1 { chain.over(step).times(step) } else { chain }
}

//! The arithmetic of Vox Populi.

mod army;
mod bonus;
mod cost;
mod needs;

pub use army::{Muster, WarSide};
pub use bonus::{Occasion, Payment};
pub use needs::{Need, NeedModifiers, approval};

use super::chain::{Chain, Term, field, given};
use super::{Formulas, Silent, Trace};
use crate::source::Profile;
use crate::vp::{Cited, Defines, Handicap, HandicapField, Vp};

/// A player's terms, with what its level gives it.
#[derive(Clone, Copy)]
pub struct VpFormulas<'r, T = Silent> {
    pub formulas: Formulas<'r, T>,
    pub vp: &'r Vp,
    pub defines: &'r Defines,
    pub handicap: &'r Handicap,
}

impl<'r, T: Trace> Formulas<'r, T> {
    /// `None` under any other game's rules.
    #[inline]
    pub fn vp(&self) -> Option<VpFormulas<'r, T>> {
        let vp = self.rules.vp.as_deref()?;
        Some(VpFormulas {
            formulas: *self,
            vp,
            defines: &vp.defines,
            handicap: vp.levels[self.scale.level].of(self.role),
        })
    }
}

impl<'r, T: Trace> VpFormulas<'r, T> {
    #[inline]
    pub fn handicap(&self, handicap: HandicapField) -> i32 {
        self.handicap.get(handicap)
    }

    pub fn is_later(&self) -> bool {
        self.formulas.rules.profile == Profile::Vp5
    }

    pub fn speed(&self) -> &'r crate::vp::Speed {
        &self.vp.speeds[self.formulas.scale.speed]
    }

    pub fn world(&self) -> &'r crate::vp::World {
        &self.vp.worlds[self.formulas.scale.world]
    }

    /// What a cost of 100 comes to under a percentage and its modifier for each era.
    pub fn effective_percent(&self, handicap: HandicapField, per_era: Option<HandicapField>) -> i32 {
        let cost = self.scaled(self.from(given("the plain cost", 100)), handicap);
        per_era.map_or(cost, |per_era| self.by_era(cost, per_era)).end()
    }

    #[inline]
    fn from(&self, term: Term) -> Chain<T> {
        self.formulas.from(term)
    }

    #[inline]
    fn cite(&self, cited: &Cited) -> Term<'r> {
        let what = if cited.row == self.formulas.scale.level { "the game's level" } else { "the player's own row" };
        field(what, cited.value, &self.formulas.rules.levels[cited.row].name, cited.column)
    }

    /// A dial that adds up, as one term.
    #[inline]
    fn term(&self, handicap: HandicapField) -> Term<'r> {
        match self.handicap.columns(handicap) {
            [] => given("no column of the level applies", 0),
            [only] => self.cite(only),
            [first, rest @ ..] => {
                let sum = rest.iter().fold(self.from(self.cite(first)), |sum, cited| sum.plus(self.cite(cited)));
                sum.subtotal("the level's columns together")
            }
        }
    }

    #[inline]
    fn scaled(&self, chain: Chain<T>, handicap: HandicapField) -> Chain<T> {
        self.handicap.columns(handicap).iter().fold(chain, |chain, cited| chain.pct(self.cite(cited)))
    }

    #[inline]
    fn by_era(&self, chain: Chain<T>, handicap: HandicapField) -> Chain<T> {
        let era = crate::Id::index(self.formulas.era) as i64;
        let factor = |cited| self.cite(cited).each("100 + this for each era past the first", era).modifier();
        self.handicap.columns(handicap).iter().fold(chain, |chain, cited| chain.pct(factor(cited)))
    }
}

/// `base` to a power given in hundredths, truncated.
fn power(base: f64, hundredths: i32) -> i64 {
    libm::pow(base.max(0.0), f64::from(hundredths) / 100.0).min(1e15) as i64
}

/// Rounded down to a multiple of the step.
fn stepped<T: Trace>(chain: Chain<T>, step: Term) -> Chain<T> {
    if step.value() > 1 { chain.over(step).times(step) } else { chain }
}

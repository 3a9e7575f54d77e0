//! The arithmetic of Vox Populi.

mod army;
mod bonus;
mod cost;
mod needs;

pub use army::{Muster, WarSide};
pub use bonus::{Occasion, Payment};
pub use needs::{Need, NeedModifiers, approval};

use super::chain::{Chain, Term, field, given};
use super::{Silent, Terms, Trace};
use crate::source::Profile;
use crate::vp::{Cited, Defines, Dial, Handicap, Vp};

/// A player's terms, with what its level gives it.
#[derive(Clone, Copy)]
pub struct VpTerms<'r, T = Silent> {
    pub terms: Terms<'r, T>,
    pub vp: &'r Vp,
    pub defines: &'r Defines,
    pub handicap: &'r Handicap,
}

impl<'r, T: Trace> Terms<'r, T> {
    /// `None` under any other game's rules.
    #[inline]
    pub fn vp(&self) -> Option<VpTerms<'r, T>> {
        let vp = self.rules.vp.as_deref()?;
        Some(VpTerms { terms: *self, vp, defines: &vp.defines, handicap: vp.levels[self.scale.level].of(self.role) })
    }
}

impl<'r, T: Trace> VpTerms<'r, T> {
    #[inline]
    pub fn dial(&self, dial: Dial) -> i32 {
        self.handicap.get(dial)
    }

    pub fn is_later(&self) -> bool {
        self.terms.rules.profile == Profile::Vp5
    }

    pub fn speed(&self) -> &'r crate::vp::Speed {
        &self.vp.speeds[self.terms.scale.speed]
    }

    pub fn world(&self) -> &'r crate::vp::World {
        &self.vp.worlds[self.terms.scale.world]
    }

    /// What a cost of 100 comes to under a percentage and its modifier for each era.
    pub fn effective_percent(&self, dial: Dial, per_era: Option<Dial>) -> i32 {
        let cost = self.scaled(self.from(given("the plain cost", 100)), dial);
        per_era.map_or(cost, |per_era| self.by_era(cost, per_era)).end()
    }

    #[inline]
    fn from(&self, term: Term) -> Chain<T> {
        self.terms.from(term)
    }

    #[inline]
    fn cite(&self, cited: &Cited) -> Term<'r> {
        let what = if cited.row == self.terms.scale.level { "the game's level" } else { "the player's own row" };
        field(what, cited.value, &self.terms.rules.levels[cited.row].name, cited.column)
    }

    /// A dial that adds up, as one term.
    #[inline]
    fn term(&self, dial: Dial) -> Term<'r> {
        match self.handicap.columns(dial) {
            [] => given("no column of the level applies", 0),
            [only] => self.cite(only),
            [first, rest @ ..] => {
                let sum = rest.iter().fold(self.from(self.cite(first)), |sum, cited| sum.plus(self.cite(cited)));
                sum.subtotal("the level's columns together")
            }
        }
    }

    #[inline]
    fn scaled(&self, chain: Chain<T>, dial: Dial) -> Chain<T> {
        self.handicap.columns(dial).iter().fold(chain, |chain, cited| chain.pct(self.cite(cited)))
    }

    #[inline]
    fn by_era(&self, chain: Chain<T>, dial: Dial) -> Chain<T> {
        let era = crate::Id::index(self.terms.era) as i64;
        let factor = |cited| self.cite(cited).each("100 + this for each era past the first", era).modifier();
        self.handicap.columns(dial).iter().fold(chain, |chain, cited| chain.pct(factor(cited)))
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

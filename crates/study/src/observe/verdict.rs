//! What real games come to, in words.

use super::figures::Observed;
use crate::text::words::{capitalised, counted};

impl Observed {
    pub fn headline(&self) -> String {
        self.advice.as_ref().map_or_else(|| capitalised(&counted(self.games, "real game")), |it| it.headline().into())
    }

    /// The sentences under the headline.
    pub fn lead(&self) -> String {
        match &self.advice {
            Some(advice) => advice.verdict(),
            None if self.games == 1 => Self::ONE_GAME.into(),
            None => format!("The median turn on which {} entered each era.", self.who.describe()),
        }
    }
}

//! Civilization III's own systems, which a ruleset chooses by having their tables. Its cities are in `city::civ3`.

mod camps;
mod combat;
mod government;
mod prices;
mod research;
mod start;
mod tiles;

pub use government::Prospects;

use crate::prelude::*;

impl<'r> Game<'r> {
    #[inline]
    pub(crate) fn civ3(&self) -> Option<&'r Civ3> {
        self.rules.civ3.as_deref()
    }

    pub(crate) fn has_trait(&self, player: PlayerId, wanted: RaceTrait) -> bool {
        self.civ3().is_some_and(|civ3| civ3.races[self.players[player].civ].is(wanted))
    }
}

//! A game and all that its minds remember, as a save holds them.

use super::Autoplay;
use crate::catalog::Catalog;
use crate::prelude::*;
use regent_rules::saved::Census;

#[derive(Serialize, Deserialize)]
pub struct SavedTable<G = SavedGame, M = Table<PlayerId, Option<Mind>>> {
    game: G,
    minds: M,
}

impl Autoplay<'_> {
    pub fn saving(&self) -> SavedTable<SavedGame, &Table<PlayerId, Option<Mind>>> {
        let Self { game, minds, router: _ } = self;
        SavedTable { game: game.save(), minds }
    }
}

impl SavedTable {
    pub fn resume<'r>(self, rules: &'r Ruleset, settings: Settings, census: &Census) -> Result<Autoplay<'r>, String> {
        let game = self.game.resume(rules, settings, census)?;
        let mut minds = self.minds;
        for player in minds.ids() {
            if let Some(mind) = &mut minds[player] {
                mind.catalog = Catalog::new(game.view(player));
            }
        }
        Ok(Autoplay { game, minds, router: Default::default() })
    }
}

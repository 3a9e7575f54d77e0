//! The city sites that a player has in mind.

use crate::weights::Weights;
use regent_game::{TileId, View};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    pub tile: TileId,
    pub worth: i32,
}

#[derive(Clone, Default)]
pub(crate) struct Sites {
    /// Best first, and far enough apart that all could be settled.
    pub best: Vec<Site>,
    /// Places that could not be reached, each with the turn on which to try again.
    pub out_of_reach: Vec<(TileId, i32)>,
    pub reviewed_with_cities: usize,
}

impl Sites {
    pub fn give_up(&mut self, weights: &Weights, view: View, tile: TileId) {
        self.out_of_reach.push((tile, view.turn() + weights.sites.retry_turns));
        self.best.retain(|site| view.grid().distance(site.tile, tile) > weights.sites.spacing);
    }
}

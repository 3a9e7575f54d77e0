//! The systems of Vox Populi. A ruleset with its tables plays these in place of mood, sliders, civics and the like.
//!
//! City-states have seats after the majors'. Like the barbarians they are not among the living civilizations, so
//! they hold no talks and win nothing.

mod bonus;
mod camps;
mod city_states;
mod command;
mod digs;
mod economy;
mod great_people;
mod needs;
mod policies;
mod routes;
mod setup;
mod sight;
mod supply;
mod war;

pub use bonus::Award;
pub use needs::Approval;
pub use routes::{RouteKind, TradeRoute};
pub use supply::Supply;
pub(crate) use {camps::Camp, digs::Site};

pub(crate) use sight::far_tiles;

use crate::prelude::*;

/// What one player keeps about another.
#[derive(Clone, Copy, Debug, Default, Hash, Serialize, Deserialize)]
pub struct Stance {
    /// With a city-state, in hundredths.
    influence: i32,
    /// The other's warmonger score.
    warmonger: i32,
    /// The worth that it has lost to the other in the present war, and when that began or a city last fell in it.
    lost: i32,
    last_blow: i32,
}

impl<'r> Game<'r> {
    /// The mean era of the living majors, rounded down.
    pub fn world_era(&self) -> EraId {
        let eras: usize = self.living.iter().map(|player| self.players[player].era.index()).sum();
        EraId::new(eras / self.living.len().max(1))
    }

    /// The player's cities that are no puppets.
    pub(crate) fn ruled_cities(&self, player: PlayerId) -> impl Iterator<Item = &City> + Clone {
        self.cities_of(player).filter(|city| !city.is_puppet)
    }

    pub(crate) fn tech_percent(&self, player: PlayerId) -> i32 {
        (100 * self.players[player].techs.len() as i32 / self.rules.tech_count().max(1)).min(100)
    }
}

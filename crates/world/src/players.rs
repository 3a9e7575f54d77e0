//! The players together, and how they stand to one another.

use crate::ids::{PlayerId, PlayerSet};
use crate::player::Player;
use crate::relation::Relation;
use regent_rules::formula::Role;
use regent_rules::{Id, Table};
use std::ops::{Deref, DerefMut};

/// The starting players, then seats for colonies or city-states, and last the barbarians.
#[derive(Clone, Debug)]
pub struct Players(pub Table<PlayerId, Player>);

impl Deref for Players {
    type Target = Table<PlayerId, Player>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Players {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl Players {
    /// Every civilization that has been in the game, in seat order.
    pub fn seats(&self) -> impl Iterator<Item = &Player> + Clone {
        self.values().filter(|player| player.born.is_some() && matches!(player.role, Role::Human | Role::Ai))
    }

    #[inline]
    pub fn relation(&self, player: PlayerId, other: PlayerId) -> &Relation {
        &self[player].relations[other]
    }

    #[inline]
    pub fn team(&self, player: PlayerId) -> PlayerSet {
        self[player].teammates.with(player)
    }

    /// The player, or its master.
    #[inline]
    pub fn sovereign(&self, player: PlayerId) -> PlayerId {
        self[player].vassalage.map_or(player, |vassalage| vassalage.master)
    }

    #[inline]
    pub fn barbarians(&self) -> PlayerId {
        PlayerId::new(self.len() - 1)
    }

    #[inline]
    pub fn at_war(&self, one: PlayerId, other: PlayerId) -> bool {
        self[one].enemies.contains(other)
    }
}

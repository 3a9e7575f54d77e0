//! The war that a player plans or fights: its preparation, fronts and voyage.

use crate::weights::Weights;
use regent_game::{AreaId, PlayerId, PlayerSet, TileId, View};
use regent_rules::{WarKind, lookup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Target {
    pub tile: TileId,
    pub owner: PlayerId,
    /// The strength that an army needs to march on the city.
    pub need: i64,
    /// The strength of our soldiers around the city.
    pub besiegers: i64,
}

/// The field army's orders on one landmass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Front {
    pub area: AreaId,
    pub rally: Option<TileId>,
    pub target: Option<Target>,
    /// With no enemy city known, a tile of the enemy's land from which to look for one.
    pub lookout: Option<TileId>,
}

impl WarState {
    pub fn give_up(&mut self, weights: &Weights, view: View, city: TileId) {
        self.out_of_reach.push((city, view.turn() + weights.war.retry_turns));
        self.fronts.iter_mut().for_each(|front| front.target = front.target.filter(|target| target.tile != city));
    }

    pub fn drop_lookout(&mut self, tile: TileId) {
        self.fronts.iter_mut().for_each(|front| _ = front.lookout.take_if(|it| *it == tile));
    }

    pub fn can_reach(&self, city: TileId) -> bool {
        lookup(&self.out_of_reach, city).is_none()
    }
}

/// The preparation for the war that the player's intent names.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Preparation {
    pub victim: PlayerId,
    pub kind: WarKind,
    pub since: i32,
    /// The turn from which war may be declared.
    pub ready_since: Option<i32>,
}

/// The military situation on the home landmass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Posture {
    #[default]
    Peace,
    Massing,
    Attack,
    Defence,
    /// Every foe is overseas.
    Invasion,
}

/// A voyage with passengers, from its gathering to its landing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Voyage {
    pub port: TileId,
    /// A site, or an enemy's city, on the far coast.
    pub shore: TileId,
    /// For an invasion, whose city it is and the strength that it takes.
    pub foe: Option<(PlayerId, i64)>,
    pub has_sailed: bool,
    /// It is called off if it has not sailed by this turn.
    pub expires: i32,
}

impl Voyage {
    pub fn is_invading(self) -> bool {
        self.has_sailed && self.foe.is_some()
    }
}

#[derive(Clone, Default)]
pub(crate) struct WarState {
    pub plan: Option<Preparation>,
    pub posture: Posture,
    pub fronts: Vec<Front>,
    /// Each enemy city's defence, as last seen.
    pub seen_defenses: Vec<(TileId, i64)>,
    /// Cities that could not be reached, each with the turn on which to try again.
    pub out_of_reach: Vec<(TileId, i32)>,
    /// The turns for which no army has stood before a foe's city, or been at sea toward one.
    pub idle_turns: i32,
    pub voyage: Option<Voyage>,
}

impl WarState {
    pub fn is_foe(&self, view: View, player: PlayerId) -> bool {
        self.foes(view).contains(player)
    }

    /// Its enemies, the barbarians among them, and whoever it plans to attack.
    pub fn foes(&self, view: View) -> PlayerSet {
        self.plan.map_or(view.me().enemies, |plan| view.me().enemies.with(plan.victim))
    }

    /// It has a war, or plans one.
    pub fn is_arming(&self) -> bool {
        self.posture != Posture::Peace
    }

    pub fn is_land_war(&self) -> bool {
        matches!(self.posture, Posture::Massing | Posture::Attack | Posture::Defence)
    }
}

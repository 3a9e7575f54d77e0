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
mod turn;
mod view;
mod war;

pub use bonus::Award;
pub use command::VpCommand;
pub use needs::Mood;
pub use routes::{RouteKind, TradeRoute};
pub use supply::Supply;
pub use view::VpView;

pub(crate) use sight::far_tiles;

use crate::prelude::*;
use regent_rules::formula::vp::VpFormulas;
use regent_rules::vp::{Gains, Vp};
use std::hash::{Hash, Hasher};

/// What the world holds. Under other rules it stays empty.
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub(crate) struct VpWorld {
    /// Their seats, whether they still stand or not.
    pub city_states: PlayerSet,
    /// The turns before barbarians may cross a border.
    pub release_turn: i32,
    /// For each need, in hundredths for each citizen.
    medians: [i32; 4],
    camps: Vec<camps::Camp>,
    /// Where camps were cleared, and when.
    cleared: Vec<(TileId, i32)>,
    digs: Vec<digs::Site>,
    /// Each pillaged tile with what was left on it, until that changes.
    pillaged: Vec<(TileId, Option<ImprovementId>)>,
    /// Events whose bonus is still to be paid.
    pending: Vec<(PlayerId, Trigger)>,
    awards: Vec<Award>,
}

#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct VpPlayer {
    /// Toward the next policy.
    pub culture: i32,
    pub policies: Vec<PolicyId>,
    pub golden_age_points: i32,
    /// Those that points have started.
    pub golden_ages: i32,
    /// The sum over its cities.
    pub mood: Mood,
    pub supply: Supply,
    pub routes: Vec<TradeRoute>,
    /// The great people that it has had of each kind.
    great_people: Vec<(UnitClassId, i32)>,
    route_tiles: i32,
    near_victories: i32,
    #[serde(default, skip_serializing_if = "Table::is_empty")]
    toward: Table<PlayerId, Stance>,
    /// What its capital gets from city-states each turn.
    tribute: Gains,
    /// What its cities have made in each of its eras, the periodic bonus aside.
    #[serde(default, skip_serializing_if = "Table::is_empty")]
    pub earned: Table<EraId, Gains>,
}

/// What one player keeps about another.
#[derive(Clone, Copy, Debug, Default, Hash, Serialize, Deserialize)]
struct Stance {
    /// With a city-state, in hundredths.
    influence: i32,
    /// The other's warmonger score.
    warmonger: i32,
    /// The worth that it has lost to the other in the present war, and when that began or a city last fell in it.
    lost: i32,
    last_blow: i32,
}

#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub struct VpCity {
    founder: Option<PlayerId>,
    was_first_capital: bool,
    pub is_puppet: bool,
    pub mood: Mood,
    /// For each need, its yield in hundredths for each citizen, and the citizens whom the need makes unhappy.
    supplied: [i32; 4],
    pub needy: [i32; 4],
    /// In hundredths, toward each kind.
    great_people: Vec<(UnitClassId, i32)>,
    /// The landmarks and artifacts that it has from digs.
    finds: i32,
}

impl VpCity {
    /// A city is a puppet to anyone but its founder.
    pub(crate) fn pass_to(&mut self, owner: PlayerId) {
        self.is_puppet = self.founder.is_some_and(|founder| founder != owner);
        self.great_people.clear();
    }
}

impl<'r> Game<'r> {
    #[inline]
    pub(crate) fn is_vp(&self) -> bool {
        self.rules.vp.is_some()
    }

    #[inline]
    fn vp_rules(&self) -> &'r Vp {
        self.rules.vp.as_deref().expect("only a game of Vox Populi runs its systems")
    }

    #[inline]
    pub(crate) fn vp_formulas(&self, player: PlayerId) -> VpFormulas<'r> {
        self.formulas(player).vp().expect("only a game of Vox Populi runs its systems")
    }

    /// The mean era of the living majors, rounded down.
    pub fn world_era(&self) -> EraId {
        let eras: usize = self.living.iter().map(|player| self.players[player].era.index()).sum();
        EraId::new(eras / self.living.len().max(1))
    }

    /// The player's cities that are no puppets.
    fn ruled_cities(&self, player: PlayerId) -> impl Iterator<Item = &City> + Clone {
        self.cities_of(player).filter(|city| !city.vp.is_puppet)
    }

    fn tech_percent(&self, player: PlayerId) -> i32 {
        (100 * self.players[player].techs.len() as i32 / self.vp_rules().tech_count.max(1)).min(100)
    }

    pub(crate) fn hash_vp(&self, state: &mut impl Hasher) {
        if self.is_vp() {
            self.vp.hash(state);
            self.players.values().for_each(|player| player.vp.hash(state));
            self.cities.values().for_each(|city| city.vp.hash(state));
        }
    }
}

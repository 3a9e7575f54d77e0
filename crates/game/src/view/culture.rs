//! What a player may know of purchases, beliefs, great works, tourism and the Congress. Without the system there is nothing.

use super::View;
use crate::refusal::Refusal;
use crate::systems::beliefs::{choosing, prophets};
use crate::systems::congress::{sessions, votes};
use crate::systems::great_people::windfalls;
use crate::systems::production::purchases;
use crate::systems::terrain::by_effects::Seen;
use crate::systems::{influence, tile_borders};
use crate::tourism;
use regent_rules::{BeliefId, ReligionId, TileKind, TileState, Yields};
use regent_world::{City, Congress, Order, PlayerId, TileId, Unit};

impl<'a> View<'a, '_> {
    pub fn gold_price(self, city: &City, order: Order) -> Result<i32, Refusal> {
        purchases::gold_price(self.world, city, order)
    }

    pub fn faith_price(self, city: &City, order: Order) -> Result<i32, Refusal> {
        purchases::faith_price(self.world, city, order)
    }

    /// Each with its price.
    pub fn tiles_for_sale(self, city: &'a City) -> impl Iterator<Item = (TileId, i32)> {
        tile_borders::for_sale(self.world, city)
            .map(move |tile| (tile, tile_borders::tile_price(self.world, city, tile)))
    }

    /// As the player remembers it.
    #[inline]
    pub fn tile_is(self, tile: TileId, kind: TileKind, state: TileState) -> bool {
        self.revealed().contains(tile) && Seen::new(self.world, self.me.id, tile, self.surface(tile)).is(kind, state)
    }

    /// Those of the kind that is due.
    pub fn open_beliefs(self) -> impl Iterator<Item = BeliefId> {
        self.me
            .piety
            .due
            .first()
            .into_iter()
            .flat_map(move |&kind| choosing::open_beliefs(self.world, self.me.id, kind))
    }

    pub fn beliefs_of(self, religion: ReligionId) -> &'a [BeliefId] {
        &self.world.religions[religion].beliefs
    }

    /// Whether a prophet could found a religion, or enhance the player's.
    pub fn needs_prophet(self) -> bool {
        prophets::can_found(self.world, self.me.id) || prophets::can_enhance(self.world, self.me.id)
    }

    pub fn windfall(self, unit: &Unit) -> Option<Yields> {
        windfalls::windfall(self.world, unit).map(|(_, yields)| yields)
    }

    pub fn mission_influence(self, unit: &Unit) -> i32 {
        influence::mission_influence(self.world, unit)
    }

    pub fn has_embassy(self, city_state: PlayerId) -> bool {
        influence::has_embassy(self.world, city_state)
    }

    /// In percent of all the culture that the other has made. Every player may read the table.
    pub fn cultural_influence(self, of: PlayerId, over: PlayerId) -> i32 {
        tourism::influence_over(self.world, of, over)
    }

    pub fn congress(self) -> Option<&'a Congress> {
        self.world.congress.as_ref()
    }

    pub fn congress_votes(self, member: PlayerId) -> i32 {
        votes::votes(self.world, member)
    }

    pub fn votes_left(self) -> i32 {
        sessions::votes_left(self.world, self.me.id)
    }

    pub fn votes_to_win(self) -> i32 {
        votes::votes_to_win(self.world)
    }

    /// Of a player that has been met.
    pub fn ideology_of(self, other: PlayerId) -> Option<regent_rules::PolicyBranchId> {
        self.world.players[other].ideology(self.rules()).filter(|_| self.me.met.with(self.me.id).contains(other))
    }
}

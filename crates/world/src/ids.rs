//! Ids of the things in a game.

use regent_rules::{Id, id_type};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerSet(u64);

impl PlayerSet {
    /// The barbarians take one place.
    pub const CAPACITY: usize = 64;
    pub const EVERYONE: Self = Self(u64::MAX);

    #[inline]
    pub fn of(player: PlayerId) -> Self {
        Self::default().with(player)
    }

    pub fn pairs_with(self, others: Self) -> impl Iterator<Item = (PlayerId, PlayerId)> {
        self.iter().flat_map(move |one| others.iter().map(move |other| (one, other)))
    }

    #[inline]
    pub fn contains(self, player: PlayerId) -> bool {
        (self.0 >> player.index()) & 1 == 1
    }

    #[inline]
    pub fn holds(self, player: Option<PlayerId>) -> bool {
        self.meets(player.map_or(Self::default(), Self::of))
    }

    #[inline]
    pub fn set(&mut self, player: PlayerId, present: bool) {
        self.0 = (self.0 & !(1 << player.index())) | (u64::from(present) << player.index());
    }

    #[inline]
    pub fn with(mut self, player: PlayerId) -> Self {
        self.set(player, true);
        self
    }

    #[inline]
    pub fn joined(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn without(mut self, player: PlayerId) -> Self {
        self.set(player, false);
        self
    }

    #[inline]
    pub fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub fn shared(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = PlayerId> + Clone {
        bits(self.0).map(PlayerId::new)
    }
}

impl FromIterator<PlayerId> for PlayerSet {
    #[inline]
    fn from_iter<S: IntoIterator<Item = PlayerId>>(players: S) -> Self {
        players.into_iter().fold(Self::default(), Self::with)
    }
}

id_type!(TileId(u16));

id_type!(
    /// A landmass or a body of water.
    AreaId(u16)
);

id_type!(PlayerId(u8));

id_type!(
    /// A city keeps its id through a change of owner, and no other city takes it.
    CityId(u32)
);

id_type!(
    /// A slot, which a later unit takes when this one is gone. [`crate::Unit::serial`] tells them apart.
    UnitId(u32)
);

impl TileId {
    /// A later id, with wrapping, or none if the mask is 0. It has no branch, so many are worked out at once.
    #[inline(always)]
    pub fn shifted(self, by: u16, mask: u16) -> Option<Self> {
        std::num::NonZero::new(self.0.get().wrapping_add(by) & mask).map(Self)
    }
}

/// The positions of the set bits, lowest first.
#[inline]
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let position = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        position
    })
}

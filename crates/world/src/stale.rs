//! What has to be worked out again for a city.

use regent_rules::Stored;
use std::ops::{BitOr, BitOrAssign};

/// A bit for each of the city's tiles, in the order of [`crate::Grid::near`], and one for each other part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stale(u64);

impl Stale {
    pub const NOTHING: Self = Self(0);
    /// Only the turn's figures, which any other part takes in too.
    pub const OUTPUT: Self = Self(1 << 63);
    /// The sum of its effects, and all that is derived from it but the tiles' yields.
    pub const EFFECTS: Self = Self(1 << 62);
    /// Only its maintenance, which follows its size and its empire's.
    pub const MAINTENANCE: Self = Self(1 << 61);
    pub const LAND: Self = Self(Self::MAINTENANCE.0 - 1);
    pub const ALL: Self = Self(u64::MAX);

    pub fn tile(place: usize) -> Self {
        Self(1 << place)
    }

    #[inline]
    pub fn when(self, holds: bool) -> Self {
        if holds { self } else { Self::NOTHING }
    }

    #[inline]
    pub fn is_any(self) -> bool {
        self != Self::NOTHING
    }

    #[inline]
    pub fn meets(self, parts: Self) -> bool {
        self.0 & parts.0 != 0
    }

    #[inline]
    pub fn tiles(self) -> u64 {
        self.0 & Self::LAND.0
    }
}

impl BitOr for Stale {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Stale {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// A save says only whether anything is.
impl Stored<Stale> for bool {
    fn store(live: &Stale) -> Self {
        live.is_any()
    }

    fn restore(self) -> Stale {
        Stale::ALL.when(self)
    }
}

//! The ways in which a tile can carry trade, a bit for each.

pub const ROAD: u8 = 1;

pub const RIVER: u8 = 2;

pub const SEA: u8 = 4;

/// A city, which joins the sea to the land.
pub const PORT: u8 = 8;

/// Whether trade passes between two neighbours.
#[inline]
pub fn joined(one: u8, other: u8) -> bool {
    let lands = |sea: u8, shore: u8| sea & SEA != 0 && shore & (PORT | RIVER) != 0;
    one & other & (ROAD | RIVER | SEA) != 0 || lands(one, other) || lands(other, one)
}

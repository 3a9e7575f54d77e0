//! What tiles, cities and empires make, as one vector. Its arithmetic saturates, since a mod chooses the amounts.

use crate::saved::ByName;
use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Yield {
    Food,
    Production,
    Commerce,
    Gold,
    Research,
    Culture,
    Espionage,
    Luxury,
    Faith,
    Tourism,
    /// Points toward a golden age.
    GoldenAge,
    /// Culture that only grows its city's borders.
    Borders,
}

const KINDS: usize = Yield::Borders as usize + 1;

impl Yield {
    pub const OF_TILES: [Self; 3] = [Self::Food, Self::Production, Self::Commerce];
    /// What the sliders can turn commerce into.
    pub const OF_COMMERCE: [Self; 5] = [Self::Gold, Self::Research, Self::Culture, Self::Espionage, Self::Luxury];

    /// What neither passes through the sliders nor is one of Civ4's three.
    pub const FURTHER: [Self; 4] = [Self::Faith, Self::Tourism, Self::GoldenAge, Self::Borders];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::OF_TILES.into_iter().chain(Self::OF_COMMERCE).chain(Self::FURTHER)
    }

    #[inline]
    pub fn is_of_tiles(self) -> bool {
        self as usize <= Self::Commerce as usize
    }
}

/// An amount of each yield.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Yields(#[serde(with = "ByName::<Yield>")] [i32; KINDS]);

impl Yields {
    #[inline]
    pub const fn of_tile([food, production, commerce]: [i32; 3]) -> Self {
        Self([food, production, commerce, 0, 0, 0, 0, 0, 0, 0, 0, 0])
    }

    #[inline]
    pub const fn of_commerce([gold, research, culture, espionage]: [i32; 4]) -> Self {
        Self([0, 0, 0, gold, research, culture, espionage, 0, 0, 0, 0, 0])
    }

    /// The amounts of these kinds. The rest are 0.
    #[inline(always)]
    pub fn from_fn<const N: usize>(kinds: [Yield; N], mut amount: impl FnMut(Yield) -> i32) -> Self {
        let mut yields = Self::default();
        for kind in kinds {
            yields[kind] = amount(kind);
        }
        yields
    }

    #[inline]
    pub const fn with(mut self, kind: Yield, amount: i32) -> Self {
        self.0[kind as usize] = amount;
        self
    }

    #[inline]
    pub fn map(self, change: impl FnMut(i32) -> i32) -> Self {
        Self(self.0.map(change))
    }

    #[inline]
    pub fn zip(self, other: Self, combine: impl Fn(i32, i32) -> i32) -> Self {
        Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }

    /// Adds only what a tile can yield, which is quicker.
    #[inline(always)]
    pub fn add_tile(&mut self, other: Self) {
        for kind in Yield::OF_TILES {
            self[kind] = self[kind].saturating_add(other[kind]);
        }
    }

    pub fn iter(self) -> impl Iterator<Item = (Yield, i32)> {
        Yield::all().zip(self.0)
    }

    #[inline]
    pub fn sum(self) -> i32 {
        self.0.into_iter().fold(0, i32::saturating_add)
    }

    /// The sum of the amounts, each times its weight.
    #[inline]
    pub fn dot(self, weights: Self) -> i32 {
        /// Leaves room to add those of a city's tiles.
        const MOST: i64 = 50_000_000;
        let product = |index: usize| i64::from(self.0[index]) * i64::from(weights.0[index]);
        let of_tile: i64 = (0..Yield::OF_TILES.len()).map(product).sum();
        // Most are a tile's, and a test for the other kinds is far cheaper than their products.
        let others = Yield::OF_TILES.len()..KINDS;
        let has_others = others.clone().fold(0, |bits, index| bits | self.0[index]) != 0;
        (of_tile + if has_others { others.map(product).sum() } else { 0 }).clamp(-MOST, MOST) as i32
    }
}

impl Index<Yield> for Yields {
    type Output = i32;

    #[inline]
    fn index(&self, kind: Yield) -> &i32 {
        &self.0[kind as usize]
    }
}

impl IndexMut<Yield> for Yields {
    #[inline]
    fn index_mut(&mut self, kind: Yield) -> &mut i32 {
        &mut self.0[kind as usize]
    }
}

impl Add for Yields {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].saturating_add(other.0[index])))
    }
}

impl Sub for Yields {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].saturating_sub(other.0[index])))
    }
}

impl AddAssign for Yields {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<i32> for Yields {
    type Output = Self;

    #[inline]
    fn mul(self, times: i32) -> Self {
        self.map(|amount| amount.saturating_mul(times))
    }
}

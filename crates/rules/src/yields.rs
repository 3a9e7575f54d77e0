//! What tiles produce, and what commerce is split into. Their arithmetic saturates, since a mod chooses the amounts.

use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Sub};

macro_rules! amounts {
    ($(#[$doc:meta])* $list:ident of $kind:ident: $len:literal [$($variant:ident),*]) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $kind {
            $($variant),*
        }

        impl $kind {
            pub const ALL: [Self; $len] = [$(Self::$variant),*];
        }

        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $list(pub [i32; $len]);

        impl $list {
            #[inline]
            pub fn from_fn(amount: impl FnMut($kind) -> i32) -> Self {
                Self($kind::ALL.map(amount))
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
                let products = self.0.iter().zip(weights.0).map(|(&amount, weight)| i64::from(amount) * i64::from(weight));
                products.sum::<i64>().clamp(-MOST, MOST) as i32
            }
        }

        impl Index<$kind> for $list {
            type Output = i32;

            #[inline]
            fn index(&self, kind: $kind) -> &i32 {
                &self.0[kind as usize]
            }
        }

        impl IndexMut<$kind> for $list {
            #[inline]
            fn index_mut(&mut self, kind: $kind) -> &mut i32 {
                &mut self.0[kind as usize]
            }
        }

        impl Add for $list {
            type Output = Self;

            #[inline]
            fn add(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| self.0[index].saturating_add(other.0[index])))
            }
        }

        impl Sub for $list {
            type Output = Self;

            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| self.0[index].saturating_sub(other.0[index])))
            }
        }

        impl AddAssign for $list {
            #[inline]
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl Mul<i32> for $list {
            type Output = Self;

            #[inline]
            fn mul(self, times: i32) -> Self {
                Self(self.0.map(|amount| amount.saturating_mul(times)))
            }
        }
    };
}

amounts! {
    /// An amount of each yield.
    Yields of Yield: 3 [Food, Production, Commerce]
}

amounts! {
    /// An amount of each use of commerce.
    Commerces of Commerce: 4 [Gold, Research, Culture, Espionage]
}

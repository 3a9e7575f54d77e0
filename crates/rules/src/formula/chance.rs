//! Exact chances.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    ways: u128,
    out_of: u128,
}

impl Chance {
    /// `ways` of a die's `sides`. A die with no sides has one.
    pub fn new(ways: i64, sides: i64) -> Self {
        let sides = sides.max(1);
        Self::reduced(ways.clamp(0, sides) as u128, sides as u128)
    }

    pub(super) fn reduced(ways: u128, out_of: u128) -> Self {
        let mut divisor = out_of;
        let mut rest = ways;
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self { ways: ways / divisor, out_of: out_of / divisor }
    }

    pub fn and(self, other: Self) -> Self {
        Self::reduced(self.ways * other.ways, self.out_of * other.out_of)
    }

    pub fn failing(self) -> Self {
        Self { ways: self.out_of - self.ways, ..self }
    }

    pub fn as_f64(self) -> f64 {
        self.ways as f64 / self.out_of as f64
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.ways, self.out_of)
    }
}

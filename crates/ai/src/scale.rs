//! The scale of worth: hundredths of a point of commerce a turn.

use crate::prelude::*;

pub(crate) const YIELD_WORTH: Yields = Yields::of_tile([240, 190, 100]);

/// What one more working citizen brings, beyond its own food.
pub(crate) const CITIZEN: i64 = 420;

pub(crate) fn yields_worth(yields: Yields) -> i64 {
    Yield::OF_TILES.iter().map(|&kind| i64::from(yields[kind]) * i64::from(YIELD_WORTH[kind])).sum()
}

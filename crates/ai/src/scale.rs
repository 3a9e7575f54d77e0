//! The scale of worth: hundredths of a point of commerce a turn.

use crate::prelude::*;

pub(crate) const YIELD_WORTH: Yields = Yields([240, 190, 100]);

/// What one more working citizen brings, beyond its own food.
pub(crate) const CITIZEN: i64 = 420;

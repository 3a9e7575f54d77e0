//! Why something is not allowed.

use std::fmt;

pub(crate) type Check = Result<(), Refusal>;

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal(pub &'static str);

impl Refusal {
    pub(crate) const UNKNOWN: Self = Self("there is no such thing");
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl std::error::Error for Refusal {}

#[inline]
pub(crate) fn require(holds: bool, otherwise: &'static str) -> Check {
    if holds { Ok(()) } else { Err(Refusal(otherwise)) }
}

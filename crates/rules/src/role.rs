//! A seat's role.

use serde::{Deserialize, Serialize};

/// Which handicaps a seat gets. It says nothing of who moves the seat's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Human,
    Ai,
    Barbarian,
    CityState,
}

//! Which shape each field of effect has, table by table. A new field of a known shape is one row here.

mod beliefs;
mod buildings;
mod policies;
mod shared;
mod traits;

use super::shapes::{List, Rows};
use std::sync::LazyLock;

fn with_shared(own: List) -> Rows {
    let is_own = |name: &str| own.iter().any(|(names, _)| names.split_whitespace().any(|it| it == name));
    let shared: List = shared::rows().into_iter().filter(|(name, _)| !is_own(name)).collect();
    Rows::new(own.into_iter().chain(shared))
}

pub(super) static BUILDINGS: LazyLock<Rows> = LazyLock::new(|| with_shared(buildings::rows()));
pub(super) static POLICIES: LazyLock<Rows> = LazyLock::new(|| with_shared(policies::rows()));
pub(super) static BELIEFS: LazyLock<Rows> = LazyLock::new(|| with_shared(beliefs::rows()));
pub(super) static TRAITS: LazyLock<Rows> = LazyLock::new(|| with_shared(traits::rows()));
pub(super) static MONOPOLIES: LazyLock<Rows> = LazyLock::new(|| Rows::new(shared::of_monopolies()));
/// For techs, projects, resolutions, rewards and ruins, whose few fields have no name in common.
pub(super) static OTHERS: LazyLock<Rows> = LazyLock::new(|| with_shared(shared::of_the_other_tables()));

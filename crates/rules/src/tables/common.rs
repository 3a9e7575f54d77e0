//! Small parts that several tables share.

use crate::ids::FlavorId;

/// How much a thing appeals to, or a leader cares for, each flavor.
#[derive(Clone, Debug, Default, Hash)]
pub struct Flavors(pub Vec<(FlavorId, i32)>);

impl Flavors {
    pub fn sum(&self) -> i32 {
        self.0.iter().fold(0, |sum, &(_, weight)| weight.saturating_add(sum))
    }
    pub fn dot(&self, other: &Self) -> i32 {
        /// Far above any real appeal, and with room to be multiplied again.
        const MOST: i64 = 1_000_000;
        let appeal =
            |&(flavor, weight): &(FlavorId, i32)| i64::from(weight) * i64::from(lookup(&other.0, flavor).unwrap_or(0));
        self.0.iter().map(appeal).sum::<i64>().clamp(-MOST, MOST) as i32
    }
}

/// The value that a short keyed list gives a key.
#[inline]
pub fn lookup<K: PartialEq, V: Copy>(list: &[(K, V)], key: K) -> Option<V> {
    list.iter().find(|(listed, _)| *listed == key).map(|&(_, value)| value)
}

/// The count for a key in a short keyed list, which starts at 0.
pub fn tally<K: PartialEq>(list: &mut Vec<(K, i32)>, key: K) -> &mut i32 {
    let place = list.iter().position(|(listed, _)| *listed == key).unwrap_or_else(|| {
        list.push((key, 0));
        list.len() - 1
    });
    &mut list[place].1
}

/// How many of a class may exist. `None` is no limit.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Limits {
    pub world: Option<i32>,
    pub team: Option<i32>,
    pub player: Option<i32>,
}

impl Limits {
    /// The limit on one player, whose teammates have none.
    pub fn own(&self) -> Option<i32> {
        self.team.into_iter().chain(self.player).min()
    }

    pub fn is_limited(&self) -> bool {
        self.world.is_some() || self.team.is_some() || self.player.is_some()
    }
}

//! How ids, tables and sets are written in a save, and how they are checked when they are read.
//!
//! An id is written as its index. Reading cannot know the tables' lengths, which may come later in the same document,
//! so a [`Census`] notes what was read and is held against the lengths afterwards.

use crate::ids::{Id, IdSet, Table};
use serde::de::value::{Error as PlainError, U32Deserializer};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::any::{TypeId, type_name};
use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;
use std::marker::PhantomData;

#[doc(hidden)]
pub use serde;

/// No set is longer, so a damaged length cannot exhaust the memory.
const LONGEST_SET: usize = 1 << 20;

/// What has been read of one type of id.
struct Count {
    id: TypeId,
    name: &'static str,
    /// The length that a table needs, to hold every id read.
    needed: usize,
    shortest_table: usize,
    longest_table: usize,
}

#[derive(Default)]
pub struct Census(Vec<Count>);

thread_local!(static CENSUS: RefCell<Option<Census>> = const { RefCell::new(None) });

/// The length of the tables that one type of id indexes.
#[derive(Clone, Copy)]
pub struct Limit {
    id: TypeId,
    len: usize,
    /// A table of things that are made during a game may lag behind them.
    grows: bool,
}

impl Limit {
    pub fn of<I: Id, T>(table: &Table<I, T>) -> Self {
        Self::exactly::<I>(table.len())
    }

    pub fn exactly<I: Id>(len: usize) -> Self {
        Self { id: TypeId::of::<I>(), len, grows: false }
    }

    pub fn growing(self) -> Self {
        Self { grows: true, ..self }
    }
}

impl Census {
    /// Runs `read`, and notes each id and table that it deserialises.
    pub fn take<T>(read: impl FnOnce() -> T) -> (T, Self) {
        CENSUS.set(Some(Self::default()));
        (read(), CENSUS.take().unwrap_or_default())
    }

    /// A type of id that has no limit is refused, so that none goes unchecked.
    pub fn check(&self, limits: &[Limit]) -> Result<(), String> {
        self.0.iter().try_for_each(|count| {
            let name = count.name.rsplit("::").next().unwrap_or_default();
            let limit = limits.iter().find(|limit| limit.id == count.id);
            let Limit { len, grows, .. } = *limit.ok_or_else(|| format!("these rules have no {name}"))?;
            if count.needed > len {
                Err(format!("{name} {} is out of range: there are {len}", count.needed - 1))
            } else if count.longest_table > len || (count.shortest_table < len && !grows) {
                Err(format!("a table by {name} does not have {len} rows"))
            } else {
                Ok(())
            }
        })
    }

    fn note<I: Id>(change: impl FnOnce(&mut Count)) {
        CENSUS.with_borrow_mut(|census| {
            let Some(Self(counts)) = census else { return };
            let id = TypeId::of::<I>();
            let name = type_name::<I>();
            let place = counts.iter().position(|count| count.id == id).unwrap_or_else(|| {
                counts.push(Count { id, name, needed: 0, shortest_table: usize::MAX, longest_table: 0 });
                counts.len() - 1
            });
            change(&mut counts[place]);
        });
    }

    fn note_table<I: Id>(len: usize) {
        Self::note::<I>(|it| {
            it.shortest_table = it.shortest_table.min(len);
            it.longest_table = it.longest_table.max(len);
        });
    }
}

#[doc(hidden)]
pub fn read_id<'de, I: Id, D: Deserializer<'de>>(from: D, most: usize) -> Result<I, D::Error> {
    let index = usize::deserialize(from)?;
    if index >= most {
        return Err(D::Error::custom(format_args!("the id {index} is out of range")));
    }
    Census::note::<I>(|count| count.needed = count.needed.max(index + 1));
    Ok(I::new(index))
}

#[doc(hidden)]
#[macro_export]
macro_rules! saved_as_index {
    ($name:ident, $int:ty) => {
        impl $crate::saved::serde::Serialize for $name {
            fn serialize<S: $crate::saved::serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_u32($crate::Id::index(*self) as u32)
            }
        }

        impl<'de> $crate::saved::serde::Deserialize<'de> for $name {
            fn deserialize<D: $crate::saved::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::saved::read_id(from, <$int>::MAX as usize)
            }
        }
    };
}

impl<I: Id, T: Serialize> Serialize for Table<I, T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.values())
    }
}

impl<'de, I: Id, T: Deserialize<'de>> Deserialize<'de> for Table<I, T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let rows = Vec::<T>::deserialize(from)?;
        Census::note_table::<I>(rows.len());
        Ok(rows.into_iter().collect())
    }
}

#[derive(Serialize, Deserialize)]
struct Members<I> {
    of: usize,
    ids: Vec<I>,
}

impl<I: Id + Serialize> Serialize for IdSet<I> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Members { of: self.table_len(), ids: self.iter().collect() }.serialize(to)
    }
}

impl<'de, I: Id + Deserialize<'de>> Deserialize<'de> for IdSet<I> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Members::<I> { of, ids } = Members::deserialize(from)?;
        if of > LONGEST_SET || ids.iter().any(|id| id.index() >= of) {
            return Err(D::Error::custom("a set holds an id that is out of range"));
        }
        Census::note_table::<I>(of);
        let mut set = Self::new(of);
        ids.into_iter().for_each(|id| _ = set.insert(id));
        Ok(set)
    }
}

/// Writes an array that a plain enum indexes as a map from its variants' names, so that a later release can add some.
pub struct ByName<K>(PhantomData<K>);

impl<K: Serialize + DeserializeOwned + Eq + Hash> ByName<K> {
    /// A derived `Deserialize` also takes a variant by its position.
    fn keys() -> impl Iterator<Item = K> {
        (0..).map_while(|position| K::deserialize(U32Deserializer::<PlainError>::new(position)).ok())
    }

    pub fn serialize<S: Serializer, V: Serialize + Default + PartialEq>(
        values: &[V],
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_map(Self::keys().zip(values).filter(|(_, value)| **value != V::default()))
    }

    pub fn deserialize<'de, D: Deserializer<'de>, V: Deserialize<'de> + Default, const N: usize>(
        from: D,
    ) -> Result<[V; N], D::Error> {
        let mut named = HashMap::<K, V>::deserialize(from)?;
        let mut keys = Self::keys();
        Ok(std::array::from_fn(|_| keys.next().and_then(|key| named.remove(&key)).unwrap_or_default()))
    }
}

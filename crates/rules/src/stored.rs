//! Types of their own for what is written to a file, so that the engine's structs can change under a format.

use crate::ids::{Id, Table};

/// The form in which a file holds a `T`.
pub trait Stored<T> {
    fn store(live: &T) -> Self;
    fn restore(self) -> T;
}

impl<T, S: Stored<T>> Stored<Option<T>> for Option<S> {
    fn store(live: &Option<T>) -> Self {
        live.as_ref().map(S::store)
    }

    fn restore(self) -> Option<T> {
        self.map(S::restore)
    }
}

impl<T, S: Stored<T>> Stored<Vec<T>> for Vec<S> {
    fn store(live: &Vec<T>) -> Self {
        live.iter().map(S::store).collect()
    }

    fn restore(self) -> Vec<T> {
        self.into_iter().map(S::restore).collect()
    }
}

impl<I: Id, T, S: Stored<T>> Stored<Table<I, T>> for Table<I, S> {
    fn store(live: &Table<I, T>) -> Self {
        live.map(S::store)
    }

    fn restore(self) -> Table<I, T> {
        self.into_values().map(S::restore).collect()
    }
}

/// Declares stored structs, each with its conversions from and to one of the engine's.
///
/// A field `name: Type` is copied, and `name as Type` goes through [`Stored`]. The fields after `without` are caches,
/// which start empty. Every field must be named, so a change to the engine's struct does not compile until the format
/// has been thought of.
#[macro_export]
macro_rules! stored {
    (@store : $value:expr) => { Clone::clone(&$value) };
    (@store as $value:expr) => { $crate::Stored::store(&$value) };
    (@restore : $value:expr) => { $value };
    (@restore as $value:expr) => { $crate::Stored::restore($value) };
    ($(
        $(#[$doc:meta])* pub struct $name:ident for $live:ident {
            $($(#[$attribute:meta])* $field:ident $how:tt $kind:ty),* $(,)?
        } $(without { $($cache:ident),* })?
    )*) => {$(
        $(#[$doc])*
        #[derive(::serde::Serialize, ::serde::Deserialize)]
        pub struct $name {
            $($(#[$attribute])* $field: $kind),*
        }

        impl $crate::Stored<$live> for $name {
            fn store(live: &$live) -> Self {
                Self { $($field: $crate::stored!(@store $how live.$field)),* }
            }

            fn restore(self) -> $live {
                $live { $($field: $crate::stored!(@restore $how self.$field),)* $($($cache: Default::default()),*)? }
            }
        }
    )*};
}

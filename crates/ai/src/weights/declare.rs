//! Turns the table of weights into structs that the AI reads by field, and a list that a search reads by name.

/// The description of one weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weight {
    /// Its topic and its own name, as in `combat.good_odds`.
    pub name: &'static str,
    pub default: i32,
    /// The least value that it may take.
    pub low: i32,
    /// The greatest value that it may take.
    pub high: i32,
    /// What it weighs.
    pub about: &'static str,
}

/// A weight's type is the one that its formula computes in. Every value within its bounds also fits an `i32`.
macro_rules! weights {
    ($($topic_about:literal $topic:ident: $group:ident {
        $($name:ident: $kind:ty = $default:literal in $low:literal..=$high:literal, $about:literal;)*
    })*) => {
        /// A value for every weight, each within its bounds.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Weights {
            $(#[doc = $topic_about] pub(crate) $topic: $group,)*
        }

        $(
            #[derive(Clone, Debug, PartialEq, Eq)]
            pub(crate) struct $group {
                $(#[doc = $about] pub $name: $kind,)*
            }
        )*

        impl Default for Weights {
            fn default() -> Self {
                Self { $($topic: $group { $($name: $default,)* },)* }
            }
        }

        impl Weights {
            /// Every weight, grouped by topic.
            pub const ALL: &[Weight] = &[$($(Weight {
                name: concat!(stringify!($topic), ".", stringify!($name)),
                default: $default,
                low: $low,
                high: $high,
                about: $about,
            },)*)*];

            /// In the order of [`Self::ALL`].
            pub(super) fn values(&self) -> [i32; Self::ALL.len()] {
                [$($(self.$topic.$name as i32,)*)*]
            }

            pub(super) fn from_values(values: [i32; Self::ALL.len()]) -> Self {
                let mut index = 0;
                let mut next = || {
                    index += 1;
                    values[index - 1]
                };
                Self { $($topic: $group { $($name: next() as $kind,)* },)* }
            }
        }
    };
}

pub(super) use weights;

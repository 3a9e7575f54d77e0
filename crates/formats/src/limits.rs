//! The limits that several readers share.

/// The fields of a record, or the items of one of its lists. They are searched one by one.
pub(super) const MOST_ITEMS: usize = 10_000;

pub(super) const MOST_DEFINES: usize = 65_000;

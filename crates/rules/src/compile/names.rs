//! Lists of the names of fields. A `*` stands for the rest of a family of names.

use crate::source::Kind;

/// Tables, each with the names of some of its fields.
pub(super) type Names = &'static [(Kind, &'static str)];

/// Whether one of the names, which spaces separate, is the field's.
pub(super) fn is_among(field: &str, names: &str) -> bool {
    names.split_whitespace().any(|name| match name.split_once('*') {
        Some((start, end)) => field.starts_with(start) && field.ends_with(end),
        None => name == field,
    })
}

pub(super) fn includes(names: Names, kind: Kind, field: &str) -> bool {
    names.iter().any(|&(table, names)| table == kind && is_among(field, names))
}

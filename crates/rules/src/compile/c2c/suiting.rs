//! Whether a record belongs in this game, by its map and its options.

use crate::compile::reader::{Fields, Reader};
use crate::source::{OPTION_FIELDS, option_name};

pub(super) fn map_categories(record: Fields<'_>) -> impl Iterator<Item = &str> {
    record.items("MapCategoryTypes").filter_map(Fields::as_text)
}

/// Whether it belongs on the maps that are generated, whose categories are `home`.
pub(super) fn suits_map(record: Fields, home: &[&str]) -> bool {
    let mut categories = map_categories(record).peekable();
    home.is_empty() || categories.peek().is_none() || categories.any(|category| home.contains(&category))
}

pub(super) fn is_on(reader: &Reader, option: &str) -> bool {
    reader.source.options.contains(&option_name(option))
}

/// The record, with no fields unless the option is on.
pub(super) fn under<'s>(option: &'static str, record: Fields<'s>) -> Fields<'s> {
    record.only_if(record.reader.source.options.iter().any(|it| it == option), option)
}

pub(super) fn suits_options(record: Fields) -> bool {
    let is_on = |option| is_on(record.reader, option);
    let holds =
        OPTION_FIELDS.map(|(tag, wanted)| record.items(tag).filter_map(Fields::as_text).all(|it| is_on(it) == wanted));
    holds.into_iter().all(|holds| holds)
}

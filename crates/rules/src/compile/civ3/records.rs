//! Finds records, which a rule file knows by their places.

use crate::compile::reader::{Fields, Reader};
use crate::ids::{Id, RecordId, UnitClassId, UnitTypeId};

/// The first record of a table that passes a test.
pub(super) fn first<'s, I: RecordId>(reader: &'s Reader<'s>, test: impl Fn(Fields<'s>) -> bool) -> Option<I> {
    // Every record is tested, so that the field counts as read.
    let passed: Vec<bool> = reader.records(I::KIND).map(test).collect();
    passed.iter().position(|&passes| passes).map(I::new)
}

pub(super) fn id_of<I: RecordId>(fields: Fields) -> I {
    fields.reader.stock(&fields.node.name).unwrap_or(I::new(0))
}

/// Each unit is a class of its own.
pub(super) fn class_of(unit: UnitTypeId) -> UnitClassId {
    UnitClassId::new(unit.index())
}

//! A field's values, as rows with a key or without.

use crate::compile::reader::Fields;
use crate::ids::{
    BonusId, BuildId, BuildingClassId, BuildingId, CivicId, CombatClassId, FeatureId, Id, ImprovementId, PropertyId,
    ReligionId, SpecialBuildingId, SpecialistId, TechId, TerrainId, TraitId, UnitClassId, UnitTypeId,
};
use crate::source::Kind;

/// A record by its table and position.
pub(super) type Record = (Kind, usize);

#[derive(Clone, Copy)]
pub(super) struct Row<'s> {
    pub key: Option<Record>,
    pub value: Option<Fields<'s>>,
}

impl Row<'_> {
    /// A bare key stands for 1.
    pub fn amount(self) -> i32 {
        self.value.map_or(1, Fields::as_effect)
    }
}

/// Of two rows with one key, the last counts.
pub(super) fn rows_of(list: Fields, kind: Kind) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for entry in list.as_list() {
        if let Some(index) = position(entry.key(), kind) {
            rows.retain(|row| row.key != Some((kind, index)));
            rows.push(Row { key: Some((kind, index)), value: entry.value() });
        }
    }
    rows
}

pub(super) fn position(name: Fields, kind: Kind) -> Option<usize> {
    macro_rules! among {
        ($($id:ty),*) => {
            $(if kind == <$id as crate::ids::RecordId>::KIND {
                return name.as_id::<$id>().map(Id::index);
            })*
        };
    }
    among!(BonusId, BuildId, BuildingClassId, BuildingId, CivicId, CombatClassId, FeatureId, ImprovementId, PropertyId);
    among!(ReligionId, SpecialBuildingId, SpecialistId, TechId, TerrainId, TraitId, UnitClassId, UnitTypeId);
    None
}

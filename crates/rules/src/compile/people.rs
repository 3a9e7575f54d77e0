//! Reads civilizations and traits.

use super::reader::Fields;
use super::{effect_rows, effects};
use crate::ids::{BuildingClassId, RecordId, Table, UnitClassId};
use crate::tables::{BuildingClass, Civilization, Trait, UnitClass};

pub(super) fn leader_trait(fields: Fields) -> Trait {
    Trait {
        name: fields.name(),
        max_anarchy: fields.limit("iMaxAnarchy"),
        effects: effects::read(fields, &effect_rows::TRAIT),
        ..Trait::default()
    }
}

/// Each class's default, with the civilization's own choices laid over it.
fn roster<C: RecordId, I: RecordId>(
    fields: Fields,
    tag: &'static str,
    mut roster: Table<C, Option<I>>,
) -> Table<C, Option<I>> {
    for (class, own) in fields.keyed::<C, _>(tag, |entry| entry.value().and_then(Fields::as_id)) {
        roster[class] = own;
    }
    roster
}

pub(super) fn civilization(
    fields: Fields,
    unit_classes: &Table<UnitClassId, UnitClass>,
    building_classes: &Table<BuildingClassId, BuildingClass>,
) -> Civilization {
    Civilization {
        name: fields.name(),
        playable: fields.flag("bAIPlayable"),
        derivative: fields.id("DerivativeCiv"),
        leaders: fields.ids("Leaders"),
        units: roster(fields, "Units", unit_classes.map(|class| class.default)),
        buildings: roster(fields, "Buildings", building_classes.map(|class| class.default)),
        free_units: fields.keyed("FreeUnitClasses", |entry| entry.amount().clamp(0, 200)),
        capital_buildings: fields.ids("FreeBuildingClasses"),
        free_techs: fields.ids("FreeTechs"),
        barred_techs: fields.ids("DisableTechs"),
        initial_civics: fields.ids("InitialCivics"),
        ..Civilization::default()
    }
}

//! Units' further combat classes, and the ground that they shun.

use super::suiting::{suits_map, suits_options};
use crate::compile::reader::Reader;
use crate::compile::unit::{barred, gained_abilities};
use crate::ids::{CombatClassId, Table};
use crate::source::Kind;
use crate::tables::{Purpose, Ruleset};

pub(super) fn extend<'s>(reader: &'s Reader<'s>, home: &[&str], rules: &mut Ruleset) {
    let classes: Table<CombatClassId, _> = reader.table(|class| (suits_options(class), gained_abilities(class)));
    for (unit, fields) in rules.units.values_mut().zip(reader.records(Kind::Unit)) {
        unit.needs.left_out |= !(suits_map(fields, home) & suits_options(fields));
        unit.animal |= unit.purpose == Purpose::Animal;
        unit.barred_terrains.extend(barred(fields, "TerrainImpassableTypes", "TerrainPassableTechs"));
        unit.barred_features.extend(barred(fields, "FeatureImpassableTypes", "FeaturePassableTechs"));
        unit.sub_classes = fields.ids("SubCombatTypes");
        unit.sub_classes.retain(|&class| classes[class].0 && Some(class) != unit.combat_class);
        for class in unit.combat_classes().collect::<Vec<_>>() {
            let (_, abilities) = &classes[class];
            unit.abilities.general.add(&abilities.general);
            unit.abilities.situations.extend(&abilities.situations);
        }
    }
}

//! Edits to fields that the game never reads.

use super::{Check, Report};
use crate::coverage::{FieldCoverage, Status};
use crate::source::{Kind, Node, Origin, Profile, Source, Syntax};
use crate::tables::AI_DEFAULT;

pub(super) fn check(report: &mut Report, coverage: &[FieldCoverage]) {
    let source = report.source;
    for dead in coverage.iter().filter(|field| field.status == Status::Dead) {
        for record in source.table(dead.table).iter().filter(|record| !is_read_from(source, record, &dead.field)) {
            if let Some(field) = record.child(&dead.field).filter(|field| is_edited(source, dead.table, record, field))
            {
                let key = format!("{}.{}", record.name, field.name);
                let profile = source.profile.name();
                let cause = format!("{key} is changed to {}, and under {profile} no rule reads it", field.display());
                report.add(Check::DeadField, key, field, cause);
            }
        }
    }
}

/// Vox Populi reads this column from the AI's own row, and from no level.
fn is_read_from(source: &Source, record: &Node, field: &str) -> bool {
    source.profile == Profile::Vp2020 && record.name == AI_DEFAULT && field == "AIUnhappinessPercent"
}

/// A new record has to carry every tag of the schema, so only a change to one of the game's own is an edit.
fn is_edited(source: &Source, kind: Kind, record: &Node, field: &Node) -> bool {
    let Some(file) = source.files.get(field.loc.file as usize).filter(|_| field.origin == Origin::File) else {
        return true;
    };
    if file.syntax == Syntax::Native {
        return file.layer > 0;
    }
    let stock = source.stock.get(&kind).and_then(|records| records.iter().find(|it| it.name == record.name));
    stock
        .is_some_and(|stock| stock.child(&field.name).map_or(!field.is_blank(), |was| was.display() != field.display()))
}

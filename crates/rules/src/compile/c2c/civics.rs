//! The civics' fields of no common shape.

use crate::compile::effects::{Row, number, read_into};
use crate::compile::reader::Reader;
use crate::effect::Stat;
use crate::source::Kind;
use crate::tables::Ruleset;

/// Those that traits have too.
pub(super) fn shared_rows() -> [Row; 4] {
    [
        number("bUpgradeAnywhere", Stat::UpgradesAnywhere),
        number("iNationalCaptureProbabilityModifier", Stat::Capture),
        number("iNationalCaptureResistanceModifier", Stat::CaptureResistance),
        number("iExpInBorderModifier", Stat::HomeExperience),
    ]
}

pub(super) fn extend<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    let rows = shared_rows();
    for (civic, fields) in rules.civics.values_mut().zip(reader.records(Kind::Civic)) {
        read_into(&mut civic.effects, fields, &rows);
        civic.attitudes = fields.amounts("CivicAttitudeChanges");
    }
}

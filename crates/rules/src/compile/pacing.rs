//! Reads what only Caveman2Cosmos's arithmetic and the options of pace use.

use super::reader::Fields;
use crate::source::{Kind, Profile};
use crate::*;

/// A number that only Caveman2Cosmos reads. Under another profile it stays among the unread fields.
pub(super) fn c2c_int(fields: Fields, tag: &'static str, absent: i32) -> i32 {
    if fields.reader.source.profile.is_c2c() { fields.int_or(tag, absent) } else { absent }
}

/// An option's number. Other DLLs give the same names other meanings, so their files do not count, and an override does.
fn option_int(defines: Fields, name: &'static str, usual: i32) -> i32 {
    let is_typed = defines.peek(name).is_some_and(|define| defines.reader.is_strict(define.node));
    let is_meant = is_typed || defines.reader.source.profile.is_c2c();
    if is_meant && defines.peek(name).is_some() { defines.effect(name) } else { usual }
}

pub(super) fn pacing(defines: Fields) -> Pacing {
    Pacing {
        tech_cost_percent: c2c_int(defines, "TECH_COST_MODIFIER", 100),
        size_matters_unit_percent: c2c_int(defines, "UNIT_PRODUCTION_PERCENT_SM", 100),
        upscaled_research_modifier: option_int(defines, "UPSCALED_RESEARCH_COST_MODIFIER", 40),
        upscaled_production_modifier: option_int(defines, "UPSCALED_HAMMER_COST_MODIFIER", 40),
        diffusion_modifier: option_int(defines, "TECH_DIFFUSION_KNOWN_TEAM_MODIFIER", 5),
        welfare_threshold: option_int(defines, "TECH_DIFFUSION_WELFARE_THRESHOLD", 90),
        welfare_modifier: option_int(defines, "TECH_DIFFUSION_WELFARE_MODIFIER", 50),
    }
}

/// Later versions give a speed one percentage for everything.
pub(super) fn one_speed_percent(fields: Fields) -> Option<i32> {
    let is_later = fields.reader.source.profile == Profile::C2cLater;
    is_later.then(|| fields.field("iSpeedPercent"))?.map(Fields::as_int)
}

/// Regent's own field, for the calendar and the date-dependent tech cost.
pub(super) fn end_year(era: Fields) -> Option<i32> {
    era.field("iEndYear").map(|_| era.int_in("iEndYear", -100_000_000..=100_000_000))
}

/// No game is played by these, so they do not count as simulated.
pub(super) fn historical_years(era: Fields) -> Option<[i32; 2]> {
    let (defines, name) = (era.reader.records(Kind::Define).next()?, era.node.name.rsplit("ERA_").next()?);
    let year = |end| defines.peek(&format!("HISTORICAL_ACCURATE_ERA_RANGE_{name}_{end}")).map(Fields::as_int);
    Some([year("START")?, year("END")?])
}

/// The id and the fields of the record that replaces a speed under upscaled production.
pub(super) fn upscaled_record(mut speed: Fields<'_>) -> Option<(String, Fields<'_>)> {
    let mut replacements = speed.reader.source.replacements_of(&speed.node.name);
    let found = replacements.find(|it| it.options() == ["GAMEOPTION_UPSCALED_BUILDING_AND_UNIT_COSTS"])?;
    speed.node = &found.record;
    Some((found.id.clone(), speed))
}

//! Reads what only Caveman2Cosmos's arithmetic and the options of pace use.

use super::reader::{Fields, Reader};
use crate::ids::BuildingClassId;
use crate::pacing::range_define;
use crate::source::{Kind, NEEDED_OPTION, Profile, Source, option_name};
use crate::tables::{DefaultOptions, Defines, Pacing};

/// A number that only Caveman2Cosmos reads. Under another profile it stays among the unread fields.
pub(super) fn c2c_int(fields: Fields, tag: &'static str, absent: i32) -> i32 {
    if fields.reader.source.profile.is_c2c() { fields.int_or(tag, absent) } else { absent }
}

/// One that AdvCiv reads too.
pub(super) fn own_int(fields: Fields, tag: &'static str, absent: i32) -> i32 {
    c2c_int(fields, tag, super::kmod::advciv_int(fields, tag, absent))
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
        deciding_options: defines.reader.source.deciding_options().into_iter().collect(),
        default_options: DefaultOptions(defines.reader.source.default_options.clone()),
        wastage: None,
        kmod: super::kmod::defines(defines),
    }
}

pub(super) fn with_unit_of_upkeep(reader: &Reader, defines: Defines) -> Defines {
    Defines { upkeep_in_hundredths: reader.source.sign_of_hundredths().is_some().into(), ..defines }
}

pub(super) fn needed_buildings(tech: Fields) -> Vec<(BuildingClassId, i32)> {
    if tech.reader.source.profile.is_c2c() { tech.amounts("PrereqBuildingClasses") } else { Vec::new() }
}

pub(super) fn lacks_its_option(tech: Fields) -> bool {
    let source = tech.reader.source;
    let needed = source.profile.is_c2c().then(|| tech.field(NEEDED_OPTION)?.as_text()).flatten();
    needed.is_some_and(|option| !source.options.contains(&option_name(option)))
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

pub(super) fn historical_years(era: Fields) -> Option<[i32; 2]> {
    let defines = era.reader.records(Kind::Define).next()?;
    let year = |end| defines.peek(&range_define(&era.node.name, end)).map(Fields::as_int);
    Some([year("START")?, year("END")?])
}

/// Whether [`historical_years`] reads the field. Its names come from the eras', so the reader cannot note them.
pub(super) fn is_historical_year(source: &Source, table: Kind, field: &str) -> bool {
    let mut names = source.table(Kind::Era).iter().flat_map(|era| ["START", "END"].map(|end| (&era.name, end)));
    table == Kind::Define && field.starts_with("HISTORICAL") && names.any(|(era, end)| range_define(era, end) == field)
}

/// The name and the fields of the record that a speed has under upscaled production, if that is a record of its own.
pub(super) fn upscaled_record(mut speed: Fields<'_>) -> Option<(String, Fields<'_>)> {
    const OPTION: &str = "upscaled-production";
    let source = speed.reader.source;
    let mut replacements = source.replacements_of(&speed.node.name);
    let found = replacements.find(|it| it.options().into_iter().any(|option| option_name(option) == OPTION))?;
    if source.options.iter().any(|option| option == OPTION) {
        // The option has put that record in the speed's place already.
        return Some((speed.name(), speed));
    }
    speed.node = &found.record;
    found.holds(&[&source.options[..], &[OPTION.into()]].concat()).then(|| (found.id.clone(), speed))
}

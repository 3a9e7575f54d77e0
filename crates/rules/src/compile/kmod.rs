//! Reads what only the arithmetic of K-Mod and AdvCiv uses.

use super::reader::Fields;
use crate::source::Profile;
use crate::tables::{KModDefines, SeaLevel};

/// A number that both read. Under another profile it stays among the unread fields.
pub(super) fn kmod_int(fields: Fields, tag: &'static str, absent: i32) -> i32 {
    if fields.reader.source.profile.builds_on_kmod() { fields.int_or(tag, absent) } else { absent }
}

pub(super) fn advciv_int(fields: Fields, tag: &'static str, absent: i32) -> i32 {
    if fields.reader.source.profile == Profile::AdvCiv { fields.int_or(tag, absent) } else { absent }
}

pub(super) fn defines(defines: Fields) -> KModDefines {
    let profile = defines.reader.source.profile;
    if let Some(switch) =
        defines.peek("TECH_DIFFUSION_ENABLE").filter(|it| profile.builds_on_kmod() && !it.node.is_blank())
    {
        switch.warn_of_slip(
            switch.fault("Regent lacks this mod's tech diffusion, and gives the stock bonus for known techs"),
        );
    }
    let shared = KModDefines {
        first_prereq_modifier: kmod_int(defines, "TECH_COST_FIRST_KNOWN_PREREQ_MODIFIER", 0),
        tech_cost_modifier: kmod_int(defines, "TECH_COST_MODIFIER", 0),
        ..KModDefines::default()
    };
    if profile != Profile::AdvCiv {
        return shared;
    }
    let sea_level = |fields: Fields| SeaLevel {
        name: fields.name(),
        research_percent: fields.int_or("iResearchPercent", 100),
        change: fields.int("iSeaLevelChange"),
    };
    KModDefines {
        teammate_research_modifier: defines.int("RESEARCH_MODIFIER_EXTRA_TEAM_MEMBER"),
        most_cities_counted: defines.int_or("MAX_CITY_COUNT_FOR_MAINTENANCE", i32::from(i16::MAX)),
        delays_start: defines.flag("INCREASE_START_TURN"),
        sea_levels: defines.reader.table(sea_level),
        standard_sea_level: defines.id("STANDARD_SEALEVEL").unwrap_or_default(),
        ..shared
    }
}

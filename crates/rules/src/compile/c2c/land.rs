//! What the mod adds to terrain, features, improvements and workers' jobs.

use super::suiting::{is_on, under};
use crate::compile::reader::Reader;
use crate::effect::{Prerequisite, Requirement};
use crate::ids::TerrainId;
use crate::source::{Kind, REALISTIC_CULTURE_SPREAD};
use crate::tables::{CulturePaths, Ruleset};

pub(super) fn extend<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    for (feature, fields) in rules.features.values_mut().zip(reader.records(Kind::Feature)) {
        feature.cleared_at_size = Some(fields.int("iPopDestroys")).filter(|&size| size >= 0).unwrap_or(i32::MAX);
    }
    for (improvement, fields) in rules.improvements.values_mut().zip(reader.records(Kind::Improvement)) {
        improvement.health_percent = fields.effect("iHealthPercent");
        improvement.spacing = fields.clamped("iUnique", 0..=10);
    }
    culture_paths(reader, rules);
    jobs(reader, rules);
}

fn culture_paths<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    let records = |kind| reader.records(kind).map(|it| under(REALISTIC_CULTURE_SPREAD, it));
    for (terrain, fields) in rules.terrains.values_mut().zip(records(Kind::Terrain)) {
        terrain.ground.culture_distance = fields.effect("iCultureDistance");
    }
    for (feature, fields) in rules.features.values_mut().zip(records(Kind::Feature)) {
        feature.ground.culture_distance = fields.effect("iCultureDistance");
        feature.carries_culture = fields.flag("bIgnoreTerrainCulture");
    }
    let [hills, peak] = ["TERRAIN_HILL", "TERRAIN_PEAK"]
        .map(|name| reader.stock::<TerrainId>(name).map_or(0, |it| rules.terrains[it].ground.culture_distance));
    rules.systems.culture_paths = is_on(reader, REALISTIC_CULTURE_SPREAD).then_some(CulturePaths { hills, peak });
}

fn jobs<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    let knowing = |tech| Prerequisite::Has(Requirement::Tech(tech));
    for (build, fields) in rules.builds.values_mut().zip(reader.records(Kind::Build)) {
        let for_improvement = build.improvement.and_then(|it| reader.record(it).id("PrereqTech"));
        build.further.extend(for_improvement.filter(|&tech| Some(tech) != build.tech).map(knowing));
        build.further.extend(fields.id("ObsoleteTech").map(|tech| Prerequisite::None(vec![knowing(tech)])));
        build
            .further
            .extend(fields.ids("PrereqBonusTypes").into_iter().map(|it| Prerequisite::Has(Requirement::OwnerGets(it))));
    }
}

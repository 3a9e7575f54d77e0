//! Reads workers' jobs, and makes the improvements and routes that they leave. A record's `job` says which it is.

use super::constants::MOVE_POINTS;
use crate::compile::reader::Fields;
use crate::compile::systems::MOST;
use crate::ids::{BuildId, FeatureId, Id, ImprovementId, RouteId, Table, TerrainId};
use crate::source::Kind;
use crate::tables::{Build, Clearing, Feature, HutPlacement, Improvement, Landscape, Route, Terrain};
use crate::yields::{Yield, Yields};

pub(super) fn mine() -> ImprovementId {
    ImprovementId::new(0)
}

pub(super) fn irrigation() -> ImprovementId {
    ImprovementId::new(1)
}

pub(super) fn camp() -> ImprovementId {
    ImprovementId::new(2)
}

fn job<'s>(defines: Fields<'s>, name: &str) -> Option<Fields<'s>> {
    let jobs: Vec<_> = defines.reader.records(Kind::Build).map(|fields| (fields, fields.field("job"))).collect();
    jobs.into_iter().find(|(_, job)| job.is_some_and(|job| job.node.text == name)).map(|(fields, _)| fields)
}

/// In the order of [`mine`], [`irrigation`] and [`camp`], and then the hut. What they yield is in the [`Landscape`].
pub(super) fn improvements(
    land: &Landscape,
    terrains: &Table<TerrainId, Terrain>,
) -> Table<ImprovementId, Improvement> {
    let gaining = |kind: Yield| land.terrain_gains.iter().filter(move |(_, gains)| gains[kind] > 0).map(|(id, _)| id);
    let named = |name: &str| Improvement { name: format!("IMPROVEMENT_{name}"), ..Improvement::default() };
    let on_land = terrains.iter().filter(|(_, terrain)| terrain.found).map(|(id, _)| id).collect();
    let improvements = [
        Improvement { terrains: gaining(Yield::Production).collect(), ..named("Mine") },
        Improvement {
            terrains: gaining(Yield::Food).collect(),
            needs_irrigation: true,
            carries_irrigation: true,
            ..named("Irrigation")
        },
        Improvement { permanent: true, ..named("Camp") },
        Improvement {
            terrains: on_land,
            features: land.feature_gains.ids().collect(),
            hut: Some(HutPlacement { tiles_per: 45, spacing: 3 }),
            permanent: true,
            ..named("Hut")
        },
    ];
    improvements.into_iter().collect()
}

/// A road, and a railroad, on which a step costs next to nothing.
pub(super) fn routes(defines: Fields) -> Table<RouteId, Route> {
    let route = |(rank, (name, move_cost)): (usize, (&str, i32))| {
        let mut resources = job(defines, name).map_or_else(Vec::new, |job| job.ids("resources")).into_iter();
        Route {
            rank: rank as i32,
            move_cost,
            flat_cost: move_cost,
            yields: Yields::default(),
            needs_bonus: resources.next(),
            needs_one_bonus: resources.take(1).collect(),
            ..Route::default()
        }
    };
    let road = MOVE_POINTS / defines.effect("road_moves").max(1);
    [("road", road), ("railroad", 1)].into_iter().enumerate().map(route).collect()
}

pub(super) fn builds(defines: Fields, features: &Table<FeatureId, Feature>) -> Table<BuildId, Build> {
    let work = |job: Fields| 100 * job.int_in("work", 0..=MOST);
    let forest_shields = defines.effect("forest_shields");
    // Rough ground multiplies a job's work by its move cost.
    let clearing = |(id, feature): (FeatureId, &Feature)| {
        let is_forest = id.index() == 0;
        let job = job(defines, if is_forest { "clear_forest" } else { "clear_wetlands" })?;
        let work = work(job).saturating_mul(feature.ground.move_cost);
        let hammers = if is_forest { forest_shields } else { 0 };
        Some((id, Clearing { tech: job.id("tech"), work, hammers, removes: true }))
    };
    let clearings: Vec<(FeatureId, Clearing)> = features.iter().filter_map(clearing).collect();
    let plain = |job: Fields| Build { name: job.name(), tech: job.id("tech"), work: work(job), ..Build::default() };
    let improving = [("mine", mine()), ("irrigation", irrigation())].into_iter().filter_map(|(name, improvement)| {
        Some(Build { improvement: Some(improvement), clearings: clearings.clone(), ..plain(job(defines, name)?) })
    });
    let paving = ["road", "railroad"].into_iter().enumerate().filter_map(|(route, name)| {
        let build = plain(job(defines, name)?);
        let through = |(id, feature): (FeatureId, &Feature)| {
            (
                id,
                Clearing {
                    tech: None,
                    work: build.work.saturating_mul(feature.ground.move_cost - 1),
                    hammers: 0,
                    removes: false,
                },
            )
        };
        Some(Build { route: Some(RouteId::new(route)), clearings: features.iter().map(through).collect(), ..build })
    });
    improving.chain(paving).collect()
}

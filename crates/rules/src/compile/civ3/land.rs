//! Reads terrains and resources. A terrain's `part` says where the map generator puts it.

use super::jobs;
use super::records::first;
use crate::compile::reader::{Fields, Reader};
use crate::ids::{BonusId, BuildId, FeatureId, Id, ImprovementId, RouteId, Table, TerrainId};
use crate::source::Kind;
use crate::tables::{Bonus, Build, Feature, Geography, Ground, Improvement, Landscape, Placement, Route, Terrain};
use crate::yields::{Yield, Yields};

/// The parts that lie over a terrain as features do, and can be cleared. Older editions have no marsh.
pub(super) const COVERS: [&str; 3] = ["forest", "jungle", "marsh"];

pub(super) struct Land {
    pub geography: Geography,
    pub landscape: Landscape,
    pub terrains: Table<TerrainId, Terrain>,
    pub features: Table<FeatureId, Feature>,
    pub bonuses: Table<BonusId, Bonus>,
    pub improvements: Table<ImprovementId, Improvement>,
    pub routes: Table<RouteId, Route>,
    pub builds: Table<BuildId, Build>,
}

pub(super) fn part<'s>(reader: &'s Reader<'s>, part: &str) -> Option<TerrainId> {
    first(reader, |terrain| terrain.field("part").is_some_and(|it| it.node.text == part))
}

pub(super) fn read(defines: Fields) -> Land {
    let reader = defines.reader;
    let needed = |name: &str| {
        part(reader, name).unwrap_or_else(|| {
            defines.fail(defines.fault(&format!("no terrain has part = \"{name}\"")));
            TerrainId::new(0)
        })
    };
    let [lush, dry, desert, cold, shallow, deep] =
        ["grassland", "plains", "desert", "tundra", "coast", "ocean"].map(needed);
    let covers: Vec<TerrainId> = COVERS[..2].iter().map(|name| needed(name)).chain(part(reader, COVERS[2])).collect();
    let cover = |place: usize| (place < covers.len()).then(|| FeatureId::new(place));

    // Grassland comes twice: the second time with a shield.
    let origins: Table<TerrainId, TerrainId> =
        (0..reader.source.table(Kind::Terrain).len()).map(TerrainId::new).chain([lush]).collect();
    let mut terrains = origins.map(|&id| terrain(reader.record(id)));
    let rich_grass = TerrainId::new(origins.len() - 1);
    terrains[rich_grass].ground.yields[Yield::Production] += 1;
    let beneath = |place| if place == 0 { vec![lush, rich_grass, dry, cold] } else { vec![lush, rich_grass] };
    let features = covers.iter().enumerate().map(|(place, &id)| feature(&terrains[id], beneath(place))).collect();

    let mountains = needed("mountains");
    let gains = |&id: &TerrainId| {
        Yields::of_tile(
            ["irrigation_food", "mine_shields", "road_commerce"].map(|tag| reader.record(id).tile_yield(tag)),
        )
    };
    let landscape = Landscape {
        hills: needed("hills"),
        mountains,
        volcano: part(reader, "volcano").unwrap_or(mountains),
        flood_plain: needed("flood_plain"),
        sea: needed("sea"),
        rich_grass,
        marsh: cover(2),
        mine: jobs::mine(),
        irrigation: jobs::irrigation(),

        terrain_gains: origins.map(gains),
        feature_gains: covers.iter().map(gains).collect(),
    };
    let geography = Geography {
        lush,
        dry,
        desert,
        cold,
        frozen: cold,
        shallow,
        deep,
        woods: cover(0),
        tropics: cover(1),
        pack_ice: None,
        // The game's usual map is 70% sea.
        continents_land: None,
        water_percent_change: -7,
        desert_percent_change: 0,
        hill_range: 5,
        peak_percent: 40,
        woods_percent: 40,
        tropics_latitude: 5,
        belts: [10, 20, 50, 64, 75],
        ice_reach: 0,
        grain_changes: Vec::new(),
        spring_ranges: [7, 3],
        start_distance_percent: 16,
        min_start_distance: 10,
        compact_pangaea: false,
    };
    Land {
        bonuses: reader.table(|fields| bonus(fields, &origins, &covers)),
        improvements: jobs::improvements(&landscape, &terrains),
        routes: jobs::routes(defines),
        builds: jobs::builds(defines, &features),
        geography,
        landscape,
        terrains,
        features,
    }
}

fn terrain(fields: Fields) -> Terrain {
    let move_cost = fields.clamped("move_cost", 1..=1000);
    Terrain {
        name: fields.name(),
        ground: Ground {
            culture_distance: 0,
            yields: yields(fields),
            river_yields: Yields::of_tile([0, 0, 1]),
            hills_yields: Yields::default(),
            move_cost,
            defense: fields.effect("defense_pct"),
            impassable: fields.flag("impassable"),
        },
        found: fields.flag("allows_cities"),
        found_on_coast: false,
        found_by_fresh_water: false,
        see_from: None,
        see_through: None,
        work_modifier: 100 * (move_cost - 1),
    }
}

fn yields(fields: Fields) -> Yields {
    Yields::of_tile(["food", "shields", "commerce"].map(|tag| fields.tile_yield(tag)))
}

fn feature(terrain: &Terrain, terrains: Vec<TerrainId>) -> Feature {
    Feature {
        name: terrain.name.clone(),
        ground: terrain.ground.clone(),
        blocks_sight: true,
        terrains,
        needs_flat: true,
        no_city: !terrain.found,
        ..Feature::default()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Good {
    Bonus,
    Luxury,
    Strategic,
}

fn bonus(fields: Fields, origins: &Table<TerrainId, TerrainId>, covers: &[TerrainId]) -> Bonus {
    const KINDS: [(&str, Good); 3] = [("bonus", Good::Bonus), ("luxury", Good::Luxury), ("strategic", Good::Strategic)];
    let kind = fields.field("kind").and_then(|it| it.as_word("kind of resource", &KINDS)).unwrap_or(Good::Bonus);
    let lies_on = |&terrain: &TerrainId| {
        fields.reader.record(terrain).items("resources").any(|item| item.node.text == fields.node.name)
    };
    let anywhere = Placement {
        base_percent: 90,
        random_percents: [10, 10, 0, 0],
        max_latitude: 90,
        on_hills: true,
        on_flat: true,
        terrains: origins.iter().filter(|(_, origin)| lies_on(origin)).map(|(id, _)| id).collect(),
        features: (0..covers.len()).filter(|&place| lies_on(&covers[place])).map(FeatureId::new).collect(),
        feature_terrains: origins.ids().collect(),
        ..Placement::default()
    };
    // The ratio is taken as the percent of one copy for each player. With none, the game picks one.
    let percent_per_player = Some(fields.effect("appearance_ratio")).filter(|&ratio| ratio > 0).unwrap_or(85);
    let tech = fields.id("tech");
    Bonus {
        name: fields.name(),
        reveal_tech: tech,
        trade_tech: tech,
        obsolete_tech: None,
        yields: yields(fields),
        health: 0,
        happiness: (kind == Good::Luxury).into(),
        trade_modifier: 0,
        objective: (kind == Good::Strategic).into(),
        placement: match kind {
            Good::Strategic => Placement { order: 0, percent_per_player, spacing: 5, ..anywhere },
            Good::Luxury => Placement {
                order: 1,
                percent_per_player,
                group_range: 2,
                group_percent: 30,
                one_landmass: true,
                ..anywhere
            },
            Good::Bonus => Placement { order: 2, tiles_per: 36, spacing: 1, ..anywhere },
        },
        ..Bonus::default()
    }
}

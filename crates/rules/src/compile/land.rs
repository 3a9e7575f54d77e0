//! Reads terrains, features, resources, improvements, jobs and huts.

use super::reader::{Fields, Reader};
use crate::ids::BonusClassId;
use crate::source::{Kind, Origin};
use crate::tables::{
    Bonus, BonusUse, Build, Clearing, Feature, Geography, Goody, Ground, HutPlacement, Improvement, Placement, Route,
    SliderRules, Terrain, YieldRules,
};
use crate::yields::{Yield, Yields};

/// The stock map scripts name their terrains and features, so a ruleset gives them their parts by those names.
pub(super) fn geography(defines: Fields) -> Geography {
    let reader = defines.reader;
    let lush = defines.required("LAND_TERRAIN");
    let terrain = |name| reader.stock(name).unwrap_or(lush);
    let chosen = |define, kind: Kind| {
        let field = defines.field(define)?;
        let name = field.as_text()?;
        let found = reader.records(kind).find(|record| record.node.name == name);
        if found.is_none() && field.node.origin != Origin::File {
            field.dangling(&kind.noun(), reader.source.table(kind).iter().map(|record| record.name.as_str()));
        }
        found
    };
    let climate = chosen("STANDARD_CLIMATE", Kind::Climate);
    let sea_level = chosen("STANDARD_SEALEVEL", Kind::SeaLevel);
    let of_climate = |tag, absent| climate.map_or(absent, |climate| climate.clamped(tag, -100..=100));
    let fraction = |tag, absent| climate.and_then(|climate| hundredths(climate, tag)).unwrap_or(absent);
    let belts = [
        ("fGrassLatitudeChange", 10),
        ("fDesertBottomLatitudeChange", 20),
        ("fDesertTopLatitudeChange", 50),
        ("fTundraLatitudeChange", 60),
        ("fSnowLatitudeChange", 70),
    ];
    let grains =
        |world: Fields| ["iTerrainGrainChange", "iFeatureGrainChange"].map(|tag| world.field(tag).map(Fields::as_int));
    let define = |tag, absent| defines.int_or(tag, absent).clamp(0, 1000);
    Geography {
        lush,
        dry: terrain("TERRAIN_PLAINS"),
        desert: terrain("TERRAIN_DESERT"),
        cold: terrain("TERRAIN_TUNDRA"),
        frozen: terrain("TERRAIN_SNOW"),
        shallow: defines.required("SHALLOW_WATER_TERRAIN"),
        deep: defines.required("DEEP_WATER_TERRAIN"),
        woods: reader.stock("FEATURE_FOREST"),
        tropics: reader.stock("FEATURE_JUNGLE"),
        pack_ice: reader.stock("FEATURE_ICE"),
        continents_land: None,
        water_percent_change: sea_level.map_or(0, |level| level.clamped("iSeaLevelChange", -100..=100)),
        desert_percent_change: of_climate("iDesertPercentChange", 0),
        hill_range: of_climate("iHillRange", 5),
        peak_percent: of_climate("iPeakPercent", 25),
        woods_percent: 32,
        tropics_latitude: of_climate("iJungleLatitude", 5),
        belts: belts.map(|(tag, latitude)| latitude + fraction(tag, 0)),
        ice_reach: fraction("fRandIceLatitude", 25),
        grain_changes: reader.records(Kind::World).map(grains).collect(),
        spring_ranges: [define("RIVER_SOURCE_MIN_RIVER_RANGE", 4), define("RIVER_SOURCE_MIN_SEAWATER_RANGE", 2)],
        start_distance_percent: define("STARTING_DISTANCE_PERCENT", 12),
        min_start_distance: define("MIN_CIV_STARTING_DISTANCE", 10),
        compact_pangaea: !reader.source.profile.is_vp(),
    }
}

/// A decimal that means the same past -1 and 1 as it does there.
fn hundredths(fields: Fields, tag: &'static str) -> Option<i32> {
    let field = fields.field(tag)?;
    let text = field.as_text()?;
    let number = text.parse::<f64>().ok().filter(|number| number.is_finite());
    if number.is_none() && fields.reader.is_strict(field.node) {
        field.fail(field.fault(&format!("expected a number, found \"{text}\"")));
    }
    Some((100.0 * number?.clamp(-1.0, 1.0)).round() as i32)
}

fn column<'s, const N: usize>(reader: &'s Reader<'s>, kind: Kind, tag: &'static str) -> [i32; N] {
    let mut records = reader.records(kind);
    std::array::from_fn(|_| records.next().map_or(0, |record| record.tile_yield(tag)))
}

pub(super) fn yield_rules<'s>(reader: &'s Reader<'s>) -> YieldRules {
    let column = |tag| Yields::of_tile(column(reader, Kind::Yield, tag));
    YieldRules {
        hills: column("iHillsChange"),
        lake: column("iLakeChange"),
        city_minimum: column("iMinCity"),
        golden_age: column("iGoldenAgeYield"),
        golden_age_threshold: column("iGoldenAgeYieldThreshold"),
        from_trade: column("iTradeModifier"),
        ai_weights: ai_weights(reader),
        ..YieldRules::default()
    }
}

/// Regent's own weights stand for the stock values, so only a change from those counts.
fn ai_weights<'s>(reader: &'s Reader<'s>) -> Yields {
    fn relative<'s, const N: usize>(reader: &'s Reader<'s>, kind: Kind, stock: [i32; N]) -> [i32; N] {
        let mut records = reader.records(kind);
        stock.map(|stock| {
            100 * records.next().map_or(stock, |it| it.int_or("iAIWeightPercent", stock)).clamp(0, 1000) / stock
        })
    }
    Yields::of_tile(relative(reader, Kind::Yield, [100, 110, 80]))
        + Yields::of_commerce(relative(reader, Kind::Commerce, [100, 125, 25, 25])).with(Yield::Luxury, 100)
}

pub(super) fn slider_rules<'s>(reader: &'s Reader<'s>) -> SliderRules {
    let column = |tag| Yields::of_commerce(column(reader, Kind::Commerce, tag));
    SliderRules {
        kinds: [Yield::Gold, Yield::Research, Yield::Culture, Yield::Espionage],
        initial: column("iInitialPercent"),
        happiness: column("iInitialHappiness"),
        unlocked: column("bFlexiblePercent"),
    }
}

fn ground(fields: Fields, yields: &'static str) -> Ground {
    Ground {
        culture_distance: 0,
        yields: fields.yields(yields),
        river_yields: fields.yields("RiverYieldChange"),
        hills_yields: fields.yields("HillsYieldChange"),
        move_cost: fields.clamped("iMovement", -1000..=1000),
        defense: fields.effect("iDefense"),
        impassable: fields.flag("bImpassable"),
    }
}

pub(super) fn terrain(fields: Fields) -> Terrain {
    Terrain {
        name: fields.name(),
        ground: ground(fields, "Yields"),
        found: fields.flag("bFound"),
        found_on_coast: fields.flag("bFoundCoast"),
        found_by_fresh_water: fields.flag("bFoundFreshWater"),
        work_modifier: fields.int("iBuildModifier"),
        see_from: fields.field("iSeeFrom").map(|_| fields.saturating("iSeeFrom")),
        see_through: fields.field("iSeeThrough").map(|_| fields.saturating("iSeeThrough")),
    }
}

pub(super) fn feature(fields: Fields) -> Feature {
    Feature {
        properties: Vec::new(),
        name: fields.name(),
        ground: ground(fields, "YieldChanges"),
        blocks_sight: fields.flag("iSeeThrough"),
        health_percent: fields.effect("iHealthPercent"),
        appearance: fields.int("iAppearance"),
        growth: fields.saturating("iGrowth"),
        disappearance: fields.int("iDisappearance"),
        terrains: fields.ids("TerrainBooleans"),
        no_coast: fields.flag("bNoCoast"),
        no_river: fields.flag("bNoRiver"),
        no_adjacent: fields.flag("bNoAdjacent"),
        needs_flat: fields.flag("bRequiresFlatlands"),
        needs_river: fields.flag("bRequiresRiver"),
        fresh_water: fields.flag("bAddsFreshWater"),
        no_city: fields.flag("bNoCity"),
        no_improvement: fields.flag("bNoImprovement"),
        nuke_immune: fields.flag("bNukeImmune"),
        ..Feature::default()
    }
}

pub(super) fn bonus(fields: Fields) -> Bonus {
    let class: Option<BonusClassId> = fields.id("BonusClassType");
    Bonus {
        name: fields.name(),
        reveal_tech: fields.id("TechReveal"),
        trade_tech: fields.id("TechCityTrade"),
        obsolete_tech: fields.id("TechObsolete"),
        yields: fields.yields("YieldChanges"),
        health: fields.saturating("iHealth"),
        happiness: fields.saturating("iHappiness"),
        trade_modifier: fields.int("iAITradeModifier"),
        objective: fields.int("iAIObjective"),
        placement: Placement {
            order: fields.int("iPlacementOrder"),
            class,
            class_spacing: class.map_or(0, |class| fields.reader.record(class).radius("iUnique")),
            spacing: fields.radius("iUnique"),
            base_percent: fields.int("iConstAppearance"),
            random_percents: fields.field("Rands").map_or([0; 4], Fields::as_array),
            percent_per_player: fields.int("iPlayer"),
            tiles_per: fields.int("iTilesPer"),
            min_area: fields.int("iMinAreaSize"),
            min_land_percent: fields.clamped("iMinLandPercent", 0..=100),
            min_latitude: fields.int("iMinLatitude"),
            max_latitude: fields.int_or("iMaxLatitude", 90),
            group_range: fields.radius("iGroupRange"),
            group_percent: fields.int("iGroupRand"),
            may_touch: false,
            is_regional: false,
            one_landmass: fields.flag("bArea"),
            on_hills: fields.flag("bHills"),
            on_flat: fields.flag("bFlatlands"),
            no_river: fields.flag("bNoRiverSide"),
            evens_starts: fields.flag("bNormalize"),
            terrains: fields.ids("TerrainBooleans"),
            features: fields.ids("FeatureBooleans"),
            feature_terrains: fields.ids("FeatureTerrainBooleans"),
        },
        ..Bonus::default()
    }
}

pub(super) fn improvement(fields: Fields) -> Improvement {
    let hut = HutPlacement { tiles_per: fields.int("iTilesPerGoody"), spacing: fields.radius("iGoodyRange") };
    Improvement {
        properties: Vec::new(),
        speedups: Vec::new(),
        name: fields.name(),
        yields: fields.yields("YieldChanges"),
        river_yields: fields.yields("RiverSideYieldChange"),
        hills_yields: fields.yields("HillsYieldChange"),
        irrigated_yields: fields.yields("IrrigatedYieldChange"),
        route_yields: fields.keyed_yields("RouteYieldChanges"),
        bonuses: fields.keyed("BonusTypeStructs", |entry| BonusUse {
            makes_valid: entry.flag("bBonusMakesValid"),
            connects: entry.flag("bBonusTrade"),
            discover_rand: entry.int("iDiscoverRand"),
            yields: entry.yields("YieldChanges"),
        }),
        needs_nature: fields.yields("PrereqNatureYields"),
        terrains: fields.ids("TerrainMakesValids"),
        features: fields.ids("FeatureMakesValids"),
        on_water: fields.flag("bWater"),
        valid_on_hills: fields.flag("bHillsMakesValid"),
        valid_by_fresh_water: fields.flag("bFreshWaterMakesValid"),
        valid_by_river: fields.flag("bRiverSideMakesValid"),
        no_fresh_water: fields.flag("bNoFreshWater"),
        needs_flat: fields.flag("bRequiresFlatlands"),
        needs_river: fields.flag("bRequiresRiverSide"),
        needs_irrigation: fields.flag("bRequiresIrrigation"),
        needs_feature: fields.flag("bRequiresFeature"),
        carries_irrigation: fields.flag("bCarriesIrrigation"),
        acts_as_city: fields.flag("bActsAsCity"),
        outside_borders: fields.flag("bOutsideBorders"),
        permanent: fields.flag("bPermanent"),
        hut: fields.flag("bGoody").then_some(hut),
        grows_into: fields.id("ImprovementUpgrade"),
        growth_turns: fields.int("iUpgradeTime"),
        pillaged_into: fields.id("ImprovementPillage"),
        pillage_gold: fields.int("iPillageGold"),
        bomb_defense: fields.int("iAirBombDefense"),
        defense: fields.effect("iDefenseModifier"),
        happiness: fields.saturating("iHappiness"),
        feature_growth: fields.int("iFeatureGrowth"),
        ..Improvement::default()
    }
}

pub(super) fn route(fields: Fields) -> Route {
    Route {
        rank: fields.int("iValue"),
        move_cost: fields.saturating("iMovement"),
        flat_cost: fields.int("iFlatMovement"),
        yields: fields.yields("Yields"),
        needs_bonus: fields.id("BonusType"),
        needs_one_bonus: fields.ids("PrereqOrBonuses"),
        ..Route::default()
    }
}

pub(super) fn build(fields: Fields) -> Build {
    Build {
        name: fields.name(),
        tech: fields.id("PrereqTech"),
        work: fields.int("iTime"),
        gold: fields.int("iCost"),
        spends_unit: fields.flag("bKill"),
        improvement: fields.id("ImprovementType"),
        route: fields.id("RouteType"),
        clearings: fields.keyed("FeatureStructs", |entry| Clearing {
            tech: entry.id("PrereqTech"),
            work: entry.int("iTime"),
            hammers: entry.int("iProduction"),
            removes: entry.flag("bRemove"),
        }),
        ..Build::default()
    }
}

pub(super) fn goody(fields: Fields) -> Goody {
    Goody {
        gold: fields.int("iGold"),
        gold_rands: [fields.int("iGoldRand1"), fields.int("iGoldRand2")],
        map_offset: fields.radius("iMapOffset"),
        map_range: fields.radius("iMapRange"),
        map_percent: fields.int("iMapProb"),
        experience: fields.int("iExperience"),
        healing: fields.int("iHealing"),
        needs_damage: fields.int("iDamagePrereq"),
        tech: fields.flag("bTech"),
        bad: fields.flag("bBad"),
        unit: fields.id("UnitClass"),
        hostile: fields.id("BarbarianClass"),
        hostile_percent: fields.int("iBarbarianUnitProb"),
        min_hostiles: fields.int("iMinBarbarians"),
        ..Goody::default()
    }
}

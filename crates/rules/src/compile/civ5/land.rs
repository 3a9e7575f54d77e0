//! Reads terrains, features, resources, improvements, routes, builds and ruins.

use super::cell::{self, Cell, as_yield, listed, played};
use super::rows;
use crate::compile::reader::{Fields, Reader};
use crate::effect::{Basis, Change, Effect, Keyed, Requirement, Scope, TileKind, TileState};
use crate::ids::{BonusId, ImprovementId, RouteId, TechId};
use crate::source::{Kind, Profile};
use crate::tables::{
    Adjacency, Bonus, BonusUse, Build, Clearing, Feature, Geography, Goody, Ground, HutPlacement, Improvement,
    Placement, Route, Ruleset, Terrain, YieldRules,
};
use crate::yields::Yields;

/// The map scripts place these, and the tables give them no chance. In 10,000 of the tiles that suit them.
const SCRIPTED_FEATURES: [(&str, i32); 2] = [("FEATURE_MARSH", 600), ("FEATURE_ATOLL", 150)];
/// The scripts lay about this many times the deposits of a strategic resource that its columns ask for.
const DEPOSITS: i32 = 4;
/// The scripts give a tile of coast about three times the chance of a resource that its columns do.
const SHOALS: i32 = 3;
/// These are the sites of digs, which are buried during the game.
const ANTIQUITIES: [&str; 2] = ["RESOURCE_ARTIFACTS", "RESOURCE_HIDDEN_ARTIFACTS"];

/// Vox Populi 5 ships with the map Communitu: 40% land, of which 30% is hills and 5% mountains, and little is frozen.
pub(super) fn geography(defines: Fields) -> Geography {
    let stock = crate::compile::land::geography(defines);
    if defines.reader.source.profile != Profile::Vp5 {
        return stock;
    }
    let [dry, desert_from, desert_to, ..] = stock.belts;
    let belts = [dry, desert_from, desert_to, 70, 80];
    Geography { continents_land: Some(400), hill_range: 9, peak_percent: 15, belts, ..stock }
}

pub(super) fn yield_rules<'s>(reader: &'s Reader<'s>) -> YieldRules {
    let column = |tag| {
        let amounts = reader.records(Kind::Yield).filter_map(|it| Some((as_yield(&it.node.name)?, it.tile_yield(tag))));
        amounts.fold(Yields::default(), |all, (kind, amount)| all.with(kind, amount))
    };
    let least = column("MinCity");
    let floors =
        [["MinCityFlatNoFreshWater", "MinCityFlatFreshWater"], ["MinCityHillNoFreshWater", "MinCityHillFreshWater"]];
    YieldRules {
        hills: column("HillsChange"),
        lake: column("LakeChange"),
        city_minimum: least,
        city_floors: floors.map(|tags| tags.map(column)),
        golden_age: column("GoldenAgeYield"),
        golden_age_threshold: column("GoldenAgeYieldThreshold"),
        ..YieldRules::default()
    }
}

fn ground(fields: Fields, yields: &'static str) -> Ground {
    Ground {
        culture_distance: 0,
        yields: cell::yields(fields, yields),
        river_yields: cell::yields(fields, "RiverYieldChanges"),
        hills_yields: cell::yields(fields, "HillsYieldChanges"),
        move_cost: fields.int_in("Movement", 0..=1000),
        defense: fields.effect("Defense"),
        impassable: fields.flag("Impassable"),
    }
}

pub(super) fn terrain(fields: Fields) -> Terrain {
    Terrain {
        name: fields.name(),
        ground: ground(fields, "Yields"),
        found: fields.flag("Found"),
        found_on_coast: fields.flag("FoundCoast"),
        found_by_fresh_water: fields.flag("FoundFreshWater"),
        work_modifier: fields.effect("BuildModifier"),
        see_from: None,
        see_through: None,
    }
}

pub(super) fn feature(fields: Fields) -> Feature {
    let scripted = crate::tables::lookup(&SCRIPTED_FEATURES, fields.node.name.as_str());
    Feature {
        name: fields.name(),
        ground: ground(fields, "YieldChanges"),
        blocks_sight: fields.flag("SeeThrough"),
        appearance: fields.effect("AppearanceProbability").max(scripted.unwrap_or(0)),
        terrains: listed(fields, "TerrainBooleans"),
        no_coast: fields.flag("NoCoast"),
        no_river: fields.flag("NoRiver"),
        no_adjacent: fields.flag("NoAdjacent"),
        needs_flat: fields.flag("RequiresFlatlands"),
        needs_river: fields.flag("RequiresRiver"),
        fresh_water: fields.flag("AddsFreshWater"),
        no_city: fields.flag("NoCity") || fields.flag("NaturalWonder"),
        no_improvement: fields.flag("NoImprovement"),
        is_wonder: fields.flag("NaturalWonder"),
        hides_terrain: fields.flag("YieldNotAdditive"),
        is_rough: fields.flag("Rough"),
        era_yields: cell::yields(fields, "EraYieldChanges"),
        ..Feature::default()
    }
}

pub(super) fn bonus(fields: Fields) -> Bonus {
    let is_strategic = fields.int("ResourceUsage") == 1;
    let is_luxury = fields.int("ResourceUsage") == 2;
    let is_reserved = fields.flag("OnlyMinorCivs") || fields.is_set("CivilizationType");
    let is_placed = !is_reserved && !ANTIQUITIES.contains(&fields.node.name.as_str());
    let terrains = listed(fields, "TerrainBooleans");
    let under_features = listed(fields, "FeatureTerrainBooleans");
    let is_anywhere = !fields.flag("Hills") && !fields.flag("Flatlands");
    let is_at_sea = !terrains.is_empty() && terrains.iter().all(|&it| fields.reader.record(it).flag("Water"));
    let per_player = fields.effect("Player");
    let placement = Placement {
        order: if is_placed { fields.int("PlacementOrder") } else { -1 },
        class_spacing: -1,
        spacing: fields.radius("Unique"),
        base_percent: fields.effect("ConstAppearance"),
        random_percents: ["RandApp1", "RandApp2", "RandApp3", "RandApp4"].map(|tag| fields.effect(tag)),
        // Half of the luxuries' copies are those around the starts.
        percent_per_player: if is_strategic { per_player * DEPOSITS } else { per_player / 2 },
        tiles_per: fields.effect("TilesPer") / if is_at_sea { SHOALS } else { 1 },
        min_area: fields.int("MinAreaSize"),
        min_latitude: fields.int("MinLatitude"),
        max_latitude: fields.int_or("MaxLatitude", 90),
        group_range: fields.radius("GroupRange").min(10),
        group_percent: fields.int("GroupRand"),
        on_hills: is_anywhere || fields.flag("Hills"),
        on_flat: is_anywhere || fields.flag("Flatlands"),
        may_touch: true,
        is_regional: is_luxury && per_player > 0,
        evens_starts: fields.flag("Normalize"),
        features: listed(fields, "FeatureBooleans"),
        feature_terrains: terrains.iter().copied().chain(under_features).collect(),
        terrains,
        ..Placement::default()
    };
    let monopoly =
        Some(rows::MONOPOLIES.read(fields, Scope::Player)).filter(|_| fields.flag("IsMonopoly")).unwrap_or_default();
    Bonus {
        name: fields.name(),
        reveal_tech: fields.id("TechReveal"),
        trade_tech: fields.id("TechCityTrade"),
        obsolete_tech: fields.id("TechObsolete"),
        yields: cell::yields(fields, "YieldChanges"),
        happiness: fields.effect("Happiness"),
        quantities: Cell::of(fields, "QuantityTypes").map(|cell| cell.amount().clamp(1, 100)).collect(),
        placement,
        is_strategic,
        monopoly,
        ..Bonus::default()
    }
}

fn adjacency(cell: Cell) -> Option<Adjacency> {
    Some(Adjacency { tile: cell.tile()?, yields: cell.yields()?, per: cell.number("NumRequired").unwrap_or(1).max(1) })
}

fn bonus_uses(fields: Fields) -> Vec<(BonusId, BonusUse)> {
    let yields = played(fields, "ResourceType_Yields", |cell| Some((cell.id::<BonusId>()?, cell.yields()?)));
    let read = |cell: Cell| {
        let bonus = cell.id()?;
        let own =
            yields.iter().filter(|(listed, _)| *listed == bonus).fold(Yields::default(), |sum, &(_, it)| sum + it);
        let [makes_valid, connects] = ["ResourceMakesValid", "ResourceTrade"].map(|it| cell.number(it) != Some(0));
        Some((bonus, BonusUse { makes_valid, connects, discover_rand: 0, yields: own }))
    };
    Cell::of(fields, "ResourceTypes").filter_map(read).collect()
}

pub(super) fn improvement(fields: Fields) -> Improvement {
    let own = fields.reader.stock(&fields.node.name).map(TileKind::Improvement);
    let when = |tag, tile| fields.flag(tag).then_some(tile);
    let needed =
        [when("Coastal", TileKind::Sea), when("Cityside", TileKind::City), when("AdjacentLuxury", TileKind::Luxury)];
    let on_land = Some((TileKind::Land, fields.int("RequiresXAdjacentLand"))).filter(|&(_, least)| least > 0);
    let mut gains = played(fields, "YieldPerXAdjacentImprovement", adjacency);
    gains.extend(played(fields, "YieldPerXAdjacentTerrain", adjacency));
    gains.extend(played(fields, "AdjacentCityYields", |it| {
        Some(Adjacency { tile: TileKind::City, yields: it.yields()?, per: 1 })
    }));
    let is_hut = fields.flag("Goody");
    Improvement {
        name: fields.name(),
        yields: cell::yields(fields, "Yields"),
        hills_yields: cell::yields(fields, "HillsYields"),
        river_yields: cell::yields(fields, "RiverSideYields"),
        irrigated_yields: cell::yields(fields, "FreshWaterYields"),
        route_yields: played(fields, "RouteYieldChanges", |cell| Some((cell.id::<RouteId>()?, cell.yields()?))),
        bonuses: bonus_uses(fields),
        terrains: listed(fields, "ValidTerrains"),
        features: listed(fields, "ValidFeatures"),
        on_water: fields.flag("Water"),
        valid_on_hills: fields.flag("HillsMakesValid"),
        valid_by_fresh_water: fields.flag("FreshWaterMakesValid"),
        valid_by_river: fields.flag("RiverSideMakesValid"),
        no_fresh_water: fields.flag("NoFreshWater"),
        needs_flat: fields.flag("RequiresFlatlands"),
        needs_feature: fields.flag("RequiresFeature"),
        permanent: fields.flag("Permanent") || is_hut || fields.flag("BarbarianCamp"),
        hut: is_hut.then(|| HutPlacement {
            tiles_per: fields.effect("TilesPerGoody"),
            spacing: fields.radius("GoodyRange").min(20),
        }),
        pillage_gold: fields.effect("PillageGold"),
        defense: fields.effect("DefenseModifier"),
        civ: fields.id("CivilizationType").filter(|_| fields.flag("SpecificCivRequired")),
        beside: needed.into_iter().flatten().map(|tile| (tile, 1)).chain(on_land).collect(),
        not_beside: own
            .filter(|_| fields.flag("NoTwoAdjacent"))
            .into_iter()
            .chain(when("NoAdjacentCity", TileKind::City))
            .collect(),
        gifts: ["AdjacentResourceYieldChanges", "AdjacentTerrainYieldChanges"]
            .into_iter()
            .flat_map(|tag| played(fields, tag, adjacency))
            .collect(),
        connects_any: fields.flag("ConnectsAllResources"),
        seizes: fields.int_in("CultureBombRadius", 0..=5),
        votes: fields.effect("ImprovementLeagueVotes"),
        gains,
        ..Improvement::default()
    }
}

pub(super) fn route(fields: Fields) -> Route {
    Route {
        rank: fields.int("Value"),
        move_cost: fields.effect("Movement"),
        flat_cost: fields.effect("FlatMovement"),
        yields: cell::yields(fields, "Yields"),
        upkeep: 100 * fields.effect("GoldMaintenance"),
        ..Route::default()
    }
}

pub(super) fn build(fields: Fields) -> Build {
    let clearing = |cell: Cell| {
        let number = |column| cell.number(column).unwrap_or(0);
        Some((
            cell.id()?,
            Clearing {
                tech: cell.id(),
                work: number("Time"),
                hammers: number("Production"),
                removes: number("Remove") != 0,
            },
        ))
    };
    Build {
        name: fields.name(),
        tech: fields.id("PrereqTech"),
        work: fields.effect("Time"),
        gold: fields.effect("Cost"),
        spends_unit: fields.flag("Kill"),
        improvement: fields.id("ImprovementType"),
        route: fields.id("RouteType"),
        clearings: Cell::of(fields, "Features").filter_map(clearing).collect(),
        ..Build::default()
    }
}

pub(super) fn goody(fields: Fields) -> Goody {
    Goody {
        gold: fields.effect("Gold"),
        gold_rands: [fields.effect("NumGoldRandRolls").saturating_mul(fields.effect("GoldRandAmount")), 0],
        map_offset: fields.radius("MapOffset").min(40),
        map_range: fields.radius("MapRange").min(40),
        map_percent: fields.int("MapProb"),
        experience: fields.effect("Experience"),
        healing: fields.effect("Healing"),
        needs_damage: fields.int("DamagePrereq"),
        tech: fields.flag("Tech"),
        bad: fields.flag("Bad"),
        unit: fields.id("UnitClass"),
        hostile: fields.id("BarbarianUnitClass"),
        min_hostiles: fields.count("MinBarbarians"),
        gifts: rows::OTHERS.read(fields, Scope::City),
        ..Goody::default()
    }
}

/// Moves what an improvement or a route gains from a tech, or in some state, to the effects of those.
pub(super) fn link<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    for id in rules.improvements.ids() {
        let fields = reader.record::<ImprovementId>(id);
        let on_it = |cell: Cell| {
            let change = Change::For(Basis::Tile(TileKind::Improvement(id), TileState::Any), cell.kind()?);
            Some(Effect::new(Scope::Player, change, cell.amount()))
        };
        for (tech, effect) in played(fields, "TechYieldChanges", |cell| Some((cell.id::<TechId>()?, on_it(cell)?))) {
            rules.techs[tech].effects.insert(effect);
        }
        for (tag, state) in [("WLTKDYields", Requirement::Festival), ("GoldenAgeYields", Requirement::GoldenAge)] {
            played(fields, tag, on_it)
                .into_iter()
                .for_each(|it| rules.base_effects.insert(Effect { requires: Some(state), ..it }));
        }
    }
    for id in rules.routes.ids() {
        for (tech, change) in cell::counted::<TechId>(reader.record::<RouteId>(id), "TechMovementChanges") {
            rules.techs[tech].effects.push(Scope::Player, Keyed::RouteCost(id), change);
        }
    }
    let landmark = |fields: &Fields| fields.flag("RequiresImprovement");
    rules.standard.landmark =
        reader.records(Kind::Improvement).find(landmark).and_then(|it| reader.stock(&it.node.name));
    let hill = reader.stock("TERRAIN_HILL");
    for improvement in rules.improvements.values_mut() {
        improvement.valid_on_hills |= hill.is_some_and(|hill| improvement.terrains.contains(&hill));
    }
}

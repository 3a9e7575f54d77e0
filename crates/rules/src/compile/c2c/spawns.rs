//! Where and how often wild units appear.

use crate::compile::reader::{Fields, Reader};
use crate::ids::CivId;
use crate::source::Kind;
use crate::tables::{Ruleset, Spawn};

/// The mod's DLL keeps its last seats for the wild factions, and a define names each one's civilization.
const SEATS: [(i32, &str); 5] = [
    (50, "BARBARIAN_CIVILIZATION"),
    (49, "PASSIVE_ANIMAL_CIVILIZATION"),
    (48, "AGGRESSIVE_ANIMAL_CIVILIZATION"),
    (47, "NPC8_CIVILIZATION"),
    (46, "NPC7_CIVILIZATION"),
];

pub(super) fn extend<'s>(reader: &'s Reader<'s>, defines: Fields, rules: &mut Ruleset) {
    rules.spawns = reader.table(|fields| spawn(fields, defines));
    for (spawn, fields) in rules.spawns.values().zip(reader.records(Kind::Spawn)) {
        rules.units[spawn.unit].faction = Some(fields.int("PlayerType"));
    }
}

fn spawn(fields: Fields, defines: Fields) -> Spawn {
    let seat = SEATS.iter().find(|(seat, _)| *seat == fields.int("PlayerType"));
    let owner = seat.and_then(|(_, define)| defines.id::<CivId>(define)).map(|civ| fields.reader.record(civ));
    let rate = fields.field("rateOverrideDefineName").and_then(Fields::as_text).and_then(|name| defines.peek(name));
    if let Some(define) = rate {
        fields
            .reader
            .declared
            .borrow_mut()
            .insert((Kind::Define, define.node.name.to_string()), crate::coverage::Status::Simulated);
    }
    let switch = |tag| fields.int_or(tag, 1) != 0;
    let range = |low, high, most: i32| [fields.int_or(low, -most), fields.int_or(high, most)];
    Spawn {
        name: fields.name(),
        unit: fields.required("UnitType"),
        companions: fields.items("SpawnGroup").filter_map(Fields::as_id).collect(),
        turns: fields.int("iTurns").max(0),
        global_turns: fields.int("iGlobalTurns").max(0),
        owner_modifier: owner.map_or(0, |civ| civ.effect("iSpawnRateModifier")),
        rate_percent: rate.map_or(100, Fields::as_int),
        ignores_speed: fields.flag("bNoSpeedNormalization"),
        is_barbarian: switch("bTreatAsBarbarian"),
        tech: fields.id("PrereqTech"),
        obsolete_tech: fields.id("ObsoleteTech"),
        years: [fields.int_or("iStartDate", -200_000), fields.int_or("iEndDate", 50_000)],
        neutral_only: switch("bNeutralOnly"),
        latitudes: range("iMinLatitude", "iMaxLatitude", 90),
        both_hemispheres: switch("bLatitudeAbs"),
        longitudes: range("iMinLongitude", "iMaxLongitude", 180),
        flat: switch("bFlatlands"),
        hills: fields.flag("bHills"),
        needs_fresh_water: fields.flag("bFreshWaterOnly"),
        bonuses: fields.ids("BonusTypes"),
        terrains: fields.ids("TerrainTypes"),
        features: fields.ids("FeatureTypes"),
        terrains_under_features: fields.ids("FeatureTerrainTypes"),
        tiles_nearby: fields.int("iMaxLocalDensity"),
        tiles_for_type: fields.int("iMaxAreaUnitDensity"),
        tiles_for_all: fields.int("iMaxAreaTotalDensity"),
    }
}

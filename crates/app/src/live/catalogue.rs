//! A ruleset as the client needs it. An id anywhere in the routes is a position in one of these lists.

use super::rules::Rules;
use crate::problem::{Answer, Problem};
use regent_game::{GameOption, MapKind, Order};
use regent_rules::formula::Scale;
use regent_rules::omissions::Omissions;
use regent_rules::source::Kind;
use regent_rules::{
    Ability, Bonus, BuildingId, CombatSystem, Compiled, Domain, Feature, FeatureId, Geography, Id, Improvement, Named,
    Purpose, Ruleset, Table, TechId, TerrainId, UnitType, UnitTypeId, Yield, lookup,
};
use regent_study::text::words::{formulas, title};
use serde_json::{Value, json};
use std::collections::BTreeSet;

pub fn catalogue(rules: &Rules) -> Value {
    let tables = &rules.tables;
    let walk = walking_pace(tables);
    let levels = regent_study::setup::playable_levels(tables);
    let standard = Scale::standard(tables);
    let leaders =
        regent_study::setup::playable_leaders(tables).into_iter().map(|id| entry(&tables.leaders[id].name, json!({})));
    let options = GameOption::ALL.iter().filter(|option| option.can_be_played(tables));
    json!({
        "name": rules.name,
        "profile": tables.profile.name(),
        "formulas": formulas(tables.profile.name()),
        "standard": { "level": standard.level, "speed": standard.speed, "world": standard.world, "start_era": standard.start_era },
        "levels": list(&tables.levels, |id, _| json!({ "playable": levels.contains(&id) })),
        "speeds": list(&tables.speeds, |_, _| json!({})),
        "worlds": list(&tables.worlds, |_, world| json!({ "players": world.default_players })),
        "maps": MapKind::ALL.iter().map(|kind| kind.name()).collect::<Value>(),
        "options": options.map(|option| option.name()).collect::<Value>(),
        "leaders": leaders.collect::<Value>(),
        "eras": list(&tables.eras, |_, _| json!({})),
        "terrains": list(&tables.terrains, |id, _| json!({ "look": terrain_look(&tables.geography, id) })),
        "features": list(&tables.features, |id, it| json!({ "look": feature_look(&tables.geography, id, it) })),
        "bonuses": list(&tables.bonuses, |_, bonus| json!({ "look": bonus_look(tables, bonus) })),
        "improvements": list(&tables.improvements, |_, it| json!({ "look": improvement_look(it) })),
        "routes": tables.routes.ids().map(|id| json!({ "name": rules.label(id) })).collect::<Value>(),
        "units": list(&tables.units, |id, unit| json!({ "look": unit_look(unit, walk), "strength": strength(tables, id), "ranged": unit.combat.ranged, "flies": unit.domain == Domain::Air })),
        "techs": list(&tables.techs, |id, tech| json!({
            "era": tech.era, "needs_all": tech.needs_all, "needs_one": tech.needs_one, "disabled": tech.disabled,
            "unlocks": unlocks(rules, id),
        })),
        "display_names": rules.titles,
        "hit_points": tables.defines.hit_points,
        "move_points": tables.defines.move_points,
    })
}

/// The catalogue of a ruleset that can be explored.
pub fn with_left_out(rules: &Rules, compiled: &Compiled) -> Value {
    const CHAIN: [Kind; 5] = [Kind::Tech, Kind::Era, Kind::Level, Kind::Speed, Kind::World];
    let source = &rules.source;
    let types = CHAIN.iter().flat_map(|&kind| source.table(kind)).map(|record| record.name.as_str());
    let mut catalogue = catalogue(rules);
    catalogue["left_out_of_tech_costs"] = Omissions::in_records(source, compiled, types).fields().into();
    catalogue["built_in"] = json!(source.stand_ins(&[Kind::Tech, Kind::Era, Kind::World, Kind::Leader]));
    catalogue
}

/// All that a tech does, in the words of `explain record`.
pub fn about_tech(rules: &Rules, index: usize) -> Answer<Vec<String>> {
    (index < rules.tables.techs.len()).then(|| rules.about(TechId::new(index))).ok_or_else(|| Problem::missing("tech"))
}

/// Where fights go by hit points, it is an attack and a defence.
pub fn strength(tables: &Ruleset, id: UnitTypeId) -> String {
    let combat = &tables.units[id].combat;
    match tables.systems.combat {
        CombatSystem::HitPoints => format!("{}/{}", combat.attack, combat.defense),
        _ if tables.units[id].domain == Domain::Air => tables.units[id].air.strength.to_string(),
        _ => combat.strength.to_string(),
    }
}

fn entry(name: &str, mut more: Value) -> Value {
    more["type"] = name.into();
    more["name"] = title(name).into();
    more
}

fn list<I: Id, T: Named>(table: &Table<I, T>, more: impl Fn(I, &T) -> Value) -> Value {
    table.iter().map(|(id, record)| entry(record.name(), more(id, record))).collect()
}

fn unlocks(rules: &Rules, id: TechId) -> Vec<String> {
    let tables = &rules.tables;
    let enables = &rules.tables.techs[id].enables;
    let units = enables.units.iter().filter(|&&unit| !tables.is_unique(unit)).map(|&unit| Order::Unit(unit));
    let is_usual = |&&it: &&BuildingId| tables.building_classes[tables.buildings[it].class].default == Some(it);
    let buildings = enables.buildings.iter().filter(is_usual).map(|&it| Order::Building(it));
    let orders = units.chain(buildings).chain(enables.projects.iter().map(|&it| Order::Project(it)));
    let builds = tables.builds.values().filter(|it| it.tech == Some(id)).map(|it| title(&it.name));
    let civics = tables.civics.values().filter(|it| it.tech == Some(id)).map(|it| title(&it.name));
    let religions = tables.religions.values().filter(|it| it.tech == Some(id)).map(|it| title(&it.name));
    let clearings =
        tables.builds.values().flat_map(|it| &it.clearings).filter(|(_, it)| it.removes && it.tech == Some(id));
    let cleared: BTreeSet<String> =
        clearings.map(|(it, _)| format!("Clears {}", title(&tables.features[*it].name))).collect();
    let revealed = tables.bonuses.values().filter(|it| it.reveal_tech == Some(id));
    let revealed = revealed.map(|it| format!("Reveals {}", title(&it.name)));
    let named = orders.map(|order| rules.order(order)).chain(builds).chain(civics).chain(religions);
    named.chain(cleared).chain(revealed).collect()
}

// The art goes by what a thing does, so that it suits any mod.

fn terrain_look(geography: &Geography, id: TerrainId) -> &'static str {
    let Geography { lush, dry, desert, cold, frozen, shallow, deep, .. } = *geography;
    let looks = [(lush, "lush"), (dry, "dry"), (desert, "desert"), (cold, "cold"), (frozen, "frozen")];
    lookup(&looks, id).or(lookup(&[(shallow, "shallow"), (deep, "deep")], id)).unwrap_or("dry")
}

fn feature_look(geography: &Geography, id: FeatureId, feature: &Feature) -> &'static str {
    let looks = [(geography.woods, "woods"), (geography.tropics, "tropics"), (geography.pack_ice, "ice")];
    lookup(&looks, Some(id)).unwrap_or(match feature {
        Feature { fresh_water: true, .. } => "oasis",
        Feature { blocks_sight: true, .. } => "woods",
        _ => "reeds",
    })
}

fn bonus_look(tables: &Ruleset, bonus: &Bonus) -> &'static str {
    let marks_strategic = || tables.bonuses.values().any(|it| it.is_strategic);
    match bonus {
        Bonus { happiness: 1.., .. } => "luxury",
        Bonus { is_strategic: true, .. } => "strategic",
        _ if bonus.health > 0 || bonus.yields[Yield::Food] > 0 || marks_strategic() => "food",
        _ => "strategic",
    }
}

fn improvement_look(improvement: &Improvement) -> &'static str {
    let gives = |kind| improvement.yields[kind] > 0 || improvement.irrigated_yields[kind] > 0;
    match improvement {
        Improvement { hut: Some(_), .. } => "hut",
        Improvement { on_water: true, .. } => "nets",
        Improvement { defense: 1.., .. } => "fort",
        _ if gives(Yield::Commerce) => "town",
        _ if gives(Yield::Production) => "mine",
        _ if gives(Yield::Food) => "farm",
        _ => "pen",
    }
}

/// The moves of the slowest fighter on land. Any that has more is taken to ride.
fn walking_pace(tables: &Ruleset) -> i32 {
    let fighters = tables.units.values().filter(|unit| unit.domain == Domain::Land && unit.fights() && !unit.shoots());
    fighters.map(|unit| unit.moves).filter(|&moves| moves > 0).min().unwrap_or(1)
}

fn unit_look(unit: &UnitType, walk: i32) -> &'static str {
    match unit {
        UnitType { animal: true, .. } => "animal",
        UnitType { founds: true, .. } => "settler",
        _ if unit.air.blast.is_some() || unit.air.dies_in_use => "missile",
        UnitType { domain: Domain::Air, .. } => "aircraft",
        UnitType { is_spy: true, .. } => "spy",
        UnitType { domain: Domain::Sea, .. } => "ship",
        UnitType { work_rate: 1.., .. } => "worker",
        UnitType { purpose: Purpose::Explore, .. } => "scout",
        _ if !unit.fights() => "star",
        _ if unit.abilities.general.has(Ability::Bombard) => "siege",
        UnitType { purpose: Purpose::AttackCities, .. } if unit.shoots() => "siege",
        _ if unit.shoots() => "bow",
        _ if unit.moves > walk => "rider",
        UnitType { purpose: Purpose::DefendCities, .. } => "shield",
        _ => "sword",
    }
}

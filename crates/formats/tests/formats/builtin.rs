//! The built-in `civ4` is a whole game.

use crate::support::{builtin, compiled, shared};
use regent_rules::source::Kind;
use regent_rules::*;
use std::collections::BTreeMap;

fn rules() -> Ruleset {
    compiled(&builtin()).rules
}

fn era_of(rules: &Ruleset, techs: &[TechId]) -> EraId {
    techs.iter().map(|&tech| rules.techs[tech].era).max().unwrap_or(EraId::new(0))
}

#[test]
fn it_loads_without_a_warning() {
    assert_eq!(compiled(&builtin()).warnings, []);
}

#[test]
fn seven_eras_each_have_techs_units_and_buildings() {
    let rules = rules();
    assert_eq!(rules.eras.len(), 7);
    assert!(rules.techs.len() >= 70);
    for (id, era) in rules.eras.iter() {
        let is_wonder = |building: &Building| rules.building_classes[building.class].limits.world.is_some();
        let units = || rules.units.values().filter(|unit| unit.cost > 0 && era_of(&rules, &unit.needs.techs) == id);
        let buildings = || rules.buildings.values().filter(|it| it.cost > 0 && era_of(&rules, &it.needs.techs) == id);
        let needs_no_resource = |unit: &UnitType| unit.needs.bonus.is_none() && unit.needs.one_bonus.is_empty();
        let has = [
            ("techs", rules.techs.values().filter(|tech| tech.era == id).count() >= 5),
            ("a ship", units().any(|unit| unit.domain == Domain::Sea)),
            ("a plain soldier", units().any(|it| it.domain == Domain::Land && it.fights() && needs_no_resource(it))),
            ("a building", buildings().any(|building| !is_wonder(building))),
            ("a wonder", buildings().any(is_wonder)),
        ];
        has.iter().for_each(|(what, has)| assert!(has, "{} lacks {what}", era.name));
    }
}

#[test]
fn every_civilization_can_reach_every_tech() {
    let rules = rules();
    for civ in rules.civs.values().filter(|civ| civ.playable) {
        let mut known = IdSet::new(rules.techs.len());
        while let Some((next, _)) = rules.techs.iter().find(|&(id, tech)| {
            let is_open = !known.contains(id) && !tech.disabled && !civ.barred_techs.contains(&id);
            is_open && known.contains_all(&tech.needs_all) && known.contains_one(&tech.needs_one)
        }) {
            known.insert(next);
        }
        let missed: Vec<_> =
            rules.techs.iter().filter(|(id, _)| !known.contains(*id)).map(|(_, it)| &it.name).collect();
        assert!(missed.is_empty(), "{} cannot reach {missed:?}", civ.name);
    }
}

#[test]
fn no_tech_needs_one_of_a_later_era_and_research_never_runs_out() {
    let rules = rules();
    for tech in rules.techs.values() {
        assert!(tech.cost > 0, "{}", tech.name);
        assert!(era_of(&rules, &tech.needs_all).max(era_of(&rules, &tech.needs_one)) <= tech.era, "{}", tech.name);
    }
    assert!(rules.techs.values().any(|tech| tech.repeats));
}

#[test]
fn every_unit_and_building_belongs_to_some_civilization() {
    let rules = rules();
    for (id, unit) in rules.units.iter() {
        assert!(rules.civs.values().any(|civ| civ.units[unit.class] == Some(id)), "{}", unit.name);
    }
    for (id, building) in rules.buildings.iter() {
        assert!(rules.civs.values().any(|civ| civ.buildings[building.class] == Some(id)), "{}", building.name);
    }
}

#[test]
fn every_resource_has_an_improvement_and_every_religion_a_missionary() {
    let rules = rules();
    let buildable = || rules.builds.values().filter_map(|build| build.improvement).map(|id| &rules.improvements[id]);
    for (id, bonus) in rules.bonuses.iter() {
        assert!(buildable().any(|it| it.bonuses.iter().any(|(worked, _)| *worked == id)), "{}", bonus.name);
    }
    for (id, religion) in rules.religions.iter() {
        let is_preached = rules.units.values().any(|unit| lookup(&unit.spreads, id).is_some());
        assert!(religion.tech.is_some() && is_preached, "{}", religion.name);
    }
}

#[test]
fn twenty_six_leaders_can_play_and_each_has_two_traits() {
    let rules = rules();
    let leaders: Vec<LeaderId> =
        rules.civs.values().filter(|civ| civ.playable).flat_map(|civ| civ.leaders.clone()).collect();
    assert_eq!((leaders.len(), rules.leaders.len()), (26, 27), "the barbarians have the last");
    leaders.iter().for_each(|&id| assert_eq!(rules.leaders[id].traits.len(), 2, "{}", rules.leaders[id].name));
}

#[test]
fn each_level_is_at_least_as_hard_as_the_one_before() {
    let rules = rules();
    let hardness = |Level { own, ai, .. }: &Level| {
        [own.research_percent, own.civic_upkeep_percent, -own.happiness, -ai.train_percent, -ai.growth_percent]
    };
    for (easier, harder) in rules.levels.values().zip(rules.levels.values().skip(1)) {
        let before = hardness(easier);
        let after = hardness(harder);
        assert!(before != after && before.iter().zip(after).all(|(before, after)| *before <= after), "{}", harder.name);
    }
}

#[test]
#[ignore = "needs the reference material"]
fn the_leaders_have_the_published_figures() {
    let source = builtin();
    let mut table = csv::Reader::from_path(shared("tables/civ4-leaders-2006.csv")).unwrap();
    let rows: Vec<BTreeMap<String, String>> = table.deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 26);
    for row in rows {
        let leader = &row["type"];
        assert_eq!(source.position(leader).map(|(kind, _)| kind), Some(Kind::Leader), "{leader}");
        let get = |field: &str| source.get(&format!("{leader}.{field}")).ok();
        for (column, published) in row.iter().filter(|(_, cell)| !cell.is_empty()) {
            let ours = match column.as_str() {
                "leader" | "type" => continue,
                "UnitAIWeightModifier" => {
                    Some(get("UnitAIWeightModifiers.0").map_or("NONE".into(), |entry| entry.key().display()))
                }
                flavor if flavor.starts_with("FLAVOR_") => get(&format!("Flavors.{flavor}")).map(|it| it.display()),
                field => get(field).map(|it| it.display()),
            };
            assert_eq!(ours.as_ref(), Some(published), "{leader}.{column}");
        }
    }
}

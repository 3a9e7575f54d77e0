//! The measures by which games are held against the real code, on records that are made by hand.

use regent_study::analysis::agreement::{Figure, RealEdit, RealSet, arrival_error};
use regent_study::record::GameRecord;
use serde_json::{Value, from_value, json};

fn player(classical: Option<i32>, population: i32, granaries: i32) -> Value {
    json!({
        "role": "ai", "eliminated": null, "era_turns": classical.map_or(json!({}), |turn| json!({ "ERA_CLASSICAL": turn })),
        "tech_turns": { "TECH_WRITING": 90 }, "holdings": { "240": { "BUILDING_GRANARY": granaries } },
        "history": {
            "turn": [180], "cities": [8], "population": [population], "units": [40], "production": [50], "economy": [90],
        },
    })
}

fn game(seed: u64, victory: &str, players: &[Value]) -> GameRecord {
    let record = json!({
        "format": 1, "seed": seed, "rules_hash": "", "engine": "", "turns": 300, "victory": victory, "winner": 0,
        "players": players,
    });
    from_value(record).unwrap()
}

fn rules() -> (regent_rules::Source, regent_rules::Ruleset) {
    let source = regent_formats::Recipe::new("civ4").load().unwrap();
    let rules = regent_rules::compile(&source).unwrap().rules;
    (source, rules)
}

#[test]
fn each_figure_of_a_set_has_its_own_band() {
    let set: RealSet = from_value(json!({
        "name": "", "fitted": false, "games": 12, "flags": "", "last_turn": 320, "wars": [1, 0.5],
        "arrivals": { "ERA_CLASSICAL": 76, "ERA_MEDIEVAL": 150 }, "victories": { "culture": 9, "space": 3 },
        "sizes": [{ "turn": 180, "cities": 7, "population": 60, "units": 40, "production": 50, "economy": 90 }],
        "holdings": { "BUILDINGCLASS_GRANARY": 5.9, "IMPROVEMENT_FARM": 3 },
    }))
    .unwrap();
    // One that died first is left out, and one that still waits counts as late.
    let dead = json!({ "role": "ai", "eliminated": 20 });
    let games = [game(1, "space", &[player(Some(60), 40, 2), player(Some(80), 50, 4), player(None, 90, 6), dead])];
    let (source, rules) = rules();
    let figures = set.figures(&games, &source, &rules);
    let found = |about: &str| {
        let Figure { simulated, within, .. } = figures.iter().find(|figure| figure.about == about).expect(about);
        (*simulated, *within)
    };
    assert_eq!([found("Classical arrival"), found("Medieval arrival")], [(Some(80.0), true), (None, false)]);
    assert_eq!([found("Last turn"), found("Wars a game")], [(Some(300.0), false), (Some(0.0), true)]);
    assert_eq!([found("Cities"), found("Population")], [(Some(8.0), true), (Some(50.0), false)]);
    assert_eq!([found("Space victories, %"), found("Time victories, %")], [(Some(100.0), false), (Some(0.0), true)]);
    assert_eq!([found("Granary"), found("Farm")], [(Some(4.0), true), (Some(0.0), false)]);
    assert_eq!(arrival_error(figures.iter()).unwrap().worst_percent, 5.2632);
}

#[test]
fn a_shift_is_paired_by_seed_and_agrees_within_the_margin() {
    let shifts = json!({
        "classical": [60, 0.2], "tech_costs": [2, 0], "population": [-55, 3], "cities": [4.1, 1], "units": [-3.9, 1],
    });
    let edit = json!({ "name": "", "fitted": false, "games": 2, "flags": "", "further": true, "shifts": shifts });
    let edit: RealEdit = from_value(edit).unwrap();
    let played = |seed, classical, population| game(seed, "time", &[player(Some(classical), population, 0)]);
    let base = [played(1, 10, 999), played(2, 50, 60), played(3, 70, 80)];
    let responses = edit.responses(&[played(2, 100, 30), played(3, 140, 40)], &base, &rules().1);
    let found: Vec<_> = responses.iter().map(|it| (it.simulated.unwrap().round(), it.agrees)).collect();
    assert_eq!(found, [(69.0, true), (0.0, true), (-69.0, false), (0.0, false), (0.0, true)]);
}

//! The library gives the program's answers. Its examples are doc tests.

use crate::desk::Desk;
use regent_lab::{Batch, Game, Rules, Table, Targets};
use serde_json::json;

fn rules(desk: &Desk) -> Rules {
    Rules::builder(desk.path("mod")).base(desk.path("isle.toml")).load().unwrap()
}

#[test]
fn a_batch_and_a_cost_are_those_of_the_commands() {
    let desk = Desk::new();
    let flags = "--rules mod --base isle.toml --json";
    let rules = rules(&desk);
    let played = Batch::new(&rules, &Table::default().players(3).map("pangaea")).seed(5).simulate(6).unwrap();
    let printed = desk.regent(&format!("simulate {flags} --players 3 --map pangaea --seed 5 --games 6")).json();
    assert_eq!((played.games, &played.json["eras"]), (6, &printed["eras"]));
    assert_eq!(json!(played.arrivals[0].turn.estimate), printed["eras"][0]["arrival"]["estimate"]);
    let printed = desk.regent(&format!("explain tech_cost tech=sails {flags}")).json();
    assert_eq!(json!(rules.explain("tech_cost", &[("tech", "sails")]).unwrap().value), printed["values"]["value"]);
}

#[test]
fn a_calibrations_folder_can_be_applied() {
    let desk = Desk::new();
    let rules = rules(&desk);
    let targets = Targets::default().era("noon", 30).era("dusk", 75).tolerance(10.0);
    let found = Batch::new(&rules, &Table::default()).out(desk.path("own")).calibrate(&targets).unwrap();
    assert!(found.confirmed);
    assert_eq!(found.json["edits"], desk.calibrate("--rules mod --base isle.toml")["edits"]);
    desk.regent("apply own").text();
    let edit = &found.edits[0];
    assert_eq!(self::rules(&desk).get(&edit.key).unwrap(), edit.new.to_string());
}

#[test]
fn bad_input_is_an_error_with_its_place() {
    let desk = Desk::new();
    desk.write("bad.toml", "format = 1\nextends = \"techs.toml\"\n[tech.TECH_KNOTS]\niCost = \"dear\"\n");
    let error = Rules::load(desk.path("bad.toml")).unwrap_err();
    assert!(error.file().unwrap().ends_with("bad.toml") && error.line() == Some(4), "{error}");
    let rules = rules(&desk);
    let batch = |table: Table| Batch::new(&rules, &table);
    let tables = [Table::default().level("wild"), Table::default().players(0), Table::default().turns(0)];
    for table in tables.into_iter().chain([Table::default().turns(u32::MAX)]) {
        assert!(batch(table.clone()).simulate(1).is_err() && Game::start(&rules, &table, 1).is_err(), "{table:?}");
    }
    assert!(batch(Table::default()).simulate(0).is_err());
    for targets in [Targets::default(), Targets::default().era("noon", 30).tolerance(f64::NAN)] {
        assert!(batch(Table::default()).calibrate(&targets).is_err(), "{targets:?}");
    }
}

#[test]
fn a_controller_sees_through_the_fog_and_cannot_cheat() {
    let mut game = Game::start(&Rules::load("civ4").unwrap(), &Table::default().world("duel").turns(3), 7).unwrap();
    let start = game.state().unwrap();
    assert!(start["scene"]["tiles"]["sight"].as_array().unwrap().contains(&json!(0)));
    for command in [json!({"research": 9999}), json!({"unit": [999, "found"]}), json!("win")] {
        assert!(game.command(&command).is_err(), "{command}");
    }
    for route in ["ending", "units/999", "units/x", "leaders/1", "leaders/99", "units/0/path/999999", "secrets"] {
        assert!(game.look(route).is_err(), "{route}");
    }
    assert_eq!(game.state().unwrap(), start);
    game.command(&json!({"unit": [0, "found"]})).unwrap();
    let city = game.state().unwrap()["cities"][0]["id"].clone();
    for route in ["catalogue", "research", "government", "units/1", &format!("cities/{city}")] {
        assert!(game.look(route).unwrap().is_object(), "{route}");
    }
    while !game.is_over() {
        game.end_turn().unwrap();
    }
    assert!(game.end_turn().is_err());
    assert_eq!(game.look("ending").unwrap()["record"]["turns"], 3);
}

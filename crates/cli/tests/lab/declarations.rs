//! A mod's own fields, played on the word of its project file.

use crate::common::{assert_has, column, kept_games, line_of, list};
use crate::desk::Desk;
use serde_json::{Value, json};

/// A yield on a condition, a cost modifier and a prerequisite, under names that no game has.
const OWN: &str = r#"format = 1
extends = "civ4"
[civic.CIVIC_CHIEFDOM]
iCapitalFoodModifier = 60
[building.BUILDING_GRANARY]
BonusRushModifiers = { BONUS_WHEAT = 200, BONUS_RICE = 200 }
[unit.UNIT_WORKER]
RequiredLore = "TECH_CARTS"
"#;

const NATIVE: &str = r#"format = 1
extends = "civ4"
[civic.CIVIC_CHIEFDOM]
CapitalYieldModifiers = [60]
[building.BUILDING_GRANARY]
BonusProductionModifiers = { BONUS_WHEAT = 200, BONUS_RICE = 200 }
[unit.UNIT_WORKER]
TechTypes = ["TECH_CARTS"]
"#;

const PROJECT: &str = r#"format = 1
rules = "own.toml"

[fields.civic.iCapitalFoodModifier]
effect = "food_modifier"
requires = "capital"

[fields.building.BonusRushModifiers]
effect = "speed"
requires = "bonus"

[fields.unit.RequiredLore]
needs = "tech"
"#;

fn desk_with(project: &str) -> Desk {
    let desk = Desk::new();
    for (file, text) in [("own.toml", OWN), ("native.toml", NATIVE), ("regent.toml", project)] {
        desk.write(file, text);
    }
    desk
}

fn games(desk: &Desk, flags: &str, run: &str) -> Value {
    desk.regent(&format!("simulate --world duel --games 4 --turns 120 --json --out {run} {flags}")).json();
    column(&kept_games::<Value>(&desk.path(run)).into(), "hash")
}

#[test]
fn declared_fields_give_the_games_that_native_ones_do_and_each_matters() {
    let desk = desk_with(PROJECT);
    let native = games(&desk, "--no-project --rules native.toml", "native");
    assert_eq!(games(&desk, "", "declared"), native);
    for (left_out, block) in PROJECT.split("\n\n").enumerate().skip(1) {
        desk.write("regent.toml", PROJECT.replace(block, ""));
        assert_ne!(games(&desk, "", &format!("without-{left_out}")), native, "{block}");
    }
    desk.regent("replay declared --no-project --json").json();
}

#[test]
fn a_declared_field_is_traced_and_marked_as_the_users_word() {
    let desk = desk_with(PROJECT);
    let text = desk.regent("explain record type=CIVIC_CHIEFDOM").text();
    assert_has(&text, &["+60% food in the capital (as declared)", "iCapitalFoodModifier"]);
    let inventory = desk.regent("inspect --json").json();
    assert_eq!(
        (&inventory["coverage"]["by_status"]["declared"], &inventory["own_fields"]["total"]),
        (&json!(3), &json!({"values": 4, "played": 4, "switched_off": 0}))
    );
    assert_has(&inventory["trust"]["reasons"].to_string(), &["as you declared them", "unit.RequiredLore"]);
}

#[test]
fn unknown_fields_are_ranked_and_their_guesses_can_be_used_as_they_are_printed() {
    let head = "format = 1\nrules = \"own.toml\"\n";
    let desk = desk_with(head);
    let unknown = desk.regent("inspect --declarations --json").json();
    assert_eq!(
        (&unknown[0]["field"], &unknown[0]["values"], list(&unknown).len()),
        (&json!("building.BonusRushModifiers"), &json!(2), 3)
    );
    let guesses = desk.regent("inspect --declarations").text();
    assert_has(
        &guesses,
        &[
            "[fields.civic.iCapitalFoodModifier]",
            "effect = \"food_modifier\"",
            "requires = \"capital\"",
            "needs = \"tech\"",
        ],
    );
    desk.write("regent.toml", format!("{head}{guesses}"));
    assert_eq!(desk.regent("inspect --json").json()["coverage"]["by_status"]["declared"], 2);
}

#[test]
fn a_bad_declaration_gets_its_file_line_and_cause() {
    let cases = [
        ("civic.iCapitalFodModifier", "effect = \"food\"", "did you mean iCapitalFoodModifier?"),
        ("civics.iCapitalFoodModifier", "effect = \"food\"", "did you mean civic?"),
        ("civic.iCapitalFoodModifier", "effect = \"fod\"", "did you mean food?"),
        ("civic.iCapitalFoodModifier", "efect = \"food\"", "did you mean effect?"),
        ("civic.iCapitalFoodModifier", "requires = \"capital\"", "it needs effect or needs"),
        ("civic.iCapitalFoodModifier", "effect = \"food\"\nrequires = \"TECH_CART\"", "did you mean TECH_CARTS?"),
        ("civic.iCapitalFoodModifier", "effect = \"yields\"", "this effect takes a list"),
        ("civic.iCapitalFoodModifier", "effect = \"food\"\nscope = \"city\"", "only a building has a city"),
        ("civic.iCapitalFoodModifier", "effect = \"worker_speed\"\nrequires = \"coast\"", "on the whole empire"),
        ("building.BonusRushModifiers", "effect = \"speed\"\nrequires = \"tech\"", "name a bonus, and not a tech"),
        ("building.BonusRushModifiers", "effect = \"food\"", "so a term must be bonus"),
        ("building.iCost", "effect = \"food\"", "Regent already plays this field"),
    ];
    for (field, terms, cause) in cases {
        let project = format!("format = 1\nrules = \"own.toml\"\n\n[fields.{field}]\n{terms}\n");
        let place = format!("regent.toml:{}", line_of(&project, "[fields"));
        desk_with(&project).regent("inspect").refuses(&[&place, cause]);
    }
}

#[test]
fn a_version_without_the_field_can_be_compared_with_one_that_has_it() {
    let answer = desk_with(PROJECT).regent("compare --against civ4 --world duel --games 8 --turns 60 --json").json();
    assert_eq!(answer["unplayed_edits"], json!([]));
}

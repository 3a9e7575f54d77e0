//! The recorder in the user's own mod, and `observe` on its files.

use super::installation::{ENTRY_POINTS, PROGRAM, RULES, desk};
use crate::common::{assert_has, list};
use crate::desk::Desk;
use serde_json::{Value, json};
use std::process::Command;

const MOD: &str = "civ/Beyond the Sword/Mods/Mine";

/// The mod lies in the game's folder, as a modder's does.
fn installed() -> Desk {
    let desk = desk();
    desk.copy("mod", MOD);
    ["PrivateMaps/none", "PublicMaps/none"].iter().for_each(|file| desk.write(&format!("{MOD}/{file}"), ""));
    desk.write(&format!("{MOD}/Assets/xml/text/Names.xml"), "<Civ4GameText/>");
    std::fs::remove_dir_all(desk.path("engine/CustomAssets/XML")).unwrap();
    std::os::unix::fs::symlink(desk.path(MOD), desk.path("mine")).unwrap();
    desk
}

/// The user starts the game.
fn play(desk: &Desk, seed: u32, last_turn: u32, variables: &[(&str, &str)]) {
    let game = "QuickHandicap=HANDICAP_MILD\nGameSpeed=\nWorldSize=\nMap=Lakes\nGameOptions=00\nVictoryConditions=0";
    let ini = format!("[CV4MINIENGINE]\nVanillaCiv4RootDir=civ\n[CONFIG]\nSyncRandSeed={seed}\n[GAME]\n{game}");
    desk.write("config/Beyond the Sword/Cv4MiniEngine.ini", ini);
    let mut engine = Command::new(desk.path("engine/engine.py"));
    engine.args(["--mod", "Mods/Mine", "--max-turns", &last_turn.to_string()]).current_dir(desk.path(""));
    engine.envs([("XDG_CONFIG_HOME", "config"), ("REGENT_GAMES", "games"), ("PYTHONDONTWRITEBYTECODE", "1")]);
    let output = engine.envs(variables.iter().copied()).output().unwrap();
    assert!(output.status.success() && output.stdout.is_empty(), "{output:?}");
}

fn with_three_players(desk: &Desk) {
    desk.regent("apply --rules mine --set WORLDSIZE_ISLE.iDefaultPlayers=3").text();
    desk.regent("recorder --rules mine").text();
}

fn observe(desk: &Desk) -> Value {
    desk.regent("observe games --rules mine --json").json()
}

#[test]
fn it_is_added_once_and_undone_byte_for_byte() {
    let desk = installed();
    let own = format!("{MOD}/Assets/python/bug/cveventinterface.py");
    for has_own in [false, true] {
        if has_own {
            desk.write(&own, b"# caf\xe9\ndef onEvent(arguments):\n\treturn 1");
        }
        let before = desk.files("civ");
        assert_has(&desk.regent("recorder --rules mine").text(), &["now has the recorder", "regent observe"]);
        let hooked = desk.read(&if has_own { own.clone() } else { format!("{MOD}/{ENTRY_POINTS}") });
        let kept = if has_own { b"# caf\xe9\n".as_slice() } else { b"def onEvent(arguments):\r\n" };
        assert!(hooked.starts_with(kept) && hooked.trim_ascii_end().ends_with(b"RegentRecorder.around(onEvent)"));
        assert_has(&desk.regent("recorder --rules mine").text(), &["already has the recorder"]);
        desk.regent("undo").text();
        assert!(desk.files("civ") == before);
    }
    desk.regent("recorder --rules techs.toml").refuses(&["a Civ4 mod's folder"]);
}

#[test]
#[ignore = "needs python3"]
fn a_game_that_crashed_and_was_loaded_from_a_save_is_the_game_that_did_neither() {
    let [whole, broken] = [installed(), installed()];
    [&whole, &broken].into_iter().for_each(with_three_players);
    play(&whole, 1, 50, &[]);
    play(&broken, 1, 50, &[("FAULTS", "1:cut")]);
    let cut = broken.regent("observe games --rules mine --json");
    assert_has(&cut.err, &["is cut off, so it is read up to turn 11"]);
    play(&broken, 1, 50, &[("LOAD_TURN", "8")]);
    let [whole, broken] = [&whole, &broken].map(|desk| observe(desk)["records"].clone());
    assert_eq!((list(&broken).len(), &broken[0]["turns"]), (1, &json!(51)));
    assert_eq!((&broken[0]["players"], &broken[0]["wars"]), (&whole[0]["players"], &whole[0]["wars"]));
}

#[test]
#[ignore = "needs python3"]
fn a_save_of_another_game_on_the_same_map_is_another_game_and_an_empty_file_is_none() {
    let desk = installed();
    with_three_players(&desk);
    play(&desk, 1, 20, &[]);
    let (name, first) = desk.files("games").pop_first().unwrap();
    play(&desk, 1, 20, &[("LOAD_TURN", "8")]);
    let loaded = desk.text(&format!("games/{name}"))[first.len()..].replace("LEADER_", "LEADER_OTHER_");
    desk.write(&format!("games/{name}"), [first, loaded.into()].concat());
    desk.write("games/crashed.jsonl", "");
    let run = desk.regent("observe games --rules mine --json");
    assert_has(&run.err, &["crashed.jsonl: is empty", "passed over"]);
    assert_eq!(run.json()["games"], 2);
}

#[test]
#[ignore = "needs python3"]
fn a_record_that_begins_late_does_not_date_what_came_before() {
    let desk = installed();
    with_three_players(&desk);
    play(&desk, 1, 60, &[("LOAD_TURN", "25")]);
    let answer = observe(&desk);
    let eras: Vec<&Value> = list(&answer["by_game"][0]["eras"]).iter().map(|era| &era["era"]).collect();
    assert_eq!(eras, ["ERA_DUSK"]);
}

#[test]
#[ignore = "needs python3"]
fn other_arithmetic_is_listed_and_an_edit_since_is_not() {
    let desk = installed();
    with_three_players(&desk);
    play(&desk, 1, 10, &[]);
    desk.regent("apply --rules mine --set TECH_SAILS.iCost=500").text();
    let edited = desk.regent("observe games --rules mine --json");
    assert_has(&edited.err, &["was played on 1 cost other than the files hold now"]);
    let answer = edited.json();
    assert_eq!((&answer["charges"]["differences"], &answer["groups"][0]["eras"]), (&json!([]), &json!([])));
    assert_eq!(answer["records"][0]["observed"]["files"]["TECH_SAILS.iCost"], 120);

    play(&desk, 2, 10, &[("FAULTS", "2:dll")]);
    let differences = observe(&desk)["charges"]["differences"].clone();
    let figures = ["rule", "subject", "charged", "exact"].map(|key| differences[0][key].clone());
    assert_eq!((list(&differences).len(), json!(figures)), (1, json!(["tech_cost", "TECH_KNOTS", 81, 80])));
    assert_has(&desk.regent("observe games --rules mine").text(), &["1 figure differs", "tech cost of Knots"]);
}

#[test]
fn a_damaged_record_is_refused_with_its_line() {
    let desk = installed();
    let header = json!({ "regent_recorder": {
        "format": 1, "turn": 0, "is_new": true, "level": "", "speed": "", "world": "", "start_era": "", "map": "",
        "options": [], "victories": [],
    }});
    let turn = |number: i32| json!({ "turn": { "number": number, "players": [{ "seat": 1 }] } });
    let cases = [
        (format!("{header}\n{}\n{}\n", turn(0), turn(2)), "has turn 2 where turn 1 is due"),
        (format!("{header}\n{}\nnonsense\n{}\n", turn(0), turn(1)), "is no line of the recorder's"),
        (format!("{header}\n\n{}\n", header.to_string().replace(":1,", ":2,")), "has format 2"),
    ];
    for (text, cause) in cases {
        desk.write("game.jsonl", text);
        desk.regent("observe game.jsonl --rules mine").refuses(&["game.jsonl:3", cause]);
    }
}

#[test]
#[ignore = "needs python3"]
fn the_commands_of_the_manuals_guide_to_the_real_game_run() {
    let guide = include_str!("../../../../../docs/guides/real-game.md");
    let (recorded, confirmed) = guide.split_once("\n## No DLL").unwrap();
    let home = installed();
    home.regent("apply --rules mine --set WORLDSIZE_ISLE.iDefaultPlayers=3").text();
    for (part, desk, rules) in [(recorded, home, "--rules mine"), (confirmed, desk(), RULES)] {
        let made_up = [
            ("--rules MyMod --base \"Civ4/Beyond the Sword\"", rules),
            ("--engine-path Cv4HeadlessMiniEngine", PROGRAM),
            ("~/regent-games", "games"),
            ("classical=90", "noon=30"),
        ];
        let mut answer = String::new();
        for line in part.lines().filter_map(|line| line.strip_prefix("regent ")) {
            let own = made_up.iter().fold(line.to_owned(), |line, (shown, own)| line.replace(shown, own));
            answer = desk.regent(&own).text();
            if line.starts_with("recorder") {
                play(&desk, 1, 60, &[]);
            }
        }
        assert!(answer.starts_with("Wrote"), "{answer}");
    }
}

//! `--engine freeciv`: the real server, and a stand-in that shows how it is started.

#![cfg(unix)]

use crate::common::{column, kept_games, shared};
use crate::desk::{Desk, FREECIV_SCRIPT};
use serde_json::{Value, json};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

#[test]
fn the_server_is_started_on_loopback_unannounced_and_never_as_root() {
    let desk = Desk::new();
    desk.write("game.serv", FREECIV_SCRIPT);
    desk.write(
        "server",
        "#!/bin/sh\n[ $1 = --version ] && echo Freeciv version 9 && exit\necho \"user $(id -u) $*\"; exit 1\n",
    );
    for path in [desk.path(""), desk.path("server")] {
        std::fs::set_permissions(path, std::fs::Permissions::from_mode(0o755)).unwrap();
    }
    let run = desk.regent("simulate --engine freeciv --rules game.serv --games 1 -- ./server");
    assert!(!run.err.contains("user 0 "), "{}", run.err);
    run.refuses(&["user ", "--bind 127.0.0.1 --port 0 --Announce none"]);

    desk.regent("simulate --engine freeciv --rules game.serv -- ./gone").refuses(&["was not found", "freeciv-server"]);
    desk.regent("simulate --engine freeciv").refuses(&["server script"]);
    desk.regent("calibrate --engine freeciv --rules game.serv --target medieval=9").refuses(&["techs:N"]);
    desk.write("loud.serv", "metaconnection up\n");
    desk.regent("simulate --engine freeciv --rules loud.serv -- ./server").refuses(&["loud.serv:1", "metaserver"]);
}

#[test]
#[ignore = "needs freeciv-server"]
fn freeciv_plays_two_short_games_at_once_and_the_same_again() {
    let desk = Desk::new();
    desk.write("game.serv", FREECIV_SCRIPT);
    let answer =
        desk.regent("simulate --engine freeciv --rules game.serv --games 2 --threads 2 --out one --json").json();
    assert_eq!(json!([answer["kind"], answer["games"], answer["turns"]["estimate"]]), json!(["observed", 2, 12.0]));
    let games = |folder| kept_games(&desk.path(folder));
    desk.regent("simulate --engine freeciv --rules game.serv --games 2 --threads 1 --until techs:1 --out two").text();
    let whole: Vec<Value> = games("one");
    let stopped: Vec<Value> = games("two");
    let first_tech = |game: &Value| [0, 1].map(|seat| game["players"][seat]["era_turns"]["techs:1"].as_i64().unwrap());
    for (whole, stopped) in whole.iter().zip(&stopped) {
        assert_eq!(
            (first_tech(whole), stopped["last_turn"].as_i64()),
            (first_tech(stopped), first_tech(whole).into_iter().max())
        );
    }
    assert_ne!(whole[0]["players"], whole[1]["players"]);
}

#[test]
#[ignore = "needs freeciv-server"]
fn each_silent_failure_of_the_server_is_caught() {
    let desk = Desk::new();
    desk.write("broken/game.ruleset", "[datafile]\nnonsense\n");
    desk.write("bad.lua", "this is not lua\n");
    let cases = [
        ("rulesetdir broken", "would not play"),
        ("rulesetdir absent", "\"absent\" not found"),
        ("set sciencebox 0", "Value out of range"),
        ("set sciencebucks 50", "not recognized"),
        ("lua file bad.lua", "lua error"),
        ("read absent.serv", "Cannot read command line scriptfile"),
    ];
    for (line, message) in cases {
        desk.write("game.serv", FREECIV_SCRIPT.replace("hard", line));
        desk.regent("simulate --engine freeciv --rules game.serv --games 4 --threads 1")
            .refuses(&["game.serv", message]);
    }
    desk.regent("simulate --engine freeciv --rules absent.serv").refuses(&["absent.serv", "cannot be read"]);
    assert!(!desk.path("regent-run").exists());
}

#[test]
#[ignore = "needs freeciv-server and the reference material"]
fn freeciv_plays_the_game_that_the_corpus_logged() {
    let desk = Desk::new();
    let script = shared("corpus/freeciv/five-hard.serv");
    desk.regent(&format!("simulate --engine freeciv --rules {script} --games 1 --until techs:5 --out run")).text();
    let [game]: [Value; 1] = kept_games(&desk.path("run")).try_into().unwrap();
    let fifth = column(&column(&game["players"], "era_turns"), "techs:5");
    assert_eq!(fifth, json!([34, 32, 51, 36, 51]));
    assert!(!Path::new(&script).with_file_name("score.log").exists());
}

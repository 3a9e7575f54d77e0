//! Real engines: the documented example, programs that misbehave, and the Freeciv server.
#![cfg(unix)]

use crate::desk::Desk;
use crate::program::{Run, command, regent_in, shared};
use serde_json::{Value, json};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/examples");
/// A small map, so that a game takes a moment.
pub const SCRIPT: &str =
    "rulesetdir classic\nset size 1\nset aifill 2\nset endturn 12\nset sciencebox 10 # quick\nhard\nstart\n";

fn shell(desk: &Desk, flags: &str, script: &str) -> Run {
    let line = flags.split(' ').chain(["--engine", "command", "--", "sh", "-c", script]);
    regent_in(&desk.path(""), &line.collect::<Vec<_>>())
}

pub fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let mut tries = (0..3000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| is_so()), "never so: {what}");
}

/// A process that has ended and not been collected counts as gone.
fn is_gone(id: &str) -> bool {
    let state =
        std::process::Command::new("ps").args(["-o", "stat=", "-p", id.trim()]).output().expect("this test needs ps");
    matches!(state.stdout.trim_ascii().first(), None | Some(b'Z'))
}

#[test]
#[ignore = "needs python3"]
fn the_documented_example_is_calibrated_and_applied() {
    let desk = Desk::new();
    desk.copy(EXAMPLES, "original");
    desk.copy(EXAMPLES, "game");
    let engine = "--json --engine command --rules game/tiny4x.ini -- python3 game/tiny4x.py";
    let answer = desk.regent(&format!("calibrate --knob tech_cost --target iron=140 --out run {engine}")).json();
    assert_eq!(
        json!([answer["confirmed"], answer["kind"], answer["edits"][0]["key"]]),
        json!([true, "observed", "tech_cost"])
    );
    desk.regent("apply run").text();
    desk.assert_patch_agrees("original", "game");
    let fresh = desk.regent(&format!("simulate --games 30 --seed 5000 {engine}")).json();
    assert!((fresh["eras"][1]["arrival"]["estimate"].as_f64().unwrap() / 140.0 - 1.0).abs() < 0.05, "{fresh}");
}

#[test]
fn a_program_gets_its_values_as_arguments_as_a_file_and_as_a_request() {
    let desk = Desk::new();
    desk.write("game.ini", "; a game\r\n[tech]\r\nspeed = 100 ; percent\r\nname = \"a; b\"\r\n");
    let script = r#"cat > request; cp {rules} copy; echo noise; echo "{\"turns\": 900, \"players\": [{\"era_turns\": {\"iron\": $((9000 / {tech.speed} + {seed} % 2)), \"steam\": null}}]}"; echo bye"#;
    let answer = shell(
        &desk,
        "compare --rules game.ini --change tech.speed=50 --games 6 --until iron --threads 1 --json",
        script,
    )
    .json();
    assert_eq!(answer["variants"][0]["changes"][0]["difference"]["estimate"], 90.0);
    let request: Value = serde_json::from_str(&desk.text("request")).unwrap();
    assert_eq!(json!([request["values"], request["until"]]), json!([{"tech.name": "a; b", "tech.speed": 50}, "iron"]));
    assert_eq!(desk.text("copy"), desk.text("game.ini").replace("100", "50"));

    let answer = shell(&desk, "calibrate --rules game.ini --knob 1/tech.speed --target iron=45 --json", script).json();
    assert!((190..=210).contains(&answer["edits"][0]["new"].as_i64().unwrap()), "{answer}");
    let slip = shell(&desk, "calibrate --rules game.ini --knob 1/tech.speed --target irn=45", script);
    assert!(slip.status == Some(1) && slip.out.contains("no game names \"irn\", only iron"), "{slip:?}");
}

#[test]
fn a_program_that_fails_is_quoted_and_leaves_no_folder() {
    let desk = Desk::new();
    let cases = [
        ("echo out of cheese >&2; exit 3", "out of cheese"),
        ("echo hello", "no game record"),
        (r#"echo '{"players": [{}]}'"#, "missing field `turns`"),
        (r#"echo '{"turns": 5, "players": [{"era_turns": {"iron": 9}}]}'"#, "turn 9 in a game of 5"),
    ];
    for (script, message) in cases {
        shell(&desk, "simulate --games 2", script).refuses(&[message]);
    }
    desk.regent("simulate --engine command -- ./missing").refuses(&["./missing", "could not be started"]);
    desk.regent("simulate --engine command").refuses(&["needs a program"]);
    desk.regent("simulate --engine command --level mild -- true").refuses(&["--set"]);
    desk.regent("calibrate --engine command --set a=1.5 --knob a --target iron=9 -- true").refuses(&["whole number"]);
    assert!(!desk.path("regent-run").exists());
}

#[test]
fn nothing_outlives_the_time_limit_or_regent() {
    let (desk, script) = (Desk::new(), "sleep 600 & echo $! > id.new; mv id.new id; wait");
    shell(&desk, "simulate --games 1 --time-limit 2", script).refuses(&["time limit of 2 s"]);
    wait_until("the program's own child ends", || is_gone(&desk.text("id")));

    std::fs::remove_file(desk.path("id")).unwrap();
    desk.write("scratch/keep", "");
    let mut regent = command(&["simulate", "--games", "1", "--engine", "command", "--", "sh", "-c", script]);
    let mut regent = regent.current_dir(desk.path("")).env("TMPDIR", desk.path("scratch")).spawn().unwrap();
    wait_until("the program starts", || desk.path("id").exists());
    regent.kill().and_then(|()| regent.wait()).unwrap();
    wait_until("the program ends", || is_gone(&desk.text("id")));
    assert_eq!(desk.path("scratch").read_dir().unwrap().count(), 1);
}

#[test]
fn the_server_is_started_on_loopback_unannounced_and_never_as_root() {
    let desk = Desk::new();
    desk.write("game.serv", SCRIPT);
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
    desk.write("game.serv", SCRIPT);
    let answer =
        desk.regent("simulate --engine freeciv --rules game.serv --games 2 --threads 2 --out one --json").json();
    assert_eq!(json!([answer["kind"], answer["games"], answer["turns"]["estimate"]]), json!(["observed", 2, 12.0]));
    let games =
        |folder: &str| desk.text(&format!("{folder}/games.jsonl")).lines().map(|line| line.parse().unwrap()).collect();
    desk.regent("simulate --engine freeciv --rules game.serv --games 2 --threads 1 --until techs:1 --out two").text();
    let (whole, stopped): (Vec<Value>, Vec<Value>) = (games("one"), games("two"));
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
        desk.write("game.serv", SCRIPT.replace("hard", line));
        desk.regent("simulate --engine freeciv --rules game.serv --games 4 --threads 1")
            .refuses(&["game.serv", message]);
    }
    desk.regent("simulate --engine freeciv --rules absent.serv").refuses(&["absent.serv", "cannot be read"]);
    assert!(!desk.path("regent-run").exists());
}

#[test]
#[ignore = "needs freeciv-server and the corpus"]
fn freeciv_plays_the_game_that_the_corpus_logged() {
    let (desk, script) = (Desk::new(), shared("corpus/freeciv/five-hard.serv"));
    desk.regent(&format!("simulate --engine freeciv --rules {script} --games 1 --until techs:5 --out run")).text();
    let game: Value = desk.text("run/games.jsonl").parse().unwrap();
    let fifth: Value =
        game["players"].as_array().unwrap().iter().map(|it| it["era_turns"]["techs:5"].clone()).collect();
    assert_eq!(fifth, json!([34, 32, 51, 36, 51]));
    assert!(!Path::new(&script).with_file_name("score.log").exists());
}

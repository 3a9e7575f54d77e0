//! `--engine command`: the documented example, and programs that misbehave.

#![cfg(unix)]

use crate::common::{Run, command, regent_in};
use crate::desk::Desk;
use crate::waiting::{is_gone, wait_until};
use serde_json::{Value, json};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/examples");

fn shell(desk: &Desk, flags: &str, script: &str) -> Run {
    let line = flags.split(' ').chain(["--engine", "command", "--", "sh", "-c", script]);
    regent_in(&desk.path(""), &line.collect::<Vec<_>>())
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
    let desk = Desk::new();
    let script = "sleep 600 & echo $! > id.new; mv id.new id; wait";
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

//! Bad input to the lab's commands gets status 2, its cause and the nearest valid name. Nothing is written.

use crate::common::contents;
use crate::desk::Desk;

#[track_caller]
fn refused(desk: &Desk, line: &str, message: &[&str]) {
    let state = || contents(&desk.path("."));
    let before = state();
    desk.regent(line).refuses(message);
    assert!(state() == before, "{line} wrote something");
}

#[test]
fn a_bad_target_is_refused() {
    let desk = Desk::new();
    desk.write("targets.txt", "classical=70\n\nmedieval=soon\n");
    desk.write("empty.txt", "# nothing yet\n");
    for (flags, message) in [
        ("", &["there is no target", "--target ERA=TURN"][..]),
        ("--target medeival=100", &["medeival", "did you mean ERA_MEDIEVAL?"]),
        ("--target classical=150 --target medieval=100", &["out of order", "ERA_MEDIEVAL (turn 100)"]),
        ("--target classical=60 --target ERA_CLASSICAL=70", &["ERA_CLASSICAL has two targets"]),
        ("--target ancient=5", &["every player starts in ERA_ANCIENT"]),
        ("--target classical", &["is not a target", "ERA=TURN"]),
        ("--target classical=NaN", &["is not a turn"]),
        ("--target classical=-3", &["is not a turn"]),
        ("--targets targets.txt", &["targets.txt:3", "\"soon\" is not a turn"]),
        ("--targets empty.txt", &["empty.txt", "holds no target"]),
        ("--targets gone.txt", &["gone.txt", "cannot be read"]),
    ] {
        refused(&desk, &format!("calibrate {flags}"), message);
    }
}

#[test]
fn a_bad_flag_is_refused() {
    let desk = Desk::new();
    for (line, message) in [
        ("calibrate --target classical=70 --tolerance 0", "from 0.1 to 50"),
        ("calibrate --target classical=70 --tolerance nan", "from 0.1 to 50"),
        ("calibrate --target classical=70 --build-share 90", "from 0 to 1"),
        ("calibrate --target classical=70 --games 0", "--games"),
        ("simulate --threads 0", "--threads"),
        ("simulate --who humna", "did you mean human?"),
        ("simulate --who human --human-seats 0", "no player has a human's handicaps"),
        ("simulate --players 1", "no player has an AI's handicaps"),
        ("simulate --until clasical", "did you mean ERA_CLASSICAL?"),
        ("simulate --out isle.toml", "this is a file"),
    ] {
        refused(&desk, line, &[message]);
    }
}

#[test]
fn a_refusal_says_what_to_do_next() {
    let desk = Desk::new();
    for (line, next_step) in [
        ("simulate --players 99", "hint: give --players a number in that range"),
        ("simulate --players 0", "hint: give --players a number in that range"),
        ("simulate --players 2 --human-seats 3", "hint: give fewer --human-seats"),
        ("simulate --players 3 --teams 2,2", "hint: give --teams"),
        ("simulate --option always-war --option always-peace", "hint: leave out an --option"),
        ("simulate --option x", "no-barbarians"),
        ("simulate --leaders x", "hint: `regent leaders` lists them"),
        ("simulate --until ancient", "hint: name a later era"),
        ("simulate --set TECH_WRITING.iCost=many", "hint: `regent simulate --help`"),
        ("undo --rules nope", "hint: give --rules the path that apply wrote to"),
        ("observe nope", "hint: check the path"),
        ("init nope", "hint: give your mod's folder"),
    ] {
        refused(&desk, line, &[next_step]);
    }
}

#[test]
fn costs_that_no_file_could_take_are_refused_before_any_game() {
    let desk = Desk::new();
    desk.write("upper/Assets/readme.txt", "");
    refused(&desk, "calibrate --rules upper --base civ4 --target classical=70", &["is not in a Civ4 file"]);
}

#[test]
fn a_folder_that_cannot_serve_is_refused() {
    let desk = Desk::new();
    desk.regent("simulate --rules techs.toml --games 1 --out batch").text();
    desk.calibrate("--rules techs.toml");
    refused(&desk, "simulate --rules techs.toml --seed 5 --out batch", &["holds a run with another seed", "--out"]);
    refused(&desk, "apply gone", &["gone", "no such folder"]);
    refused(&desk, "apply mod", &["is not a run's folder"]);
    refused(&desk, "replay mod", &["is not a run's folder"]);
    refused(&desk, "apply batch", &["holds a simulation"]);
    refused(&desk, "apply run --to other.toml", &["--to is for the edits to a built-in"]);
    refused(&desk, "apply run --rules civ4", &["has changed since the run"]);
    desk.write("run/edits.json", "{\n\"format\": 1,\n\"edits\": [");
    refused(&desk, "apply run", &["edits.json:3", "damaged"]);
    std::fs::remove_file(desk.path("run/edits.json")).unwrap();
    refused(&desk, "apply run", &["unfinished calibration"]);
}

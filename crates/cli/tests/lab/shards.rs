//! `--shard I/N` and `--merge`.

use crate::desk::Desk;

const SIMULATE: &str = "simulate --rules techs.toml --games 7 --seed 40";

#[test]
fn merged_shards_give_the_folder_of_one_run_under_every_command_of_fixed_games() {
    let commands = [
        SIMULATE,
        "compare --rules techs.toml --change TECH_SAILS.iCost=200 --games 6",
        "levels settler,deity --measure --world duel --turns 20 --games 4",
        "leaders --measure --world duel --turns 20 --games 5",
    ];
    for command in commands {
        let desk = Desk::new();
        desk.regent(&format!("{command} --out whole")).text();
        // The last of these has no game at all.
        for shard in ["1/3", "2/3", "3/3", "2/2", "50/50"] {
            desk.regent(&format!("{command} --shard {shard}")).text();
        }
        let merged = desk.regent(&format!("{command} --merge regent-shards --out merged"));
        assert!(!merged.err.contains("Played here"), "{}", merged.err);
        merged.text();
        assert!(desk.files("merged") == desk.files("whole"), "{command}");
    }
}

#[test]
fn a_shard_that_is_run_again_is_the_same_file_and_a_missing_one_is_played() {
    let desk = Desk::new();
    let shard = format!("{SIMULATE} --shard 1/3 --out parts --json");
    assert_eq!(desk.regent(&shard).json()["games"], 3);
    let first = desk.files("parts");
    desk.regent(&shard).text();
    assert!(desk.files("parts") == first && first.len() == 1);
    let merged = desk.regent(&format!("{SIMULATE} --merge parts/shard-1-of-3.jsonl --merge parts --json"));
    assert!(merged.err.contains("Played here, since no file of --merge had them: 4 games."), "{}", merged.err);
    assert_eq!(merged.json()["games"], 7);
}

#[test]
fn a_shard_of_another_level_is_not_taken_for_this_one() {
    let desk = Desk::new();
    let measure = "--measure --world duel --turns 20 --games 2";
    desk.regent(&format!("levels settler,noble {measure} --shard 1/1")).text();
    desk.regent(&format!("levels settler,deity {measure} --out whole")).text();
    desk.regent(&format!("levels settler,deity {measure} --merge regent-shards --out merged")).text();
    assert!(desk.read("merged/games.jsonl") == desk.read("whole/games.jsonl"));
}

#[test]
fn a_foreign_or_damaged_shard_is_refused() {
    let desk = Desk::new();
    desk.regent(&format!("{SIMULATE} --shard 1/2 --out parts")).text();
    let merge = |flags: &str| desk.regent(&format!("{SIMULATE} {flags}"));
    merge("--set TECH_SAILS.iCost=9 --merge parts").refuses(&["shard-1-of-2.jsonl:1", "other rules"]);
    merge("--set TECH_SAILS.iCost=9 --shard 1/2 --out parts").refuses(&["shard-1-of-2.jsonl:1", "other rules"]);
    merge("--merge mod").refuses(&["holds no shard"]);
    merge("--merge isle.toml").refuses(&["isle.toml:1", "--shard wrote"]);
    let whole = desk.text("parts/shard-1-of-2.jsonl");
    desk.write("cut", whole.split_inclusive('\n').take(3).collect::<String>());
    merge("--merge cut").refuses(&["cut:4", "its 4 games"]);
    desk.write("changed", whole.replacen("\"city_turns\":", "\"city_turns\":1", 1));
    merge("--merge parts --merge changed").refuses(&["changed:2", "another game for seed 40"]);
    for shard in ["0/2", "3/2", "1/0", "half"] {
        merge(&format!("--shard {shard}")).refuses(&["I from 1 to N"]);
    }
    desk.regent("calibrate --rules techs.toml --target noon=30 --shard 1/2").refuses(&["cannot be split", "--cluster"]);
    assert!(!desk.path("regent-run").exists());
}

//! `regent bench`: the same games on any number of threads, and the hash that pins how they go.

use crate::common::{regent, shared};
use serde_json::Value;

fn short_bench(more: &[&str]) -> Value {
    regent(&[&["bench", "--json", "--turns", "60", "--world", "small"], more].concat()).json()
}

#[test]
fn the_default_games_of_each_builtin_have_the_checked_in_hash() {
    let line = |rules| {
        let played = regent(&["bench", "--json", "--threads", "2", "--rules", rules]).json();
        format!("{rules} {}", played["hash"].as_str().unwrap())
    };
    let recorded: Vec<&str> = include_str!("../../../study/bench.hash").lines().collect();
    let advice = "play has changed; if it was meant to, run tools/refresh-bench-hash";
    assert_eq!(recorded, ["civ4", "civ3", "vp"].map(line), "{advice}");
}

fn check_threads_agree(rules: &str) {
    let [one, two] = ["1", "2"].map(|threads| short_bench(&["--rules", rules, "--threads", threads]));
    assert_eq!((&one["threads"], &two["threads"]), (&1.into(), &2.into()));
    for key in ["hash", "turns", "city_turns", "unit_turns"] {
        assert!(!one[key].is_null(), "no {key}");
        assert_eq!(one[key], two[key], "{key}");
    }
}

#[test]
fn one_thread_and_two_play_the_same_games() {
    check_threads_agree("civ4");
}

#[test]
#[ignore = "needs the reference material"]
fn one_thread_and_two_play_the_same_games_of_beyond_the_sword() {
    check_threads_agree(&shared("corpus/civ4-bts"));
}

#[test]
fn the_hash_follows_the_rules_and_every_flag_of_the_table() {
    let changes: [&[&str]; 9] = [
        &[],
        &["--set", "define.BASE_CITY_GROWTH_THRESHOLD=9"],
        &["--level", "deity"],
        &["--speed", "quick"],
        &["--map", "archipelago"],
        &["--players", "3"],
        &["--leaders", "gandhi,montezuma"],
        &["--human-seats", "0"],
        &["--option", "no-goody-huts"],
    ];
    let hashes = changes.map(|change| short_bench(&[&["--games", "1"], change].concat())["hash"].clone());
    for (change, hash) in changes.iter().zip(&hashes).skip(1) {
        assert_ne!(*hash, hashes[0], "{change:?}");
    }
}

#[test]
fn the_rates_are_the_counts_over_the_time() {
    let bench = short_bench(&["--games", "2", "--threads", "8"]);
    let figure = |key: &str| bench[key].as_f64().expect(key);
    assert_eq!((figure("turns"), figure("threads")), (120.0, 2.0));
    for (rate, time, count) in [
        ("city_turns_per_cpu_second", "cpu_seconds", "city_turns"),
        ("unit_turns_per_cpu_second", "cpu_seconds", "unit_turns"),
        ("games_per_second", "wall_seconds", "games"),
    ] {
        assert!((figure(rate) * figure(time) / figure(count) - 1.0).abs() < 1e-9, "{rate}");
    }
    assert_eq!(bench["peak_bytes_per_thread"].is_u64(), cfg!(target_os = "linux"));
}

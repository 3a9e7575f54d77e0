//! Numbers of the built-ins at their extremes, many at a time, in games that are played with overflow checks.
//!
//! `EXTREME_SEEDS` asks for more games.

use regent_game::Settings;
use regent_rules::source::{Kind, Node};
use regent_rules::{Source, compile};
use regent_study::engine::{Batch, Regent, Setup, Stop};
use std::collections::BTreeSet;
use std::sync::mpsc;
use std::time::Duration;

const EXTREMES: [i32; 4] = [i32::MAX, i32::MIN, 0, -1];
const SEEDS: u64 = 25;
const RARITY: u64 = 12;
const TURNS: i32 = 70;
/// A thousand times what such a game takes.
const PATIENCE: Duration = Duration::from_secs(20);

/// Small, and fast enough that a short game has cities, wars and late techs.
fn brisk(name: &str) -> (Source, &'static str) {
    let mut source = regent_formats::load(name, &[]).unwrap();
    let (world, settings): (_, &[_]) = match name {
        "civ3" => (
            "tiny",
            &[
                ("WSIZ_Tiny.tech_rate", "5"),
                ("define.min_research_turns", "1"),
                ("TERR_Meadow.food", "6"),
                ("TERR_Meadow.shields", "9"),
            ],
        ),
        "civ4" => (
            "duel",
            &[
                ("GAMESPEED_NORMAL.iResearchPercent", "2"),
                ("GAMESPEED_NORMAL.iTrainPercent", "15"),
                ("GAMESPEED_NORMAL.iConstructPercent", "10"),
                ("GAMESPEED_NORMAL.iGrowthPercent", "20"),
            ],
        ),
        _ => (
            "duel",
            &[
                ("GAMESPEED_STANDARD.ResearchPercent", "2"),
                ("GAMESPEED_STANDARD.TrainPercent", "15"),
                ("GAMESPEED_STANDARD.ConstructPercent", "10"),
                ("GAMESPEED_STANDARD.GrowthPercent", "20"),
            ],
        ),
    };
    settings.iter().for_each(|(key, value)| source.set(key, value).unwrap());
    (source, world)
}

fn has_numbers(node: &Node) -> bool {
    node.text.parse::<i32>().is_ok() || node.children.iter().any(has_numbers)
}

fn fill(node: &mut Node, value: i32) {
    if node.text.parse::<i32>().is_ok() {
        node.text = value.to_string().into();
    }
    node.children.iter_mut().for_each(|child| fill(child, value));
}

/// Gives a field the value in every record that has it, or the nearest value that the rules take.
fn push_to_the_limit(source: &mut Source, kind: Kind, field: &str, value: i32) {
    let with = |value| {
        let mut changed = source.clone();
        for name in source.table(kind).iter().map(|record| &record.name) {
            let fields = changed.record_mut(name).unwrap().children.iter_mut();
            fields.filter(|it| it.name == field).for_each(|it| fill(it, value));
        }
        compile(&changed).map(|_| changed)
    };
    let bound = |cause: &str| {
        let (low, rest) = cause.split_once("must be from ")?.1.split_once(" to ")?;
        Some(value.clamp(low.parse().ok()?, rest.split(',').next()?.parse().ok()?))
    };
    if let Some(changed) = with(value).map_or_else(|faults| with(bound(&faults[0].cause)?).ok(), Some) {
        *source = changed;
    }
}

/// How a game crashed or hung, if it did. A refusal is no fault.
fn fault(source: &Source, world: &'static str) -> Option<String> {
    let rules = compile(source).unwrap().rules;
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut settings = Settings { players: 3, ..Settings::standard(&rules) };
        settings.scale.world = rules.worlds.find(world).unwrap();
        let stop = Stop { turn: Some(TURNS), ..Stop::default() };
        let batch = Batch { engine: &Regent, setup: Setup::Tables(&rules, &settings), lineup: None, stop };
        sender.send(batch.play_one(1).err().map(|fault| fault.cause).filter(|cause| cause.contains("crashed")))
    });
    receiver.recv_timeout(PATIENCE).unwrap_or_else(|error| Some(error.to_string()))
}

/// A table, a field and its value.
type Change = (Kind, String, i32);

/// The numbers that a seed picks: one in `RARITY`, each at one of the extremes.
fn changes(source: &Source, seed: u64) -> Vec<Change> {
    let fields = Kind::ALL.iter().flat_map(|&kind| {
        let fields = source.table(kind).iter().flat_map(|record| &record.children);
        fields.filter(|field| has_numbers(field)).map(move |field| (kind, field.name.as_str()))
    });
    let pick = |(kind, field): (Kind, &str)| {
        let draw = regent_rules::stable_hash(&(seed, kind.name(), field)) % (RARITY * EXTREMES.len() as u64);
        Some((kind, field.to_owned(), *EXTREMES.get(draw as usize)?))
    };
    fields.collect::<BTreeSet<_>>().into_iter().filter_map(pick).collect()
}

fn fault_of(usual: &Source, world: &'static str, changes: &[Change]) -> Option<String> {
    let mut source = usual.clone();
    changes.iter().for_each(|(kind, field, value)| push_to_the_limit(&mut source, *kind, field, *value));
    fault(&source, world)
}

/// Leaves out, in ever smaller runs, the changes that the fault does not need.
fn fewest(usual: &Source, world: &'static str, mut changes: Vec<Change>) -> Vec<Change> {
    let mut step = changes.len() / 2;
    while step > 0 {
        let mut at = 0;
        while at < changes.len() {
            let mut fewer = changes.clone();
            fewer.drain(at..(at + step).min(changes.len()));
            match fault_of(usual, world, &fewer) {
                Some(_) => changes = fewer,
                None => at += step,
            }
        }
        step /= 2;
    }
    changes
}

/// `regressions` are later seeds that once found a fault.
fn sweep(name: &str, regressions: &[u64]) {
    let (usual, world) = brisk(name);
    let seeds = std::env::var("EXTREME_SEEDS").map_or(SEEDS, |count| count.parse().unwrap());
    let mut faults = Vec::new();
    for seed in (0..seeds).chain(regressions.iter().copied()) {
        let changes = changes(&usual, seed);
        assert!(!changes.is_empty());
        if let Some(cause) = fault_of(&usual, world, &changes) {
            faults.push(format!("seed {seed}: {cause}, with {:?}", fewest(&usual, world, changes)));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_game_of_civ3_crashes_or_hangs() {
    sweep("civ3", &[]);
}

#[test]
fn no_game_of_civ4_crashes_or_hangs() {
    sweep("civ4", &[70, 106, 141, 299, 354]);
}

#[test]
fn no_game_of_vp_crashes_or_hangs() {
    sweep("vp", &[74, 83, 91, 99]);
}

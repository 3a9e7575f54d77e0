//! Small games of every kind, on rules that reach the late game early.

use regent_game::{Dice, Draw, GameOption, MapKind, Settings};
use regent_rules::{Ruleset, compile};
use std::sync::LazyLock;

pub static BRISK_RULES: LazyLock<Ruleset> = LazyLock::new(|| brisk(regent_formats::DEFAULT_RULES, &[]));

/// With corporations, spies, aircraft, nukes and resolutions.
pub static BRISK_MODERN: LazyLock<Ruleset> =
    LazyLock::new(|| brisk(concat!(env!("CARGO_MANIFEST_DIR"), "/../game/tests/rules/modern.toml"), &[]));

pub fn brisk(rules: &str, edits: &[(&str, &str)]) -> Ruleset {
    let mut source = regent_formats::load(rules, &[]).unwrap();
    for (field, percent) in [("iResearchPercent", "15"), ("iTrainPercent", "40"), ("iGrowthPercent", "40")] {
        source.set(&format!("GAMESPEED_NORMAL.{field}"), percent).unwrap();
    }
    edits.iter().for_each(|(key, value)| source.set(key, value).unwrap());
    compile(&source).unwrap().rules
}

pub static BRISK_CIV3: LazyLock<Ruleset> = LazyLock::new(|| {
    let mut source = regent_formats::load("civ3", &[]).unwrap();
    for (key, value) in [("WSIZ_Tiny.tech_rate", "15"), ("define.min_research_turns", "2"), ("TERR_Meadow.food", "4")] {
        source.set(key, value).unwrap();
    }
    compile(&source).unwrap().rules
});

pub static BRISK_VP: LazyLock<Ruleset> = LazyLock::new(|| {
    let mut source = regent_formats::load("vp", &[]).unwrap();
    for (field, percent) in [("ResearchPercent", "15"), ("TrainPercent", "40"), ("GrowthPercent", "40")] {
        source.set(&format!("GAMESPEED_STANDARD.{field}"), percent).unwrap();
    }
    compile(&source).unwrap().rules
});

/// Settings that the seed picks: any map, level and options, with up to two humans.
pub fn random_settings(rules: &Ruleset, seed: u64) -> Settings {
    let mut dice = Dice::new(seed, Draw::Controller, 0);
    let mut settings = Settings::standard(rules);
    settings.scale.world = rules.worlds.find("tiny").unwrap();
    settings.scale.level = dice.choose(rules.levels.ids()).unwrap();
    settings.map = dice.pick(MapKind::ALL).unwrap();
    settings.players = 3 + dice.below(4) as usize;
    settings.human_seats = dice.below(3) as usize;
    // Each of these excludes another option, needs another profile, or cannot be played.
    let barred = [
        GameOption::AdvancedStart,
        GameOption::AlwaysPeace,
        GameOption::NoTechDiffusion,
        GameOption::MildDatedTechCosts,
        GameOption::BeelineStings,
        GameOption::SizeMatters,
        GameOption::HistoricalCalendar,
    ];
    let optional = GameOption::ALL.iter().copied().filter(|option| !barred.contains(option));
    settings.options =
        optional.filter(|&it| dice.one_in(if it == GameOption::PermanentAlliances { 2 } else { 8 })).collect();
    settings
}

//! What a trial's seats are given and denied, in the rules and in play.

use crate::support::study_of;
use regent_formats::Recipe;
use regent_game::Settings;
use regent_rules::{Civilization, Leader, Ruleset, Scope, Stat};
use regent_study::engine::{Batch, RegentWithUsage, Setup, Stop};
use regent_study::experiment::{Job, Study};
use regent_study::record::GameRecord;
use regent_study::setup::{Lineup, Seating, SubjectKind, Trial};

fn study(rules: &str) -> Study {
    let mut study =
        study_of(Recipe { rules: rules.into(), ..Recipe::default() }, 1, Job::Balance { types: Vec::new() });
    study.settings.scale.world = study.compiled.rules.worlds.find("tiny").unwrap();
    study.settings = Settings { players: 3, human_seats: 0, last_turn: Some(170), ..study.settings };
    study
}

/// The first seed on which seat 0 is dealt the one type, with its games without and with it.
fn dealt(study: &Study, name: &str) -> (u64, [usize; 2]) {
    let trial = Trial::new(&study.compiled.rules, &[name.into()]);
    (1..).find_map(|seed| trial.deal(seed, 0).first().map(|&(_, with)| (seed, [1 - with, with]))).unwrap()
}

fn without_and_with<T>(rules: &str, name: &str, read: impl Fn(&Ruleset, &Civilization, &Leader) -> T) -> [T; 2] {
    let study = study(rules);
    let (seed, sides) = dealt(&study, name);
    sides.map(|side| {
        let (rules, settings) = Trial::new(&study.compiled.rules, &[name.into()]).game(&study.settings, seed, side);
        let leader = settings.leaders[0];
        read(&rules, &rules.civs[rules.civ_of(leader).unwrap()], &rules.leaders[leader])
    })
}

#[test]
fn without_a_unique_unit_a_seat_has_the_one_that_it_replaces() {
    for (rules, usual, unique) in
        [("civ4", "UNIT_SWORDSMAN", "UNIT_LEGIONARY"), ("civ3", "PRTO_Bladesman", "PRTO_Cohort")]
    {
        let listed = without_and_with(rules, unique, |rules, civ, _| {
            [usual, unique].map(|name| civ.units.values().flatten().any(|&unit| rules.units[unit].name == name))
        });
        assert_eq!(listed, [[true, false], [false, true]], "{unique}");
    }
}

#[test]
fn a_trait_comes_with_its_effects_and_a_leader_keeps_the_seats_civilization() {
    let has = |rules: &Ruleset, _: &_, leader: &Leader| leader.traits.contains(&rules.traits.find("devout").unwrap());
    assert_eq!(without_and_with("civ4", "TRAIT_DEVOUT", has), [false, true]);
    let speed = |_: &_, civ: &Civilization, _: &_| civ.effects.amount(Scope::Player, Stat::WorkerSpeed);
    assert_eq!(without_and_with("civ3", "industrious", speed), [0, 50]);
    let [without, with] =
        without_and_with("civ4", "LEADER_PETER", |_, civ, leader| [civ.name.clone(), leader.name.clone()]);
    assert!(without[0] == with[0] && without[1] != with[1] && with[1] == "LEADER_PETER");
}

#[test]
fn each_thing_is_dealt_as_often_on_either_side_and_to_every_seat() {
    let rules = &study("civ4").compiled.rules;
    let types: Vec<String> = SubjectKind::Traits.subjects(rules).iter().map(|it| it.name(rules).into()).collect();
    let trial = Trial::new(rules, &types);
    for seat in 0..3 {
        let mut counts = vec![[0; 2]; types.len()];
        (0..2000).flat_map(|seed| trial.deal(seed, seat)).for_each(|(thing, side)| counts[thing][side] += 1);
        assert!(counts.iter().flatten().all(|count| (310..450).contains(count)), "{counts:?}");
    }
}

fn play(study: &Study, name: &str, seed: u64, side: usize) -> GameRecord {
    let lineup = Lineup { seating: Seating::Trial(vec![name.into()]), first_seed: 1, side };
    let engine = &RegentWithUsage { types: vec![name.into()] };
    let setup = Setup::Tables(&study.compiled.rules, &study.settings);
    Batch { engine, setup, lineup: Some(&lineup), stop: Stop::default() }.play_one(seed).unwrap()
}

#[test]
fn a_withheld_tech_is_passed_over() {
    for rules in ["civ4", "civ3"] {
        let study = study(rules);
        let techs = &study.compiled.rules.techs;
        let is_free = |id| study.compiled.rules.civs.values().any(|civ| civ.free_techs.contains(&id));
        let next = techs
            .values()
            .filter(|tech| tech.needs_all.first().is_some_and(|&id| !is_free(id)))
            .min_by_key(|it| it.cost);
        let (next, withheld) = next.map(|tech| (&tech.name, &techs[tech.needs_all[0]].name)).unwrap();
        let study = Study { settings: Settings { last_turn: Some(260), ..study.settings.clone() }, ..study.clone() };
        let (seed, [without, _]) = dealt(&study, withheld);
        let known = &play(&study, withheld, seed, without).players[0].tech_turns;
        assert!(!known.contains_key(withheld) && known.contains_key(next), "{withheld} before {next}: {known:?}");
    }
}

#[test]
fn a_seat_never_chooses_what_is_withheld() {
    let things = [
        ("civ4", "UNIT_WORKER"),
        ("civ4", "BUILDING_GRANARY"),
        ("civ4", "CIVIC_CORVEE"),
        ("civ4", "IMPROVEMENT_FARM"),
        ("civ4", "PROMOTION_WARDEN_1"),
        ("vp", ""),
    ];
    for (rules, name) in things {
        let study = study(rules);
        let name = if name.is_empty() { &study.compiled.rules.policies.values().next().unwrap().name } else { name };
        let (seed, sides) = dealt(&study, name);
        let [without, with] = sides.map(|side| {
            let (mut rules, settings) = Trial::new(&study.compiled.rules, &[name.into()]).game(&study.settings, seed, side);
            // Every seat plays the first one's civilization, so that any use at all is a use by it.
            let first = rules.civs[rules.civ_of(settings.leaders[0]).unwrap()].withheld.clone();
            rules.civs.values_mut().for_each(|civ| civ.withheld = first.clone());
            let mut table = regent_ai::Autoplay::new(&rules, &settings, seed).unwrap();
            table.game_mut().keep_journal();
            (0..170).for_each(|_| table.play_turn());
            let build = name.replace("IMPROVEMENT", "BUILD");
            let is_it = |entry: &&regent_game::Entry| matches!(&entry.decision, regent_game::Decision::Choice { chosen, .. } if *chosen == build);
            table.game().journal().iter().filter(is_it).count()
        });
        assert!(without == 0 && with > 0, "{name}: {without} without it, and {with} with it");
    }
}

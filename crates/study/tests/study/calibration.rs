//! Calibration against an engine whose true arrivals are known.

use crate::synthetic::{Synthetic, study};
use regent_rules::compile;
use regent_rules::source::Edit;
use regent_study::analysis::calibrate::{Calibration, Calibrator, Ending};
use regent_study::experiment::{Goal, Job, Study, Target, cost_name};
use regent_study::findings::Findings;
use regent_study::record::files;
use regent_study::run::{Folder, Purpose, Run};
use regent_study::setup::MeasuredSeats;
use std::path::Path;
use tempfile::TempDir;

const ERAS: [&str; 3] = ["ERA_CLASSICAL", "ERA_MEDIEVAL", "ERA_RENAISSANCE"];
/// The synthetic engine's 60, 120 and 180, moved by +20%, +10% and +20%.
const SLOWER: [f64; 3] = [72.0, 132.0, 216.0];

pub fn goal(turns: &[f64]) -> Goal {
    let targets = ERAS.iter().zip(turns).map(|(&era, &turn)| Target { era: era.into(), turn }).collect();
    Goal { targets, tolerance: 5.0, build_share: 0.0, who: MeasuredSeats::Ai, knobs: Vec::new(), is_guided: false }
}

fn calibrate_in(folder: &Path, study: &Study, engine: &Synthetic, budget: u64) -> Findings {
    let mut run = Run::open(study, engine, &Folder::Exactly(folder.into()), 1).unwrap();
    let result = Calibrator::new(study).unwrap().calibrate(&mut run, budget).unwrap();
    let findings = Findings::new(&run, result);
    findings.conclude(run, "").unwrap();
    findings
}

pub fn calibrate(study: &Study, engine: &Synthetic) -> Calibration {
    calibrate_in(TempDir::new().unwrap().path(), study, engine, 2000).calibration.unwrap()
}

/// By how many percent the edited rules truly miss the target that they miss most.
fn true_miss(study: &Study, engine: &Synthetic, found: &Calibration) -> f64 {
    let rules = compile(&study.source.edited(&found.edits).unwrap()).unwrap().rules;
    let truth = |era: &str| engine.true_arrival(&rules, rules.eras.find(era).unwrap());
    found.targets.iter().map(|aim| (100.0 * (truth(&aim.era) / aim.target - 1.0)).abs()).fold(0.0, f64::max)
}

/// Of so many calibrations on engines of several exponents, how many were confirmed, and how many of those wrongly.
fn confirmations(trials: u64) -> (u64, u64) {
    let mut study = study(Job::Calibrate(goal(&SLOWER)));
    let mut engine = Synthetic::new(&study);
    let mut confirmed = 0;
    let mut wrong = 0;
    for trial in 0..trials {
        study.seed = trial * 10_000;
        engine.exponent = [0.35, 0.5, 0.7, 1.0][trial as usize % 4];
        let found = calibrate(&study, &engine);
        confirmed += u64::from(found.confirmed);
        wrong += u64::from(found.confirmed && true_miss(&study, &engine, &found) > found.tolerance);
    }
    println!("{confirmed} of {trials} confirmed, {wrong} wrongly, in {} games", engine.take_played());
    (confirmed, wrong)
}

#[test]
fn confirmed_edits_are_truly_within_the_tolerance() {
    assert_eq!(confirmations(20), (20, 0));
}

#[test]
#[ignore = "takes minutes"]
fn at_most_one_confirmation_in_twenty_is_wrong() {
    let (confirmed, wrong) = confirmations(1000);
    assert!(confirmed >= 950 && 20 * wrong <= confirmed);
}

#[test]
fn eras_are_brought_forward_too_and_only_tech_costs_change() {
    let study = study(Job::Calibrate(goal(&[40.0, 90.0])));
    let engine = Synthetic::new(&study);
    let found = calibrate(&study, &engine);
    assert!(found.confirmed && true_miss(&study, &engine, &found) <= 5.0);
    assert!(found.edits.iter().all(|edit| edit.key.starts_with("TECH_") && edit.key.ends_with(".iCost")));
    assert!(found.edits.iter().all(|edit| edit.new < edit.old));
}

#[test]
fn the_confirmation_has_seeds_of_its_own() {
    let study = study(Job::Calibrate(goal(&SLOWER)));
    let rounds = calibrate(&study, &Synthetic::new(&study)).rounds;
    assert_eq!(rounds.last().unwrap().purpose, Purpose::Confirmation);
    assert!(rounds.windows(2).all(|pair| pair[0].first_seed + pair[0].games == pair[1].first_seed));
}

#[test]
fn rules_that_are_on_target_are_left_alone() {
    let study = study(Job::Calibrate(Goal { tolerance: 10.0, ..goal(&[60.0, 120.0]) }));
    let found = calibrate(&study, &Synthetic::new(&study));
    assert_eq!((found.ending, found.edits), (Ending::Confirmed, Vec::new()));
}

#[test]
fn rules_that_are_off_centre_but_inside_the_tolerance_are_left_alone_too() {
    let mut study = study(Job::Calibrate(goal(&[61.5, 117.0, 184.0])));
    for seed in 0..5 {
        study.seed = seed * 10_000;
        let found = calibrate(&study, &Synthetic::new(&study));
        assert_eq!((found.ending, found.edits, found.side_effects), (Ending::Confirmed, Vec::new(), Vec::new()));
    }
}

#[test]
fn the_side_effects_are_the_true_moves_of_the_other_eras() {
    const SEARCHES: u64 = 8;
    let mut study = study(Job::Calibrate(goal(&[80.0])));
    let engine = Synthetic::new(&study);
    let mut errors = [[0.0; 2]; 2];
    for search in 0..SEARCHES {
        study.seed = search * 10_000 + 1;
        let found = calibrate(&study, &engine);
        let edited = compile(&study.source.edited(&found.edits).unwrap()).unwrap().rules;
        for ((effect, era), errors) in found.side_effects.iter().zip(&ERAS[1..]).zip(&mut errors) {
            assert_eq!(effect.measure, *era);
            let sides = [(effect.before, &study.compiled.rules), (effect.after, &edited)];
            for ((turn, rules), error) in sides.into_iter().zip(errors) {
                let truth = engine.true_arrival(rules, rules.eras.find(era).unwrap());
                *error += (turn.estimate.unwrap() / truth - 1.0) / SEARCHES as f64;
            }
        }
        let length = found.side_effects.last().unwrap();
        assert_eq!((length.measure.as_str(), length.after.estimate), ("length", Some(500.0)));
    }
    assert!(errors.as_flattened().iter().all(|error| error.abs() < 0.012), "mean errors: {errors:?}");
}

#[test]
fn eras_that_cannot_be_parted_name_the_earlier_one() {
    let study = study(Job::Calibrate(goal(&[30.0, 200.0])));
    let found = calibrate(&study, &Synthetic::new(&study));
    let aim = &found.targets[1];
    assert_eq!(found.ending, Ending::Unreachable);
    assert!(aim.why.as_ref().unwrap().contains("beside those that lead to Classical"), "{aim:?}");
    assert!(aim.instead.as_ref().unwrap().contains("calendar"), "{aim:?}");
}

#[test]
fn production_takes_its_share_of_the_change() {
    let study = study(Job::Calibrate(Goal { build_share: 0.5, ..goal(&[90.0]) }));
    let found = calibrate(&study, &Synthetic::new(&study));
    let lever = &found.targets[0].lever;
    let is_its_build = |edit: &&Edit| lever.builds.iter().any(|name| name == cost_name(&edit.key));
    let builds: Vec<_> = found.edits.iter().filter(is_its_build).collect();
    assert!(["UNIT_", "BUILDING_"].iter().all(|kind| builds.iter().any(|edit| edit.key.starts_with(kind))));
    let total = |cost: fn(&Edit) -> i32| f64::from(builds.iter().map(|edit| cost(edit)).sum::<i32>());
    let share = (total(|edit| edit.new) / total(|edit| edit.old) - 1.0) / (lever.factor - 1.0);
    assert!((0.42..0.55).contains(&share), "{share} of {}", lever.factor);
}

#[test]
fn a_target_that_no_cost_reaches_says_how_near_it_came_and_why() {
    for (target, nearest, why) in [(5.0, 26.1, "1/4 of their cost"), (400.0, 137.8, "4 times their cost")] {
        let study = study(Job::Calibrate(goal(&[target])));
        let found = calibrate(&study, &Synthetic::new(&study));
        let aim = &found.targets[0];
        assert_eq!(found.ending, Ending::Unreachable);
        assert!((aim.after.estimate.unwrap() / nearest - 1.0).abs() < 0.1, "{aim:?}");
        assert!(aim.why.as_ref().unwrap().contains(why), "{aim:?}");
        assert!(
            aim.instead.as_ref().unwrap().contains("GAMESPEED_NORMAL.iResearchPercent, from 100 to about"),
            "{aim:?}"
        );
    }
}

#[test]
fn a_target_past_the_end_of_the_games_is_out_of_reach() {
    let mut study = study(Job::Calibrate(goal(&[150.0])));
    study.settings.last_turn = Some(100);
    let found = calibrate(&study, &Synthetic::new(&study));
    assert_eq!(found.ending, Ending::Unreachable);
    assert!(found.targets[0].why.as_ref().unwrap().contains("end by turn 100"));
}

#[test]
fn a_larger_budget_continues_the_same_search() {
    let study = study(Job::Calibrate(goal(&SLOWER)));
    let engine = Synthetic::new(&study);
    let resumed = TempDir::new().unwrap();
    let unbroken = TempDir::new().unwrap();
    let cut_short = calibrate_in(resumed.path(), &study, &engine, 40);
    assert_eq!((cut_short.calibration.unwrap().ending, engine.take_played()), (Ending::BudgetSpent, 40));

    let continued = calibrate_in(resumed.path(), &study, &engine, 2000);
    assert_eq!(engine.take_played(), continued.games - 40);
    assert_eq!(continued, calibrate_in(unbroken.path(), &study, &engine, 2000));
    for name in [files::GAMES, files::PATCH, files::MANIFEST] {
        let [one, other] = [&resumed, &unbroken].map(|folder| std::fs::read(folder.path().join(name)).unwrap());
        assert!(one == other, "{name} differs");
    }
}

#[test]
fn every_small_budget_is_kept_to() {
    let study = study(Job::Calibrate(goal(&SLOWER)));
    let engine = Synthetic::new(&study);
    let folder = TempDir::new().unwrap();
    for budget in [1, 2, 24, 25] {
        let findings = calibrate_in(folder.path(), &study, &engine, budget);
        assert_eq!((findings.games as u64, findings.calibration.unwrap().ending), (budget, Ending::BudgetSpent));
    }
}

#[test]
fn lost_games_are_listed_once_and_do_not_stop_the_search() {
    let study = study(Job::Calibrate(goal(&SLOWER)));
    let mut engine = Synthetic::new(&study);
    engine.crashes_on = |seed| seed % 30 == 0;
    let findings = calibrate_in(TempDir::new().unwrap().path(), &study, &engine, 2000);
    let tried = engine.take_played() as u64;
    let lost: Vec<u64> = findings.lost.iter().map(|game| game.seed).collect();
    assert_eq!(lost, (30..=tried).step_by(30).collect::<Vec<_>>());
    assert!(findings.calibration.unwrap().confirmed);
}

//! Comparisons on made-up games: their intervals hold the true difference, and equal rules raise no alarm.

use crate::made_up::{AGES, MadeUp, knob_study, true_arrival};
use crate::support::holds;
use regent_study::analysis::Pairs;
use regent_study::analysis::compare::{
    Change, Check, Compared, Contender, Measure, Question, Readings, Scope, play_pairs,
};
use regent_study::engine::{Engine, Setup, Stop};
use regent_study::experiment::Job;
use regent_study::record::GameRecord;
use regent_study::run::{Folder, Run};
use regent_study::setup::MeasuredSeats;
use regent_study::stats::{Confidence, Estimate, looks, paired};
use tempfile::TempDir;

const TRIALS: u64 = 1000;

fn run(engine: &MadeUp, change: &[&str], seed: u64, budget: u64) -> Compared {
    let variant = knob_study(change, seed, Job::simulate(None, MeasuredSeats::Ai, false));
    let contenders =
        [Contender { label: "changed".into(), experiment: &variant, differences: Vec::new(), edited: Vec::new() }];
    let baseline = knob_study(&[], seed, Job::compare(&contenders, None, MeasuredSeats::Ai));
    let folder = TempDir::new().unwrap();
    let mut run = Run::open(&baseline, engine, &Folder::Exactly(folder.path().into()), 1).unwrap();

    let baseline = String::new();
    let checks = Vec::new();
    let question =
        Question { baseline, who: MeasuredSeats::Ai, until: None, budget, precision: 3.0, checks, sweep: None };
    play_pairs(&mut run, &contenders, &question).unwrap().found.variants.remove(0)
}

fn alarms(trials: u64, budget: u64) -> f64 {
    let is_alarm = |&trial: &u64| {
        run(&MadeUp { kinship: 0.0 }, &["stream=1"], trial * 1000, budget).changes.iter().any(|change| change.detected)
    };
    (0..trials).filter(is_alarm).count() as f64 / trials as f64
}

#[test]
fn equal_rules_seldom_raise_an_alarm() {
    assert!(alarms(50, 48) <= 0.1);
}

#[test]
#[ignore = "takes minutes"]
fn equal_rules_with_independent_noise_raise_an_alarm_in_at_most_6_percent_of_runs() {
    for budget in [10, 48, 200] {
        let rate = alarms(TRIALS, budget);
        println!("false alarms with at most {budget} pairs: {rate}");
        assert!(rate <= 0.06);
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_intervals_hold_together_wherever_a_comparison_stops() {
    let all_hold = |&trial: &u64| {
        let found = run(&MadeUp { kinship: 0.7 }, &["stream=1", "cost=120"], trial * 1000, 200);
        let truth = |change: &Change| match change.measure {
            Measure::Arrival => {
                AGES.iter().find(|age| age.0 == change.name).map(|age| true_arrival(age.1, 120.0) - age.1)
            }
            Measure::Wars | Measure::Victory => Some(0.0),
            _ => None,
        };
        found.changes.iter().all(|change| truth(change).is_none_or(|truth| holds(change.difference, truth)))
    };
    let coverage = (0..TRIALS).filter(all_hold).count() as f64 / TRIALS as f64;
    println!("all intervals held in: {coverage}");
    assert!(coverage >= 0.93);
}

/// The share of batches of one size in which the 95% interval holds the truth: of an arrival, the wars, and a victory.
fn fixed_coverage(kinship: f64, size: u64) -> [f64; 3] {
    let sides = [&[][..], &["stream=1", "cost=120"]]
        .map(|change| knob_study(change, 0, Job::simulate(None, MeasuredSeats::Ai, false)));
    let mut held = [0.0; 3];
    for trial in 0..TRIALS {
        let games = sides.each_ref().map(|side| {
            let play =
                |number| MadeUp { kinship }.play(Setup::Knobs(&side.played), trial * 1000 + number, Stop::default());
            (0..size).map(|number| play(number).unwrap()).collect::<Vec<GameRecord>>()
        });
        let [before, after] = games.each_ref().map(|games| games.iter().collect());
        let pairs = Pairs::new(&before, &after);
        let both = || games[0].iter().zip(&games[1]).map(<[&GameRecord; 2]>::from);
        let wars: Vec<(f64, f64)> = both().map(|pair| pair.map(|game| game.wars.len() as f64).into()).collect();
        let in_space = |game: &GameRecord| game.victory.as_deref() == Some("space");
        let victories: Vec<(bool, bool)> = both().map(|pair| pair.map(in_space).into()).collect();
        // The risk is shared between the arrival and the lead.
        let scope = Scope {
            who: MeasuredSeats::Ai,
            milestones: vec!["iron".into()],
            whole_games: false,
            wars: false,
            owned: Vec::new(),
        };
        let intervals = [
            (Readings::new(&pairs, &scope).changes(0.1)[0].difference, true_arrival(120.0, 120.0) - 120.0),
            (paired::mean(&wars, Confidence::FIXED), 0.0),
            (paired::share(&victories, Confidence::FIXED), 0.0),
        ];
        held.iter_mut().zip(intervals).for_each(|(sum, (interval, truth))| *sum += f64::from(holds(interval, truth)));
    }
    held.map(|sum| sum / TRIALS as f64)
}

#[test]
#[ignore = "takes a minute"]
fn a_fixed_batch_covers_the_true_difference_about_95_percent_of_the_time() {
    let coverages = [(0.0, 24), (0.5, 24), (0.5, 100), (0.95, 48)].map(|(kinship, size)| fixed_coverage(kinship, size));
    println!("coverage of an arrival, the wars and a victory: {coverages:?}");
    assert!(coverages.as_flattened().iter().all(|coverage| (0.93..=0.98).contains(coverage)));
}

#[test]
fn a_large_change_is_found_and_the_games_stop_before_the_budget() {
    let found = run(&MadeUp { kinship: 0.9 }, &["stream=1", "cost=150"], 1, 3200);
    let iron = found.changes.iter().find(|change| change.name == "iron").unwrap();
    assert!(iron.detected && holds(iron.difference, true_arrival(120.0, 150.0) - 120.0), "{iron:?}");
    assert!(found.settled && found.pairs < 3200, "{}", found.pairs);
}

#[test]
fn the_looks_end_at_the_budget_and_share_the_risk() {
    for budget in [1, 47, 48, 200, 1_000_000] {
        let all = looks(budget, 0.05);
        assert!(all.is_sorted_by_key(|look| look.games) && all.last().unwrap().games == budget);
        assert!((all.iter().map(|look| look.risk).sum::<f64>() - 0.05).abs() < 1e-12);
    }
}

fn arrival(estimate: Option<f64>, low: f64, high: Option<f64>) -> Change {
    let sides = [Some(200.0), estimate.map(|change| 200.0 + change)];
    Change::new(Measure::Arrival, "ERA_MEDIEVAL", sides, Estimate { estimate, low: Some(low), high })
}

#[test]
fn a_change_reads_as_a_sentence() {
    assert_eq!(arrival(Some(11.2), 8.1, Some(14.3)).text, "Medieval arrives 11 turns later (8 to 14)");
    assert_eq!(arrival(Some(-1.5), -2.4, Some(-0.6)).text, "Medieval arrives 1.5 turns earlier (0.6 to 2.4)");
    assert_eq!(arrival(Some(0.5), -1.3, Some(2.31)).text, "Medieval: no detectable change, within ±2.4 turns");
    assert_eq!(arrival(None, 40.0, None).text, "Medieval arrives at least 40 turns later");
}

#[test]
fn a_check_fails_on_a_real_change_past_its_limit_and_on_no_measurement() {
    let fails = |text: &str, changes: &[Change]| {
        Check::parse(text, |_, _| Ok("ERA_MEDIEVAL".into())).unwrap().judge(changes).failed
    };
    let later = [arrival(Some(11.0), 8.0, Some(14.0))];
    let noise = [arrival(Some(11.0), -2.0, Some(24.0))];
    for check in ["changed", "medieval", "medieval>10", "arrival > 5%", "|medieval|>10"] {
        assert!(fails(check, &later) && !fails(check, &noise), "{check}");
        assert!(fails(check, &[arrival(None, 40.0, None)]) && fails(check, &[]), "{check}");
    }
    for check in ["medieval>12", "medieval>6%", "medieval<-1", "victory:space"] {
        assert!(!fails(check, &later), "{check}");
    }
}

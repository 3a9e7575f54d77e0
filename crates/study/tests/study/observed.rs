//! Calibration from made-up "real" games whose true arrival is known, against the hand method.

use crate::made_up::knob_study;
use crate::reference::shared;
use crate::support::holds;
use rand_distr::{Distribution, Normal, Uniform};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rand_xoshiro::rand_core::SeedableRng;
use regent_study::analysis::calibrate::{Advice, Assumptions, Calibrator, Method, Route, USUAL_SPREAD};
use regent_study::experiment::{Goal, Job, Target};
use regent_study::observe::Observer;
use regent_study::record::{GameRecord, Observation, PlayerRecord};
use regent_study::setup::MeasuredSeats;
use regent_study::stats::{self, Estimate};

const TARGET: f64 = 200.0;
/// The spread between games and the slope of real Freeciv games at 10, 20 and 30 techs.
const FREECIV: [(f64, f64); 3] = [(0.14, 0.65), (0.20, 0.68), (0.29, 0.68)];

struct World<'w> {
    exponent: f64,
    /// One game's luck, in logarithms.
    luck: &'w dyn Fn(&mut Random) -> f64,
    /// The turn on which every log ends.
    last_turn: i32,
}

impl World<'_> {
    /// The first cost is 17.5% early.
    fn truth(&self, cost: i32) -> f64 {
        0.825 * TARGET * (f64::from(cost) / 400.0).powf(self.exponent)
    }

    fn play(&self, cost: i32, random: &mut Random) -> GameRecord {
        let median = self.truth(cost) * (self.luck)(random).exp();
        let player = |pace: f64| {
            let arrival = Some(("iron".into(), (pace * median).round() as i32)).filter(|it| it.1 <= self.last_turn);
            PlayerRecord { era_turns: arrival.into_iter().collect(), ..PlayerRecord::default() }
        };
        GameRecord {
            turns: self.last_turn + 1,
            players: [0.8, 0.9, 1.0, 1.1, 1.25].map(player).into(),
            observed: Some(Observation { files: [("cost".into(), cost)].into(), ..Observation::default() }),
            ..GameRecord::default()
        }
    }

    /// Plays a round of games, follows the advice, and goes on until that is confirmed. Returns the last cost and advice.
    fn calibrate(&self, method: Method, (rounds, size): (usize, usize), tolerance: f64, seed: u64) -> (i32, Advice) {
        let random = &mut Random::seed_from_u64(seed);
        let mut games = Vec::new();
        let mut cost = 400;
        for round in 1.. {
            games.extend((0..size).map(|_| self.play(cost, random)));
            let known = if method == Method::Ratio { &games[games.len() - size..] } else { &games };
            let advice = advise(known, cost, method, tolerance);
            cost = advice.edits.first().map_or(cost, |edit| edit.new);
            if advice.confirmed || round == rounds {
                return (cost, advice);
            }
        }
        unreachable!()
    }

    /// The root mean square of the true miss after 20 games, one a round: by the fit, and by hand.
    fn errors(&self, trials: u64) -> [f64; 2] {
        [Method::Fit, Method::Ratio].map(|method| {
            let miss = |seed| (self.truth(self.calibrate(method, (20, 1), 3.0, seed).0) / TARGET).ln();
            ((0..trials).map(|seed| miss(seed).powi(2)).sum::<f64>() / trials as f64).sqrt()
        })
    }
}

fn job(tolerance: f64) -> Job {
    let targets = vec![Target { era: "iron".into(), turn: TARGET }];
    Job::Calibrate(Goal {
        targets,
        tolerance,
        build_share: 0.0,
        who: MeasuredSeats::Ai,
        knobs: vec!["cost".into()],
        is_guided: false,
    })
}

fn advise(games: &[GameRecord], cost: i32, method: Method, tolerance: f64) -> Advice {
    let study = knob_study(&[&format!("cost={cost}")], 0, job(tolerance));
    let calibrator = Calibrator::new(&study).unwrap();
    let assumptions = Assumptions {
        rules: None,
        route: Route::Ignored,
        spread: USUAL_SPREAD,
        keeps_doubtful: false,
        is_level_chosen: false,
    };
    calibrator.advise(games, &assumptions, method, || Ok(calibrator.stated_slopes(None))).unwrap()
}

fn normal(spread: f64) -> impl Fn(&mut Random) -> f64 {
    move |random| Normal::new(0.0, spread).unwrap().sample(random)
}

fn assert_half_the_error(world: &World, trials: u64) {
    let [fit, by_hand] = world.errors(trials);
    println!("exponent {:.2}: the fit misses by {fit:.4}, the hand method by {by_hand:.4}", world.exponent);
    assert!(fit <= by_hand / 2.0);
}

#[test]
fn twenty_games_leave_at_most_half_the_hand_methods_error() {
    assert_half_the_error(&World { exponent: 0.65, luck: &normal(0.14), last_turn: 5000 }, 60);
}

#[test]
#[ignore = "takes a minute"]
fn the_error_is_halved_at_each_spread_and_slope_of_freeciv() {
    for (spread, exponent) in FREECIV {
        assert_half_the_error(&World { exponent, luck: &normal(spread), last_turn: 5000 }, 1000);
    }
}

#[test]
#[ignore = "needs the reference material"]
fn the_error_is_halved_with_the_luck_of_the_real_games() {
    let table = shared("tables/freeciv-pacing.csv").into();
    let observer = Observer { experiment: &knob_study(&[], 0, job(3.0)), rules: None, humans: &[] };
    let point = |game: &GameRecord| {
        let cost: f64 = game.observed.as_ref().unwrap().values["sciencebox"].parse().unwrap();
        (cost.ln(), MeasuredSeats::Ai.survival(&[game], "techs:10").quantile(0.5).unwrap().ln())
    };
    let points: Vec<(f64, f64)> = observer.gather(&[table]).unwrap().games.iter().map(point).collect();
    let exponent = stats::slope(&points).unwrap();
    assert!(points.len() == 24 && (exponent - 0.65).abs() < 0.005, "{exponent}");
    let lucks: Vec<f64> = points.iter().map(|(cost, turn)| turn - exponent * cost).collect();
    let mean = stats::mean(&lucks).estimate.unwrap();
    let luck = |random: &mut Random| lucks[Uniform::new(0, lucks.len()).unwrap().sample(random)] - mean;
    assert_half_the_error(&World { exponent, luck: &luck, last_turn: 5000 }, 1000);
}

#[test]
#[ignore = "takes a minute"]
fn the_interval_at_the_next_values_holds_the_truth() {
    // The last world's logs end on the target, so half its games are cut off; and its slope is not the prior's.
    for (spread, exponent, last_turn) in [(0.14, 0.65, 5000), (0.29, 0.68, 5000), (0.2, 0.4, 200)] {
        let world = World { exponent, luck: &normal(spread), last_turn };
        let coverage = [(1, 1), (5, 1), (4, 5)].map(|plan| {
            let trials = (0..1000).map(|seed| world.calibrate(Method::Fit, plan, 1.0, seed));
            trials.filter(|(cost, advice)| holds(advice.targets[0].after, world.truth(*cost))).count() as f64 / 1000.0
        });
        println!("spread {spread}, exponent {exponent}: covered after 1, 5 and 20 games in {coverage:?}");
        assert!(coverage.iter().all(|&coverage| coverage >= 0.93));
    }
}

#[test]
#[ignore = "takes a minute"]
fn confirmed_values_are_truly_within_the_tolerance() {
    for (spread, exponent) in FREECIV {
        let world = World { exponent, luck: &normal(spread), last_turn: 5000 };
        let trials = (0..1000).map(|seed| world.calibrate(Method::Fit, (30, 4), 10.0, seed));
        let misses: Vec<f64> =
            trials.filter(|it| it.1.confirmed).map(|it| (world.truth(it.0) / TARGET - 1.0).abs()).collect();
        let wrong = misses.iter().filter(|&&miss| miss > 0.1).count();
        println!("spread {spread}: {} confirmed, {wrong} wrongly", misses.len());
        assert!(misses.len() >= 950 && 20 * wrong <= misses.len());
    }
}

#[test]
fn rounds_at_other_values_correct_a_wrong_slope() {
    let world = World { exponent: 1.0, luck: &normal(0.05), last_turn: 5000 };
    let random = &mut Random::seed_from_u64(1);
    let games: Vec<GameRecord> = [200, 400].repeat(10).into_iter().map(|cost| world.play(cost, random)).collect();
    let exponent = |games| advise(games, 400, Method::Fit, 5.0).targets[0].exponent;
    assert!((exponent(&games[..1]) - 0.6).abs() < 0.01 && (exponent(&games) - 1.0).abs() < 0.08);
}

#[test]
fn the_further_games_are_what_it_then_takes() {
    let world = World { exponent: 0.6, luck: &normal(0.2), last_turn: 5000 };
    let taken = |seed| {
        let random = &mut Random::seed_from_u64(seed);
        let (cost, advice) = world.calibrate(Method::Fit, (1, 8), 5.0, seed);
        let mut games: Vec<GameRecord> = (0..8).map(|_| world.play(400, random)).collect();
        games.extend((0..advice.further_games.unwrap()).map(|_| world.play(cost, random)));
        let Estimate { low, high, .. } = advise(&games, cost, Method::Fit, 5.0).targets[0].before;
        (high.unwrap() / low.unwrap()).ln() / 2.0
    };
    let reach = stats::mean(&(0..40).map(taken).collect::<Vec<_>>()).estimate.unwrap();
    assert!((0.04..0.06).contains(&reach), "{reach}");
}

#[test]
fn games_that_all_ended_too_soon_give_a_bound_and_no_promise() {
    let advice = |last_turn, cost| {
        let world = World { exponent: 0.6, luck: &|_| 0.0, last_turn };
        advise(&[world.play(cost, &mut Random::seed_from_u64(0))], cost, Method::Fit, 5.0)
    };
    let short = advice(100, 400);
    let slow = advice(300, 4000);
    assert!(short.edits.is_empty() && slow.edits[0].new < 4000);
    assert!([short, slow].iter().all(|it| it.targets[0].why.is_some() && it.targets[0].after.high.is_none()));
}

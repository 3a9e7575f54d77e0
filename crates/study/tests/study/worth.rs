//! The statistics of worth, on made-up scores whose true gains are known.

use crate::support::holds;
use rand_distr::{Distribution, LogNormal};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use regent_study::analysis::balance::{Band, Verdict};
use regent_study::analysis::tune::{Reading, Search};
use regent_study::stats::{Confidence, Estimate, Gain, SeatPair};

/// Each thing multiplies a score by 1 + its worth. Scores are skewed, and a game's seats share some of their luck.
fn trial(worths: &[f64], pairs: usize, seed: u64) -> Vec<Estimate> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let [start, luck, shared] = [0.3, 0.3, 0.1].map(|spread| LogNormal::new(0.0, spread).unwrap());
    let pair = |_| {
        let of_games: [f64; 2] = [0, 1].map(|_| shared.sample(&mut random));
        let seat = |_| {
            let rolls = (0..worths.len()).map(|thing| (thing, (random.next_u64() % 6) as usize));
            let had: Vec<(usize, usize)> = rolls.filter(|&(_, side)| side < 2).collect();
            let start = 100.0 * start.sample(&mut random);
            let gained =
                |side| had.iter().filter(|it| it.1 == side).map(|it| 1.0 + worths[it.0] / 100.0).product::<f64>();
            SeatPair {
                scores: [0, 1].map(|side| start * of_games[side] * luck.sample(&mut random) * gained(side)),
                had,
            }
        };
        (0..6).map(seat).collect::<Vec<_>>()
    };
    let gains = Gain::of_each(&(0..pairs).map(pair).collect::<Vec<_>>(), worths.len());
    gains.iter().map(|gain| gain.percent(Confidence::Fixed { risk: 0.05 / worths.len() as f64 })).collect()
}

const WORTHS: [f64; 12] = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 3.0, 8.0, 8.0, -20.0, 60.0, 200.0];

#[test]
fn all_the_intervals_of_a_ranking_hold_together() {
    for pairs in [20, 200] {
        let all_hold =
            |&seed: &u64| trial(&WORTHS, pairs, seed).into_iter().zip(WORTHS).all(|(it, truth)| holds(it, truth));
        let held = (0..400).filter(all_hold).count();
        println!("{pairs} pairs: {held} of 400");
        assert!((370..400).contains(&held), "{held} of 400 with {pairs} pairs");
    }
}

#[test]
fn a_huge_gain_is_taken_out_of_the_others_readings() {
    let reach = |worths: &[f64]| trial(worths, 400, 1).first().map(|it| it.high.unwrap() - it.low.unwrap()).unwrap();
    assert!(reach(&[0.0, 100.0]) < 1.25 * reach(&[0.0, 0.0]));
}

#[test]
fn a_verdict_needs_the_whole_interval() {
    let band = Band { typical: 2.0, margin: 5.0 };
    let worth = |low: f64, high: f64| Estimate { estimate: Some(low.midpoint(high)), low: Some(low), high: Some(high) };
    let verdicts =
        [(7.1, 30.0), (6.9, 30.0), (-2.9, 6.9), (-9.0, -3.1), (-9.0, -2.9)].map(|it| band.judge(worth(it.0, it.1)));
    assert_eq!(verdicts, [Some(Verdict::Strong), None, Some(Verdict::Ordinary), Some(Verdict::Weak), None]);
    // Twice as wide as the band takes four times the games, wherever noise has put the estimate.
    assert_eq!(band.games_needed(worth(-8.0, 12.0), 1000), Some(4100));
    assert_eq!(band.games_needed(worth(6.0, 14.0), 1000), Some(1800));
}

/// The value that the search first asks for twice, on readings with an error of 1.
fn found(key: &str, start: i32, gap: impl Fn(f64) -> f64) -> i32 {
    let search = Search::new(key, start, 5.0, &|value| value < 100_000);
    let mut readings: Vec<Reading> = Vec::new();
    for round in 0..40 {
        let value = search.next(&readings);
        if readings.iter().any(|it| it.value == value) {
            return value;
        }
        readings.push(Reading { value, gap: gap(value.into()) + f64::from(round % 3 - 1), error: 1.0 });
    }
    panic!("the search went on: {readings:?}");
}

#[test]
fn the_search_finds_the_target_whichever_way_the_field_works() {
    let strength = |value: f64| 60.0 * ((value - 8.0) / 16.0).max(-0.03).tanh();
    assert!((7..=9).contains(&found("UNIT.iCombat", 40, strength)));
    assert!((70..=115).contains(&found("BUILDING.iCost", 5, |cost| -10.0 * (cost / 90.0).ln())));
    assert!((170..=230).contains(&found("UNIT.iWork", 10, |turns| 50.0 - turns / 4.0)));
    assert!((-60..=-40).contains(&found("TRAIT.iUpkeepModifier", 0, |percent| -10.0 - percent / 5.0)));
    assert_eq!(found("UNIT.iCombat", 8, strength), 8);
}

#[test]
fn a_search_that_cannot_reach_its_target_ends_on_the_nearest_value() {
    assert_eq!(found("BUILDING.iCost", 64, |cost| -20.0 - 5.0 * cost.ln()), 1);
}

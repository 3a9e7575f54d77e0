//! Each interval holds the true value as often as it says, by seeded simulation.

use crate::support::holds;
use rand_distr::{Distribution, Exp, Normal, StandardUniform, Uniform};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rand_xoshiro::rand_core::SeedableRng;
use regent_study::stats::{self, Confidence, Estimate, Survival, Wait};

const TRIALS: u64 = 1000;
const MEDIAN: f64 = 100.0;

/// Games whose players' arrivals are log-normal about [`MEDIAN`], and alike within a game.
#[derive(Clone, Copy)]
struct Population {
    players: usize,
    between_games: f64,
    within_game: f64,
    /// The chance a turn that a player is eliminated.
    hazard: f64,
    last_turn: i32,
}

const USUAL: Population =
    Population { players: 6, between_games: 0.15, within_game: 0.12, hazard: 0.002, last_turn: 125 };

impl Population {
    fn game(self, random: &mut Random) -> Vec<Wait> {
        let luck = Normal::new(0.0, self.between_games).unwrap().sample(random);
        let player = |_| {
            let arrival = (MEDIAN * Normal::new(luck, self.within_game).unwrap().sample(random).exp()).round() as i32;
            let end = (Exp::new(self.hazard).unwrap().sample(random) as i32).min(self.last_turn);
            Wait { turn: arrival.min(end), arrived: arrival <= end }
        };
        (0..self.players).map(player).collect()
    }

    fn games(self, count: usize, random: &mut Random) -> Vec<Vec<Wait>> {
        (0..count).map(|_| self.game(random)).collect()
    }

    fn coverage(self, games: usize) -> f64 {
        rate(|random| holds(Survival::new(&self.games(games, random)).median(Confidence::FIXED), MEDIAN))
    }
}

fn rate(trial: impl Fn(&mut Random) -> bool) -> f64 {
    (0..TRIALS).filter(|&seed| trial(&mut Random::seed_from_u64(seed))).count() as f64 / TRIALS as f64
}

#[track_caller]
fn assert_about_95_percent(coverage: f64) {
    println!("coverage: {coverage}");
    assert!((0.93..=0.98).contains(&coverage), "covered in {coverage} of the trials");
}

#[test]
fn the_median_is_covered_with_alike_censored_and_eliminated_players() {
    for games in [10, 24, 100] {
        assert_about_95_percent(USUAL.coverage(games));
    }
}

#[test]
fn the_median_is_covered_when_a_games_players_move_as_one() {
    assert_about_95_percent(Population { between_games: 0.2, within_game: 0.02, ..USUAL }.coverage(40));
}

#[test]
fn the_median_is_covered_with_one_player_a_game() {
    assert_about_95_percent(Population { players: 1, ..USUAL }.coverage(60));
}

#[test]
fn the_median_is_covered_when_half_the_players_die_first() {
    assert_about_95_percent(Population { hazard: 0.007, ..USUAL }.coverage(60));
}

#[test]
fn sequential_intervals_hold_at_every_look_and_fixed_ones_do_not() {
    let always_holds = |confidence: Confidence| {
        rate(|random| {
            let games = USUAL.games(160, random);
            let look = |count: usize| holds(Survival::new(&games[..count]).median(confidence), MEDIAN);
            [24, 36, 48, 60, 72, 84, 98, 114, 133, 160].into_iter().all(look)
        })
    };
    let sequential = always_holds(Confidence::Sequential { risk: 0.05, planned_games: 80.0 });
    let fixed = always_holds(Confidence::FIXED);
    println!("sequential: {sequential}, fixed: {fixed}");
    assert!(sequential >= 0.95 && fixed < 0.9, "sequential {sequential}, fixed {fixed}");
}

#[test]
fn a_mean_is_covered() {
    let normal = Normal::new(300.0, 40.0).unwrap();
    let values = |random: &mut Random| (0..8).map(|_| normal.sample(random)).collect::<Vec<_>>();
    assert_about_95_percent(rate(|random| holds(stats::mean(&values(random)), 300.0)));
}

#[test]
fn a_share_is_covered_when_it_is_rare_too() {
    for truth in [0.04, 0.3] {
        let hits = |random: &mut Random| {
            StandardUniform.sample_iter(random).take(100).filter(|draw: &f64| *draw < truth).count()
        };
        assert_about_95_percent(rate(|random| holds(stats::share(hits(random), 100), truth)));
    }
}

#[test]
fn one_game_gives_the_ordinary_median_and_no_interval() {
    let game = [191, 207, 208, 209, 216, 225, 228].map(|turn| Wait { turn, arrived: true });
    let median = Survival::new(&[game.to_vec()]).median(Confidence::FIXED).rounded();
    assert_eq!(median, Estimate { estimate: Some(209.0), low: None, high: None });
}

#[test]
fn players_who_never_arrive_are_not_dropped() {
    let game = [(50, true), (60, true), (90, false), (90, false), (90, false)];
    let games = vec![game.map(|(turn, arrived)| Wait { turn, arrived }).to_vec(); 20];
    assert_eq!(Survival::new(&games).median(Confidence::FIXED).estimate, None);
}

#[test]
fn a_pooled_medians_interval_holds_though_a_games_players_are_alike() {
    let random = &mut Random::seed_from_u64(3);
    let unit = Uniform::new(-1.0, 1.0).unwrap();
    let mut holds = || {
        let game = |_| {
            let luck = unit.sample(random);
            (0..6).map(|_| luck + unit.sample(random)).collect()
        };
        let median = stats::pooled_median(&(0..20).map(game).collect::<Vec<_>>());
        median.low <= Some(0.0) && median.high >= Some(0.0)
    };
    let held = (0..1000).filter(|_| holds()).count();
    assert!((930..980).contains(&held), "{held}");
}

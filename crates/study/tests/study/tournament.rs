//! A tournament's seating, and its statistics on made-up games whose truth is known.

use crate::synthetic::study;
use rand_distr::{Distribution, Gamma, Poisson, Uniform};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rand_xoshiro::rand_core::SeedableRng;
use regent_game::Settings;
use regent_rules::LeaderId;
use regent_study::analysis::Band;
use regent_study::analysis::tournament::{LeaderStat, Tournament};
use regent_study::experiment::Job;
use regent_study::record::GameRecord;
use regent_study::setup::{MeasuredSeats, Rotation, playable_leaders};
use serde_json::json;

#[test]
fn in_a_round_each_leader_takes_each_seat_once_and_none_gets_ahead() {
    let study = study(Job::simulate(None, MeasuredSeats::Ai, false));
    let rules = &study.compiled.rules;
    let all = playable_leaders(&study.compiled.rules);
    for (count, players) in [(all.len(), 7), (12, 6), (7, 7), (2, 5), (9, 1)] {
        let names: Vec<String> = all[..count].iter().map(|&id| rules.leaders[id].name.clone()).collect();
        let rotation = Rotation::new(rules, &Settings { players, ..study.settings.clone() }, &names, 5).unwrap();
        let games: Vec<Vec<LeaderId>> = (0..2 * rotation.round()).map(|game| rotation.leaders(5 + game)).collect();
        for round in games.chunks(rotation.round() as usize) {
            let times = |leader, seat: usize| round.iter().filter(|game| game[seat] == leader).count();
            assert!(all[..count].iter().all(|&leader| (0..players).all(|seat| times(leader, seat) == 1)));
        }
        for (number, game) in games.iter().enumerate() {
            let played = all[..count].iter().map(|it| games[..=number].iter().filter(|game| game.contains(it)).count());
            assert!(played.clone().max().unwrap() - played.min().unwrap() <= 1);
            assert!(game.len() == players && (1..players).all(|seat| !game[..seat].contains(&game[seat])));
        }
    }
}

const LEADERS: usize = 8;
const SEATS: usize = 4;
const WONDERS: f64 = 2.0;

fn names() -> Vec<String> {
    (0..LEADERS).map(|leader| leader.to_string()).collect()
}

fn record(players: serde_json::Value, winner: usize, wars: serde_json::Value) -> GameRecord {
    let game = json!({ "format": 1, "seed": 0, "rules_hash": "", "engine": "", "turns": 200, "winner": winner,
        "players": players, "wars": wars });
    serde_json::from_value(game).unwrap()
}

/// The players of one game share its luck. The first leader builds `lead` times the wonders of the others.
fn made_up(random: &mut Random, games: usize, lead: f64) -> Tournament {
    let mut game = record(json!(vec![json!({ "role": "ai", "deeds": {} }); SEATS]), 0, json!([]));
    let mut play = |number: usize| {
        let luck = Gamma::new(3.0, 1.0 / 3.0).unwrap().sample(random);
        game.winner = Some(Uniform::new(0, SEATS).unwrap().sample(random));
        for (seat, player) in game.players.iter_mut().enumerate() {
            let leader = (number + [0, 1, 3, 6][seat]) % LEADERS;
            let deeds = player.deeds.as_mut().unwrap();
            let mut count = |mean: f64| Poisson::new(mean * luck).unwrap().sample(random) as i32;
            deeds.wonders = count(if leader == 0 { lead * WONDERS } else { WONDERS });
            deeds.units = count(90.0);
            deeds.religions = count(0.1);
            deeds.techs_given = Some(count(12.0));
            deeds.techs_received = Some(0);
            player.leader = leader.to_string();
            player.eliminated = (count(0.2) > 0).then_some(50);
        }
        game.clone()
    };
    let games: Vec<GameRecord> = (0..games).map(&mut play).collect();
    Tournament::new(&names(), &games.iter().collect(), LEADERS as u64)
}

#[test]
fn equal_leaders_are_seldom_told_apart_and_intervals_hold_the_truth() {
    const TRIALS: usize = 400;
    let random = &mut Random::seed_from_u64(1);
    for games in [24, 160] {
        let trials: Vec<Tournament> = (0..TRIALS).map(|_| made_up(random, games, 1.0)).collect();
        let false_alarms = trials.iter().filter(|trial| !trial.differences.is_empty()).count() as f64 / TRIALS as f64;
        println!("{games} games: a false difference in {:.1}% of tournaments", 100.0 * false_alarms);
        assert!(false_alarms <= 0.05);
        for (stat, truth) in [
            (LeaderStat::WinRate, 0.25),
            (LeaderStat::Wonders, WONDERS),
            (LeaderStat::Units, 90.0),
            (LeaderStat::Religions, 0.1),
        ] {
            let figures = trials.iter().flat_map(|trial| &trial.leaders).map(|leader| leader.stat(stat));
            let held = figures.filter(|it| it.low <= Some(truth) && it.high >= Some(truth)).count();
            let share = held as f64 / (TRIALS * LEADERS) as f64;
            println!("  {}: {:.1}% of intervals hold the truth", stat.key(), 100.0 * share);
            // Wins come in whole numbers, so in 12 games at 1 in 4 Wilson's interval holds exactly 91.4% of the time.
            let least = if (stat, games) == (LeaderStat::WinRate, 24) { 0.90 } else { 0.93 };
            assert!((least..0.995).contains(&share));
        }
    }
}

#[test]
fn a_real_difference_is_found_and_no_other() {
    let tournament = made_up(&mut Random::seed_from_u64(2), 320, 2.0);
    assert_eq!(
        (tournament.outdone(LeaderStat::Wonders, "0").len(), tournament.differences.len()),
        (LEADERS - 1, LEADERS - 1)
    );
}

#[test]
fn wars_count_by_turns_alive_and_no_figure_counts_a_colony() {
    let players = json!([
        { "leader": "0", "role": "ai", "eliminated": 49, "deeds": { "techs_given": 2, "techs_received": 3 } },
        { "leader": "1", "role": "ai", "tech_turns": { "A": 3, "B": 90, "C": 91 } },
        { "leader": "0", "role": "ai", "colony_of": 1, "deeds": { "techs_received": 40 } },
    ]);
    let war = |attacker: usize| json!({ "attacker": attacker, "defender": 1, "start": 9 });
    let game = record(players, 2, json!([war(0), war(0), war(2)]));
    let first = &Tournament::new(&names(), &[&game].into_iter().collect(), 1).leaders[0];
    let figures = [LeaderStat::WinRate, LeaderStat::Survival, LeaderStat::WarsDeclared, LeaderStat::TechsTraded]
        .map(|it| first.stat(it).estimate);
    assert_eq!(figures, [0.0, 0.0, 40.0, 5.0].map(Some));
    let band = Band { measure: "techs".into(), turn: Some(90), ..Band::default() };
    assert_eq!(band.read(&[game]).simulated.estimate, Some(2.0));
}

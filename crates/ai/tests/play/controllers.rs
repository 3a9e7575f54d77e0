//! Controllers other than the AI take seats in its games.

use crate::random_commands::command;
use crate::setups::{BRISK_RULES, random_settings};
use regent_ai::{AiPlayer, Autoplay, Controller, Weights};
use regent_game::{Command, Dice, Draw, PlayerId, Seat, Settings};
use regent_rules::Id;

fn start(seed: u64) -> Autoplay<'static> {
    let settings = Settings { last_turn: Some(100), ..random_settings(&BRISK_RULES, seed) };
    Autoplay::new(&BRISK_RULES, &settings, seed).unwrap()
}

/// Gives no orders, and counts its turns.
#[derive(Default)]
struct Idle {
    turns: i32,
}

impl Controller for Idle {
    fn play_turn(&mut self, _: &mut Seat) {
        self.turns += 1;
    }

    fn answer_offers(&mut self, _: &mut Seat) {}
}

struct Random {
    dice: Dice,
    accepted: usize,
}

impl Controller for Random {
    fn play_turn(&mut self, seat: &mut Seat) {
        for _ in 0..60 {
            let command = command(seat.view(), &mut self.dice);
            self.accepted += usize::from(command.is_some_and(|command| seat.send(&command).is_ok()));
        }
    }

    fn answer_offers(&mut self, seat: &mut Seat) {
        let offers: Vec<u32> = seat.view().offers().map(|offer| offer.serial).collect();
        for offer in offers {
            _ = seat.send(&Command::Answer { offer, accept: self.dice.one_in(2) });
        }
    }
}

#[test]
fn the_ai_leaves_a_seat_to_its_guest_and_plays_the_others() {
    let mut autoplay = start(1);
    let mut idle = Idle::default();
    for _ in 0..5 {
        autoplay.play_turn_with(&mut [(PlayerId::new(1), &mut idle)]);
    }
    assert_eq!(idle.turns, 5);
    let cities = |seat| autoplay.game().players()[PlayerId::new(seat)].cities.len();
    assert_eq!([cities(0), cities(1), cities(2)], [1, 0, 1]);
}

#[test]
fn an_ai_player_as_a_guest_plays_the_same_game() {
    let seat = PlayerId::new(0);
    let mut usual = start(2);
    let mut hosted = start(2);
    let mut guest = AiPlayer::new(hosted.game().view(seat), Weights::default());
    while usual.game().outcome().is_none() {
        usual.play_turn();
        hosted.play_turn_with(&mut [(seat, &mut guest)]);
    }
    assert_eq!(usual.game().hash(), hosted.game().hash());
}

#[test]
fn a_random_player_among_ais_breaks_no_invariant() {
    for seed in 0..3 {
        let mut autoplay = start(seed);
        let mut random = Random { dice: Dice::new(seed, Draw::Controller, 0), accepted: 0 };
        // Random commands would seldom found a city, so the AI plays the opening.
        (0..40).for_each(|_| autoplay.play_turn());
        while autoplay.game().outcome().is_none() {
            autoplay.play_turn_with(&mut [(PlayerId::new(0), &mut random)]);
            assert_eq!(autoplay.game().audit(), Ok(()), "seed {seed}, turn {}", autoplay.game().turn());
        }
        assert!(random.accepted > 0, "seed {seed}");
    }
}

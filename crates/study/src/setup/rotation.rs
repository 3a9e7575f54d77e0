//! Who sits where in each game of a tournament.
//!
//! A round has a game for each leader in it. In a round every leader takes every seat once, and at any point no leader
//! has played two games more than another. Opponents are drawn afresh for each game.

use regent_game::{Dice, Draw, Settings};
use regent_rules::{Fault, LeaderId, Ruleset};

/// The leaders that a game may draw, in the files' order.
pub fn playable_leaders(rules: &Ruleset) -> Vec<LeaderId> {
    let civs = || rules.civs.iter().filter(|(id, civ)| civ.playable && *id != rules.standard.barbarian_civ);
    rules.leaders.ids().filter(|leader| civs().any(|(_, civ)| civ.leaders.contains(leader))).collect()
}

#[derive(Clone, Debug)]
pub struct Rotation {
    entrants: Vec<LeaderId>,
    /// Those who fill the seats for which there are too few entrants.
    extras: Vec<LeaderId>,
    seats: usize,
    first_seed: u64,
}

impl Rotation {
    pub fn new(rules: &Ruleset, settings: &Settings, entrants: &[String], first_seed: u64) -> Result<Self, Fault> {
        let entrants = entrants.iter().map(|name| rules.leaders.find(name)).collect::<Result<Vec<_>, _>>()?;
        if entrants.is_empty() {
            return Err(Fault::new("a tournament needs a leader"));
        }
        for &leader in &entrants {
            Settings { leaders: vec![leader], ..settings.clone() }.check(rules)?;
        }
        let mut extras = playable_leaders(rules);
        extras.retain(|leader| !entrants.contains(leader));
        let extras = if extras.is_empty() { entrants.clone() } else { extras };
        Ok(Self { entrants, extras, seats: settings.players, first_seed })
    }

    /// The games of one round.
    pub fn round(&self) -> u64 {
        self.entrants.len().max(self.seats) as u64
    }

    /// The leaders of the game with that seed, by seat.
    pub fn leaders(&self, seed: u64) -> Vec<LeaderId> {
        let number = seed.wrapping_sub(self.first_seed);
        let game = number % self.round();
        let mut dice = Dice::new(seed.wrapping_sub(game), Draw::Leaders, 1);
        let seated = seat(deal(self.round() as usize, self.seats, &mut dice));
        let mut extras = self.extras.clone();
        Dice::new(seed, Draw::Leaders, 2).shuffle(&mut extras);
        let extra = |place: usize| extras[(place - self.entrants.len()) % extras.len()];
        let leader = |&place: &usize| self.entrants.get(place).copied().unwrap_or_else(|| extra(place));
        seated[game as usize].iter().map(leader).collect()
    }
}

/// Who plays in each game of a round: always those who have played least.
fn deal(leaders: usize, seats: usize, dice: &mut Dice) -> Vec<Vec<usize>> {
    let mut played = vec![0; leaders];
    let mut queue = (0..leaders).collect::<Vec<_>>();
    let game = |_| {
        dice.shuffle(&mut queue);
        queue.sort_by_key(|&leader| played[leader]);
        queue[..seats].iter().for_each(|&leader| played[leader] += 1);
        queue[..seats].to_vec()
    };
    (0..leaders).map(game).collect()
}

/// Fills one seat at a time with another leader in each game. Every game has as many leaders left as every leader has
/// games, so by König's theorem such a matching always exists.
fn seat(mut unseated: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    let games = unseated.len();
    let mut seated = vec![Vec::new(); games];
    for _ in 0..unseated[0].len() {
        let mut game_of = vec![None; games];
        for game in 0..games {
            find_leader(game, &unseated, &mut game_of, &mut vec![false; games]);
        }
        for (leader, game) in game_of.into_iter().enumerate().filter_map(|(leader, game)| Some((leader, game?))) {
            unseated[game].retain(|&other| other != leader);
            seated[game].push(leader);
        }
    }
    seated
}

/// Gives a game a leader, taking one from another game if that can find a new one.
fn find_leader(game: usize, unseated: &[Vec<usize>], game_of: &mut [Option<usize>], tried: &mut [bool]) -> bool {
    unseated[game].iter().any(|&leader| {
        let is_free = !std::mem::replace(&mut tried[leader], true)
            && game_of[leader].is_none_or(|rival| find_leader(rival, unseated, game_of, tried));
        if is_free {
            game_of[leader] = Some(game);
        }
        is_free
    })
}

//! The waits of a batch's players for one milestone, packed, since a large batch keeps them for every era.

use super::survival::{Survival, Wait};

#[derive(Clone, Debug, Default)]
pub struct Waits {
    turns: Vec<i32>,
    arrived: Vec<bool>,
    /// How many of them each game has.
    players: Vec<u32>,
}

impl Waits {
    pub fn add(&mut self, game: &[Wait]) {
        self.turns.extend(game.iter().map(|wait| wait.turn));
        self.arrived.extend(game.iter().map(|wait| wait.arrived));
        self.players.push(game.len() as u32);
    }

    pub fn games(&self) -> usize {
        self.players.len()
    }

    pub fn all(&self) -> impl Iterator<Item = Wait> {
        self.turns.iter().zip(&self.arrived).map(|(&turn, &arrived)| Wait { turn, arrived })
    }

    pub fn by_game(&self) -> impl Iterator<Item = Vec<Wait>> {
        let mut all = self.all();
        self.players.iter().map(move |&players| {
            let mut game = Vec::with_capacity(players as usize);
            game.extend(all.by_ref().take(players as usize));
            game
        })
    }

    pub fn survival(&self) -> Survival {
        Survival::new(&self.by_game().collect::<Vec<_>>())
    }
}

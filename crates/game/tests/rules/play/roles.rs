//! Finds which role feels a field of a level, and from which row.
//!
//! A check gives the game's row and the AI's own row opposite values, so that a field read from the wrong row gives the
//! wrong figure.

use super::{PlayerId, ai, human, rival_of};
use std::fmt::Display;

/// A figure for one player, in a game under these overrides.
pub trait Measure: Fn(&str, PlayerId) -> i32 {}
impl<F: Fn(&str, PlayerId) -> i32> Measure for F {}

#[derive(Clone, Copy)]
pub struct LevelField<'n> {
    pub name: &'n str,
    pub game_row: &'static str,
    pub ai_row: &'static str,
}

impl LevelField<'_> {
    /// The player's figure with each of the two values on the game's row.
    pub fn of(
        self,
        player: PlayerId,
        [one, other]: [impl Display + Copy; 2],
        rules: &str,
        measure: impl Measure,
    ) -> [i32; 2] {
        let Self { name, game_row, ai_row } = self;
        [(one, other), (other, one)]
            .map(|(game, own)| measure(&format!("{rules} {game_row}.{name}={game} {ai_row}.{name}={own}"), player))
    }

    /// Each player takes it from its own row. Returns the figure for each value.
    #[track_caller]
    pub fn own(self, values: [impl Display + Copy; 2], rules: &str, measure: impl Measure) -> [i32; 2] {
        let [of_human, [second, first]] = [human(), ai()].map(|player| self.of(player, values, rules, &measure));
        assert_eq!(
            [first, second],
            of_human,
            "{}: an AI must take its own row's as the human takes the game's",
            self.name
        );
        of_human
    }

    /// Of the human and the AI only `player` feels it, and from the game's row.
    #[track_caller]
    pub fn only(
        self,
        player: PlayerId,
        values: [impl Display + Copy; 2],
        rules: &str,
        measure: impl Measure,
    ) -> [i32; 2] {
        let [first, second] = self.of(rival_of(player), values, rules, &measure);
        assert_eq!(first, second, "{} acts on the other role", self.name);
        self.of(player, values, rules, &measure)
    }
}

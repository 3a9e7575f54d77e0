//! Logs are appended to, so their turns may go back: to a saved game, or to the start of a new one.

use super::LoggedGame;

/// No game has so many, and sums of turns stay far from overflow.
pub const MOST_TURNS: i32 = 1_000_000;

/// The entries of one game, each with its turn.
pub type Timeline<T> = Vec<(i32, T)>;

/// An entry without a turn takes that of the one before. What was played after a save that is then loaded is dropped.
pub fn games<T>(entries: impl Iterator<Item = (Option<i32>, T)>) -> Vec<Timeline<T>> {
    let mut games = Vec::new();
    let mut game = Timeline::new();
    let mut early = Vec::new();
    let mut entries = entries.filter(|(turn, _)| turn.is_none_or(|turn| (0..=MOST_TURNS).contains(&turn))).peekable();
    while let Some((own, entry)) = entries.next() {
        let last = game.last().map(|&(turn, _)| turn);
        let Some(turn) = own.or(last) else {
            early.push(entry);
            continue;
        };
        if last.is_some_and(|last| turn < last) {
            match turn {
                // A crash may have cut the number short.
                _ if entries.peek().is_none() => break,
                ..=1 => games.push(std::mem::take(&mut game)),
                _ => game.truncate(game.partition_point(|&(played, _)| played <= turn)),
            }
        }
        game.extend(early.drain(..).chain([entry]).map(|entry| (turn, entry)));
    }
    games.into_iter().chain([game]).filter(|game| !game.is_empty()).collect()
}

/// A game with the timeline's span, and nothing else yet.
pub fn span<T>(timeline: &Timeline<T>) -> LoggedGame {
    let turn = |entry: Option<&(i32, T)>| entry.map_or(0, |&(turn, _)| turn);
    LoggedGame { first_turn: turn(timeline.first()), last_turn: turn(timeline.last()), ..LoggedGame::default() }
}

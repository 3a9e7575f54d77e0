//! BUG's autolog, in plain, HTML or forum markup. It follows the active player alone.

use super::timeline::{self, Timeline};
use super::{Event, LoggedGame, LoggedPlayer, leading_number, year_in};

/// A tech that was traded *to* another leader is not the player's arrival.
const GAINS: [&str; 2] = ["Tech research finished:", "Tech acquired (trade, lightbulb, hut, espionage):"];

/// Longer lines are the player's notes, and their markup would take long to strip.
const LONGEST_LINE: usize = 4096;

enum Line {
    Turn { length: Option<i32>, year: Option<i32> },
    Tech(String),
}

/// None if no line starts a turn.
pub fn read(text: &str) -> Option<Vec<LoggedGame>> {
    let lines = text.lines().flat_map(|line| line.split("<br>"));
    let lines = lines.flat_map(|line| line.split("<br/>")).flat_map(|line| line.split("<br />"));
    let lines = lines.filter(|marked| marked.len() <= LONGEST_LINE);
    let games = timeline::games(lines.filter_map(|marked| line(plain(marked).trim())));
    (!games.is_empty()).then(|| games.into_iter().map(game).collect())
}

fn line(line: &str) -> Option<(Option<i32>, Line)> {
    if let Some((_, tech)) = GAINS.iter().find_map(|gain| line.split_once(gain)) {
        return Some((None, Line::Tech(tech.trim().into())));
    }
    let (turns, _) = line.strip_prefix("Turn ")?.split_once(" (")?;
    let (turn, length) = turns.split_once('/').map_or((turns, None), |(turn, most)| (turn, leading_number(most)));
    Some((Some(turn.parse().ok()?), Line::Turn { length, year: year_in(line) }))
}

fn game(lines: Timeline<Line>) -> LoggedGame {
    let mut game = timeline::span(&lines);
    let mut player = LoggedPlayer { name: "The active player".into(), is_human: Some(true), ..LoggedPlayer::default() };
    for (turn, line) in lines {
        match line {
            Line::Turn { length, year } => {
                game.length = length.or(game.length);
                game.years.extend(year.map(|year| (turn, year)));
            }
            Line::Tech(tech) => player.events.push((turn, Event::Tech(tech))),
        }
    }
    LoggedGame { players: vec![player], ..game }
}

/// Without tags of either markup, and with HTML's entities read.
fn plain(marked: &str) -> String {
    let mut text = String::new();
    let mut rest = marked;
    while let Some(at) = rest.find(['<', '[', '&']) {
        text += &rest[..at];
        let (open, inner) = rest[at..].split_at(1);
        let closed = inner.split_once(match open {
            "<" => '>',
            "[" => ']',
            _ => ';',
        });
        let read = closed
            .and_then(|(name, after)| Some((if open == "&" { entity(name)?.into() } else { String::new() }, after)));
        let (letters, after) = read.unwrap_or((open.into(), inner));
        text = text + &letters;
        rest = after;
    }
    text + rest
}

fn entity(name: &str) -> Option<char> {
    let known = [("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\''), ("nbsp", ' ')];
    let number = || match name.strip_prefix("#x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok(),
        None => name.strip_prefix('#')?.parse().ok(),
    };
    known.iter().find(|known| known.0 == name).map(|known| known.1).or_else(|| char::from_u32(number()?))
}

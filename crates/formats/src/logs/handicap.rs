//! Vox Populi's `DifficultyHandicapLog.csv`: a line for each bonus that an AI gets, of which a new era is one.

use super::timeline::{self, Timeline};
use super::{Event, LoggedGame, LoggedPlayer, leading_number};
use std::collections::BTreeMap;

pub const MARK: &str = "AI DIFFICULTY BONUS FROM ";
const PAYMENT: &str = "Received Handicap Bonus";

pub fn read(text: &str) -> Vec<LoggedGame> {
    timeline::games(text.lines().filter_map(line)).into_iter().map(game).collect()
}

/// The game quotes nothing, and the message has commas of its own.
fn line(line: &str) -> Option<(Option<i32>, (&str, &str))> {
    // A spreadsheet that saves the log again may part the cells otherwise, and quote them.
    let mut cells = line.splitn(3, [',', ';', '\t']).map(|cell| cell.trim().trim_matches('"'));
    let name = cells.next()?;
    let turn = cells.next()?.parse().ok()?;
    Some((Some(turn), (name, cells.next().unwrap_or_default())))
}

fn game(lines: Timeline<(&str, &str)>) -> LoggedGame {
    let mut game = timeline::span(&lines);
    let mut places = BTreeMap::new();
    for (turn, (name, message)) in lines {
        let place = *places.entry(name).or_insert_with(|| {
            game.players.push(LoggedPlayer { name: name.into(), is_human: Some(false), ..LoggedPlayer::default() });
            game.players.len() - 1
        });
        let Some((reason, payment)) = message.split_once(MARK).and_then(|(_, rest)| rest.split_once(PAYMENT)) else {
            continue;
        };
        let events = &mut game.players[place].events;
        events.extend(
            reason
                .split([' ', '_', ':'])
                .any(|word| word.eq_ignore_ascii_case("ERA"))
                .then_some((turn, Event::NextEra)),
        );
        let amount =
            payment.split_once('(').filter(|(_, rest)| rest.contains(')')).and_then(|(_, rest)| leading_number(rest));
        events.extend(amount.map(|amount| (turn, Event::Bonus(amount))));
    }
    game
}

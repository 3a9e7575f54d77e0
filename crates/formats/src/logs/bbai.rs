//! `BBAI.log`, as Caveman2Cosmos, K-Mod and AdvCiv write it.

use super::timeline::{self, Timeline};
use super::{Event, LoggedGame, LoggedPlayer, leading_number, year_in};
use std::collections::{BTreeMap, BTreeSet};

pub const MARK: &str = ") setTurnActive for turn ";
/// No DLL has fewer seats for civilizations. The barbarians and animals come after them all.
const LEAST_SEATS: i32 = 18;
/// A player that misses so many logged turns in a row is not in the game.
const ABSENCE: usize = 4;

enum Line<'t> {
    Turn { id: i32, name: &'t str, year: Option<i32> },
    Tech { team: i32, name: &'t str, tech: &'t str },
    Stats { name: &'t str },
    Science(i32),
}

#[derive(Default)]
struct Seat<'t> {
    /// The first that it went by.
    name: &'t str,
    turns: BTreeSet<i32>,
    events: Vec<(i32, Event)>,
}

pub fn read(text: &str) -> Vec<LoggedGame> {
    timeline::games(text.lines().filter_map(line)).iter().map(game).collect()
}

fn line(line: &str) -> Option<(Option<i32>, Line<'_>)> {
    // A clock may come first.
    let line = line.strip_prefix('[').and_then(|rest| rest.split_once(']')).map_or(line, |(_, rest)| rest).trim();
    if let Some((player, when)) = line.strip_prefix("Player ").and_then(|rest| rest.split_once(MARK)) {
        let (id, name) = player.split_once(" (")?;
        return Some((Some(leading_number(when)?), Line::Turn { id: id.parse().ok()?, name, year: year_in(when) }));
    }
    if let Some((team, tech)) = line.strip_prefix("Team ").and_then(|rest| rest.split_once(") acquires tech ")) {
        let (id, name) = team.split_once(" (")?;
        return Some((None, Line::Tech { team: id.parse().ok()?, name, tech }));
    }
    match line.strip_prefix("Total science output:") {
        Some(beakers) => Some((None, Line::Science(leading_number(beakers)?))),
        None => Some((None, Line::Stats { name: line.split_once(" stats for turn ")?.0 })),
    }
}

fn game(lines: &Timeline<Line>) -> LoggedGame {
    let mut game = timeline::span(lines);
    let mut seats = BTreeMap::<i32, Seat>::new();
    // A civilization's description may change as the game goes on.
    let mut named = BTreeMap::<&str, BTreeSet<i32>>::new();
    for (turn, line) in lines {
        if let &Line::Turn { id, name, year } = line {
            seats.entry(id).or_insert_with(|| Seat { name, ..Seat::default() }).turns.insert(*turn);
            named.entry(name).or_default().insert(id);
            game.years.extend(year.map(|year| (*turn, year)));
        }
    }
    game.years.dedup();
    let mut described = None;
    for &(turn, ref line) in lines {
        match *line {
            Line::Tech { team, name, tech } => {
                let id = owner(&named, name, team).unwrap_or(team);
                let seat = seats.entry(id).or_insert_with(|| {
                    named.entry(name).or_default().insert(id);
                    Seat { name, ..Seat::default() }
                });
                seat.events.push((turn, Event::Tech(tech.into())));
            }
            Line::Stats { name } => described = owner(&named, name, -1),
            Line::Science(beakers) => {
                let seat = described.take().and_then(|id| seats.get_mut(&id));
                seat.into_iter().for_each(|seat| seat.events.push((turn, Event::Science(beakers))));
            }
            Line::Turn { .. } => {}
        }
    }
    let logged: BTreeSet<i32> = seats.values().flat_map(|seat| &seat.turns).copied().collect();
    let civilizations = (0..).zip(seats).filter(|(place, (id, _))| id < &LEAST_SEATS || id == place);
    game.players = civilizations.filter_map(|(_, (id, seat))| player(id, seat, &logged)).collect();
    game
}

/// The player with that name; of several, the one with the team's number.
fn owner(named: &BTreeMap<&str, BTreeSet<i32>>, name: &str, team: i32) -> Option<i32> {
    named.get(name).and_then(|ids| ids.get(&team).or(ids.last())).copied()
}

/// None for the barbarians, and for a colony or a rebel that joined later.
fn player(id: i32, seat: Seat, logged: &BTreeSet<i32>) -> Option<LoggedPlayer> {
    let name = seat.name;
    let has_every_turn = seat.turns.len() > 1;
    let is_barbarian = ["barbar", "bárbar"].iter().any(|word| name.to_lowercase().contains(word));
    let came_late = seat.turns.first().is_some_and(|&first| logged.range(..first).nth(ABSENCE - 1).is_some());
    let left = seat.turns.last().copied().filter(|&last| logged.range(last + 1..).nth(ABSENCE - 1).is_some());
    let eliminated = left.filter(|&last| has_every_turn && seat.events.iter().all(|&(turn, _)| turn <= last + 1));
    let player = LoggedPlayer { id: Some(id), name: name.into(), is_human: None, eliminated, events: seat.events };
    (!(is_barbarian || came_late && has_every_turn)).then_some(player)
}

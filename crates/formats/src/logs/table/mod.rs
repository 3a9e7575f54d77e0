//! Arrivals typed by hand or saved from a spreadsheet: a row for each player and era, or a column for each era.

mod arrival;
mod columns;
mod role;

use columns::Row;

pub use columns::Vocabulary;

use super::{Event, LoggedGame, LoggedPlayer, MOST_PLAYERS, check_sizes, too_many_players};
use crate::typed::{self, Sheet, TableFile};
use arrival::{YearsBesideTurns, arrival, filled, turn, when};
use columns::{Column, HEADINGS, columns, is_header};
use regent_rules::{Fault, Place};
use std::collections::BTreeMap;

/// For one player. They are searched one by one.
const MOST_ARRIVALS: usize = 1000;

struct Entry {
    place: Place,
    row: Row,
    is_human: Option<bool>,
}

pub fn games(file: &TableFile, vocabulary: &dyn Vocabulary) -> Result<Vec<LoggedGame>, Fault> {
    let sheets = file.sheets(|headings| is_header(&columns(headings, vocabulary)))?;
    let Some(first) = sheets.first() else {
        return Err(Fault::new("is no log that Regent knows, and no table with the columns era and turn")
            .hint("it reads BBAI.log, an autolog, a SAS game record, a Freeciv scorelog and DifficultyHandicapLog.csv")
            .in_file(file.name(), None));
    };
    // A sheet of targets has the columns era and turn too, but names no players.
    let names_players = |sheet: &Sheet| columns(&sheet.headings, vocabulary).contains(&Column::Player);
    if sheets.len() > 1 && !sheets.iter().all(names_players) {
        return Err(file.several(&sheets));
    }
    let mut games = Vec::new();
    for sheet in &sheets {
        let prefix = sheet.worksheet.as_deref().filter(|_| sheets.len() > 1);
        games.extend(sheet_games(sheet, &columns(&sheet.headings, vocabulary), prefix)?);
    }
    if games.is_empty() {
        return Err(Fault::new("has headings and no rows").at(first.place.clone()));
    }
    check_sizes(games.iter().map(|game| game.players.len()).collect()).map_err(|it| it.in_file(file.name(), None))?;
    Ok(games)
}

fn sheet_games(sheet: &Sheet, columns: &[Column], prefix: Option<&str>) -> Result<Vec<LoggedGame>, Fault> {
    let entries = entries(sheet, columns)?;
    let years = YearsBesideTurns::new(entries.iter().map(|entry| &entry.row));
    let mut games = Vec::new();
    for (key, entries) in grouped(&entries) {
        let label = prefix.map(|prefix| format!("{prefix} {key}").trim().into()).unwrap_or(key);
        let mut game = LoggedGame { label: Some(label), ..LoggedGame::default() };
        let mut above = None;
        for entry in entries {
            let placed = |fault: Fault| fault.at(entry.place.clone());
            add_settings(&mut game, &entry.row).map_err(placed)?;
            above = Some(add_arrivals(&mut game, entry, columns, &years, above).map_err(placed)?);
        }
        games.push(game);
    }
    Ok(games)
}

fn entries(sheet: &Sheet, columns: &[Column]) -> Result<Vec<Entry>, Fault> {
    let mut places: BTreeMap<&Column, Vec<usize>> = BTreeMap::new();
    columns.iter().enumerate().for_each(|(place, column)| places.entry(column).or_default().push(place));
    for (column, words) in HEADINGS.iter().filter(|(column, _)| column.may_differ()) {
        places.entry(column).and_modify(|places| *places = sheet.columns(words));
    }
    let mut entries: Vec<Entry> = Vec::new();
    for typed in &sheet.rows {
        let cells = |column: &Column| {
            let places = places.get(column).into_iter().flatten();
            places.filter_map(|&place| typed.cell(Some(place))).collect::<Vec<_>>()
        };
        let mut row = Row::new();
        for (&column, places) in &places {
            let cell = match column.may_differ() {
                true => cells(column).first().copied(),
                false => sheet.only_cell(typed, places)?.map(|(_, cell)| cell),
            };
            row.extend(cell.map(|cell| (column.clone(), cell.into())));
        }
        // A spreadsheet often names a game only in its first row.
        for column in [Column::Game, Column::Round] {
            if let Some(above) = entries.last().and_then(|above| above.row.get(&column)) {
                row.entry(column).or_insert(above.clone());
            }
        }
        let place = sheet.place_of(typed);
        let is_human = role::is_human(&row, &cells(&Column::Player)).map_err(|fault| fault.at(place.clone()))?;
        entries.push(Entry { place, row, is_human });
    }
    Ok(entries)
}

/// Rows are of one game if they agree in its name and, where every row gives them, in its settings and values.
fn grouped(entries: &[Entry]) -> Vec<(String, Vec<&Entry>)> {
    let Some(first) = entries.first() else { return Vec::new() };
    let parts_games = |column: &&Column| {
        let varies = || entries.iter().any(|entry| entry.row.get(column) != first.row.get(column));
        column.is_setting() && entries.iter().all(|entry| entry.row.contains_key(column)) && varies()
    };
    let settings: Vec<&Column> = first.row.keys().filter(parts_games).collect();
    let mut games: Vec<(String, Vec<&Entry>)> = Vec::new();
    let mut places = BTreeMap::new();
    for entry in entries {
        let parts = [&Column::Round, &Column::Game].into_iter().chain(settings.iter().copied());
        let key = parts.filter_map(|column| entry.row.get(column).cloned()).collect::<Vec<_>>().join(" ");
        let place = *places.entry(typed::folded(&key)).or_insert(games.len());
        games.extend((place == games.len()).then(|| (key, Vec::new())));
        games[place].1.push(entry);
    }
    games
}

fn count_in(row: &Row, column: Column) -> Result<Option<i32>, Fault> {
    filled(row, column).map(turn).transpose()
}

fn add_settings(game: &mut LoggedGame, row: &Row) -> Result<(), Fault> {
    for (setting, column) in
        [(&mut game.level, Column::Level), (&mut game.speed, Column::Speed), (&mut game.world, Column::World)]
    {
        *setting = setting.take().or(row.get(&column).cloned());
    }
    game.length = game.length.or(count_in(row, Column::Length)?);
    game.last_turn = game.last_turn.max(count_in(row, Column::LastTurn)?.unwrap_or(0));
    let listed = row.get(&Column::Values).into_iter().flat_map(|cell| cell.split([' ', ';', ',']));
    let mut values: Vec<(&str, String)> =
        listed.filter_map(|pair| pair.split_once('=')).map(|(key, value)| (key, value.into())).collect();
    for (column, cell) in row {
        match column {
            Column::Key(key) => values.push((key, plain_value(cell)?)),
            Column::Note(heading) => values.push((heading, cell.clone())),
            _ => {}
        }
    }
    for (key, value) in values {
        // What differs within a game is no value of its rules.
        let own = game.values.entry(key.into()).or_insert(value.clone());
        if *own != value {
            *own = "various".into();
        }
    }
    Ok(())
}

/// `1,200` as `1200`. A value need not be a number.
fn plain_value(cell: &str) -> Result<String, Fault> {
    match typed::quantity(cell) {
        Ok(number) => Ok(number.to_string()),
        Err(typed::Unfit::NoNumber) => Ok(cell.into()),
        Err(unfit) => Err(unfit.fault(cell, "a number")),
    }
}

/// Returns the player's place, as `above` is that of the row before.
fn add_arrivals(
    game: &mut LoggedGame,
    entry: &Entry,
    columns: &[Column],
    years: &YearsBesideTurns,
    above: Option<usize>,
) -> Result<usize, Fault> {
    let row = &entry.row;
    let mut arrivals = Vec::new();
    if columns.contains(&Column::Era) {
        let name = row.get(&Column::Era).ok_or_else(|| Fault::new("names no era"))?;
        arrivals.push((name.clone(), arrival(row, years)?));
    }
    for column in columns {
        if let Column::Milestone(name) = column {
            arrivals.push((name.clone(), when(row.get(column))?));
        }
    }
    game.last_turn = arrivals.iter().map(|(_, (turn, _))| *turn).fold(game.last_turn, i32::max);
    let techs = count_in(row, Column::Techs)?;
    let place = seat(game, entry, arrivals.first().map_or("", |(name, _)| name), above)?;
    let player = &mut game.players[place];
    player.is_human = player.is_human.or(entry.is_human);
    player.eliminated = player.eliminated.or(count_in(row, Column::Eliminated)?);
    for (milestone, (turn, when)) in arrivals {
        player.events.push((turn, Event::Arrival { milestone, when, techs, place: Box::new(entry.place.clone()) }));
    }
    if player.events.len() > MOST_ARRIVALS {
        return Err(Fault::new(format!("one player is over the limit of {MOST_ARRIVALS} arrivals")));
    }
    player.events.sort_by_key(|&(turn, _)| turn);
    Ok(place)
}

/// A row without a name is that of the named player above, as under a merged cell, or else of the first player without
/// a name. Either must still lack its milestone.
fn seat(game: &mut LoggedGame, entry: &Entry, milestone: &str, above: Option<usize>) -> Result<usize, Fault> {
    let milestone_name = typed::folded(milestone);
    let has_it = |player: &LoggedPlayer| {
        let is_it = |event: &Event| matches!(event, Event::Arrival { milestone, .. } if typed::folded(milestone) == milestone_name);
        player.events.iter().any(|(_, event)| is_it(event))
    };
    let players = &mut game.players;
    let name = entry.row.get(&Column::Player);
    let found = match name.map(|name| typed::folded(name)) {
        Some(name) => players.iter().position(|player| typed::folded(&player.name) == name),
        None => {
            let goes_on = |player: &LoggedPlayer| {
                let is_same_role = entry.is_human.is_none_or(|is_human| player.is_human.unwrap_or(false) == is_human);
                !player.name.is_empty() && !has_it(player) && is_same_role
            };
            let is_free = |it: &LoggedPlayer| it.name.is_empty() && !has_it(it) && it.is_human == entry.is_human;
            above.filter(|&above| goes_on(&players[above])).or_else(|| players.iter().position(is_free))
        }
    };
    match found {
        Some(place) if has_it(&players[place]) => Err(Fault::new(format!(
            "player {} arrives in {milestone} twice in one game: give each game a name of its own",
            players[place].name
        ))),
        Some(place) => Ok(place),
        None if players.len() == MOST_PLAYERS => {
            Err(Fault::new(too_many_players()).hint("give each game a name of its own"))
        }
        None => {
            players.push(LoggedPlayer { name: name.cloned().unwrap_or_default(), ..LoggedPlayer::default() });
            Ok(players.len() - 1)
        }
    }
}

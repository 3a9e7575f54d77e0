//! Arrivals typed by hand or saved from a spreadsheet: a row for each player and era, or a column for each era.

use super::timeline::MOST_TURNS;
use super::{Event, LoggedGame, LoggedPlayer, MOST_PLAYERS, When, too_many_players};
use crate::typed::{self, Sheet, Unfit, simplified};
use regent_rules::Fault;
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Column {
    Game,
    Round,
    Player,
    Role,
    Human,
    Era,
    Turn,
    Year,
    Share,
    Techs,
    Eliminated,
    LastTurn,
    Level,
    Speed,
    World,
    Length,
    /// `KEY=VALUE`, any number of times.
    Values,
    /// The turns of one milestone.
    Milestone(String),
    Other(String),
}

/// Each column's headings, without case or punctuation.
const HEADINGS: [(Column, &str); 17] = [
    (Column::Game, "game gameid seed run"),
    (Column::Round, "round"),
    (Column::Player, "player leader civ civilization start name"),
    (Column::Role, "role slot seat"),
    (Column::Human, "human ishuman"),
    (Column::Era, "era erareached milestone"),
    (Column::Turn, "turn arrival"),
    (Column::Year, "year date"),
    (Column::Share, "share sharepct observedsharepct"),
    (Column::Techs, "techs techsresearched route"),
    (Column::Eliminated, "eliminated"),
    (Column::LastTurn, "lastturn"),
    (Column::Level, "level handicap difficulty"),
    (Column::Speed, "speed gamespeed"),
    (Column::World, "world"),
    (Column::Length, "gameturns length"),
    (Column::Values, "values set"),
];

/// For one player. They are searched one by one.
const MOST_ARRIVALS: usize = 1000;

type Row = BTreeMap<Column, String>;

pub fn read(text: &str, path: &Path) -> Result<Vec<LoggedGame>, Fault> {
    let unknown = || {
        Fault::new("is no log that Regent knows, and no table with the columns era and turn")
            .hint("it reads BBAI.log, an autolog, a SAS game record, a Freeciv scorelog and DifficultyHandicapLog.csv")
            .in_file(path.display(), None)
    };
    let sheet = Sheet::find(text, path.display(), |headings| is_header(&columns(headings)))?.ok_or_else(unknown)?;
    let columns = columns(&sheet.headings);
    let (mut rows, mut above) = (Vec::new(), Row::new());
    for typed::Row { line, cells } in sheet.rows {
        let mut row: Row = columns.iter().cloned().zip(cells).filter(|(_, cell)| !cell.is_empty()).rev().collect();
        // A spreadsheet often names a game only in its first row.
        for column in [Column::Game, Column::Round] {
            row.extend(above.remove_entry(&column).filter(|_| !row.contains_key(&column)));
        }
        above = row.clone();
        rows.push((line, row));
    }
    let mut games = Vec::new();
    for (key, rows) in grouped(&rows) {
        let mut game = LoggedGame { label: Some(key), ..LoggedGame::default() };
        for (line, row) in rows {
            add(&mut game, row, &columns).map_err(|fault| fault.in_file(path.display(), Some(*line)))?;
        }
        games.push(game);
    }
    Ok(games)
}

fn columns(headings: &[String]) -> Vec<Column> {
    let column = |heading: &String| {
        let (word, lower) = (simplified(heading), heading.to_lowercase());
        let count =
            word.strip_prefix("turn").and_then(|rest| rest.strip_suffix("techs")).or(lower.strip_prefix("techs:"));
        match HEADINGS.iter().find(|(_, words)| words.split(' ').any(|known| known == word)) {
            Some((column, _)) => column.clone(),
            None if lower.starts_with("era_") && !heading.contains('.') => Column::Milestone(heading.clone()),
            None => count.map_or(Column::Other(heading.clone()), |count| Column::Milestone(format!("techs:{count}"))),
        }
    };
    headings.iter().map(column).collect()
}

fn is_header(columns: &[Column]) -> bool {
    let has = |column| columns.contains(&column);
    let is_wide = columns.len() > 1 && columns.iter().any(|column| matches!(column, Column::Milestone(_)));
    is_wide || (has(Column::Era) && (has(Column::Turn) || has(Column::Share) || has(Column::Year)))
}

/// Rows are of one game if they agree in its name and, where every row gives them, in its settings and values.
fn grouped(rows: &[(u32, Row)]) -> Vec<(String, Vec<&(u32, Row)>)> {
    let is_setting = |column: &Column| match column {
        Column::Other(heading) => {
            heading.contains('.') || heading.ends_with("box") || !heading.contains(char::is_lowercase)
        }
        _ => matches!(column, Column::Level | Column::Speed | Column::World | Column::Values),
    };
    let parts_games = |column: &Column| {
        let varies = || rows.iter().any(|(_, row)| row.get(column) != rows[0].1.get(column));
        is_setting(column) && rows.iter().all(|(_, row)| row.contains_key(column)) && varies()
    };
    let settings: Vec<&Column> =
        rows.iter().take(1).flat_map(|(_, row)| row.keys()).filter(|it| parts_games(it)).collect();
    let (mut games, mut places) = (Vec::<(String, Vec<_>)>::new(), BTreeMap::new());
    for entry @ (_, row) in rows {
        let parts = [&Column::Round, &Column::Game].into_iter().chain(settings.iter().copied());
        let key = parts.filter_map(|column| row.get(column).cloned()).collect::<Vec<_>>().join(" ");
        let place = *places.entry(typed::folded(&key)).or_insert(games.len());
        games.extend((place == games.len()).then(|| (key, Vec::new())));
        games[place].1.push(entry);
    }
    games
}

fn add(game: &mut LoggedGame, row: &Row, columns: &[Column]) -> Result<(), Fault> {
    let turn_in = |column: Column| row.get(&column).filter(|cell| !is_blank(cell)).map(|cell| turn(cell)).transpose();
    for (setting, column) in
        [(&mut game.level, Column::Level), (&mut game.speed, Column::Speed), (&mut game.world, Column::World)]
    {
        *setting = setting.take().or(row.get(&column).cloned());
    }
    game.length = game.length.or(turn_in(Column::Length)?);
    game.last_turn = game.last_turn.max(turn_in(Column::LastTurn)?.unwrap_or(0));
    let listed = row.get(&Column::Values).into_iter().flat_map(|cell| cell.split([' ', ';', ',']));
    let others = row
        .iter()
        .filter_map(|(column, cell)| if let Column::Other(key) = column { Some((&**key, &**cell)) } else { None });
    for (key, value) in listed.filter_map(|pair| pair.split_once('=')).chain(others) {
        // What differs within a game is no value of its rules.
        let own = game.values.entry(key.into()).or_insert(value.into());
        *own = if own == value { value.into() } else { "various".into() };
    }

    let mut arrivals = Vec::new();
    for column in columns {
        match (column, row.get(column)) {
            (Column::Milestone(name), cell) => arrivals.push((name.clone(), when(cell)?)),
            (Column::Era, Some(name)) => arrivals.push((name.clone(), arrival(row)?)),
            (Column::Era, None) => return Err(Fault::new("names no era")),
            _ => {}
        }
    }
    game.last_turn = arrivals.iter().map(|(_, (turn, _))| *turn).fold(game.last_turn, i32::max);
    let (techs, eliminated) = (turn_in(Column::Techs)?, turn_in(Column::Eliminated)?);
    let player = player(game, row, arrivals.first().map_or("", |(name, _)| name))?;
    player.eliminated = player.eliminated.or(eliminated);
    let events =
        arrivals.into_iter().map(|(milestone, (turn, when))| (turn, Event::Arrival { milestone, when, techs }));
    player.events.extend(events);
    if player.events.len() > MOST_ARRIVALS {
        return Err(Fault::new(format!("one player is over the limit of {MOST_ARRIVALS} arrivals")));
    }
    player.events.sort_by_key(|&(turn, _)| turn);
    Ok(())
}

/// Where players have no names, a row is that of the first who lacks its milestone.
fn player<'g>(game: &'g mut LoggedGame, row: &Row, milestone: &str) -> Result<&'g mut LoggedPlayer, Fault> {
    let name = row.get(&Column::Player).cloned().unwrap_or_default();
    let says = |column, words: &[&str]| {
        row.get(&column).map(|cell| words.iter().any(|word| cell.to_lowercase().starts_with(word)))
    };
    let is_human = says(Column::Human, &["1", "y", "t", "x"]).or(says(Column::Role, &["human"]));
    let is_human = is_human.or(name.to_lowercase().starts_with("human").then_some(true));
    let has_it = |player: &LoggedPlayer| {
        player
            .events
            .iter()
            .any(|(_, event)| matches!(event, Event::Arrival { milestone: own, .. } if own == milestone))
    };
    let folded = typed::folded(&name);
    let is_meant = |player: &LoggedPlayer| {
        typed::folded(&player.name) == folded && (!name.is_empty() || (!has_it(player) && player.is_human == is_human))
    };
    let place = game.players.iter().position(is_meant).unwrap_or(game.players.len());
    if place == MOST_PLAYERS {
        return Err(Fault::new(too_many_players()).hint("give each game a name of its own"));
    } else if place == game.players.len() {
        game.players.push(LoggedPlayer { name, ..LoggedPlayer::default() });
    }
    let player = &mut game.players[place];
    if has_it(player) {
        return Err(Fault::new(format!(
            "player {} arrives in {milestone} twice in one game: give each game a name of its own",
            player.name
        )));
    }
    player.is_human = player.is_human.or(is_human);
    Ok(player)
}

/// By the first of the turn, the share and the year that the row gives.
fn arrival(row: &Row) -> Result<(i32, When), Fault> {
    let given = |column| row.get(&column).filter(|cell| !is_blank(cell));
    match (given(Column::Turn), given(Column::Share), given(Column::Year)) {
        (None, Some(share), _) => at_share(share),
        (None, None, Some(cell)) => match typed::year(cell) {
            Some(year) => Ok((0, When::InYear(year))),
            None => Err(Unfit::NoNumber.fault(cell, "a year").hint("write -2000, 2000 BC or 600")),
        },
        (cell, ..) => when(cell),
    }
}

/// `61`; `>250` or nothing for a player who had not arrived; `8.25%` for a share of the game; `2000 BC` for a year.
fn when(cell: Option<&String>) -> Result<(i32, When), Fault> {
    let Some(cell) = cell.filter(|cell| !is_blank(cell)) else { return Ok((0, When::NotYet)) };
    match (cell.strip_prefix('>'), typed::marked_year(cell)) {
        _ if cell.ends_with('%') => at_share(cell),
        (Some(last), _) => Ok((turn(last)?, When::NotYet)),
        (None, Some(year)) => Ok((0, When::InYear(year))),
        (None, None) => Ok((turn(cell)?, When::Then)),
    }
}

fn at_share(cell: &str) -> Result<(i32, When), Fault> {
    let share = typed::decimal(cell.trim_end_matches('%')).filter(|share| (0.0..=1000.0).contains(share));
    Ok((0, When::AtShare(share.ok_or_else(|| Unfit::NoNumber.fault(cell, "a percentage"))?)))
}

fn is_blank(cell: &str) -> bool {
    ["", "na", "never", "no", "none", "notreached"].contains(&simplified(cell).as_str())
}

fn turn(cell: &str) -> Result<i32, Fault> {
    let fault = |unfit: Unfit| unfit.fault(cell, &format!("a number from 0 to {MOST_TURNS}"));
    match typed::quantity(cell).map_err(fault)? {
        turn if turn < 0.0 => Err(fault(Unfit::NoNumber).hint("for a year write 2000 BC, or head the column year")),
        turn if turn > f64::from(MOST_TURNS) => Err(fault(Unfit::NoNumber)),
        turn => Ok(turn.round() as i32),
    }
}

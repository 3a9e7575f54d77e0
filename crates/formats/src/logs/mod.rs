//! What real games write down, and what people type of them. Names stay as the log gives them.

mod autolog;
mod bbai;
mod handicap;
mod names;
mod sas;
pub mod scorelog;
pub mod table;
mod timeline;

pub use crate::typed::simplified;
pub use names::DisplayNames;

use crate::typed::{self, TableFile};
use crate::{store, text};
use regent_rules::{Fault, Place};
use std::collections::BTreeMap;
use std::path::Path;

const MOST_BYTES: u64 = 2 << 30;
const MOST_GAMES: usize = 10_000;
/// No game has so many seats, and players are searched one by one.
const MOST_PLAYERS: usize = 256;

pub enum Log {
    Games(Format, Vec<LoggedGame>),
    Scores(Vec<scorelog::ScoredGame>),
    /// Anything else, which [`table::games`] reads or refuses.
    Table(TableFile),
    /// Lines of `games.jsonl`.
    Records(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Bbai,
    Autolog,
    Sas,
    Handicap,
    Table,
}

#[derive(Clone, Debug, Default)]
pub struct LoggedGame {
    /// What a table calls it.
    pub label: Option<String>,
    pub first_turn: i32,
    pub last_turn: i32,
    /// The turns from one snapshot to the next, if eras are known only from those.
    pub step: Option<i32>,
    pub players: Vec<LoggedPlayer>,
    pub level: Option<String>,
    pub speed: Option<String>,
    pub world: Option<String>,
    /// The turn limit.
    pub length: Option<i32>,
    /// The year on some turns.
    pub years: Vec<(i32, i32)>,
    /// A table's other columns: the values then in force, and whatever else was noted.
    pub values: BTreeMap<String, String>,
    pub victory: Option<String>,
    pub winner: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct LoggedPlayer {
    pub id: Option<i32>,
    pub name: String,
    /// Some logs do not say.
    pub is_human: Option<bool>,
    pub eliminated: Option<i32>,
    /// In the order of their turns.
    pub events: Vec<(i32, Event)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// By its display name.
    Tech(String),
    /// A snapshot that shows the player in an era.
    InEra(String),
    NextEra,
    /// A typed arrival.
    Arrival {
        milestone: String,
        when: When,
        techs: Option<i32>,
        place: Box<Place>,
    },
    /// Beakers a turn.
    Science(i32),
    /// The first figure of a Vox Populi bonus.
    Bonus(i32),
    /// Cities, population, units, score and power.
    Figures([i32; 5]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    /// On the event's turn.
    Then,
    /// After so many percent of the game's length.
    AtShare(f64),
    /// On the turn of this year.
    InYear(i32),
    NotYet,
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bbai => "BBAI log",
            Self::Autolog => "autolog",
            Self::Sas => "SAS game record",
            Self::Handicap => "handicap log",
            Self::Table => "table",
        }
    }
}

/// Goes by what the file holds, whatever its name.
pub fn read(given: &Path) -> Result<Log, Fault> {
    let (path, worksheet) = typed::split_worksheet(given);
    let bytes = store::read(path, MOST_BYTES)?;
    if let Some(workbook) = TableFile::of_workbook(path, worksheet, &bytes)? {
        return Ok(Log::Table(workbook));
    }
    let text = text_of(path, bytes)?;
    if text.trim().is_empty() {
        return Err(Fault::new("is empty").in_file(path.display(), None));
    } else if text.trim_start().starts_with('{') {
        return Ok(Log::Records(text));
    }
    // A log that was copied from a forum may have no-break spaces.
    let text = if text.contains('\u{a0}') { text.replace('\u{a0}', " ") } else { text };
    let log = if text.contains(scorelog::MARK) {
        Log::Scores(scorelog::read(&text))
    } else if text.contains(sas::MARK) {
        Log::Games(Format::Sas, sas::read(&text))
    } else if text.contains(bbai::MARK) {
        Log::Games(Format::Bbai, bbai::read(&text))
    } else if text.contains(handicap::MARK) {
        Log::Games(Format::Handicap, handicap::read(&text))
    } else if let Some(games) = autolog::read(&text) {
        Log::Games(Format::Autolog, games)
    } else {
        Log::Table(TableFile::of_text(path.display().to_string(), text))
    };
    let players: Vec<usize> = match &log {
        Log::Games(_, games) => games.iter().map(|game| game.players.len()).collect(),
        Log::Scores(games) => games.iter().map(|game| game.players.len()).collect(),
        Log::Table(_) | Log::Records(_) => return Ok(log),
    };
    check_sizes(players).map(|()| log).map_err(|fault| fault.in_file(path.display(), None))
}

/// Of the games with so many players each.
fn check_sizes(players: Vec<usize>) -> Result<(), Fault> {
    let cause = match players.iter().max() {
        None | Some(0) => "ends before it tells of any player".into(),
        Some(&most) if most > MOST_PLAYERS => too_many_players(),
        _ if players.len() > MOST_GAMES => format!("is over the limit of {MOST_GAMES} games"),
        _ => return Ok(()),
    };
    Err(Fault::new(cause))
}

fn too_many_players() -> String {
    format!("has a game that is over the limit of {MOST_PLAYERS} players")
}

fn text_of(path: &Path, mut bytes: Vec<u8>) -> Result<String, Fault> {
    // A crash may leave zeros at the end. Only UTF-16, which has a byte-order mark, has any of its own.
    let unit = if matches!(encoding_rs::Encoding::for_bom(&bytes), Some((_, 2))) { 2 } else { 1 };
    bytes.truncate(bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| (last + 1).next_multiple_of(unit)));
    // It may also cut a character in two, which must not make the whole file look like another encoding.
    if let Some(error) = str::from_utf8(&bytes).err().filter(|error| error.error_len().is_none()) {
        bytes.truncate(error.valid_up_to());
    }
    store::refuse_binary(path, &bytes).map(|()| text::decode_owned(bytes))
}

/// The whole number at the start of a text.
fn leading_number(text: &str) -> Option<i32> {
    let text = text.trim_start();
    text[..text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len())].parse().ok()
}

/// `3520 BC`, `AD 100` or `100 AD`, in the first brackets of a text.
fn year_in(text: &str) -> Option<i32> {
    let date = text.split_once('(')?.1.split_once(')')?.0;
    let words: Vec<&str> = date.split_whitespace().collect();
    // A month or a season may come first.
    words.windows(2).find_map(|pair| typed::marked_year(&pair.join(" ")))
}

//! What real games write down, and what people type of them. Names stay as the log gives them.

mod autolog;
mod bbai;
mod game;
mod handicap;
mod names;
mod numbers;
pub mod recorded;
mod sas;
pub mod scorelog;
pub mod table;
mod timeline;

use numbers::{leading_number, year_in};

pub use game::{Event, LoggedGame, LoggedPlayer, When};
use game::{MOST_PLAYERS, check_sizes, too_many_players};

pub use crate::typed::simplified;
pub use names::DisplayNames;

use crate::typed::{self, TableFile};
use crate::{store, text};
use regent_rules::Fault;
use std::path::{Path, PathBuf};

const MOST_BYTES: u64 = 2 << 30;

pub enum Log {
    Games(Format, Vec<LoggedGame>),
    Scores(Vec<scorelog::ScoredGame>),
    Recorded(Vec<recorded::RecordedGame>),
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

/// The files in a folder that the recorder may have written, in the order of their names.
pub fn recorded_in(folder: &Path) -> Vec<PathBuf> {
    let names = store::folder::entries(folder).into_iter();
    names.filter(|name| name.to_lowercase().ends_with(".jsonl")).map(|name| folder.join(name)).collect()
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
    } else if text.trim_start().starts_with(recorded::MARK) {
        let games = recorded::read(&text).map_err(|(fault, line)| fault.in_file(path.display(), Some(line)))?;
        let checked = check_sizes(games.iter().map(|game| game.turns[0].players.len()).collect());
        return checked.map(|()| Log::Recorded(games)).map_err(|fault| fault.in_file(path.display(), None));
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
        Log::Table(_) | Log::Records(_) | Log::Recorded(_) => return Ok(log),
    };
    check_sizes(players).map(|()| log).map_err(|fault| fault.in_file(path.display(), None))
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

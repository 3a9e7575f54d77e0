//! A save: gzip, whose checksums find damage, over three lines of JSON. They are a header, the rules and the game.

use super::session::{SeatState, Session, person};
use super::{format_1, order_log};
use crate::live::board::Board;
use crate::live::names;
use crate::live::rules::{Bytes, Rules};
use crate::problem::{Answer, Problem};
use flate2::Compression;
use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;
use regent_ai::SavedAutoplay;
use regent_formats::snapshot;
use regent_formats::store::{self, MOST_JSON_BYTES};
use regent_rules::saved::Census;
use regent_rules::{Fault, Ruleset};
use regent_study::engine::{Engine, Regent};
use regent_study::setup::SetupNames;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, time};

const FORMAT: u32 = 2;
const EXTENSION: &str = "regent";
/// Every header is read for the list of saves.
const MOST_HEADER_BYTES: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Header {
    format: u32,
    engine: String,
    rules: String,
    table: SetupNames,
    leader: String,
    turn: i32,
    date: String,
    over: bool,
}

#[derive(Serialize, Deserialize)]
struct Body<T, D> {
    seed: u64,
    table: T,
    desk: D,
}

/// A name can hold nothing that leads out of the folder.
pub fn path(folder: &Path, name: &str) -> Answer<PathBuf> {
    let is_plain = |letter: char| letter.is_alphanumeric() || " -_".contains(letter);
    match name.chars().all(is_plain) && (1..=100).contains(&name.len()) {
        true => Ok(folder.join(format!("{name}.{EXTENSION}"))),
        false => Err(Problem::bad("a save's name has 1 to 100 letters, digits, spaces, hyphens or underscores")),
    }
}

/// A gzip file may have several members, so each line is packed alone.
fn pack(line: serde_json::Result<Vec<u8>>) -> Result<Vec<u8>, Fault> {
    let pack = || {
        let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
        packer.write_all(&line?).and_then(|()| packer.write_all(b"\n"))?;
        packer.finish()
    };
    pack().map_err(|error| Fault::new(format!("the game cannot be saved: {error}")))
}

pub fn pack_rules(rules: &Rules) -> Result<Bytes, Fault> {
    let packed = rules.remembered("packed", || Ok(pack(snapshot::to_bytes(&rules.source))?));
    packed.map_err(|mut problem| problem.faults.swap_remove(0))
}

fn damaged(path: &Path, cause: impl std::fmt::Display) -> Fault {
    Fault::new(format!("damaged: {cause}")).in_file(path.display(), None)
}

fn unsaved(fault: Fault) -> Problem {
    Problem { faults: vec![fault], ..Problem::crashed() }
}

fn parse_header(path: &Path, line: &[u8]) -> Result<Header, Fault> {
    let format = serde_json::from_slice::<Value>(line).ok().and_then(|header| header["format"].as_u64());
    if let Some(newer) = format.filter(|&format| format > FORMAT.into()) {
        let cause = format!("is from a newer Regent: it has format {newer}, and this one reads up to format {FORMAT}");
        return Err(Fault::new(cause).in_file(path.display(), None));
    }
    let expected = if format == Some(1) { 1 } else { FORMAT };
    store::parse_json(line, expected).map_err(|(cause, _)| Fault::new(cause).in_file(path.display(), None))
}

fn read_body(json: &[u8], format: u32, rules: &Ruleset) -> serde_json::Result<Body<SavedAutoplay, SeatState>> {
    if format == FORMAT {
        return serde_json::from_slice(json);
    }
    let mut body = serde_json::from_slice(json)?;
    format_1::migrate(&mut body, rules);
    serde_json::from_value(body)
}

fn unpacked(path: &Path) -> Result<impl BufRead + use<>, Fault> {
    let file = if path.is_file() { fs::File::open(path) } else { Err(io::Error::other("it is not a plain file")) };
    Ok(BufReader::new(MultiGzDecoder::new(BufReader::new(file.map_err(|error| store::unreadable(path, error))?))))
}

/// The header, and the rest still to be read.
fn open(path: &Path) -> Result<(Header, impl BufRead + use<>), Fault> {
    let mut lines = unpacked(path)?;
    let mut line = Vec::new();
    lines.by_ref().take(MOST_HEADER_BYTES).read_until(b'\n', &mut line).map_err(|error| damaged(path, error))?;
    Ok((parse_header(path, &line)?, lines))
}

/// Unpacks without keeping anything, so that a file past the limit takes no memory.
fn check_size(path: &Path) -> Result<(), Fault> {
    let size = io::copy(&mut unpacked(path)?.take(MOST_JSON_BYTES + 1), &mut io::sink());
    if size.map_err(|error| damaged(path, error))? <= MOST_JSON_BYTES {
        return Ok(());
    }
    let cause = format!("expands to more than the limit of {}", store::mebibytes(MOST_JSON_BYTES));
    Err(Fault::new(cause).in_file(path.display(), None))
}

/// The newest first. One whose header cannot be read is listed with the reason.
pub fn list(folder: &Path) -> Value {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let modified =
        |path: &Path| path.metadata().and_then(|it| it.modified()).ok()?.duration_since(time::UNIX_EPOCH).ok();
    let mut files: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == EXTENSION)).collect();
    files.sort_by_cached_key(|path| std::cmp::Reverse(modified(path)));
    let entry = |path: &PathBuf| {
        let mut entry = match open(path) {
            Ok((Header { rules, table, leader, turn, date, over, .. }, _)) => {
                json!({ "rules": rules, "table": table.describe(), "leader": leader, "turn": turn, "date": date, "over": over })
            }
            Err(fault) => json!({ "error": fault.cause }),
        };
        entry["name"] = path.file_stem().unwrap_or_default().to_string_lossy().into();
        entry["saved_at"] = modified(path).map(|since| since.as_secs()).into();
        entry
    };
    files.iter().map(entry).collect()
}

pub fn delete(folder: &Path, name: &str) -> Answer<()> {
    let path = Some(path(folder, name)?).filter(|path| path.is_file()).ok_or_else(|| Problem::missing("save"))?;
    fs::remove_file(&path).map_err(|error| store::unwritable(&path, error))?;
    order_log::clear(&path)
}

impl Session {
    pub fn save(&self, folder: &Path, name: &str) -> Answer<()> {
        let path = path(folder, name)?;
        store::write(&path, &self.packed()?).map_err(unsaved)?;
        order_log::clear(&path)
    }

    /// Carries out a command, and keeps it beside the autosave.
    pub fn obey_and_keep(&mut self, folder: &Path, body: &[u8]) -> Answer {
        self.obey_and_log(&path(folder, &self.id)?, body)
    }

    /// Saves under the first of `STEM`, `STEM-2`, `STEM-3` and so on that is free. Another server may share the folder.
    pub fn save_as_new(&self, folder: &Path, stem: &str) -> Answer<String> {
        let bytes = self.packed()?;
        let mut name = stem.to_owned();
        let mut number = 1;
        while !store::write_new(&path(folder, &name)?, &bytes).map_err(unsaved)? {
            number += 1;
            name = format!("{stem}-{number}");
        }
        order_log::clear(&path(folder, &name)?).map(|()| name)
    }

    fn packed(&self) -> Result<Vec<u8>, Fault> {
        let game = self.board.game();
        let rules = self.board.rules();
        let header = Header {
            format: FORMAT,
            engine: Regent.signature(),
            rules: rules.name.clone(),
            table: SetupNames::new(&rules.tables, game.settings()),
            leader: names::player(game, person()),
            turn: game.turn(),
            date: names::year(game.year()),
            over: self.is_over(),
        };
        let body = Body { seed: self.seed, table: self.board.borrow_dependent().save(), desk: &self.desk };
        let header = pack(serde_json::to_vec(&header))?;
        let body = pack(serde_json::to_vec(&body))?;
        Ok([&header[..], &self.packed_rules, &body].concat())
    }

    pub fn load(folder: &Path, name: &str) -> Answer<Self> {
        let path = &path(folder, name)?;
        if !path.is_file() {
            return Err(Problem::missing("game"));
        }
        let (header, mut lines) = open(path)?;
        let mut rest = Vec::new();
        check_size(path)?;
        lines.read_to_end(&mut rest).map_err(|error| damaged(path, error))?;
        let split = rest.iter().position(|&byte| byte == b'\n').filter(|&end| end + 1 < rest.len());
        let (rules, body) = rest.split_at(split.ok_or_else(|| damaged(path, "it ends early"))?);
        let rules = Arc::new(Rules::compile(header.rules, snapshot::from_bytes(rules, path)?)?);
        let settings = header.table.settings(&rules.tables).map_err(|fault| damaged(path, fault))?;
        let (body, census) = Census::take(|| read_body(body, header.format, &rules.tables));
        let Body { seed, table, desk } = body.map_err(|error| damaged(path, error))?;
        let board = Board::try_new(rules, |rules| table.resume(&rules.tables, settings, &census));
        let mut board = board.map_err(|cause| damaged(path, cause))?;
        board.change(|table| table.game_mut().keep_journal());
        let mut session = Self::seat(name.into(), board, seed, desk)?;
        session.obey_again(path).map(|()| session)
    }
}

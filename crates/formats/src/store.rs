//! Writing files whole or not at all, and reading Regent's own versioned JSON.

use regent_rules::Fault;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::{Builder, NamedTempFile};

pub fn unreadable(path: &Path, error: impl Display) -> Fault {
    Fault::new(format!("cannot be read: {error}")).in_file(path.display(), None)
}

pub fn unwritable(path: &Path, error: impl Display) -> Fault {
    Fault::new(format!("cannot be written: {error}")).in_file(path.display(), None)
}

/// A file's new content, on disk beside it and not yet in its place. Dropping it leaves nothing behind.
pub struct Staged {
    content: NamedTempFile,
    path: PathBuf,
}

impl Staged {
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self, Fault> {
        let stage = || -> io::Result<NamedTempFile> {
            let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
            fs::create_dir_all(folder)?;
            // A temporary file is private by default; this one is to be an ordinary file.
            let mut content = Builder::new().prefix(".regent-").make_in(folder, |path| fs::File::create_new(path))?;
            content.write_all(bytes)?;
            if let Ok(old) = path.metadata() {
                content.as_file().set_permissions(old.permissions())?;
            }
            content.as_file().sync_all()?;
            Ok(content)
        };
        Ok(Self { content: stage().map_err(|error| unwritable(path, error))?, path: path.into() })
    }

    pub fn commit(self) -> Result<(), Fault> {
        self.content.persist(&self.path).map(drop).map_err(|failed| unwritable(&self.path, failed.error))
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    Staged::new(path, bytes)?.commit()
}

pub fn write_json(path: &Path, document: &impl Serialize) -> Result<(), Fault> {
    let text = serde_json::to_string_pretty(document).map_err(|error| unwritable(path, error))?;
    write(path, format!("{text}\n").as_bytes())
}

pub fn read_json<T: DeserializeOwned>(path: &Path, format: u32) -> Result<T, Fault> {
    let bytes = fs::read(path).map_err(|error| unreadable(path, error))?;
    parse_json(&bytes, format).map_err(|(cause, line)| Fault::new(cause).in_file(path.display(), line))
}

/// A document whose `format` key is the given one, or else the cause and its line.
pub fn parse_json<T: DeserializeOwned>(bytes: &[u8], format: u32) -> Result<T, (String, Option<u32>)> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let damaged = |error: serde_json::Error| {
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
        (format!("damaged: {cause}"), u32::try_from(error.line()).ok())
    };
    match serde_json::from_slice::<Version>(bytes).map_err(damaged)?.format {
        found if found == format => serde_json::from_slice(bytes).map_err(damaged),
        found => Err((format!("has format {found}, and this Regent reads format {format}"), None)),
    }
}

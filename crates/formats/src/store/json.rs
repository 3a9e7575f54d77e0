//! Regent's own versioned JSON.

use super::{read_text, unwritable, write};

use regent_rules::Fault;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::path::Path;

pub const MOST_JSON_BYTES: u64 = 256 << 20;

pub fn write_json(path: &Path, document: &impl Serialize) -> Result<(), Fault> {
    let text = serde_json::to_string_pretty(document).map_err(|error| unwritable(path, error))?;
    write(path, format!("{text}\n").as_bytes())
}

pub fn read_json<T: DeserializeOwned>(path: &Path, format: u32) -> Result<T, Fault> {
    let text = read_text(path, MOST_JSON_BYTES)?;
    parse_json(text.as_bytes(), format).map_err(|(cause, line)| Fault::new(cause).in_file(path.display(), line))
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

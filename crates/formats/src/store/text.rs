//! Reading files that must be text.

use super::{MOST_FILE_BYTES, read};
use crate::text::{decode, decode_owned};
use regent_rules::Fault;
use std::path::Path;
use std::sync::Arc;

pub fn read_text(path: &Path, most_bytes: u64) -> Result<String, Fault> {
    let bytes = read(path, most_bytes)?;
    refuse_binary(path, &bytes).map(|()| decode_owned(bytes))
}

/// A rule file that is text, as it lies on the disk.
pub(crate) fn read_text_bytes(path: &Path) -> Result<Arc<[u8]>, Fault> {
    let bytes = read(path, MOST_FILE_BYTES)?;
    refuse_binary(path, &bytes).map(|()| bytes.into())
}

pub(crate) fn refuse_binary(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    const SEARCHED: usize = 16;
    if !decode(&bytes[..bytes.len().min(SEARCHED)]).contains('\0') {
        return Ok(());
    }
    let fault = Fault::new("is not text: it may be a spreadsheet's own file, or UTF-16 without a byte-order mark");
    Err(fault.in_file(path.display(), None).hint("save it as UTF-8, and a table as CSV"))
}

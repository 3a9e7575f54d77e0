//! A file's bytes as text, with the way back from a place in the text to its line and its bytes.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use regent_rules::Fault;
use regent_rules::source::Loc;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

const MOST_BYTES: u64 = 64 << 20;

pub fn read_bytes(path: &Path) -> Result<Arc<[u8]>, Fault> {
    let fault = |cause: String| Fault::new(cause).in_file(path.display(), None);
    let unreadable = |error: std::io::Error| fault(format!("cannot be read: {error}"));
    let metadata = path.metadata().map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(fault("is not a plain file".into()));
    }
    if metadata.len() > MOST_BYTES {
        return Err(fault(format!("is over the limit of {} MiB for one file", MOST_BYTES >> 20)));
    }
    Ok(std::fs::read(path).map_err(unreadable)?.into())
}

pub struct Text {
    pub text: String,
    pub encoding: &'static Encoding,
    mark_length: usize,
    line_starts: Vec<usize>,
    /// For other encodings than UTF-8: after each character beyond ASCII, its end in the text and in the file.
    shifts: Vec<(usize, usize)>,
}

impl Text {
    /// Goes by a byte-order mark, whose length it gives too; else by UTF-8 if that fits and Windows-1252 if not.
    pub fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
        let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let is_misfit = encoding == UTF_8 && str::from_utf8(&bytes[mark_length..]).is_err();
        (if is_misfit { WINDOWS_1252 } else { encoding }, mark_length)
    }

    pub fn decode(bytes: &[u8]) -> Self {
        let (encoding, mark_length) = Self::encoding_of(bytes);
        let body = &bytes[mark_length..];
        let mut text = encoding.decode_without_bom_handling(body).0.into_owned();
        if !text.contains('\n') {
            // Parsers count lines by line feeds. The swap moves no byte, so spans still hold.
            text = text.replace('\r', "\n");
        }
        let line_starts = (1..).zip(text.bytes()).filter(|&(_, byte)| byte == b'\n').map(|(after, _)| after).collect();
        let mut decoded = Self { text, encoding, mark_length, line_starts, shifts: Vec::new() };
        if encoding != UTF_8 {
            let (unit, mut in_file) = (decoded.unit_length(), 0);
            for (at, character) in decoded.text.char_indices() {
                in_file += unit * character.len_utf16();
                if !character.is_ascii() {
                    decoded.shifts.push((at + character.len_utf8(), in_file));
                }
            }
        }
        decoded
    }

    fn unit_length(&self) -> usize {
        if self.encoding == UTF_16LE || self.encoding == UTF_16BE { 2 } else { 1 }
    }

    pub fn line(&self, at: usize) -> u32 {
        self.line_starts.partition_point(|&start| start <= at) as u32 + 1
    }

    fn byte(&self, at: usize) -> u32 {
        let passed = self.shifts.partition_point(|&(end, _)| end <= at);
        let (in_text, in_file) = passed.checked_sub(1).map_or((0, 0), |index| self.shifts[index]);
        (self.mark_length + in_file + (at - in_text) * self.unit_length()) as u32
    }

    pub fn loc(&self, file: u32, span: Range<usize>) -> Loc {
        Loc { file, line: self.line(span.start), start: self.byte(span.start), end: self.byte(span.end) }
    }
}

//! The one place where bytes become text and text becomes bytes again.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use regent_rules::source::Loc;
use std::borrow::Cow;
use std::ops::Range;

/// Goes by a byte-order mark, whose length it gives too; else by UTF-8 if that fits and Windows-1252 if not.
pub(crate) fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let is_misfit = encoding == UTF_8 && str::from_utf8(&bytes[mark_length..]).is_err();
    (if is_misfit { WINDOWS_1252 } else { encoding }, mark_length)
}

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_as(bytes, encoding_of(bytes))
}

fn decode_as<'b>(bytes: &'b [u8], (encoding, mark_length): (&'static Encoding, usize)) -> Cow<'b, str> {
    let text = encoding.decode_without_bom_handling(&bytes[mark_length..]).0;
    // Parsers count lines by line feeds. The swap moves no byte, so spans still hold.
    if !text.contains('\n') && text.contains('\r') { text.replace('\r', "\n").into() } else { text }
}

/// The same without a copy of what is plain UTF-8 already.
pub(crate) fn decode_owned(bytes: Vec<u8>) -> String {
    match decode(&bytes) {
        Cow::Borrowed(text) if text.len() == bytes.len() => String::from_utf8(bytes).unwrap_or_default(),
        text => text.into_owned(),
    }
}

pub(crate) fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    // The library decodes UTF-16 and does not encode it.
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}

/// The reverse of [`decode`] for a text that came from `file` and may have been changed.
pub(crate) fn encode_like(file: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark_length) = encoding_of(file);
    let old = encoding.decode_without_bom_handling(&file[mark_length..]).0;
    let text = if !old.contains('\n') && old.contains('\r') { &text.replace('\n', "\r") } else { text };
    [&file[..mark_length], &encode(text, encoding)].concat()
}

/// How a text ends its lines, for one that is added to it.
pub(crate) fn line_end(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}

/// A file's text, with the way back from a place in it to its line and its bytes.
pub struct Text {
    pub text: String,
    pub encoding: &'static Encoding,
    mark_length: usize,
    line_starts: Vec<usize>,
    /// For other encodings than UTF-8: after each character beyond ASCII, its end in the text and in the file.
    shifts: Vec<(usize, usize)>,
}

impl Text {
    pub fn decode(bytes: &[u8]) -> Self {
        let (encoding, mark_length) = encoding_of(bytes);
        let text = decode_as(bytes, (encoding, mark_length)).into_owned();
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

//! The one place where bytes become text and text becomes bytes again.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use regent_rules::source::Loc;
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;

/// The games' own files are Western European, so the detector is told to expect that.
const WESTERN: &[u8] = b"fr";

/// A file's encoding, and the length of its byte-order mark.
pub(crate) fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
    match Encoding::for_bom(bytes).unwrap_or((UTF_8, 0)) {
        (encoding, mark_length) if encoding == UTF_8 => (detected(&bytes[mark_length..]), mark_length),
        wide => wide,
    }
}

fn detected(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow, and learns nothing from ASCII or from a word that it has seen.
    let words = bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(2)..].split(|&byte| byte < b'0');
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut seen = BTreeSet::new();
    for word in words.filter(|word| !word.is_ascii() && seen.insert(*word)) {
        detector.feed(word, false);
        detector.feed(b" ", false);
    }
    detector.guess(Some(WESTERN), Utf8Detection::Allow)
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
            let mut in_file = 0;
            for (at, character) in decoded.text.char_indices() {
                if character.is_ascii() {
                    in_file += decoded.unit_length();
                } else {
                    let rest = bytes.get(mark_length + in_file..).unwrap_or_default();
                    in_file += first_character_length(rest, encoding).unwrap_or(decoded.unit_length().min(rest.len()));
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

fn first_character_length(bytes: &[u8], encoding: &'static Encoding) -> Option<usize> {
    const LONGEST: usize = 4;
    (1..=LONGEST.min(bytes.len()))
        .find(|&length| encoding.decode_without_bom_handling_and_without_replacement(&bytes[..length]).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;
    use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    #[test]
    fn a_legacy_code_page_is_read_and_a_value_keeps_its_bytes() {
        let western = ["Åsa", "coût", "Nœuds", "à", "Größe", "Ñandú", "São João", "it’s", "©", "Élan – 5 €", "Þór"];
        let others = [
            (WINDOWS_1251, "Стоимость этой технологии зависит от скорости игры"),
            (SHIFT_JIS, "この技術のコストはゲームの速度によって変わります"),
            (GBK, "这项科技的成本取决于游戏的速度和地图的大小"),
        ];
        for (encoding, words) in western.map(|words| (WINDOWS_1252, words)).into_iter().chain(others) {
            let typed = format!("<!-- {words} --><iCost>120</iCost>");
            let bytes = encoding.encode(&typed).0;
            let text = Text::decode(&bytes);
            assert_eq!(text.text, typed);
            let start = typed.find("120").unwrap();
            assert_eq!(&bytes[text.loc(0, start..start + 3).span()], b"120");
            assert_eq!(encode_like(&bytes, &typed), *bytes);
        }
    }
}

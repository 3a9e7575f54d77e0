//! Changing a file's bytes in the file's own encoding.

use crate::text::{encode, encoding_of};
use encoding_rs::Encoding;
use regent_rules::source::Loc;
use std::ops::Range;

/// Text to put in the place of some of a file's bytes.
pub struct Splice {
    pub span: Range<usize>,
    pub text: String,
}

pub fn encoding(file: &[u8]) -> &'static Encoding {
    encoding_of(file).0
}

/// `new` is in the file's own syntax.
pub fn value(file: &[u8], at: Loc, new: &str) -> Splice {
    let old = &file[at.span()];
    // Only a comment needs the encoding, and to find that may take a look at the whole file.
    let old = if old.contains(&b'<') { encoding(file).decode_without_bom_handling(old).0 } else { "".into() };
    Splice { span: at.span(), text: format!("{new}{}", comments_within(&old)) }
}

/// Additions at one place keep their order. Of two splices of the same bytes, the first counts.
pub fn spliced(file: &[u8], mut splices: Vec<Splice>) -> Vec<u8> {
    let encoding = encoding(file);
    let mut bytes = Vec::with_capacity(file.len());
    let mut done = 0;
    splices.sort_by_key(|splice| (splice.span.start, splice.span.end));
    for Splice { span, text } in splices {
        if span.start >= done {
            bytes.extend(&file[done..span.start]);
            bytes.extend(encode(&text, encoding));
            done = span.end;
        }
    }
    bytes.extend(&file[done..]);
    bytes
}

/// The XML comments that stand between a value's digits. They move behind the new value.
pub fn comments_within(value: &str) -> String {
    let comments = value.split("<!--").skip(1).filter_map(|rest| rest.split_once("-->"));
    comments.map(|(comment, _)| format!("<!--{comment}-->")).collect()
}

pub fn xml_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

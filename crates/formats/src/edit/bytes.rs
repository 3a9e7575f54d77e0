//! Changing a file's bytes in the file's own encoding.

use super::Placed;
use crate::text::Text;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

pub fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    // The library decodes UTF-16 and does not encode it.
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}

/// The file with each value's bytes replaced, and no other.
pub fn splice(file: &[u8], values: &[Placed]) -> Vec<u8> {
    let encoding = Text::decode(file).encoding;
    let mut values = values.to_vec();
    // From the end, so that each span still holds when its turn comes.
    values.sort_by_key(|(_, node)| std::cmp::Reverse(node.loc.start));
    let mut bytes = file.to_vec();
    for (edit, node) in values {
        let old = encoding.decode_without_bom_handling(&file[node.loc.span()]).0;
        bytes.splice(node.loc.span(), encode(&format!("{}{}", edit.new, comments_within(&old)), encoding));
    }
    bytes
}

/// The XML comments that stand between a value's digits. They move behind the new value.
pub fn comments_within(value: &str) -> String {
    let comments = value.split("<!--").skip(1).filter_map(|rest| rest.split_once("-->"));
    comments.map(|(comment, _)| format!("<!--{comment}-->")).collect()
}

//! Names and values as SQL writes them.

use regent_civ5::{literal, quoted};

pub fn name(column: &str) -> String {
    let is_plain = column.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if is_plain { column.into() } else { quoted(column) }
}

pub fn sql_value(text: &str) -> String {
    let is_number = text.parse::<f64>().is_ok_and(f64::is_finite);
    match text {
        "" | "NONE" => "NULL".into(),
        _ if is_number => text.into(),
        _ => literal(text),
    }
}

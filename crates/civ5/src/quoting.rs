//! Names and texts as SQL takes them.

pub fn quoted(name: &str) -> String {
    // A name in double quotes that no column has would be taken for a string.
    format!("`{}`", name.replace('`', "``"))
}

pub fn literal(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

//! An override as it is typed.

use regent_rules::Fault;

/// The two sides of `KEY=VALUE`, with any space around them.
pub fn key_and_value(setting: &str) -> Result<(&str, &str), Fault> {
    setting.split_once('=').ok_or_else(|| Fault::new(format!("\"{setting}\" has no value")).hint("write KEY=VALUE"))
}

//! Changes to the rules that are tried in the browser.

use crate::live::Rules;
use crate::problem::{Answer, Problem};
use regent_formats::edit;
use regent_rules::compile;
use regent_rules::source::Edit;
use serde_json::Value;
use std::collections::BTreeMap;

/// New whole numbers, by their keys.
pub type Changes = BTreeMap<String, Value>;

/// Fails unless the rules still compile with the changes.
pub fn checked_edits(rules: &Rules, changes: &Changes) -> Answer<Vec<Edit>> {
    if changes.is_empty() {
        return Err(Problem::bad("nothing is changed").hint("edit a value first"));
    }
    let edit = |(key, given): (&String, &Value)| {
        let new = given.as_i64().and_then(|number| i32::try_from(number).ok());
        let new =
            new.ok_or_else(|| Problem::bad(format!("{key} takes a whole number, and {given} is not one that fits")))?;
        // A record may leave a field out, which then counts as 0.
        let text =
            rules.source.get(key).map_or("", |node| if node.children.is_empty() { &node.text } else { "a list" });
        let old = if text.is_empty() { Ok(0) } else { text.parse() };
        let old = old.map_err(|_| Problem::bad(format!("{key} is not a whole number")))?;
        Ok(Edit { key: key.clone(), old, new })
    };
    let edits = changes.iter().map(edit).collect::<Answer<Vec<_>>>()?;
    compile(&rules.source.edited(&edits)?)?;
    Ok(edits)
}

/// A unified diff. Nothing is written.
pub fn patch(rules: &Rules, changes: &Changes) -> Answer<Vec<u8>> {
    Ok(edit::unified_diff(&rules.source, &edit::plan(&rules.source, &checked_edits(rules, changes)?)?))
}

/// One of the files as the changes would leave it, for those that no diff can hold. `name` is as the patch gives it.
pub fn edited_file(rules: &Rules, changes: &Changes, name: &str) -> Answer<Vec<u8>> {
    let planned = edit::plan(&rules.source, &checked_edits(rules, changes)?)?;
    let file = planned.into_iter().find(|change| name.ends_with(&change.relative));
    file.map(|change| change.after).ok_or_else(|| Problem::missing("file among those that are changed"))
}

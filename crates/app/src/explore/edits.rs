//! Changes to the rules that are tried in the browser.

use crate::live::{OfferedRules, Rules};
use crate::problem::{Answer, Problem};
use regent_formats::edit;
use regent_rules::compile;
use regent_rules::source::Edit;
use std::collections::BTreeMap;

/// New whole numbers, by their keys.
pub type Changes = BTreeMap<String, i32>;

/// Fails unless the rules still compile with the changes.
pub fn checked_edits(rules: &Rules, changes: &Changes) -> Answer<Vec<Edit>> {
    if changes.is_empty() {
        return Err(Problem::bad("nothing is changed"));
    }
    let edit = |(key, &new): (&String, &i32)| {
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
pub fn patch(offered: &OfferedRules, changes: &Changes) -> Answer<Vec<u8>> {
    let rules = offered.rules()?;
    Ok(edit::unified_diff(&rules.source, &edit::plan(&rules.source, &checked_edits(&rules, changes)?)?))
}

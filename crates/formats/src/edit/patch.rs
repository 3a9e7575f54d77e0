//! File changes as a unified diff. It is made of bytes, not text, so that it applies to a file in any encoding.

use super::FileChange;
use regent_rules::Source;
use std::path::Path;

/// For `patch -p1` or `git apply`, in the folder that was given as the rules or that holds their file.
pub fn unified_diff(source: &Source, changes: &[FileChange]) -> Vec<u8> {
    let mut diff = Vec::new();
    for change in changes {
        let path = format!("{}{}", folder_within_given(source), change.relative);
        if change.after.contains(&0) {
            let kind = if change.after.starts_with(b"BIC") { "binary" } else { "UTF-16" };
            diff.extend(format!("# {path} is {kind}, which a diff cannot hold: use `regent apply`.\n").bytes());
            continue;
        }
        // A tab tells both programs where a name with spaces ends.
        let end = if path.contains(' ') { "\t" } else { "" };
        let old_name = if change.before.is_some() { format!("a/{path}{end}") } else { "/dev/null".into() };
        diff.extend(format!("--- {old_name}\n+++ b/{path}{end}\n").bytes());
        let patch = diffy::create_patch_bytes(change.before.as_deref().unwrap_or_default(), &change.after).to_bytes();
        // Its own two lines of names cannot end in that tab.
        diff.extend(patch.splitn(3, |&byte| byte == b'\n').nth(2).unwrap_or_default());
    }
    diff
}

/// A mod may lie one level down in the folder that was given.
fn folder_within_given(source: &Source) -> String {
    let within = source.layers.last().and_then(|top| top.root.as_ref()?.strip_prefix(Path::new(&top.name)).ok());
    within.into_iter().flatten().map(|part| format!("{}/", part.to_string_lossy())).collect()
}

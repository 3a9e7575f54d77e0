//! File changes as a unified diff. It is made of bytes, not text, so that it applies to a file in any encoding.

use super::FileChange;
use regent_rules::Source;
use similar::{Algorithm, DiffOp, capture_diff_slices, group_diff_ops};
use std::ops::Range;
use std::path::Path;

const CONTEXT_LINES: usize = 3;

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
        let (old, new) = (lines(change.before.as_deref().unwrap_or_default()), lines(&change.after));
        for hunk in group_diff_ops(capture_diff_slices(Algorithm::Myers, &old, &new), CONTEXT_LINES) {
            write_hunk(&mut diff, &hunk, &old, &new);
        }
    }
    diff
}

/// A mod may lie one level down in the folder that was given.
fn folder_within_given(source: &Source) -> String {
    let within = source.layers.last().and_then(|top| top.root.as_ref()?.strip_prefix(Path::new(&top.name)).ok());
    within.into_iter().flatten().map(|part| format!("{}/", part.to_string_lossy())).collect()
}

/// Only a line feed ends a line for `patch`; a carriage return is part of the line.
fn lines(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n').collect()
}

fn write_hunk(diff: &mut Vec<u8>, hunk: &[DiffOp], old: &[&[u8]], new: &[&[u8]]) {
    let (Some(first), Some(last)) = (hunk.first(), hunk.last()) else { return };
    let span = |range: Range<usize>| format!("{},{}", range.start + usize::from(!range.is_empty()), range.len());
    let old_span = span(first.old_range().start..last.old_range().end);
    let new_span = span(first.new_range().start..last.new_range().end);
    diff.extend(format!("@@ -{old_span} +{new_span} @@\n").bytes());
    let mut write = |mark: u8, lines: &[&[u8]]| {
        for line in lines {
            diff.push(mark);
            diff.extend(*line);
            if !line.ends_with(b"\n") {
                diff.extend(b"\n\\ No newline at end of file\n");
            }
        }
    };
    for step in hunk {
        if let DiffOp::Equal { .. } = step {
            write(b' ', &old[step.old_range()]);
        } else {
            write(b'-', &old[step.old_range()]);
            write(b'+', &new[step.new_range()]);
        }
    }
}

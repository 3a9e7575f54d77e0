//! The names in a run's folder.

pub const MANIFEST: &str = "run.json";
pub const RULES: &str = "rules.json";
/// A real engine's script or file of values.
pub const KNOBS: &str = "rules.txt";
pub const GAMES: &str = "games.jsonl";
pub const SUMMARY: &str = "summary.csv";
pub const RESULT: &str = "result.json";
pub const REPORT: &str = "report.html";
pub const MARKDOWN: &str = "summary.md";
pub const PATCH: &str = "changes.patch";
pub const EDITS: &str = "edits.json";
pub const HANDICAP_LOG: &str = "DifficultyHandicapLog.csv";
pub const BACKUPS: &str = "backup";
pub const LOCK: &str = ".lock";

/// What a run writes beside its manifest, and so must not find in a folder that it takes.
pub(crate) const WRITTEN: [&str; 10] =
    [HANDICAP_LOG, RULES, KNOBS, GAMES, SUMMARY, RESULT, REPORT, MARKDOWN, PATCH, EDITS];

/// The name under which a comparison keeps a variant's copy of a file: `rules-1.json`.
pub(crate) fn of_side(name: &str, side: usize) -> String {
    if side == 0 { name.into() } else { name.replacen('.', &format!("-{side}."), 1) }
}

//! The names in a run's folder.

pub const MANIFEST: &str = "run.json";
pub const RULES: &str = "rules.json";
pub const GAMES: &str = "games.jsonl";
pub const SUMMARY: &str = "summary.csv";
pub const RESULT: &str = "result.json";
pub const REPORT: &str = "report.html";
pub const PATCH: &str = "changes.patch";
pub const EDITS: &str = "edits.json";
pub const BACKUPS: &str = "backup";
pub const LOCK: &str = ".lock";

/// What a run writes beside its manifest, and so must not find in a folder that it takes.
pub(crate) const WRITTEN: [&str; 7] = [RULES, GAMES, SUMMARY, RESULT, REPORT, PATCH, EDITS];

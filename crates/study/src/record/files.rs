//! The names in a run's folder.

use regent_formats::store::STAGED_PREFIX;

/// The folder itself, unless `--out` names another.
pub const USUAL_FOLDER: &str = "regent-run";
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
pub const GIT_IGNORE: &str = ".gitignore";

/// What a run writes beside its manifest, and so must not find in a folder that it takes.
pub(crate) const WRITTEN: [&str; 10] =
    [HANDICAP_LOG, RULES, KNOBS, GAMES, SUMMARY, RESULT, REPORT, MARKDOWN, PATCH, EDITS];

/// The name under which a comparison keeps a variant's copy of a file: `rules-1.json`.
pub(crate) fn of_side(name: &str, side: usize) -> String {
    if side == 0 { name.into() } else { name.replacen('.', &format!("-{side}."), 1) }
}

/// Whether some run writes a file of that name. Letter case does not count, as on Windows.
pub(crate) fn is_written(name: &str) -> bool {
    let side = name.split_once('-').and_then(|(_, rest)| rest.split('.').next()?.parse().ok());
    let copies = side.into_iter().flat_map(|side| [of_side(RULES, side), of_side(KNOBS, side)]);
    WRITTEN.into_iter().chain([MANIFEST]).map(String::from).chain(copies).any(|own| own.eq_ignore_ascii_case(name))
}

/// What a folder gets before a run's first file.
pub(crate) fn is_incidental(name: &str) -> bool {
    name == LOCK || name == GIT_IGNORE || name.starts_with(STAGED_PREFIX)
}

pub(crate) fn is_of_a_run(name: &str) -> bool {
    is_written(name) || is_incidental(name) || name == BACKUPS
}

/// The lines of a `.gitignore` for a folder that holds the user's files too.
pub(crate) fn git_patterns() -> String {
    let others = [MANIFEST, LOCK, GIT_IGNORE, "rules-[0-9]*.json", "rules-[0-9]*.txt", "backup/[0-9]*/"];
    WRITTEN.into_iter().chain(others).map(|name| format!("/{name}\n")).collect()
}

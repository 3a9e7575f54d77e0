//! Which rules a history belongs to.

use super::record;
use crate::store::folder;
use std::path::Path;

/// Whether it is a Civ4 mod's own folder, which `undo` finds from any folder within it.
pub(super) fn is_mod(folder: &Path) -> bool {
    folder::child(folder, "assets").is_some()
}

/// Names rules in a record without giving away where they lie.
pub(super) fn rules_id(rules: &str) -> String {
    let real = Path::new(rules).canonicalize().ok();
    record::hash(real.as_ref().map_or(rules.as_bytes(), |path| path.as_os_str().as_encoded_bytes()))
}

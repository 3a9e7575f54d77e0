//! Where other people's files lie. The tests of the crates above use this too.

use std::path::Path;

/// A file or folder of the reference material, which lies beside the workspace unless `REGENT_SHARED` names its place.
pub fn shared(relative: &str) -> String {
    let root = std::env::var_os("REGENT_SHARED").unwrap_or("../shared".into());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(root).join(relative);
    assert!(path.exists(), "this test needs {}; REGENT_SHARED names another folder", path.display());
    path.display().to_string()
}

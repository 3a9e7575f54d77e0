//! The published schemas are those that the code gives. `tools/check_schemas.py` validates files against them.

use crate::common::regent;

#[test]
fn the_published_schemas_are_current() {
    for name in ["project", "ruleset", "game-record"] {
        let path = format!("{}/../../schemas/{name}.schema.json", env!("CARGO_MANIFEST_DIR"));
        let published = std::fs::read_to_string(&path).unwrap();
        assert!(regent(&["schema", name]).text() == published, "{path} is out of date: run tools/refresh-schemas");
    }
}

//! Made-up rules on the disk, for the tests and the fuzz targets.

use regent_rules::{Fault, Source};
use std::path::Path;
use tempfile::TempDir;

/// A temporary folder of made-up rules.
pub struct Files(TempDir);

impl Files {
    pub fn new(files: &[(&str, impl AsRef<[u8]>)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (relative, bytes) in files {
            let path = folder.path().join(relative);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        Self(folder)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Reads layers, lowest first. Each is a path in the folder, or the built-in.
    pub fn load(&self, layers: &[&str]) -> Result<Source, Fault> {
        let path =
            |&name: &&str| if name == "civ4" { name.into() } else { self.0.path().join(name).display().to_string() };
        let mut layers: Vec<String> = layers.iter().map(path).collect();
        regent_formats::load(&layers.pop().unwrap(), &layers)
    }
}

//! Logs and tables that are dropped on the page. They are kept among the runs, so that a job on them can be repeated.

use super::file_names::is_plain_name;
use super::workbench::Lab;
use crate::problem::{Answer, Problem};
use regent_formats::store;
use regent_rules::stable_hash;
use serde_json::json;
use std::path::PathBuf;

const FOLDER: &str = ".dropped";

impl Lab {
    pub fn upload(&self, name: &str, bytes: &[u8]) -> Answer {
        if !is_plain_name(name) {
            return Err(Problem::bad("a file's name has letters, digits, spaces and - _ . , ( ) + alone"));
        }
        let hash = format!("{:016x}", stable_hash(&bytes));
        let folder = self.out.join(FOLDER).join(&hash);
        [self.out.join(FOLDER), folder.clone()].iter().try_for_each(|folder| store::refuse_link(folder))?;
        store::write_new(&folder.join(name), bytes)?;
        Ok(json!({ "id": format!("{hash}/{name}") }))
    }

    pub(super) fn uploaded(&self, id: &str) -> Answer<PathBuf> {
        let parts = id.split_once('/').filter(|(hash, name)| is_plain_name(hash) && is_plain_name(name));
        let path = parts.map(|(hash, name)| self.out.join(FOLDER).join(hash).join(name));
        let is_kept = |path: &PathBuf| {
            let real = path.canonicalize().ok().zip(self.out.canonicalize().ok());
            real.is_some_and(|(file, out)| file.starts_with(out) && file.is_file())
        };
        path.filter(is_kept).ok_or_else(|| Problem::missing("dropped file"))
    }
}

//! The README, the pages in `docs` and the examples under `--help` say what is so.

mod commands;
mod links;
mod props;

use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

struct Page {
    /// From the workspace's root.
    name: String,
    text: String,
}

fn pages() -> Vec<Page> {
    let docs = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names =
        docs.filter(|name| name.ends_with(".md")).map(|name| format!("docs/{name}")).chain(["README.md".into()]);
    names.map(|name| Page { text: std::fs::read_to_string(root().join(&name)).unwrap(), name }).collect()
}

impl Page {
    /// Each code block's language and text.
    fn blocks(&self) -> impl Iterator<Item = (&str, &str)> {
        self.text.split("\n```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
    }

    /// All but the code blocks.
    fn prose(&self) -> impl Iterator<Item = &str> {
        self.text.split("\n```").step_by(2)
    }
}

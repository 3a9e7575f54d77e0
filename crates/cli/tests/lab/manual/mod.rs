//! The README, the pages in `docs` and the examples under `--help` say what is so.

mod commands;
mod links;
mod props;
mod reference;
mod words;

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
    let files = |folder: &'static str| {
        let entries = root().join(folder).read_dir().unwrap();
        entries.map(move |entry| format!("{folder}/{}", entry.unwrap().file_name().display()))
    };
    let docs = files("docs").chain(files("docs/guides")).filter(|name| name.ends_with(".md"));
    let names = docs.chain(["README.md".into(), "CHANGELOG.md".into()]);
    names.map(|name| Page { text: std::fs::read_to_string(root().join(&name)).unwrap(), name }).collect()
}

impl Page {
    fn is_for_newcomers(&self) -> bool {
        self.name == "README.md" || self.name.starts_with("docs/guides/")
    }

    /// Each code block's language and text.
    fn blocks(&self) -> impl Iterator<Item = (&str, &str)> {
        self.text.split("\n```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
    }

    /// All but the code blocks.
    fn prose(&self) -> impl Iterator<Item = &str> {
        self.text.split("\n```").step_by(2)
    }
}

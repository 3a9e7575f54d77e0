//! Edits to a Civ4 game or mod folder.

use super::{FileChange, Placed, bytes, is_shared};
use regent_rules::source::Syntax;
use regent_rules::{Fault, Source};
use std::collections::BTreeMap;
use std::path::Path;

pub fn changes(source: &Source, root: &Path, placed: &[Placed]) -> Result<Vec<FileChange>, Fault> {
    let mut by_file: BTreeMap<u32, Vec<Placed>> = BTreeMap::new();
    for &(edit, node) in placed {
        if is_shared(source, (edit, node)) {
            let fault = Fault::new(format!("{} is a default that other records share", edit.key));
            return Err(fault.at(source.place(node)).hint("give the record its own value"));
        }
        by_file.entry(node.loc.file).or_default().push((edit, node));
    }
    let change = |(index, values): (u32, Vec<Placed>)| {
        let file = &source.files[index as usize];
        if file.syntax != Syntax::Civ4Xml {
            let (edit, node) = values[0];
            let cause = format!("{} is not in a Civ4 file, so the mod cannot take over its file", edit.key);
            return Err(Fault::new(cause).at(source.place(node)).hint("give the game's own folder as --base"));
        }
        let after = bytes::splice(&file.bytes, &values);
        Ok(if file.layer + 1 == source.layers.len() {
            FileChange { relative: file.relative.clone(), before: Some(file.bytes.clone()), after }
        } else {
            FileChange { relative: in_own_case(root, &file.relative), before: None, after }
        })
    };
    by_file.into_iter().map(change).collect()
}

/// A base file's path as the mod spells its folders, so that `xml` gets no `XML` beside it.
pub fn in_own_case(root: &Path, relative: &str) -> String {
    let mut folder = root.to_owned();
    let own = |part: &str| {
        let names = folder.read_dir().into_iter().flatten().flatten().filter_map(|e| e.file_name().into_string().ok());
        let name = names.filter(|name| name.eq_ignore_ascii_case(part)).min().unwrap_or_else(|| part.into());
        folder.push(&name);
        name
    };
    relative.split('/').map(own).collect::<Vec<_>>().join("/")
}

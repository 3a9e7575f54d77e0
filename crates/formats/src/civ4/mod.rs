//! Civ4's folders of XML: which file gives each table, and how its records enter a source.

mod folder;
mod tables;
mod xml;

use crate::text::{Text, read_bytes};
use folder::Folder;
use regent_rules::source::{DEFINES, Kind, Layer, Node, SourceFile, Syntax};
use regent_rules::{Fault, Source};
use std::collections::BTreeSet;
use std::path::PathBuf;

/// Reads a stack of game or mod folders, lowest first. Each table comes whole from the highest folder that has its file.
pub fn read(source: &mut Source, roots: &[PathBuf]) -> Result<(), Fault> {
    let mut folders = Vec::new();
    for root in roots {
        let folder = Folder::open(root, source.layers.len())?;
        source.layers.push(Layer { name: root.display().to_string(), root: Some(folder.root.clone()) });
        folders.push(folder);
    }
    for &(kind, path, element) in tables::TABLES {
        // Every folder gives the file up, so that a replaced one is not listed as unread.
        let copies = folders.iter_mut().filter_map(|folder| Some((folder.layer, folder.take(path)?)));
        if let Some((layer, relative)) = copies.last() {
            read_table(source, layer, relative, kind, element)?;
        }
    }
    source.unread.extend(folders.iter().flat_map(Folder::unread));
    Ok(())
}

fn read_table(source: &mut Source, layer: usize, relative: String, kind: Kind, element: &str) -> Result<(), Fault> {
    let mut file = SourceFile { layer, relative, syntax: Syntax::Civ4Xml, bytes: [].into() };
    let name = source.file_name(&file);
    file.bytes = read_bytes(&source.path(&file).unwrap_or_default())?;
    let text = Text::decode(&file.bytes);
    let records = xml::records(&text, source.files.len() as u32, element)
        .map_err(|broken| Fault::new(broken.cause).in_file(&name, Some(broken.line)))?;
    source.files.push(file);
    for record in records {
        add_record(source, kind, record)?;
    }
    Ok(())
}

fn add_record(source: &mut Source, kind: Kind, mut record: Node) -> Result<(), Fault> {
    let place = source.place(&record);
    let name = match kind {
        Kind::Define | Kind::Flavor => record.key(),
        _ => record.child("Type").unwrap_or(&record),
    };
    let name = name.text.clone();
    if name.is_empty() {
        return Err(Fault::new(format!("this <{}> has no name", record.name)).at(place));
    }
    if kind == Kind::Define {
        let value = record.children.get(1).cloned().unwrap_or(Node::scalar("", "", record.loc));
        source.merge(kind, Node::list(DEFINES, vec![Node { name, ..value }], record.loc));
        return Ok(());
    }
    record.name = name;
    record.text.clear();
    warn_of_repeated_fields(source, &record);
    if let Some(earlier) = source.insert(kind, record) {
        let cause = format!("{} is given again and replaces the record at {}", earlier.name, source.place(&earlier));
        source.warnings.push(Fault::new(cause).at(place));
    }
    Ok(())
}

fn warn_of_repeated_fields(source: &mut Source, record: &Node) {
    let mut seen = BTreeSet::new();
    for field in record.children.iter().filter(|field| !seen.insert(&field.name)) {
        let cause = format!("{}.{} is given again, and only the first counts", record.name, field.name);
        source.warnings.push(Fault::new(cause).at(source.place(field)));
    }
}

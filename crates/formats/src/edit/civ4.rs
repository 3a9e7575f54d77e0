//! Edits to a Civ4 game or mod folder.

use super::bytes::{self, Splice};
use super::{FileChange, Placed, defaulted};
use crate::text::Text;
use regent_rules::source::{DEFINES, Loc, Syntax};
use regent_rules::{Fault, Source};
use std::collections::BTreeMap;
use std::path::Path;

const OWN_DEFINES: &str = "Assets/XML/GlobalDefinesAlt.xml";
const NO_DEFINES: &str = "<?xml version=\"1.0\"?>\r\n\
    <Civ4Defines xmlns=\"x-schema:CIV4GlobalDefinesSchema.xml\">\r\n</Civ4Defines>\r\n";

pub fn changes(source: &Source, root: &Path, placed: &[Placed]) -> Result<Vec<FileChange>, Fault> {
    let mut by_file: BTreeMap<u32, Vec<Splice>> = BTreeMap::new();
    let (mut defines, mut defaults) = (Vec::new(), Vec::new());
    for &(edit, node) in placed {
        if is_inherited_define(source, (edit, node)) {
            defines.push((edit, node));
        } else if source.files[node.loc.file as usize].syntax != Syntax::Civ4Xml {
            let cause = format!("{} is not in a Civ4 file, so the mod cannot take over its file", edit.key);
            return Err(Fault::new(cause).at(source.place(node)).hint("give the game's own folder as --base"));
        } else if source.defaults.iter().any(|defaults| defaults.loc.contains(node.loc)) {
            defaults.push((edit, node));
        } else {
            let value = |at: Loc| bytes::value(&source.files[at.file as usize].bytes, at, edit.new);
            let own = if node.text.is_empty() { filled(node, edit.new) } else { value(node.loc) };
            by_file.entry(node.loc.file).or_default().push(own);
            for earlier in showing_through(source, node.loc, edit.new) {
                by_file.entry(earlier.file).or_default().push(value(earlier));
            }
        }
    }
    for (file, splice) in defaulted::additions(source, &defaults) {
        by_file.entry(file).or_default().push(splice);
    }
    let mut changes = Vec::new();
    if !defines.is_empty() {
        match source.files.iter().rposition(|file| file.relative.eq_ignore_ascii_case(OWN_DEFINES)) {
            Some(file) => by_file.entry(file as u32).or_default().push(appended(&source.files[file].bytes, &defines)),
            None => {
                let after = bytes::spliced(NO_DEFINES.as_bytes(), vec![appended(NO_DEFINES.as_bytes(), &defines)]);
                changes.push(FileChange { relative: in_own_case(root, OWN_DEFINES), before: None, after });
            }
        }
    }
    for (index, splices) in by_file {
        let file = &source.files[index as usize];
        let after = bytes::spliced(&file.bytes, splices);
        changes.push(if file.layer + 1 == source.layers.len() {
            FileChange { relative: file.relative.clone(), before: Some(file.bytes.clone()), after }
        } else {
            FileChange { relative: in_own_case(root, &file.relative), before: None, after }
        });
    }
    Ok(changes)
}

/// Whether the mod's second file of defines can override it. A file that is read after that one has to be copied.
fn is_inherited_define(source: &Source, (edit, node): Placed) -> bool {
    let file = &source.files[node.loc.file as usize];
    let is_read_first =
        file.syntax == Syntax::Native || file.relative.eq_ignore_ascii_case("Assets/XML/GlobalDefines.xml");
    edit.key.split('.').next() == Some(DEFINES) && file.layer + 1 < source.layers.len() && is_read_first
}

/// An empty element's place is the whole of it.
fn filled(node: &regent_rules::source::Node, value: i32) -> Splice {
    Splice { span: node.loc.span(), text: format!("<{0}>{value}</{0}>", node.name) }
}

/// A merging record cannot give a field its default, so the records before it have to take the edit too.
fn showing_through(source: &Source, at: Loc, value: i32) -> impl Iterator<Item = Loc> {
    let under = move |at: &Loc| source.hidden.iter().find(|it| it.by == *at && it.default == value).map(|it| it.at);
    std::iter::successors(under(&at), under)
}

/// New defines at the end of a file's root element.
fn appended(file: &[u8], defines: &[Placed]) -> Splice {
    let text = Text::decode(file);
    let end = if text.text.contains("\r\n") { "\r\n" } else { "\n" };
    let define = |(edit, node): &Placed| {
        let (name, value) = (&node.name, edit.new);
        format!(
            "\t<Define>{end}\t\t<DefineName>{name}</DefineName>{end}\t\t<iDefineIntVal>{value}</iDefineIntVal>{end}\t</Define>{end}"
        )
    };
    let added: String = defines.iter().map(define).collect();
    let (root, name) = crate::civ4::root_element(&text).unwrap_or_default();
    let (span, added) = match text.text[root.clone()].strip_suffix("/>") {
        Some(open) => (root.start + open.len()..root.end, format!(">{end}{added}</{name}>")),
        None => {
            let close = text.text[..root.end].rfind("</").unwrap_or(root.end);
            (close..close, added)
        }
    };
    Splice { span: text.loc(0, span).span(), text: added }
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

//! Edits to a Civ4 game or mod folder.

use super::bytes::{self, Splice, xml_text};
use super::{FileChange, Placed, Value, defaulted, layout, xml_lists};
use crate::store::folder::entries;
use crate::text::{Text, line_end};
use regent_rules::source::{DEFINES, Kind, Loc, Node, Syntax};
use regent_rules::{Fault, Source};
use std::collections::BTreeMap;
use std::path::Path;

const OWN_DEFINES: &str = "Assets/XML/GlobalDefinesAlt.xml";
const NO_DEFINES: &str = "<?xml version=\"1.0\"?>\r\n\
    <Civ4Defines xmlns=\"x-schema:CIV4GlobalDefinesSchema.xml\">\r\n</Civ4Defines>\r\n";

pub fn changes(source: &Source, root: &Path, placed: &[Placed], absent: &[&Value]) -> Result<Vec<FileChange>, Fault> {
    let mut by_file: BTreeMap<u32, Vec<Splice>> = BTreeMap::new();
    let mut defaults = Vec::new();
    let (mut defines, mut new_tags): (Vec<&Value>, Vec<&Value>) = absent.iter().partition(|it| parts(it).0 == DEFINES);
    for &(value, node) in placed {
        if is_inherited_define(source, (value, node)) {
            defines.push(value);
            continue;
        }
        check_is_xml(source, &value.key, node)?;
        let file = &source.files[node.loc.file as usize].bytes;
        let is_list = !node.children.is_empty() || !value.new.children.is_empty();
        let is_default = source.defaults.iter().any(|defaults| defaults.loc.contains(node.loc));
        match (is_default, is_list) {
            (true, true) => new_tags.push(value),
            (true, false) => defaults.push((value, node)),
            (false, true) => {
                let splices = xml_lists::splices(file, node, &value.new)
                    .ok_or_else(|| Fault::new(format!("{} cannot take a list", value.key)).at(source.place(node)))?;
                by_file.entry(node.loc.file).or_default().extend(splices);
            }
            (false, false) => {
                let text = xml_text(&value.new.text);
                let put = |at: Loc| bytes::value(&source.files[at.file as usize].bytes, at, &text);
                let own = if node.text.is_empty() { filled(file, node, &text) } else { put(node.loc) };
                by_file.entry(node.loc.file).or_default().push(own);
                for earlier in showing_through(source, node.loc, text.parse().ok()) {
                    by_file.entry(earlier.file).or_default().push(put(earlier));
                }
            }
        }
    }
    for (file, splice) in defaulted::additions(source, &defaults).into_iter().chain(additions(source, &new_tags)?) {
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
    changes.extend(by_file.into_iter().map(|(file, splices)| change(source, root, file, splices)));
    Ok(changes)
}

/// A file of a lower layer becomes a new file of the mod.
pub fn change(source: &Source, root: &Path, index: u32, splices: Vec<Splice>) -> FileChange {
    let file = &source.files[index as usize];
    let after = bytes::spliced(&file.bytes, splices);
    match source.is_on_top(file) {
        true => FileChange::of(file, after),
        false => FileChange { relative: in_own_case(root, &file.relative), before: None, after },
    }
}

/// Adds a copy of a record after it, under another name.
pub fn plan_twin(source: &Source, root: &Path, model: &str, name: &str) -> Result<FileChange, Fault> {
    let at = source.record(model).ok_or_else(|| Fault::new(format!("there is no {model} to copy")))?.loc;
    let file = &source.files[at.file as usize].bytes;
    let own_name = source.get(&format!("{model}.Type"))?.loc;
    let renamed = bytes::spliced(file, vec![bytes::value(file, own_name, name)]);
    let copy = &renamed[at.start as usize..renamed.len() - (file.len() - at.end as usize)];
    let text = bytes::encoding(file).decode_without_bom_handling(copy).0.into_owned();
    Ok(change(source, root, at.file, vec![Splice { span: at.end as usize..at.end as usize, text }]))
}

pub fn check_is_xml(source: &Source, key: &str, node: &Node) -> Result<(), Fault> {
    if source.files[node.loc.file as usize].syntax == Syntax::Civ4Xml {
        return Ok(());
    }
    let cause = format!("{key} is not in a Civ4 file, so the mod cannot take over its file");
    Err(Fault::new(cause).at(source.place(node)).hint("give the game's own folder as --base"))
}

/// The record and the field that an edit names.
fn parts(edit: &Value) -> (&str, &str) {
    edit.key.split_once('.').unwrap_or_default()
}

/// The tags that records lack, each with the index of its file.
fn additions(source: &Source, absent: &[&Value]) -> Result<Vec<(u32, Splice)>, Fault> {
    let mut by_record: BTreeMap<&str, BTreeMap<&str, &Node>> = BTreeMap::new();
    for edit in absent {
        by_record.entry(parts(edit).0).or_default().insert(parts(edit).1, &edit.new);
    }
    let mut additions = Vec::new();
    for (name, values) in by_record {
        let Some(record) = source.record(name) else { continue };
        check_is_xml(source, name, record)?;
        let kind = source.position(&record.name).map_or(Kind::Define, |(kind, _)| kind);
        let tags: Vec<&str> = values.keys().copied().collect();
        let splices =
            layout::added_tags(source, (kind, record.loc), &tags, |tag, start| xml_lists::content(values[tag], start));
        if splices.len() < tags.len() {
            return Err(Fault::new(format!("{name} cannot take a field")).at(source.place(record)));
        }
        additions.extend(splices.into_iter().map(|splice| (record.loc.file, splice)));
    }
    Ok(additions)
}

/// Whether the mod's second file of defines can override it. A file that is read after that one has to be copied.
fn is_inherited_define(source: &Source, (edit, node): Placed) -> bool {
    let file = &source.files[node.loc.file as usize];
    let is_read_first =
        file.syntax == Syntax::Native || file.relative.eq_ignore_ascii_case("Assets/XML/GlobalDefines.xml");
    edit.key.split('.').next() == Some(DEFINES) && !source.is_on_top(file) && is_read_first
}

/// An empty element's place is the whole of it. A define's node does not bear its element's name.
fn filled(file: &[u8], node: &Node, text: &str) -> Splice {
    let element = bytes::encoding(file).decode_without_bom_handling(&file[node.loc.span()]).0;
    let tag = element.split(['<', '>', '/', ' ', '\t', '\r', '\n']).nth(1).unwrap_or(&node.name);
    Splice { span: node.loc.span(), text: format!("<{tag}>{}{text}</{tag}>", bytes::comments_within(&element)) }
}

/// A merging record cannot give a field its default, so the records before it have to take the edit too.
fn showing_through(source: &Source, at: Loc, value: Option<i32>) -> impl Iterator<Item = Loc> {
    let under =
        move |at: &Loc| source.hidden.iter().find(|it| it.by == *at && Some(it.default) == value).map(|it| it.at);
    std::iter::successors(under(&at), under)
}

/// New defines at the end of a file's root element.
fn appended(file: &[u8], defines: &[&Value]) -> Splice {
    let text = Text::decode(file);
    let end = line_end(&text.text);
    let define = |edit: &&Value| {
        let name = parts(edit).1;
        let value = xml_text(&edit.new.text);
        let tag = match &value {
            whole if whole.parse::<i32>().is_ok() => "iDefineIntVal",
            fraction if fraction.parse::<f64>().is_ok() => "fDefineFloatVal",
            _ => "DefineTextVal",
        };
        format!(
            "\t<Define>{end}\t\t<DefineName>{name}</DefineName>{end}\t\t<{tag}>{value}</{tag}>{end}\t</Define>{end}"
        )
    };
    let added: String = defines.iter().map(define).collect();
    let (root, name) = crate::xml::root_element(&text).unwrap_or_default();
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
        let name =
            entries(&folder).into_iter().find(|name| name.eq_ignore_ascii_case(part)).unwrap_or_else(|| part.into());
        folder.push(&name);
        name
    };
    relative.split('/').map(own).collect::<Vec<_>>().join("/")
}

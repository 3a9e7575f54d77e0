//! The tags that a file's schema requires and its records lack. The game refuses such a file.

use crate::store::folder::child;
use crate::store::read_text_bytes;
use crate::text::Text;
use crate::xml;
use regent_rules::lint::Check;
use regent_rules::source::{Node, SourceFile, Syntax};
use regent_rules::{Fault, Source};
use roxmltree::Node as Element;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// For each element that a schema declares, the children that it must have.
type Schema = BTreeMap<String, Vec<String>>;

/// Checks the files of the top layer.
pub fn missing_tags(source: &Source) -> Vec<Fault> {
    let mut schemas = BTreeMap::new();
    let files = source.files.iter().filter(|file| file.syntax == Syntax::Civ4Xml && source.is_on_top(file));
    files.filter_map(|file| check(source, file, &mut schemas)).flatten().collect()
}

fn check(source: &Source, file: &SourceFile, schemas: &mut BTreeMap<PathBuf, Option<Schema>>) -> Option<Vec<Fault>> {
    let text = Text::decode(&file.bytes);
    let document = xml::parse(&text).ok()?;
    let root = document.root_element();
    let (layer, path) = schema_of(source, file, root)?;
    let schema = schemas.entry(path.clone()).or_insert_with(|| read(&path)).as_ref()?;
    let elements: Vec<Element> = root.descendants().filter(Element::is_element).collect();
    let mut lacks = Vec::new();
    for &element in &elements {
        let required = schema.get(name(element)).into_iter().flatten();
        let missing = required.filter(|tag| !element.children().any(|child| name(child) == *tag));
        lacks.extend(missing.map(|tag| (element, tag.as_str())));
    }
    if layer != file.layer && has_another_schema(&elements, &lacks, schema) {
        return None;
    }
    let schema_name = path.file_name()?.to_string_lossy();
    let fault = |(element, tag): (Element, &str)| {
        let record = element.ancestors().find_map(type_of).unwrap_or(name(element));
        Fault::new(format!("{record}: <{}> has no <{tag}>, which {schema_name} requires", name(element)))
            .hint("add the tag, or give it minOccurs=\"0\" in the schema")
            .in_file(source.file_name(file), Some(text.line(element.range().start)))
            .about(Check::MissingTag, format!("{record}.{tag}"))
    };
    Some(lacks.into_iter().map(fault).collect())
}

/// A file was written for a schema that is not here if it has unknown tags, or if a whole table does without a tag.
fn has_another_schema(elements: &[Element], lacks: &[(Element, &str)], schema: &Schema) -> bool {
    const FEW_RECORDS: usize = 4;
    let mut all: BTreeMap<&str, usize> = BTreeMap::new();
    for &element in elements {
        *all.entry(name(element)).or_default() += 1;
    }
    let mut lacking: BTreeMap<(&str, &str), usize> = BTreeMap::new();
    for &(element, tag) in lacks {
        *lacking.entry((name(element), tag)).or_default() += 1;
    }
    all.keys().any(|element| !schema.contains_key(*element))
        || lacking.iter().any(|((element, _), &count)| count > FEW_RECORDS && count == all[element])
}

/// The schema that a file's root names, and the highest layer that has it.
fn schema_of(source: &Source, file: &SourceFile, root: Element) -> Option<(usize, PathBuf)> {
    let named = root.tag_name().namespace()?.strip_prefix("x-schema:")?;
    let mut layers = source.layers.iter().enumerate().rev();
    layers.find_map(|(index, it)| Some((index, locate(it.root.as_ref()?, &file.relative, named)?)))
}

/// An element as the file's schema declares it, with one of each child, and 0 for each number.
pub fn declared_element(source: &Source, file: &SourceFile, tag: &str) -> Option<Node> {
    /// A list, its entry, a list in that, and its item.
    const DEPTH: usize = 3;
    fn sample(schema: Element, tag: &str, depth: usize) -> Option<Node> {
        let declared = schema.children().find(|element| element.attribute("name") == Some(tag))?;
        let is_number = declared.attributes().any(|it| it.name() == "type" && ["int", "boolean"].contains(&it.value()));
        let parts = declared.descendants().filter(|part| depth > 0 && name(*part) == "element");
        let children = parts.take(64).filter_map(|part| sample(schema, part.attribute("type")?, depth - 1)).collect();
        Some(Node { children, ..Node::scalar(tag, if is_number { "0" } else { "" }, Default::default()) })
    }
    let (_, path) = schema_of(source, file, xml::parse(&Text::decode(&file.bytes)).ok()?.root_element())?;
    let text = Text::decode(&read_text_bytes(&path).ok()?);
    sample(xml::parse(&text).ok()?.root_element(), tag, DEPTH)
}

fn name<'i>(element: Element<'_, 'i>) -> &'i str {
    element.tag_name().name()
}

fn type_of<'d>(record: Element<'d, '_>) -> Option<&'d str> {
    Some(record.children().find(|field| name(*field) == "Type")?.text()?.trim())
}

/// The schema's path starts from the file's folder, and may not lead out of the layer.
fn locate(root: &Path, file: &str, named: &str) -> Option<PathBuf> {
    let mut parts: Vec<&str> = file.split('/').collect();
    parts.pop();
    for part in named.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    parts.into_iter().try_fold(root.to_owned(), |folder, part| child(&folder, part))
}

/// Reads XML-Data Reduced, the dialect of the game's schemas.
fn read(path: &Path) -> Option<Schema> {
    let text = Text::decode(&read_text_bytes(path).ok()?);
    let document = xml::parse(&text).ok()?;
    let declared = document.root_element().children().filter(|element| name(*element) == "ElementType");
    declared.map(|element| Some((element.attribute("name")?.to_owned(), required(element)))).collect()
}

/// Under the orders `one` and `many`, no child is required by itself.
fn required(model: Element) -> Vec<String> {
    if model.attribute("order").is_some_and(|order| order != "seq") || model.attribute("content") == Some("mixed") {
        return Vec::new();
    }
    let parts = model.children().filter(|part| part.attribute("minOccurs") != Some("0"));
    let tags = parts.flat_map(|part| match name(part) {
        "element" => part.attribute("type").into_iter().map(String::from).collect(),
        "group" => required(part),
        _ => Vec::new(),
    });
    tags.collect()
}

//! XML elements to source nodes.

use crate::MOST_ITEMS;
use crate::text::Text;
use regent_rules::Fault;
use regent_rules::source::{Loc, Node};
use roxmltree::{Document, Error, ParsingOptions};
use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;

/// Elements, comments and the pieces of text between them.
const MOST_NODES: u32 = 4_000_000;
/// Elements become source nodes by recursion.
const MOST_DEPTH: usize = 64;
const MOST_VALUE_LENGTH: usize = 1_000_000;
/// The root and its children hold records, which have limits of their own.
const RECORD_DEPTH: usize = 3;

pub struct Broken {
    pub line: u32,
    pub cause: String,
    /// It is past a limit of Regent's, and may be sound.
    pub is_breach: bool,
}

impl Broken {
    pub fn in_file(self, path: &Path) -> Fault {
        Fault::new(self.cause).in_file(path.display(), Some(self.line))
    }
}

/// For a text without a declaration, or with a plain one.
pub fn parse(text: &Text) -> Result<Document<'_>, Broken> {
    parse_as(text, &text.text)
}

/// `xml` is the text, or a copy in which nothing has moved.
fn parse_as<'x>(text: &Text, xml: &'x str) -> Result<Document<'x>, Broken> {
    let options = ParsingOptions { nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(xml, options).map_err(|error| broken(text, &error))?;
    check_shape(text, document.root_element(), 1)?;
    Ok(document)
}

/// The parser knows a declaration only by `<?xml` and a space, though XML allows any white space there. Under another
/// name of the same length it is an instruction, which is passed over.
fn parsable(text: &Text) -> Cow<'_, str> {
    match text.text.strip_prefix("<?xml") {
        Some(rest) if rest.starts_with(['\t', '\r', '\n']) => format!("<?any{rest}").into(),
        _ => Cow::from(&text.text),
    }
}

fn check_shape(text: &Text, element: roxmltree::Node, depth: usize) -> Result<(), Broken> {
    for (count, child) in (1..).zip(element.children().filter(|child| child.is_element())) {
        let cause = if depth == MOST_DEPTH {
            format!("elements are nested deeper than the limit of {MOST_DEPTH}")
        } else if depth >= RECORD_DEPTH && count > MOST_ITEMS {
            format!("a record or a list is over the limit of {MOST_ITEMS} items")
        } else if child.text().is_some_and(|value| value.len() > MOST_VALUE_LENGTH) {
            format!("a value is over the limit of {MOST_VALUE_LENGTH} characters")
        } else {
            check_shape(text, child, depth + 1)?;
            continue;
        };
        return Err(Broken { line: text.line(child.range().start), cause, is_breach: true });
    }
    Ok(())
}

pub fn root(text: &Text) -> Result<Node, Broken> {
    Ok(convert(text, 0, parse_as(text, &parsable(text))?.root_element()))
}

/// The root element's place in the text, and its name.
pub fn root_element(text: &Text) -> Option<(Range<usize>, String)> {
    let xml = parsable(text);
    let document = parse_as(text, &xml).ok()?;
    Some((document.root_element().range(), document.root_element().tag_name().name().into()))
}

/// The element that a list's place spans.
pub fn element_at(bytes: &[u8], at: Loc) -> Option<Node> {
    let text = Text::decode(bytes);
    let xml = parsable(&text);
    let document = parse_as(&text, &xml).ok()?;
    let element = near_root(&document).find(|node| node.is_element() && text.loc(at.file, node.range()) == at)?;
    Some(convert(&text, at.file, element))
}

/// The elements of that name which are children or grandchildren of the root.
pub fn records(text: &Text, file: u32, element: &str) -> Result<Vec<Node>, Broken> {
    let xml = parsable(text);
    let document = parse_as(text, &xml)?;
    let records: Vec<Node> = near_root(&document)
        .filter(|node| node.tag_name().name() == element)
        .map(|node| convert(text, file, node))
        .collect();
    // A table may be empty on purpose, but then it names no type.
    match document.descendants().take_while(|_| records.is_empty()).find(|node| node.tag_name().name() == "Type") {
        Some(stray) => Err(Broken {
            line: text.line(stray.range().start),
            cause: format!("this <Type> is in no record: each must be a <{element}>, two levels below the root"),
            is_breach: false,
        }),
        None => Ok(records),
    }
}

/// The root's children and grandchildren.
fn near_root<'d, 'i>(document: &'d Document<'i>) -> impl Iterator<Item = roxmltree::Node<'d, 'i>> {
    document.root_element().children().flat_map(|child| [child].into_iter().chain(child.children()))
}

fn broken(text: &Text, error: &Error) -> Broken {
    let limit = match error {
        Error::NodesLimitReached => Some(format!("{MOST_NODES} elements and pieces of text in one file")),
        Error::AttributesLimitReached => Some(format!("{} attributes in a tag", u16::MAX)),
        _ => None,
    };
    if let Some(limit) = limit {
        return Broken { line: 1, cause: format!("is over the limit of {limit}"), is_breach: true };
    }
    let at_end = matches!(error, Error::UnexpectedEndOfStream | Error::UnclosedRootNode);
    let line = if at_end { text.line(text.text.trim_end().len()) } else { error.pos().row };
    let cause = error.to_string();
    let cause = cause.strip_suffix(&format!(" at {}", error.pos())).unwrap_or(&cause);
    let remedy = match error {
        Error::MalformedEntityReference(_) => "; write an ampersand as &amp;",
        Error::UnexpectedDeclaration(_) => "; nothing may come before <?xml",
        _ => "",
    };
    Broken { line, cause: format!("broken XML: {cause}{remedy}"), is_breach: false }
}

fn convert(text: &Text, file: u32, element: roxmltree::Node) -> Node {
    let name = element.tag_name().name();
    let elements = || element.children().filter(|child| child.is_element());
    let mut children = Vec::with_capacity(elements().count());
    children.extend(elements().map(|child| convert(text, file, child)));
    // Comments split a value into pieces.
    let pieces = || element.children().filter(|child| child.is_text());
    let mut texts = pieces().take_while(|_| children.is_empty()).filter_map(|piece| piece.text());
    let first = Cow::from(texts.next().unwrap_or_default());
    let value = texts.fold(first, |value, piece| value + piece);
    if value.trim().is_empty() {
        return Node::list(name, children, text.loc(file, element.range()));
    }
    let mut spans = pieces().map(|piece| trimmed(&text.text, piece.range())).filter(|span| !span.is_empty());
    let first = spans.next().unwrap_or(element.range());
    let end = spans.next_back().map_or(first.end, |last| last.end);
    Node::scalar(name, value.trim(), text.loc(file, first.start..end))
}

fn trimmed(text: &str, span: Range<usize>) -> Range<usize> {
    let piece = &text[span.clone()];
    let start = span.end - piece.trim_start().len();
    start..start + piece.trim().len()
}

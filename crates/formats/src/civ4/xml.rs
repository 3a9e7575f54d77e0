//! XML elements to source nodes.

use crate::text::Text;
use regent_rules::source::Node;
use roxmltree::{Document, Error};
use std::ops::Range;

const MOST_DEPTH: usize = 64;

pub struct Broken {
    pub line: u32,
    pub cause: String,
}

/// The elements of that name which are children or grandchildren of the root.
pub fn records(text: &Text, file: u32, element: &str) -> Result<Vec<Node>, Broken> {
    check_depth(text)?;
    let document = Document::parse(&text.text).map_err(|error| broken(text, &error))?;
    let children = document.root_element().children();
    let near_root = children.flat_map(|child| [child].into_iter().chain(child.children()));
    let records: Vec<Node> =
        near_root.filter(|node| node.tag_name().name() == element).map(|node| convert(text, file, node)).collect();
    // A table may be empty on purpose, but then it names no type.
    match document.descendants().find(|node| records.is_empty() && node.tag_name().name() == "Type") {
        Some(stray) => Err(Broken {
            line: text.line(stray.range().start),
            cause: format!("this <Type> is in no record: each must be a <{element}>, two levels below the root"),
        }),
        None => Ok(records),
    }
}

fn broken(text: &Text, error: &Error) -> Broken {
    let at_end = matches!(error, Error::UnexpectedEndOfStream | Error::UnclosedRootNode);
    let line = if at_end { text.line(text.text.trim_end().len()) } else { error.pos().row };
    let cause = error.to_string();
    let cause = cause.strip_suffix(&format!(" at {}", error.pos())).unwrap_or(&cause);
    let remedy = match error {
        Error::MalformedEntityReference(_) => "; write an ampersand as &amp;",
        Error::UnexpectedDeclaration(_) => "; nothing may come before <?xml",
        _ => "",
    };
    Broken { line, cause: format!("broken XML: {cause}{remedy}") }
}

/// The parser recurses into elements, so a file of nothing but opening tags would overflow the stack.
fn check_depth(text: &Text) -> Result<(), Broken> {
    let (mut depth, mut rest) = (0_usize, text.text.as_str());
    while let Some((_, tag)) = rest.split_once('<') {
        let end = [("!--", "-->"), ("![CDATA[", "]]>")].into_iter().find(|(start, _)| tag.starts_with(start));
        let Some((inside, after)) = tag.split_once(end.map_or(">", |(_, end)| end)) else { break };
        if inside.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !inside.starts_with(['!', '?']) && !inside.ends_with('/') {
            depth += 1;
        }
        if depth > MOST_DEPTH {
            let cause = format!("elements are nested deeper than the limit of {MOST_DEPTH}");
            return Err(Broken { line: text.line(text.text.len() - tag.len()), cause });
        }
        rest = after;
    }
    Ok(())
}

fn convert(text: &Text, file: u32, element: roxmltree::Node) -> Node {
    let name = element.tag_name().name();
    let children: Vec<Node> =
        element.children().filter(|child| child.is_element()).map(|child| convert(text, file, child)).collect();
    // Comments split a value into pieces.
    let pieces = || element.children().filter(|child| child.is_text());
    let value: String =
        if children.is_empty() { pieces().filter_map(|piece| piece.text()).collect() } else { String::new() };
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

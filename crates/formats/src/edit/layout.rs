//! Where a new tag goes in an XML record, and how the record lays its tags out.

use super::bytes::{self, Splice};
use crate::xml::element_at;
use encoding_rs::Encoding;
use regent_rules::Source;
use regent_rules::source::{Kind, Loc, Node};

/// The bytes of one record.
pub struct Layout<'s> {
    record: Loc,
    file: &'s [u8],
    encoding: &'static Encoding,
}

impl<'s> Layout<'s> {
    pub fn of(source: &'s Source, record: Loc) -> Self {
        let file = &source.files[record.file as usize].bytes;
        Self { record, file, encoding: bytes::encoding(file) }
    }

    fn text(&self, from: usize, to: usize) -> String {
        self.encoding.decode_without_bom_handling(&self.file[from..to]).0.into_owned()
    }

    /// The line end and the indent with which the line of that byte begins.
    pub fn line_start(&self, at: usize) -> String {
        let before = self.text(self.record.start as usize, at);
        let Some((earlier, line)) = before.rsplit_once('\n') else { return String::new() };
        let end = if earlier.ends_with('\r') { "\r\n" } else { "\n" };
        format!("{end}{}", &line[..line.len() - line.trim_start().len()])
    }

    /// The byte after an element, and after a comment on it that ends its line.
    pub fn end_of(&self, node: &Node) -> usize {
        let rest = self.text(node.loc.end as usize, self.record.end as usize);
        let close = rest.find(&format!("</{}", node.name)).filter(|_| !node.text.is_empty());
        let end = close.and_then(|close| Some(close + rest[close..].find('>')? + 1)).unwrap_or(0);
        let line = rest[end..].split(['\r', '\n']).next().unwrap_or_default();
        let comment = line.trim().strip_prefix("<!--").and_then(|comment| comment.strip_suffix("-->"));
        let is_alone = line.trim().is_empty() || comment.is_some_and(|comment| !comment.contains("-->"));
        let passed = end + if is_alone { line.len() } else { 0 };
        node.loc.end as usize + crate::text::encode(&rest[..passed], self.encoding).len()
    }
}

/// Adds tags to a record that lacks them. `content` makes a tag's content from the start of its line.
///
/// The schema fixes the order of tags, so each goes where the table's other records have it, and last if none does.
pub fn added_tags(
    source: &Source,
    (kind, record): (Kind, Loc),
    tags: &[&str],
    content: impl Fn(&str, &str) -> String,
) -> Vec<Splice> {
    let layout = Layout::of(source, record);
    // A loaded record may have been merged with others, so its own tags are read again.
    let own = element_at(layout.file, record).map(|element| element.children).unwrap_or_default();
    let addition = |&tag: &&str| {
        let stock = source.stock.get(&kind).into_iter().flatten();
        let models = source.table(kind).iter().chain(stock).filter(|model| model.child(tag).is_some());
        let earlier = models.max_by_key(|model| model.children.len()).map(|model| {
            model.children.iter().take_while(|field| field.name != tag).map(|it| &it.name).collect::<Vec<_>>()
        });
        let anchor = match &earlier {
            Some(earlier) => own.iter().rfind(|field| earlier.contains(&&field.name)).or(own.first()),
            None => own.last(),
        };
        // What directs the loader comes first, and a loaded record no longer shows that.
        let directions = own.iter().skip_while(|field| Some(field.loc) != anchor.map(|it| it.loc)).skip(1);
        let anchor = directions.take_while(|field| crate::civ4::is_direction(&field.name)).last().or(anchor)?;
        let at = layout.end_of(anchor);
        let start = layout.line_start(anchor.loc.start as usize);
        let text = format!("{start}<{tag}>{}</{tag}>", content(tag, &start));
        Some((earlier.map_or(usize::MAX, |earlier| earlier.len()), Splice { span: at..at, text }))
    };
    let mut additions: Vec<(usize, Splice)> = tags.iter().filter_map(addition).collect();
    additions.sort_by_key(|(rank, _)| *rank);
    additions.into_iter().map(|(_, splice)| splice).collect()
}

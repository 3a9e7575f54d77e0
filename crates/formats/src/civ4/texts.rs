//! The entries of the text files that name records.

use super::stack::{Entry, Stack};
use crate::store::{Allowance, read_text_bytes};
use crate::text::Text;
use crate::xml;
use regent_rules::source::{Kind, Node};
use regent_rules::{Fault, Source, title_fields};
use std::collections::{BTreeMap, HashSet};

/// Adds the texts to the source, and returns the files that gave some. A higher layer's text wins, then a module's.
pub fn read<'s>(source: &mut Source, stack: &'s Stack, modules: &[&'s Entry]) -> Result<Vec<&'s Entry>, Fault> {
    let mut files = stack.under("xml/text");
    files.extend(modules.iter().filter(|entry| entry.name().contains("text")));
    files.sort_by_key(|entry| entry.layer);
    let mut allowance = Allowance::default();
    files.iter().try_for_each(|entry| allowance.admit(&entry.path).map(drop))?;

    let records = Kind::ALL.iter().flat_map(|&kind| source.table(kind));
    let records = records.chain(source.replacements.iter().map(|replacement| &replacement.record));
    let wanted: HashSet<&str> = records.flat_map(title_fields).collect();
    let mut texts = BTreeMap::new();
    let mut warnings = Vec::new();
    files.retain(|entry| match texts_in(entry, &wanted) {
        Ok(found) => {
            let gave_some = !found.is_empty();
            texts.extend(found);
            gave_some
        }
        // The rules are whole without it.
        Err(fault) => {
            warnings.push(fault);
            false
        }
    });
    source.texts.extend(texts);
    source.warnings.extend(warnings);
    Ok(files)
}

fn texts_in(entry: &Entry, wanted: &HashSet<&str>) -> Result<Vec<(String, String)>, Fault> {
    let text = Text::decode(&read_text_bytes(&entry.path)?);
    // Most text is help and Civilopedia, which need not be parsed.
    let mut tags = text.text.split("<Tag>").skip(1).filter_map(|rest| rest.split('<').next());
    if !tags.any(|tag| wanted.contains(tag.trim())) {
        return Ok(Vec::new());
    }
    let entries = xml::records(&text, 0, "TEXT").map_err(|broken| broken.in_file(&entry.path))?;
    let keyed = |entry: &Node| {
        let tag = entry.child("Tag").filter(|tag| wanted.contains(tag.text.as_str()))?;
        Some((tag.text.to_string(), without_markup(wording(entry)?)))
    };
    Ok(entries.iter().filter_map(keyed).collect())
}

/// The English text, or else that of the first language that has one.
fn wording(entry: &Node) -> Option<&str> {
    let languages = entry.child("English").into_iter().chain(entry.children.iter().filter(|it| it.name != "Tag"));
    // A text that comes with its gender lists its grammatical forms, parted by colons.
    let mut texts = languages.map(|language| match language.child("Text") {
        Some(forms) => forms.text.split(':').next().unwrap_or_default(),
        None => language.text.as_str(),
    });
    texts.find(|text| !text.is_empty())
}

/// Drops the game's codes for colours, icons and links, such as `[COLOR_REVERT]`.
fn without_markup(text: &str) -> String {
    let is_code = |inside: &str| inside.len() > 2 && !inside.contains(|it: char| it.is_lowercase() || it == ' ');
    let mut pieces = text.split('[');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(']') {
            Some(("SPACE" | "NEWLINE" | "TAB", rest)) => plain.extend([" ", rest]),
            Some((inside, rest)) if is_code(inside) => plain.push_str(rest),
            _ => plain.extend(["[", piece]),
        }
    }
    plain
}

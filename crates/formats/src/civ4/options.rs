//! The game options that a mod switches on unless the player says otherwise.

use super::stack::{Entry, Stack};
use crate::store::read_text_bytes;
use crate::text::Text;
use crate::xml;
use regent_rules::source::{Kind, Node, option_name};
use regent_rules::{Fault, Source};

const FILE: &str = "xml/gameinfo/civ4gameoptioninfos.xml";

/// Returns the file of the options' table.
pub fn switch_on_defaults<'s>(source: &mut Source, stack: &'s Stack) -> Option<&'s Entry> {
    let deciding = source.deciding_options();
    let entry = stack.get(FILE)?;
    let records = options_in(entry).map_err(|fault| source.note_broken(Kind::Define, fault)).unwrap_or_default();
    source.option_types = records.iter().filter_map(|it| Some(it.child("Type")?.text.to_string())).collect();
    let usual = records.iter().filter(|option| option.has_on("bDefault"));
    let names = usual.filter_map(|option| option.child("Type")).map(|name| option_name(&name.text));
    source.default_options = names.collect();
    source.options = source.default_options.iter().filter(|name| deciding.contains(*name)).cloned().collect();
    Some(entry)
}

fn options_in(entry: &Entry) -> Result<Vec<Node>, Fault> {
    let text = Text::decode(&read_text_bytes(&entry.path)?);
    xml::records(&text, 0, "GameOptionInfo").map_err(|broken| broken.in_file(&entry.path))
}

//! Edits to a rule file. It is written uncompressed, with only the edited fields' bytes changed.

use super::decode::{Slots, decode};
use super::frame::Tag;
use super::layout::{Field, Shape, TABLES};
use regent_rules::source::{Edit, Kind, Node};

/// A key, and what it is to hold.
pub trait NewValue {
    fn key_and_value(&self) -> (&str, Node);
}

impl NewValue for &Edit {
    fn key_and_value(&self) -> (&str, Node) {
        (&self.key, Node::scalar("", self.new.to_string(), Default::default()))
    }
}

impl NewValue for (&str, &Node) {
    fn key_and_value(&self) -> (&str, Node) {
        (self.0, self.1.clone())
    }
}

pub fn patched(file: &[u8], values: &[impl NewValue]) -> Result<Vec<u8>, String> {
    let plain = super::frame::expand(file)?;
    let (sections, is_conquests) = super::open(&plain)?;
    let decoded = decode(&sections, 0, is_conquests)?;
    let mut after = plain.to_vec();
    for (key, new) in values.iter().map(NewValue::key_and_value) {
        let unfit = || format!("{key} is not a value that the file holds, or {} does not fit there", new.display());
        let slots = slots_of(&decoded.slots, key).ok_or_else(unfit)?;
        slots.into_iter().try_for_each(|slot| write(&mut after, slot, &new, &decoded.records)).ok_or_else(unfit)?;
    }
    Ok(after)
}

/// A field's slots, or those of one number in a list.
fn slots_of(slots: &Slots, key: &str) -> Option<Vec<Field>> {
    if let Some(slots) = slots.get(key) {
        return Some(slots.clone());
    }
    let (list, place) = key.rsplit_once('.')?;
    let place: usize = place.parse().ok()?;
    let item = |list: &Field| match list.shape {
        Shape::Ints(count) if place < count => {
            Some(Field { offset: list.offset + 4 * place, shape: Shape::Int, ..*list })
        }
        _ => None,
    };
    slots.get(list)?.iter().map(item).collect()
}

/// `None` if the value does not fit the field.
fn write(plain: &mut [u8], field: Field, new: &Node, records: &[(Kind, Node)]) -> Option<()> {
    let bytes = &mut plain[field.offset..];
    let names = |tag: Tag| {
        let kind = TABLES.iter().find(|table| table.tag == tag).map(|table| table.kind);
        records.iter().filter(|(own, _)| Some(*own) == kind).map(|(_, record)| &*record.name).collect::<Vec<_>>()
    };
    let items = if new.children.is_empty() { std::slice::from_ref(new) } else { &new.children };
    let places = |names: &[&str]| {
        let named = items.iter().filter(|item| !["", "NONE"].contains(&&*item.text));
        named.map(|item| names.iter().position(|name| item.text == *name)).collect::<Option<Vec<_>>>()
    };
    let links = |names: &[&str]| Some(places(names)?.into_iter().map(|place| place as i32).collect::<Vec<_>>());
    let numbers = || items.iter().map(|item| item.text.parse().ok()).collect::<Option<Vec<i32>>>();
    match field.shape {
        Shape::Int => put_numbers(bytes, 1, &numbers()?, 0),
        Shape::Ints(count) => put_numbers(bytes, count, &numbers()?, 0),
        Shape::Byte => new.text.parse().ok().map(|byte| bytes[0] = byte),
        Shape::Bit(bit) => ["0", "1"].contains(&&*new.text).then(|| put_bit(bytes, bit as usize, new.text == "1")),
        Shape::Word(words) => put_numbers(bytes, 1, &links(words)?, -1),
        Shape::Link(tag) => put_numbers(bytes, 1, &links(&names(tag))?, -1),
        Shape::Links(tag, count) => put_numbers(bytes, count, &links(&names(tag))?, -1),
        Shape::Words(words) => put_set(&mut bytes[..4], words, &places(words)?),
        Shape::Set(tag, length) => put_set(&mut bytes[..length], &names(tag), &places(&names(tag))?),
    }
}

/// Fills so many slots, those past the numbers with `rest`.
fn put_numbers(bytes: &mut [u8], slots: usize, numbers: &[i32], rest: i32) -> Option<()> {
    for (slot, place) in bytes.chunks_exact_mut(4).zip(0..slots) {
        slot.copy_from_slice(&numbers.get(place).unwrap_or(&rest).to_le_bytes());
    }
    (numbers.len() <= slots).then_some(())
}

/// Bits that have no name keep their values.
fn put_set(bytes: &mut [u8], names: &[&str], chosen: &[usize]) -> Option<()> {
    let bits = 8 * bytes.len();
    for bit in (0..bits.min(names.len())).filter(|&bit| !names[bit].is_empty()) {
        put_bit(bytes, bit, chosen.contains(&bit));
    }
    chosen.iter().all(|&bit| bit < bits).then_some(())
}

fn put_bit(bytes: &mut [u8], bit: usize, is_on: bool) {
    bytes[bit / 8] = bytes[bit / 8] & !(1 << (bit % 8)) | u8::from(is_on) << (bit % 8);
}

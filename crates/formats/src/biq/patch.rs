//! Edits to a rule file. It is written uncompressed, with only the edited fields' bytes changed.

use super::decode::{Slots, decode};
use super::layout::{Field, Shape};
use regent_rules::source::Edit;

pub fn patched(file: &[u8], edits: &[&Edit]) -> Result<Vec<u8>, String> {
    let plain = super::frame::expand(file)?;
    let (sections, is_conquests) = super::open(&plain)?;
    let (slots, mut after) = (decode(&sections, 0, is_conquests)?.slots, plain.to_vec());
    for edit in edits {
        let unfit = || format!("{} is not a number that the file holds, or {} does not fit there", edit.key, edit.new);
        let slots = slots_of(&slots, &edit.key).ok_or_else(unfit)?;
        slots.into_iter().try_for_each(|slot| write(&mut after, slot, edit.new)).ok_or_else(unfit)?;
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

fn write(plain: &mut [u8], Field { offset, shape, .. }: Field, new: i32) -> Option<()> {
    match (shape, new) {
        (Shape::Int, _) => plain[offset..offset + 4].copy_from_slice(&new.to_le_bytes()),
        (Shape::Byte, _) => plain[offset] = u8::try_from(new).ok()?,
        (Shape::Bit(bit), 0) => plain[offset + bit as usize / 8] &= !(1 << (bit % 8)),
        (Shape::Bit(bit), 1) => plain[offset + bit as usize / 8] |= 1 << (bit % 8),
        _ => return None,
    }
    Some(())
}

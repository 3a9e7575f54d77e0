//! A new level in a rule file.

use super::frame::expand;
use super::layout::general;

const NAME_BYTES: usize = 64;
const WORD: usize = 4;

/// `file` with a copy of a level of `original`, the same file before its edits, put after that level.
pub fn with_level(file: &[u8], original: &[u8], place: usize, name: &str) -> Result<Vec<u8>, String> {
    let plain = expand(original)?;
    let mut after = expand(file)?.into_owned();
    let (sections, _) = super::open(&plain)?;
    let levels: Vec<_> = sections.records("DIFF").collect();
    let (Some(model), Some(rule)) = (levels.get(place), sections.records("RULE").next()) else {
        return Err("has no rules of its own, so it cannot take a level".into());
    };
    if sections.records("LEAD").next().is_some() {
        return Err("has players, which name their levels by place, so it cannot take a level between two".into());
    }
    let word = |at: usize| plain.get(at..at + WORD).and_then(|word| word.try_into().ok()).map_or(0, u32::from_le_bytes);
    let end = model.start + word(model.start - WORD) as usize;
    let mut copy = plain[model.start - WORD..end].to_vec();
    let shown = copy.get_mut(WORD..WORD + NAME_BYTES).ok_or("is damaged: a level is shorter than its name")?;
    shown.fill(0);
    shown.iter_mut().zip(name.replace('_', " ").bytes()).for_each(|(slot, letter)| *slot = letter);
    let ai_level = general(rule).into_iter().flatten().find(|field| field.name == "ai_level");
    let ai_level = ai_level.map(|field| rule.start + field.offset);
    let moved = ai_level.filter(|&at| (place + 1..levels.len()).contains(&(word(at) as usize)));
    // The count of levels stands before the first one's length.
    for at in moved.into_iter().chain([levels[0].start - 2 * WORD]) {
        after[at..at + WORD].copy_from_slice(&(word(at) + 1).to_le_bytes());
    }
    after.splice(end..end, copy);
    Ok(after)
}

//! Edits to a Civ3 rule file.

use super::{FileChange, Placed, Value};
use regent_rules::{Fault, Source};

pub fn change(source: &Source, index: usize, placed: &[Placed], absent: &[&Value]) -> Result<FileChange, Fault> {
    let file = &source.files[index];
    let fault = |cause: String| Fault::new(cause).in_file(source.file_name(file), None);
    if let Some((edit, _)) = placed.iter().find(|(_, node)| node.loc.file as usize != index) {
        let fault = fault(format!("has no rules of its own, and {} lies in the file under it", edit.key));
        return Err(fault.hint("turn on custom rules in the game's editor, and save it again"));
    }
    let values = placed.iter().map(|&(value, _)| value).chain(absent.iter().copied());
    let values: Vec<_> = values.map(|value| (&*value.key, &value.new)).collect();
    let after = crate::biq::patched(&file.bytes, &values).map_err(fault)?;
    Ok(FileChange::of(file, after))
}

//! Edits to a Civ3 rule file.

use super::{FileChange, Placed};
use regent_rules::{Fault, Source};

pub fn change(source: &Source, index: usize, placed: &[Placed]) -> Result<FileChange, Fault> {
    let file = &source.files[index];
    let fault = |cause: String| Fault::new(cause).in_file(source.file_name(file), None);
    if let Some((edit, _)) = placed.iter().find(|(_, node)| node.loc.file as usize != index) {
        let fault = fault(format!("has no rules of its own, and {} lies in the file under it", edit.key));
        return Err(fault.hint("turn on custom rules in the game's editor, and save it again"));
    }
    let edits: Vec<_> = placed.iter().map(|(edit, _)| *edit).collect();
    let after = crate::biq::patched(&file.bytes, &edits).map_err(fault)?;
    Ok(FileChange::of(file, after))
}

//! Keeps the places of the user's files out of what is made to be shared.

use std::cmp::Reverse;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

/// The page without the folders that lead to any of the paths, to the working folder or to the user's home.
///
/// A path may be followed by other words, as in a comparison's label. `escape` is how the page writes text.
pub fn without_folders<'p>(
    page: String,
    paths: impl IntoIterator<Item = &'p String>,
    escape: impl Fn(&str) -> String,
) -> String {
    let absolute = paths.into_iter().map(Path::new).filter(|path| path.is_absolute());
    let parents = absolute.filter_map(|path| path.ancestors().skip(1).find(|folder| folder.is_dir()));
    let mut folders: Vec<PathBuf> = parents.map(Path::to_owned).collect();
    folders.extend(std::env::current_dir());
    folders.extend(std::env::home_dir());
    folders.retain(|folder| folder.parent().is_some());
    folders.sort_by_key(|folder| Reverse(folder.as_os_str().len()));
    folders.iter().fold(page, |page, folder| {
        let folder = folder.components().collect::<PathBuf>();
        without(&page, &escape(&format!("{}{MAIN_SEPARATOR}", folder.display())))
    })
}

/// Removes `start` where a path begins with it, and not from the middle of another.
fn without(page: &str, start: &str) -> String {
    let mut pieces = page.split(start);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |kept, piece| {
        let is_within = kept.ends_with(|letter: char| letter.is_alphanumeric() || "._-".contains(letter));
        kept + if is_within { start } else { "" } + piece
    })
}

//! Tells when a ruleset's files have changed on the disk.

use regent_formats::Recipe;
use regent_rules::Source;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A file that a mod newly takes over from its base lies at most this far below `Assets`.
const DEPTH: usize = 2;

/// Each path with its size and its time, or with nothing if it is not there.
#[derive(Clone, Default, PartialEq)]
pub struct Stamps(Vec<(PathBuf, Option<(u64, SystemTime)>)>);

impl Stamps {
    fn of(paths: impl IntoIterator<Item = PathBuf>) -> Self {
        let stamp = |path: &Path| path.metadata().ok().and_then(|it| Some((it.len(), it.modified().ok()?)));
        Self(paths.into_iter().map(|path| (stamp(&path), path)).map(|(stamp, path)| (path, stamp)).collect())
    }

    /// Of the files that were read and of their folders, whose times change when a file comes or goes. The paths of
    /// `earlier` stay, since a broken file may hide those after it. What has changed since `read_at` counts as changed.
    pub fn take(recipe: &Recipe, source: Option<&Source>, earlier: &Self, read_at: SystemTime) -> Self {
        let mut paths: BTreeSet<PathBuf> = earlier.0.iter().map(|(path, _)| path.clone()).collect();
        for layer in recipe.bases.iter().chain([&recipe.rules]).filter(|name| !Recipe::new(*name).is_builtin()) {
            let assets = folders_in(Path::new(layer))
                .filter(|it| it.file_name().is_some_and(|it| it.eq_ignore_ascii_case("assets")));
            assets.for_each(|folder| add_folders(folder, DEPTH, &mut paths));
            paths.extend(Some(PathBuf::from(layer)).filter(|path| !path.is_dir()));
        }
        for (source, file) in source.into_iter().flat_map(|source| source.files.iter().map(move |file| (source, file)))
        {
            let Some(path) = source.path(file) else { continue };
            paths.extend(path.ancestors().take(Path::new(&file.relative).components().count()).map(Path::to_owned));
        }
        let broken = source.into_iter().flat_map(|source| &source.broken).filter_map(|(_, fault)| fault.place.as_ref());
        paths.extend(broken.map(|place| PathBuf::from(&place.file)));
        let mut stamps = Self::of(paths);
        let reading = read_at..=SystemTime::now();
        stamps.0.iter_mut().for_each(|(_, stamp)| _ = stamp.take_if(|(_, time)| reading.contains(time)));
        stamps
    }

    pub fn still_hold(&self) -> bool {
        *self == Self::of(self.0.iter().map(|(path, _)| path.clone()))
    }
}

fn folders_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).filter(|path| path.is_dir())
}

fn add_folders(folder: PathBuf, depth: usize, paths: &mut BTreeSet<PathBuf>) {
    if depth > 0 {
        folders_in(&folder).for_each(|inner| add_folders(inner, depth - 1, paths));
    }
    paths.insert(folder);
}

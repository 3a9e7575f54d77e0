//! Finds and locks the folder for a command's files. A folder never takes those of two studies.

use crate::experiment::Experiment;
use crate::record::files;
use regent_formats::store::{self, lock_folder, refuse_link, unwritable};
use regent_rules::Fault;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub enum Folder {
    /// This one, or a refusal.
    Exactly(PathBuf),
    /// The one of `NAME`, `NAME-2`, `NAME-3` and so on that holds the same study, or else the first that is free.
    /// A command that proposes edits takes `NAME` itself, and what was there gets the first free number.
    Numbered(PathBuf),
}

/// What a command needs of its folder.
pub(crate) struct FolderRequest<'a> {
    pub proposes_edits: bool,
    /// Whether it goes on from its earlier files, and so looks for them among the numbered folders.
    pub resumes: bool,
    /// The files and folders of the rules, which must stay where they are.
    pub rules: Vec<PathBuf>,
    /// Whether a folder holds this command's own files. It fails if they must not be replaced.
    pub is_own: &'a dyn Fn(&Path) -> Result<bool, Fault>,
}

/// A folder that no other command writes to for as long as this is kept.
pub(crate) struct FolderLock {
    pub path: PathBuf,
    /// Where the run went that had the name before.
    pub moved_to: Option<PathBuf>,
    /// `None` if the folder was made when it was locked.
    found: Option<Vec<String>>,
    /// The system releases this lock when the process ends, however that happens.
    lock: File,
}

impl Folder {
    pub(crate) fn claim(&self, request: &FolderRequest) -> Result<FolderLock, Fault> {
        let (Self::Exactly(path) | Self::Numbered(path)) = self;
        let _turn = lock_folder(parent(path));
        match self {
            Self::Exactly(path) => FolderLock::take(path, request),
            Self::Numbered(first) => claim_numbered(first, request),
        }
    }

    /// Those of `NAME-2`, `NAME-3` and so on that exist.
    pub fn numbered_beside(first: &Path) -> Vec<PathBuf> {
        let prefix = format!("{}-", first.file_name().unwrap_or_default().to_string_lossy());
        let names = names_in(parent(first));
        let mut numbers: Vec<u32> = names.iter().filter_map(|name| name.strip_prefix(&prefix)?.parse().ok()).collect();
        numbers.sort_unstable();
        numbers.into_iter().map(|number| numbered(first, number)).collect()
    }
}

/// Where an experiment's rules lie.
pub(crate) fn rules_of(experiment: &dyn Experiment) -> Vec<PathBuf> {
    let layers = experiment.source().into_iter().flat_map(|source| &source.layers).map(|layer| &layer.name);
    layers.chain([&experiment.recipe().rules]).map(Into::into).collect()
}

fn claim_numbered(first: &Path, request: &FolderRequest) -> Result<FolderLock, Fault> {
    let is_resumed = |path: &PathBuf| request.resumes && (request.is_own)(path) == Ok(true) && is_idle(path);
    let mut resumed = [first.into()].into_iter().chain(Folder::numbered_beside(first)).find(is_resumed);
    let mut moved_to = None;
    if request.proposes_edits && resumed.as_deref() != Some(first) {
        let holds_rules = contains_any(first, &request.rules);
        moved_to = move_aside(first);
        let can_move = |own: &&PathBuf| first.symlink_metadata().is_err() && !contains_any(own, &request.rules);
        if resumed.as_ref().filter(can_move).is_some_and(|own| fs::rename(own, first).is_ok()) {
            resumed = Some(first.into());
        }
        if let Some(older) = moved_to.as_ref().filter(|_| holds_rules) {
            move_other_files(older, first)?;
            resumed.get_or_insert(first.into());
        }
    }
    let path = resumed.unwrap_or_else(|| first_where(first, |path| is_vacant(path) && is_idle(path)));
    Ok(FolderLock { moved_to, ..FolderLock::take(&path, request)? })
}

/// Gives a finished or interrupted run the first free number.
fn move_aside(first: &Path) -> Option<PathBuf> {
    let marks = [files::MANIFEST, files::RESULT, files::GAMES, files::EDITS];
    let is_a_run = marks.iter().any(|name| first.join(name).exists());
    let aside = first_where(first, |path| path.symlink_metadata().is_err());
    (is_a_run && is_idle(first) && fs::rename(first, &aside).is_ok()).then_some(aside)
}

/// Moves what no run wrote, such as the rules that `apply` made of a built-in.
fn move_other_files(from: &Path, to: &Path) -> Result<(), Fault> {
    fs::create_dir_all(to).map_err(|error| unwritable(to, error))?;
    for name in names_in(from).iter().filter(|name| !files::is_of_a_run(name) && !to.join(name).exists()) {
        fs::rename(from.join(name), to.join(name)).map_err(|error| unwritable(&to.join(name), error))?;
    }
    Ok(())
}

fn contains_any(folder: &Path, paths: &[PathBuf]) -> bool {
    let Ok(folder) = folder.canonicalize() else { return false };
    paths.iter().any(|path| path.canonicalize().is_ok_and(|path| path.starts_with(&folder)))
}

fn first_where(first: &Path, is_fit: impl Fn(&Path) -> bool) -> PathBuf {
    (1..).map(|number| numbered(first, number)).find(|path| is_fit(path)).unwrap_or_else(|| first.into())
}

fn numbered(first: &Path, number: u32) -> PathBuf {
    if number == 1 { first.to_owned() } else { format!("{}-{number}", first.display()).into() }
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut names: Vec<String> = entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    names.sort();
    names
}

/// It does not exist, or holds only what a command left that was killed before its first file.
fn is_vacant(path: &Path) -> bool {
    path.symlink_metadata().is_err() || (path.is_dir() && names_in(path).iter().all(|name| files::is_incidental(name)))
}

fn is_idle(path: &Path) -> bool {
    let lock = path.join(files::LOCK);
    !lock.is_file() || File::open(lock).is_ok_and(|file| !matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}

impl FolderLock {
    fn take(path: &Path, request: &FolderRequest) -> Result<Self, Fault> {
        // Before the lock, so that a refused folder is left untouched; and after it, in case of a race.
        check(path, request)?;
        let found = path.exists().then(|| names_in(path));
        let lock = lock(path)?;
        check(path, request)?;
        ignore_in_git(path)?;
        Ok(Self { path: path.into(), moved_to: None, found, lock })
    }

    /// Removes what was written since the folder was locked, and gives the older run its name back.
    pub fn give_up(self) {
        let _turn = lock_folder(parent(&self.path));
        drop(self.lock);
        let is_new = |name: &String| self.found.as_ref().is_none_or(|found| !found.contains(name));
        // What cannot be removed does no harm.
        for name in names_in(&self.path).into_iter().filter(is_new).filter(|name| files::is_of_a_run(name)) {
            let _ = fs::remove_file(self.path.join(name));
        }
        if let Some(older) = &self.moved_to {
            let _ = move_other_files(&self.path, older);
        }
        if self.found.is_none() || self.moved_to.is_some() {
            let _ =
                fs::remove_dir(&self.path).and_then(|()| self.moved_to.map_or(Ok(()), |it| fs::rename(it, self.path)));
        }
    }
}

/// Refuses a folder that holds anything which would be overwritten, or taken for the command's own.
fn check(path: &Path, request: &FolderRequest) -> Result<(), Fault> {
    let refusal = |cause: String| Err(Fault::new(cause).in_file(path.display(), None).hint("name another with --out"));
    if path.exists() && !path.is_dir() {
        return refusal("this is a file, not a folder".into());
    }
    if (request.is_own)(path)? {
        return Ok(());
    }
    match names_in(path).into_iter().find(|name| files::is_written(name)) {
        Some(name) => refusal(format!("this folder holds a {name} that is not from a run of this command")),
        None => Ok(()),
    }
}

fn lock(path: &Path) -> Result<File, Fault> {
    refuse_link(&path.join(files::LOCK))?;
    // It is not truncated, since a file of that name may be the user's.
    let open = |()| File::options().create(true).truncate(false).write(true).open(path.join(files::LOCK));
    let file = fs::create_dir_all(path).and_then(open).map_err(|error| unwritable(path, error))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Fault::new("another run is using this folder")
            .hint("wait for it to end, or name another with --out")
            .in_file(path.display(), None)),
        // Some network file systems have no locks, which is no reason not to play.
        _ => Ok(file),
    }
}

/// A run holds a copy of the game's rules, which are not the modder's to publish.
fn ignore_in_git(path: &Path) -> Result<(), Fault> {
    let is_shared = !names_in(path).iter().all(|name| files::is_of_a_run(name));
    let patterns = if is_shared { files::git_patterns() } else { "*\n".into() };
    store::write_new(&path.join(files::GIT_IGNORE), patterns.as_bytes()).map(drop)
}

//! Finding the last `apply`, and taking it back.

use super::entry::{Entry, State, has_empty_history, remove_history};
use super::record::Record;
use super::{is_mod, rules_id};
use crate::store::folder::entries;
use crate::store::{lock_folder, split_at_existing, unreadable};
use regent_rules::Fault;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Where to look for applies.
pub struct Search<'a> {
    /// The working folder, and any other whose applies count.
    pub folders: Vec<PathBuf>,
    /// Only the applies to these rules count.
    pub rules: Option<&'a str>,
    /// The names that a run's folder may have been given since.
    pub later_names: &'a dyn Fn(&Path) -> Vec<PathBuf>,
}

#[derive(Default, Serialize)]
pub struct TakenBack {
    /// What the apply wrote, in words. A killed command may have removed the record of it.
    pub edits: Option<String>,
    pub restored: Vec<PathBuf>,
    pub removed: Vec<PathBuf>,
    /// It only ended what a killed apply or undo had left.
    pub interrupted: bool,
    /// How many earlier applies can still be taken back.
    pub left: usize,
}

/// Why nothing was taken back.
pub struct Refusal(pub Vec<Fault>);

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

/// One apply, as far as it was found.
#[derive(Default)]
struct Found {
    entry: Option<Entry>,
    link: Option<Entry>,
}

/// Takes back the last apply.
///
/// `tell` is called before the last trace of the apply goes. Until then the same command ends this undo, so the user
/// has the answer before a repeat could take back one more.
pub fn undo(search: &Search, tell: impl FnOnce(&TakenBack) -> Result<(), Fault>) -> Result<(), Refusal> {
    let folders = search.all_folders()?;
    let mut applies = search.applies(&folders)?;
    let mut empty: Vec<PathBuf> = folders.into_iter().filter(|folder| has_empty_history(folder)).collect();
    let mut last = match applies.iter().rposition(Found::is_interrupted) {
        Some(place) => applies.remove(place),
        None if !empty.is_empty() => Found::default(),
        None => applies.pop().ok_or_else(|| search.nothing())?,
    };
    let _lock = last.entry.as_ref().and_then(|entry| lock_folder(&entry.folder));
    let mut answer = last.restore()?;
    answer.left = applies.iter().filter(|apply| apply.is_whole()).count();
    if let Some(link) = &mut last.link {
        link.enter(State::UndoneLink)?;
        empty.extend(link.linked_folder()?.filter(|folder| has_empty_history(folder) && !empty.contains(folder)));
    }
    tell(&answer)?;
    empty.iter().try_for_each(|folder| remove_history(folder))?;
    Ok(last.entry.iter().chain(&last.link).try_for_each(Entry::remove)?)
}

impl Found {
    fn is_interrupted(&self) -> bool {
        self.entry.iter().chain(&self.link).any(|entry| entry.is_unfinished() || entry.is_undone())
    }

    fn is_whole(&self) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.state == State::Applied)
    }

    fn restore(&mut self) -> Result<TakenBack, Refusal> {
        let mut answer = TakenBack { interrupted: !self.is_whole(), ..TakenBack::default() };
        let Some(entry) = &mut self.entry else {
            return match &self.link {
                Some(link) if link.state == State::Link => Err(forget(link).into()),
                _ => Ok(answer),
            };
        };
        let Some(record) = entry.record()? else {
            entry.enter(State::Undone)?;
            return Ok(answer);
        };
        if entry.state != State::Undone {
            let obstacles = entry.obstacles(&record)?;
            if !obstacles.is_empty() {
                return Err(Refusal(obstacles));
            }
            entry.restore(&record)?;
        }
        for file in record.files.iter().filter(|file| !file.is_backup) {
            let list = if file.before.is_some() { &mut answer.restored } else { &mut answer.removed };
            list.push(entry.folder.join(&file.path));
        }
        answer.edits = Some(record.edits);
        Ok(answer)
    }
}

/// Drops a link whose folder is gone. To pass over it in silence would take back an apply that the user did not mean.
fn forget(link: &Entry) -> Fault {
    let folder = link.linked_folder().ok().flatten().unwrap_or_default();
    let fault = Fault::new("took the last apply and is gone, so nothing was taken back");
    let hint = "if it has moved, run undo there; here the next undo takes back the apply before";
    link.remove().err().unwrap_or(fault.in_file(folder.display(), None).hint(hint))
}

impl Search<'_> {
    fn all_folders(&self) -> Result<BTreeSet<PathBuf>, Fault> {
        let real = |path: &PathBuf| path.canonicalize().map_err(|error| unreadable(path, error));
        let mut folders = self.folders.iter().map(real).collect::<Result<Vec<_>, _>>()?;
        let enclosing = folders.first().and_then(|here| here.ancestors().find(|folder| is_mod(folder)));
        folders.extend(enclosing.map(Path::to_owned));
        if let Some(rules) = self.rules_path() {
            folders.extend(rules.ancestors().map(Path::to_owned));
            // A mod may lie one level down in the folder that was named.
            folders.extend(entries(&rules).into_iter().map(|name| rules.join(name)));
        }
        Ok(folders.into_iter().collect())
    }

    /// The rules may be a file that a killed undo has removed.
    fn rules_path(&self) -> Option<PathBuf> {
        let (folder, rest) = split_at_existing(Path::new(self.rules?)).ok()?;
        Some(folder.join(rest))
    }

    /// Oldest first. A link to an apply that has been taken back from elsewhere is removed.
    fn applies(&self, folders: &BTreeSet<PathBuf>) -> Result<Vec<Found>, Fault> {
        let mut applies: BTreeMap<(u64, PathBuf), Found> = BTreeMap::new();
        let (links, mut own): (Vec<Entry>, Vec<Entry>) =
            folders.iter().flat_map(|folder| Entry::list(folder)).partition(Entry::is_link);
        for link in links {
            let named = link.linked_folder()?;
            let names = named.iter().flat_map(|folder| [folder.clone()].into_iter().chain((self.later_names)(folder)));
            let mut histories = names.map(|folder| Entry::list(&folder));
            let holder = histories.find(|all| all.iter().any(|entry| entry.id == link.id && !entry.is_link()));
            let folder = holder.as_ref().map(|all| all[0].folder.clone());
            if folder.is_none() && link.state == State::Link && named.is_none_or(|folder| folder.exists()) {
                link.remove()?;
                continue;
            }
            // Later applies to that folder have to be taken back first, wherever they were given.
            own.extend(holder.into_iter().flatten().filter(|entry| !entry.is_link() && entry.id >= link.id));
            let key = (link.id, folder.unwrap_or_default());
            applies.entry(key).or_default().link = Some(link);
        }
        for entry in own {
            let key = (entry.id, entry.folder.clone());
            applies.entry(key).or_default().entry = Some(entry);
        }
        Ok(applies.into_values().filter(|apply| self.counts(apply)).collect())
    }

    fn counts(&self, apply: &Found) -> bool {
        let Some(rules) = self.rules else { return true };
        let Some(entry) = &apply.entry else { return apply.is_interrupted() };
        let path = self.rules_path();
        let is_of_rules = |record: Record| {
            let mut files = record.files.iter().filter(|file| !file.is_backup).map(|it| entry.folder.join(&it.path));
            record.rules == rules_id(rules) || files.any(|file| path.as_ref().is_some_and(|it| file.starts_with(it)))
        };
        // A record that cannot be read is not passed over, so that its fault is told.
        entry.record().ok().flatten().is_none_or(is_of_rules)
    }

    fn nothing(&self) -> Fault {
        match self.rules {
            Some(rules) => Fault::new("has no apply to take back")
                .hint("give --rules the path that apply wrote to, or run undo in that folder")
                .in_file(rules, None),
            None => Fault::new("there is no apply to take back here")
                .hint("run undo in the mod's folder or where apply was run, or name the mod with --rules"),
        }
    }
}

//! The order in which mods load, and what a mod of edits must load after.

use super::manifest::{EXTENSIONS, Link, Mod};
use crate::text;
use regent_rules::source::Syntax;
use regent_rules::{Fault, Source};
use std::path::{Path, PathBuf};

const VOX_POPULI: &str = "8411a7a8-dad3-4622-a18e-fcc18324c799";
const COMMUNITY_PATCH: &str = "d1b6328c-ff44-4b0d-aad7-c657f83610cd";

pub struct Dependency {
    pub id: String,
    pub title: String,
    /// One that is not required loads first if it is active.
    pub is_required: bool,
}

/// The mods among the rules, and Vox Populi, which empties and refills the levels' tables.
pub fn dependencies(source: &Source) -> Result<Vec<Dependency>, Fault> {
    let mut found = Vec::new();
    for file in source.files.iter().filter(|file| file.syntax == Syntax::Civ5) {
        let path = Path::new(&file.relative);
        if EXTENSIONS.contains(&super::layer::extension(path).as_str()) {
            let Mod { id, name, .. } = Mod::parse(path, &text::decode(&file.bytes))?;
            found.extend((!id.is_empty()).then_some(Dependency { id, title: name, is_required: true }));
        }
    }
    let has = |id: &str| found.iter().any(|it| it.id == id);
    if !has(VOX_POPULI) {
        // The Community Patch is also played without it.
        let is_required = !has(COMMUNITY_PATCH);
        found.insert(0, Dependency { id: VOX_POPULI.into(), title: "(2) Vox Populi".into(), is_required });
    }
    Ok(found)
}

/// Each after those that it names, and otherwise by folder. `has_vp` says that the rules under them hold Vox Populi.
pub fn in_order(
    manifests: &[PathBuf],
    loaded: &[Mod],
    has_vp: bool,
    warnings: &mut Vec<Fault>,
) -> Result<Vec<Mod>, Fault> {
    let mut waiting = manifests.iter().map(|path| Mod::read(path)).collect::<Result<Vec<_>, _>>()?;
    let all = || loaded.iter().chain(&waiting);
    for one in all() {
        if let Some(link) = one.blocks.iter().find(|link| link.id != one.id && all().any(|other| link.is(other))) {
            let fault = one.fault(link, format!("{} cannot run with {}", one.name, link.title));
            return Err(fault.hint("give only the mods that are active, each as a --base, lowest first"));
        }
    }
    for one in &waiting {
        let is_under = |link: &Link| has_vp && [VOX_POPULI, COMMUNITY_PATCH].contains(&link.id.as_str());
        let absent = one.needs.iter().filter(|link| !is_under(link) && !all().any(|other| link.is(other)));
        let cause = |link: &Link| format!("{} needs {}, which is not among the mods given", one.name, link.title);
        warnings.extend(absent.map(|link| one.fault(link, cause(link))));
    }
    let mut ordered = Vec::new();
    while let Some(first) = waiting.first() {
        let awaited = |one: &Mod| {
            let mut links = one.needs.iter().chain(&one.follows);
            links.position(|link| link.id != one.id && waiting.iter().any(|other| link.is(other)))
        };
        let Some(ready) = waiting.iter().position(|one| awaited(one).is_none()) else {
            let cause = "these mods wait for each other in a circle, so none can load first";
            return Err(Fault::new(cause).in_file(first.root.join(&first.manifest).display(), None));
        };
        ordered.push(waiting.remove(ready));
    }
    Ok(ordered)
}

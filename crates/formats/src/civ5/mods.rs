//! Mods' manifests, and the order in which the mods load.

use super::game_data::with_document;
use crate::store::folder::files_under;
use crate::store::{MOST_FILE_BYTES, read_text};
use regent_rules::Fault;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub struct Mod {
    pub name: String,
    pub root: PathBuf,
    /// The `.modinfo` file's name.
    pub manifest: String,
    id: String,
    version: u32,
    needs: Vec<Link>,
    follows: Vec<Link>,
    blocks: Vec<Link>,
    updates: Vec<String>,
}

/// Another mod, as a manifest names it.
struct Link {
    id: String,
    versions: std::ops::RangeInclusive<u32>,
    title: String,
    line: u32,
}

impl Link {
    fn is(&self, other: &Mod) -> bool {
        self.id == other.id && self.versions.contains(&other.version)
    }
}

impl Mod {
    fn read(path: &Path) -> Result<Self, Fault> {
        let read = with_document(&read_text(path, MOST_FILE_BYTES)?, |root, text| {
            let within = |list| root.descendants().filter(move |it| it.has_tag_name(list)).flat_map(|it| it.children());
            let id = |node: roxmltree::Node| node.attribute("id").unwrap_or_default().to_lowercase();
            let number = |node: roxmltree::Node, name: &str| node.attribute(name).and_then(|it| it.parse().ok());
            let link = |node: roxmltree::Node| Link {
                id: id(node),
                versions: number(node, "minversion").unwrap_or(0)..=number(node, "maxversion").unwrap_or(u32::MAX),
                title: node.attribute("title").map_or_else(|| id(node), String::from),
                line: text.line(node.range().start),
            };
            let links = |list| within(list).filter(|it| it.has_tag_name("Mod")).map(link).collect();
            let texts = |list, tag| within(list).filter(move |it| it.has_tag_name(tag)).filter_map(|it| it.text());
            let manifest = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            Ok(Self {
                name: texts("Properties", "Name").next().unwrap_or(&manifest).trim().into(),
                root: path.parent().filter(|it| it != &Path::new("")).unwrap_or(Path::new(".")).into(),
                manifest,
                id: id(root),
                version: number(root, "version").unwrap_or(1),
                needs: links("Dependencies"),
                follows: links("References"),
                blocks: links("Blocks"),
                updates: texts("OnModActivated", "UpdateDatabase").map(|it| it.trim().replace('\\', "/")).collect(),
            })
        });
        read.map_err(|stop| Fault::new(stop.cause).in_file(path.display(), stop.line))
    }

    /// The files that update the database, in order, and the listed ones that are not in the mod's folder.
    pub fn files(&self) -> Result<(Vec<String>, Vec<String>), Fault> {
        let present: BTreeMap<String, String> =
            files_under(&self.root)?.into_iter().map(|path| (path.to_lowercase(), path)).collect();
        let find = |listed: &String| present.get(listed.to_lowercase().trim_start_matches("./"));
        let missing = self.updates.iter().filter(|listed| find(listed).is_none());
        Ok((self.updates.iter().filter_map(find).cloned().collect(), missing.cloned().collect()))
    }

    fn fault(&self, link: &Link, cause: String) -> Fault {
        Fault::new(cause).in_file(self.root.join(&self.manifest).display(), Some(link.line))
    }
}

/// Each after those that it names, and otherwise by folder.
pub fn in_order(manifests: &[PathBuf], loaded: &[Mod], warnings: &mut Vec<Fault>) -> Result<Vec<Mod>, Fault> {
    let mut waiting = manifests.iter().map(|path| Mod::read(path)).collect::<Result<Vec<_>, _>>()?;
    let all = || loaded.iter().chain(&waiting);
    for one in all() {
        if let Some(link) = one.blocks.iter().find(|link| link.id != one.id && all().any(|other| link.is(other))) {
            let fault = one.fault(link, format!("{} cannot run with {}", one.name, link.title));
            return Err(fault.hint("give only the mods that are active, each as a --base, lowest first"));
        }
    }
    for one in &waiting {
        let absent = one.needs.iter().filter(|link| !all().any(|other| link.is(other)));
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

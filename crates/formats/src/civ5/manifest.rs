//! What a mod says of itself, in its `.modinfo` or in its ModBuddy project.

use super::game_data::with_document;
use crate::store::folder::files_under;
use crate::store::{MOST_FILE_BYTES, read_text};
use crate::text::Text;
use regent_civ5::Stop;
use regent_rules::Fault;
use roxmltree::Node;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// A folder that has both is read by the first, as the game reads it.
pub const EXTENSIONS: [&str; 2] = ["modinfo", "civ5proj"];

#[derive(Default)]
pub struct Mod {
    pub name: String,
    pub root: PathBuf,
    /// The name of the file that describes it.
    pub manifest: String,
    pub id: String,
    version: u32,
    pub needs: Vec<Link>,
    pub follows: Vec<Link>,
    pub blocks: Vec<Link>,
    updates: Vec<String>,
}

/// Another mod, as a manifest names it.
pub struct Link {
    pub id: String,
    versions: RangeInclusive<u32>,
    pub title: String,
    line: u32,
}

impl Link {
    fn new([id, title, least, most]: [Option<&str>; 4], line: u32) -> Self {
        let id = guid(id);
        Self {
            versions: number(least).unwrap_or(0)..=number(most).unwrap_or(u32::MAX),
            title: title.map_or_else(|| id.clone(), String::from),
            id,
            line,
        }
    }

    pub fn is(&self, other: &Mod) -> bool {
        self.id == other.id && self.versions.contains(&other.version)
    }
}

impl Mod {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        Self::parse(path, &read_text(path, MOST_FILE_BYTES)?)
    }

    pub fn parse(path: &Path, text: &str) -> Result<Self, Fault> {
        let read = with_document(text, |root, text| match root.tag_name().name() {
            "Project" => Ok(Self::of_project(root, text)),
            _ if ["InGameActions", "FrontEndActions"].iter().any(|tag| child(root, tag).is_some()) => {
                let cause = "is a mod of Civilization VI, which Regent does not read".into();
                Err(Stop { line: None, cause, is_breach: false })
            }
            _ => Ok(Self::of_modinfo(root, text)),
        });
        let mut read = read.map_err(|stop| Fault::new(stop.cause).in_file(path.display(), stop.line))?;
        read.root = path.parent().filter(|it| it != &Path::new("")).unwrap_or(Path::new(".")).into();
        read.manifest = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if read.name.is_empty() {
            read.name = read.manifest.clone();
        }
        Ok(read)
    }

    fn of_modinfo(root: Node, text: &Text) -> Self {
        let link = |node: Node| {
            let parts = ["id", "title", "minversion", "maxversion"].map(|name| node.attribute(name));
            Link::new(parts, text.line(node.range().start))
        };
        let links = |list| items(root, list, "Mod").map(link).collect();
        Self {
            name: items(root, "Properties", "Name").find_map(content).unwrap_or_default().into(),
            id: guid(root.attribute("id")),
            version: number(root.attribute("version")).unwrap_or(1),
            needs: links("Dependencies"),
            follows: links("References"),
            blocks: links("Blocks"),
            updates: items(root, "OnModActivated", "UpdateDatabase").filter_map(content).map(String::from).collect(),
            ..Self::default()
        }
    }

    fn of_project(root: Node, text: &Text) -> Self {
        let property = |tag| items(root, "PropertyGroup", tag).find_map(content);
        let link = |node: Node| {
            let parts = ["Id", "Name", "MinVersion", "MaxVersion"].map(|tag| child(node, tag));
            Link::new(parts, text.line(node.range().start))
        };
        let links =
            |list| items(root, list, "Association").filter(|it| child(*it, "Type") == Some("Mod")).map(link).collect();
        let updates = items(root, "ModActions", "Action")
            .filter(|it| child(*it, "Set") == Some("OnModActivated") && child(*it, "Type") == Some("UpdateDatabase"));
        Self {
            name: property("Name").unwrap_or_default().into(),
            id: guid(property("Guid")),
            version: number(property("ModVersion")).unwrap_or(1),
            needs: links("ModDependencies"),
            follows: links("ModReferences"),
            blocks: links("ModBlockers"),
            updates: updates.filter_map(|it| child(it, "FileName")).map(String::from).collect(),
            ..Self::default()
        }
    }

    /// The files that update the database, in order, and the listed ones that are not in the mod's folder.
    pub fn files(&self) -> Result<(Vec<String>, Vec<String>), Fault> {
        let present: BTreeMap<String, String> =
            files_under(&self.root)?.into_iter().map(|path| (path.to_lowercase(), path)).collect();
        let listed = self.updates.iter().map(|path| path.replace('\\', "/"));
        let find = |listed: &String| present.get(listed.to_lowercase().trim_start_matches("./"));
        let found = listed.clone().filter_map(|path| find(&path).cloned()).collect();
        Ok((found, listed.filter(|path| find(path).is_none()).collect()))
    }

    pub fn fault(&self, link: &Link, cause: String) -> Fault {
        Fault::new(cause).in_file(self.root.join(&self.manifest).display(), Some(link.line))
    }
}

/// The children named `tag` of every element named `list`.
fn items<'a, 'i>(root: Node<'a, 'i>, list: &'static str, tag: &'static str) -> impl Iterator<Item = Node<'a, 'i>> {
    let lists = root.descendants().filter(move |it| it.has_tag_name(list));
    lists.flat_map(|it| it.children()).filter(move |it| it.has_tag_name(tag))
}

fn child<'a>(parent: Node<'a, '_>, tag: &str) -> Option<&'a str> {
    parent.children().find(|it| it.has_tag_name(tag)).map(|it| content(it).unwrap_or_default())
}

fn content<'a>(element: Node<'a, '_>) -> Option<&'a str> {
    element.text().map(str::trim)
}

fn guid(text: Option<&str>) -> String {
    text.unwrap_or_default().trim_matches(['{', '}']).to_lowercase()
}

fn number(text: Option<&str>) -> Option<u32> {
    text?.parse().ok()
}

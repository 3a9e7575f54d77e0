//! The files of an installed game, in the order in which it loads them.

use super::game_data::with_document;
use crate::store::folder::files_under;
use crate::store::{MOST_FILE_BYTES, read_text};
use regent_rules::Fault;
use std::path::Path;

const CORE: &str = "assets/gameplay/xml/";
const DLC: &str = "assets/dlc/";
const EXPANSIONS: [&str; 2] = ["assets/dlc/expansion2/gameplay/", "assets/dlc/expansion/gameplay/"];
const TEXT_FOLDERS: [&str; 2] = ["/newtext/", "/text/"];

/// Paths from the game's folder.
pub struct Files {
    pub scripts: Vec<String>,
    pub data: Vec<String>,
}

/// Each file's path in lower case, and as it is.
struct Listing(Vec<(String, String)>);

impl Listing {
    fn under<'l>(&'l self, folder: &'l str) -> impl Iterator<Item = &'l (String, String)> {
        self.0.iter().filter(move |(lower, _)| lower.starts_with(folder))
    }

    /// The file of that name in the first of the folders that has one.
    fn find(&self, folders: &[&str], name: &str) -> Option<String> {
        let found = folders.iter().find_map(|folder| self.under(folder).find(|(lower, _)| file_name(lower) == name));
        found.map(|(_, path)| path.clone())
    }
}

pub fn files(root: &Path) -> Result<Files, Fault> {
    let paths = files_under(root)?.into_iter().map(|path| (path.to_lowercase(), path));
    let listing = Listing(paths.filter(|(lower, _)| TEXT_FOLDERS.iter().all(|it| !lower.contains(it))).collect());
    let scripts = listing.find(&["assets/sql/"], "civ5enginedatabaseschema.sql").into_iter().collect();
    let packages = packages(root, &listing)?;

    let core = listing.under(CORE).map(|(lower, _)| file_name(lower)).filter(|name| name.ends_with(".xml"));
    let mut names: Vec<&str> = core.collect();
    // A copy of the game may hold only the files that win, and then the expansions' unlisted ones are the core's.
    let is_listed = |name: &str| packages.iter().any(|package| package.files.iter().any(|it| it == name));
    for (lower, _) in EXPANSIONS.iter().flat_map(|folder| listing.under(folder)) {
        let name = file_name(lower);
        if name.ends_with(".xml") && !names.contains(&name) && !is_listed(name) {
            names.push(name);
        }
    }
    let mut data: Vec<String> =
        names.iter().filter_map(|name| listing.find(&[EXPANSIONS[0], EXPANSIONS[1], CORE], name)).collect();
    for Package { folder, files, .. } in &packages {
        let patched = format!("{DLC}expansion2/dlc/{folder}/");
        let own = format!("{DLC}{folder}/");
        data.extend(files.iter().filter_map(|name| listing.find(&[&patched, &own], name)));
    }
    Ok(Files { scripts, data })
}

/// Its names are in lower case.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Package {
    priority: i32,
    folder: String,
    files: Vec<String>,
}

fn packages(root: &Path, listing: &Listing) -> Result<Vec<Package>, Fault> {
    let mut packages = Vec::new();
    for (lower, path) in listing.under(DLC).filter(|(lower, _)| lower.ends_with(".civ5pkg")) {
        let Some((folder, _)) = lower[DLC.len()..].split_once('/').filter(|(_, name)| !name.contains('/')) else {
            continue;
        };
        let path = root.join(path);
        let package = with_document(&read_text(&path, MOST_FILE_BYTES)?, |root, _| {
            let texts = |tag| root.descendants().filter(move |it| it.has_tag_name(tag)).filter_map(|it| it.text());
            Ok(Package {
                priority: texts("Priority").find_map(|text| text.trim().parse().ok()).unwrap_or(0),
                folder: folder.into(),
                files: texts("GameData").map(|name| file_name(name.trim()).to_lowercase()).collect(),
            })
        });
        packages.push(package.map_err(|stop| Fault::new(stop.cause).in_file(path.display(), stop.line))?);
    }
    packages.sort();
    Ok(packages)
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

//! Which files under `Assets/Modules` load, and in what order.

use super::dialect::{CONTROL_FILE, Dialect};
use super::folder;
use super::stack::{Entry, Stack};
use crate::store::read_text_bytes;
use crate::text::Text;
use crate::xml;
use regent_rules::source::Node;
use regent_rules::{Fault, Source};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Modules<'s> {
    pub files: Vec<&'s Entry>,
    /// The files that chose them, or that chose among their records.
    pub controls: Vec<&'s Entry>,
}

impl<'s> Modules<'s> {
    pub fn find(source: &mut Source, stack: &'s Stack, dialect: Dialect) -> Result<Self, Fault> {
        let mut modules = Self::default();
        if dialect == Dialect::Stock || stack.get(&format!("modules/{CONTROL_FILE}")).is_none() {
            modules.files = switched_on(source, stack.under("modules"));
        } else {
            modules.visit(stack, dialect, "modules")?;
            let mut seen = BTreeSet::new();
            modules.files.retain(|entry| seen.insert(&entry.key));
        }
        Ok(modules)
    }

    fn visit(&mut self, stack: &'s Stack, dialect: Dialect, folder: &str) -> Result<(), Fault> {
        let control = stack.get(&format!("{folder}/{CONTROL_FILE}"));
        if control.is_some_and(|control| self.controls.iter().any(|visited| visited.key == control.key)) {
            return Ok(());
        }
        self.controls.extend(control);
        let mut listed = control.map(listed_folders).transpose()?.unwrap_or_default();
        if dialect.is_c2c() {
            listed.retain(|(_, is_on)| *is_on);
        }
        if listed.is_empty() && folder != "modules" {
            self.files.extend(stack.under(folder));
        }
        let mut enabled = listed.iter().filter(|(_, is_on)| *is_on);
        enabled.try_for_each(|(name, _)| self.visit(stack, dialect, &format!("{folder}/{name}")))
    }
}

/// The stock game loads all of a mod's modules or none, as its `.ini` says.
fn switched_on<'s>(source: &mut Source, mut files: Vec<&'s Entry>) -> Vec<&'s Entry> {
    for index in files.iter().map(|entry| entry.layer).collect::<BTreeSet<_>>() {
        let layer = &source.layers[index];
        let note = match layer.root.as_deref().and_then(folder::modular_loading) {
            Some(true) => continue,
            Some(false) => {
                files.retain(|entry| entry.layer != index);
                "its .ini sets ModularLoading = 0, so its modules are not loaded"
            }
            None => "no .ini sets ModularLoading, so its modules are taken to be switched on",
        };
        source.assumptions.push(format!("{}: {note}", layer.name));
    }
    files
}

/// The folders of a control file's default configuration, each with whether it is switched on.
fn listed_folders(control: &Entry) -> Result<Vec<(String, bool)>, Fault> {
    let root =
        xml::root(&Text::decode(&read_text_bytes(&control.path)?)).map_err(|broken| broken.in_file(&control.path))?;
    let text = |node: &Node, tag: &str| node.child(tag).map(|child| child.text.clone()).unwrap_or_default();
    let default = text(&root, "DefaultConfiguration");
    let mut configurations = root.child("ConfigurationInfos").into_iter().flat_map(|list| &list.children);
    let modules = configurations.find(|it| text(it, "Type") == default).and_then(|it| it.child("Modules"));
    let entry = |module: &Node| {
        let name = text(module, "Directory").replace('\\', "/").trim_matches('/').to_lowercase();
        (name, module.has_on("bLoad"))
    };
    Ok(modules.into_iter().flat_map(|list| &list.children).map(entry).collect())
}

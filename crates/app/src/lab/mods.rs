//! Opening a mod, by its own project file if it has one.

use super::places::places;
use super::settings::Recent;
use super::workbench::Lab;
use crate::init::rules_in;
use crate::live::OfferedRules;
use crate::problem::{Answer, Problem};
use crate::project::{FILE_NAME, Setting, are_same_rules, is_builtin, nearest_project, read_project};
use regent_formats::Recipe;
use regent_formats::store::unreadable;
use regent_rules::{Fault, stable_hash};
use serde::Deserialize;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModRequest {
    /// A mod's folder, a rule file or a project file.
    path: String,
    /// In place of those of its project file.
    #[serde(default)]
    bases: Vec<String>,
}

fn real(path: &Path) -> Result<PathBuf, Fault> {
    path.canonicalize().map_err(|error| unreadable(path, error))
}

fn recipe_of(path: &str, bases: &[String]) -> Result<Recipe, Fault> {
    if let Some(relative) = bases
        .iter()
        .map(String::as_str)
        .filter(|it| !is_builtin(it))
        .chain([path])
        .find(|it| !Path::new(it).is_absolute())
    {
        return Err(Fault::new(format!("\"{relative}\" is not a whole path")).hint("choose it with Browse"));
    }
    let path = Path::new(path);
    let project = if path.is_dir() { path.join(FILE_NAME) } else { path.into() };
    let mut recipe = match project.ends_with(FILE_NAME) && project.is_file() {
        true => of_project(&project)?,
        false if path.is_dir() => Recipe::new(rules_in(path)?.display().to_string()),
        false => Recipe::new(path.display().to_string()),
    };
    if !bases.is_empty() {
        recipe.bases = bases.into();
    }
    // A mod that was downloaded must not be able to turn Apply on another folder.
    let opened = if path.ends_with(FILE_NAME) { path.parent().unwrap_or(path) } else { path };
    if !recipe.is_builtin() && !real(Path::new(&recipe.rules))?.starts_with(real(opened)?) {
        let fault = Fault::new(format!("its rules are {}, which is outside it", recipe.rules));
        return Err(fault.in_file(opened.display(), None).hint("open those rules themselves"));
    }
    Ok(recipe)
}

fn of_project(file: &Path) -> Result<Recipe, Fault> {
    let settings = read_project(file)?;
    let all =
        |flag: &str| settings.iter().filter(|it| it.key.flag == flag).map(|it| it.value.clone()).collect::<Vec<_>>();
    Ok(Recipe {
        rules: all("rules").pop().unwrap_or(regent_formats::DEFAULT_RULES.into()),
        bases: all("base"),
        profile: all("profile").pop(),
        overrides: all("set"),
        options: all("option"),
        declarations: all("declare"),
    })
}

/// The settings of the project that these rules belong to, if there is one.
pub(super) fn project_of(recipe: &Recipe) -> Vec<Setting> {
    let near = Path::new(&recipe.rules).ancestors().take(if recipe.is_builtin() { 0 } else { 3 });
    let files = near.map(|folder| folder.join(FILE_NAME)).chain(nearest_project());
    let is_theirs = |settings: &Vec<Setting>| {
        let rules = settings.iter().find(|it| it.key.flag == "rules");
        are_same_rules(&recipe.rules, rules.map_or(regent_formats::DEFAULT_RULES, |it| &it.value))
    };
    files.filter(|file| file.is_file()).filter_map(|file| read_project(&file).ok()).find(is_theirs).unwrap_or_default()
}

impl Lab {
    /// All that the first page offers.
    pub fn overview(&self) -> Value {
        let open = self.rulesets.all();
        let entry = |it: &Arc<OfferedRules>| json!({ "id": it.id, "name": it.name, "path": (!it.recipe.is_builtin()).then(|| it.recipe.absolute().rules) });
        json!({
            "open": open.iter().map(entry).collect::<Value>(),
            "recent": self.settings.recent(),
            "places": places(),
            "runs_folder": std::path::absolute(&self.out).unwrap_or(self.out.clone()).to_string_lossy(),
        })
    }

    pub fn open(&self, ModRequest { path, bases }: ModRequest) -> Answer {
        let path = path.trim().trim_matches('"').to_owned();
        let recipe = recipe_of(&path, &bases)?;
        let id = format!("mod-{:08x}", stable_hash(&(real(Path::new(&path))?.to_string_lossy(), &bases)) as u32);
        let known = self.rulesets.get(Some(&id)).ok().filter(|known| known.recipe == recipe);
        let offered = known.unwrap_or_else(|| Arc::new(OfferedRules::new(id.clone(), recipe)));
        offered.version()?;
        let name = offered.name.clone();
        self.rulesets.offer(offered);
        // A list that cannot be written is no reason not to open the mod.
        _ = self.settings.replace_recent(&id, Some(Recent { id: id.clone(), name: name.clone(), path, bases }));
        Ok(json!({ "id": id, "name": name }))
    }

    /// One that is open, or else a recent one. Its project file is read again, since that may have changed.
    pub fn reopen(&self, id: &str) -> Answer<Arc<OfferedRules>> {
        let known = self.rulesets.get(Some(id));
        let Some(recent) = self.settings.recent().into_iter().find(|recent| recent.id == id) else { return known };
        let recipe = recipe_of(&recent.path, &recent.bases)?;
        Ok(known.ok().filter(|known| known.recipe == recipe).unwrap_or_else(|| {
            let offered = Arc::new(OfferedRules::new(id.into(), recipe));
            self.rulesets.offer(offered.clone());
            offered
        }))
    }

    /// Frees its memory, and takes it off the list of recent mods.
    pub fn close(&self, id: &str) -> Answer<()> {
        if !id.starts_with("mod-") {
            return Err(Problem::refused("only a mod that was opened here can be closed"));
        }
        self.rulesets.withdraw(id);
        Ok(self.settings.replace_recent(id, None)?)
    }
}

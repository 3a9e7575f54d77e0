//! A mod's home page: what was read, what can be played, and what is doubtful in it.

use super::mods::project_of;
use super::workbench::Lab;
use crate::inspect::{CheckRequest, check_of, inventory_of};
use crate::live::{Bytes, OfferedRules};
use crate::problem::Answer;
use crate::progress::Silent;
use crate::project::{Section, Setting};
use regent_formats::Installation;
use regent_rules::source::Kind;
use serde_json::{Map, Value, json};

impl Lab {
    /// What a job's form starts from.
    pub fn outline(&self, offered: &OfferedRules) -> Answer {
        let source = &offered.version()?.loaded.source;
        let mut defaults = Map::new();
        let is_of_a_job =
            |it: &Setting| matches!(it.key.section, Section::Setup | Section::Targets | Section::Calibration);
        for setting in project_of(&offered.recipe).into_iter().filter(|it| is_of_a_job(it) && it.key.flag != "option") {
            if let Value::Array(values) = defaults.entry(setting.key.flag).or_insert(json!([])) {
                values.push(setting.value.into());
            }
        }
        let unplayed =
            Kind::ALL.iter().filter(|&&kind| !source.unplayed_table(kind).is_empty()).map(|kind| kind.name());
        let no_real_engine = match (&self.settings.engine_path, Installation::under(source)) {
            (_, Err(_)) => {
                Some("The real game can play only a Civ4 mod that lies on an installed Beyond the Sword.".into())
            }
            (None, _) => Some(format!(
                "To play in the real game, name its program as engine_path = 'PATH' in {}, and start Regent again.",
                self.settings.file().unwrap_or_default().display()
            )),
            _ => None::<String>,
        };
        Ok(json!({
            "id": offered.id, "name": offered.name, "rules": offered.recipe.absolute().rules,
            "is_builtin": offered.recipe.is_builtin(), "defaults": defaults,
            "unplayed_tables": unplayed.collect::<Value>(), "no_real_engine": no_real_engine,
        }))
    }

    /// The JSON of `inspect`, less the lists that only `--all` prints.
    pub fn inventory(&self, offered: &OfferedRules) -> Answer<Bytes> {
        let version = offered.version()?;
        version.rules.remembered_json("inventory", || {
            let mut inventory = inventory_of(&offered.recipe, &version.loaded);
            inventory.coverage.fields.clear();
            inventory.warnings.clear();
            Ok(inventory)
        })
    }

    /// The JSON of `inspect --check`.
    pub fn lint(&self, offered: &OfferedRules) -> Answer<Bytes> {
        let version = offered.version()?;
        let mut project_marks = project_of(&offered.recipe);
        project_marks.retain(|setting| setting.key.name == "intended");
        let key = project_marks.iter().fold("lint".to_owned(), |key, mark| format!("{key} {}", mark.value));
        let request =
            CheckRequest { rules: offered.recipe.clone(), project_marks, marks: Vec::new(), mark_files: Vec::new() };
        version.rules.remembered_json(&key, || check_of(&request, &version.loaded.source, &Silent))
    }
}

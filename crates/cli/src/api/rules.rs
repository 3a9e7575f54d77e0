//! Loading rules, and exact answers from them.

use super::error::{Error, document};
use regent_app::explain::{ExplainRequest, explain_loaded};
use regent_app::input::{Loaded, ScaleRequest, read_rules};
use regent_formats::Recipe;
use serde_json::Value;
use std::fmt::{self, Display};
use std::path::Path;
use std::sync::Arc;

/// A ruleset that has been read and checked.
pub struct Rules {
    pub(super) recipe: Recipe,
    pub(super) loaded: Arc<Loaded>,
}

/// The layers and overrides of a ruleset. Each method stands for the flag of its name.
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder(Recipe);

/// An exact answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// The number, unless the rule has several. Those are under `values` in the JSON.
    pub value: Option<i64>,
    /// What `regent explain --json` prints, with each step's file and line.
    pub json: Value,
}

impl Rules {
    /// Loads a mod's folder, a rule file, or a built-in: `civ4`, `civ3` or `vp`. No project file is read.
    pub fn load(rules: impl AsRef<Path>) -> Result<Self, Error> {
        Self::builder(rules).load()
    }

    /// For rules that need a base, a profile, an override or a game option.
    pub fn builder(rules: impl AsRef<Path>) -> RulesBuilder {
        RulesBuilder(Recipe::new(rules.as_ref().display().to_string()))
    }

    /// Whose arithmetic gives the fields their meaning, such as `bts`.
    pub fn profile(&self) -> &str {
        self.loaded.source.profile.name()
    }

    /// What was doubtful in the files, a sentence each.
    pub fn warnings(&self) -> Vec<String> {
        self.loaded.compiled.warnings.iter().map(ToString::to_string).collect()
    }

    /// One value by its key, such as `TECH_WRITING.iCost`, in the form that [`RulesBuilder::set`] takes.
    pub fn get(&self, key: &str) -> Result<String, Error> {
        Ok(self.loaded.value(key).map_err(Error::new)?.text)
    }

    /// Works out a rule such as `tech_cost`. `regent explain` lists the rules and their inputs.
    pub fn explain(&self, rule: &str, inputs: &[(&str, &str)]) -> Result<Explanation, Error> {
        let inputs = inputs.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let request =
            ExplainRequest { rule: rule.into(), inputs, rules: self.recipe.clone(), scale: ScaleRequest::default() };
        let json = document(&explain_loaded(&request, &self.loaded).map_err(Error::new)?)?;
        Ok(Explanation { value: json["values"]["value"].as_i64(), json })
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.recipe.rules).finish_non_exhaustive()
    }
}

impl RulesBuilder {
    /// Adds a layer under the rules, above any that was added before.
    pub fn base(mut self, layer: impl AsRef<Path>) -> Self {
        self.0.bases.push(layer.as_ref().display().to_string());
        self
    }

    /// Names the profile, which is otherwise detected.
    pub fn profile(mut self, name: &str) -> Self {
        self.0.profile = Some(name.into());
        self
    }

    /// Overrides a value. The files are left alone.
    pub fn set(mut self, key: &str, value: impl Display) -> Self {
        self.0.overrides.push(format!("{key}={value}"));
        self
    }

    /// Switches a game option on, for the records that it chooses and for every game.
    pub fn option(mut self, name: &str) -> Self {
        self.0.options.push(name.into());
        self
    }

    /// Reads and checks the rules.
    pub fn load(self) -> Result<Rules, Error> {
        let loaded = Loaded::new(read_rules(&self.0).map_err(Error::new)?).map_err(Error::new)?;
        Ok(Rules { recipe: self.0, loaded: Arc::new(loaded) })
    }
}

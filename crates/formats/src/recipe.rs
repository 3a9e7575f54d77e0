//! How a ruleset was loaded, so that it can be loaded again.

use crate::typed::key_and_value;
use regent_rules::lint::{self, Finding};
use regent_rules::source::Profile;
use regent_rules::{Fault, Source};
use serde::{Deserialize, Serialize};
use std::path::Path;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub rules: String,
    pub bases: Vec<String>,
    pub profile: Option<String>,
    /// Each is `KEY=VALUE`.
    pub overrides: Vec<String>,
    /// The game options, which may choose records.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<String>,
    /// What the mod's own fields mean.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub declarations: Vec<String>,
}

impl Recipe {
    pub fn new(rules: impl Into<String>) -> Self {
        Self { rules: rules.into(), ..Self::default() }
    }

    pub fn load(&self) -> Result<Source, Fault> {
        self.load_declaring(|_, _| true)
    }

    /// For another version of the rules, which may lack a field that is declared.
    pub fn load_other_version(&self) -> Result<Source, Fault> {
        self.load_declaring(Source::has_field_of)
    }

    fn load_declaring(&self, applies: fn(&Source, &str) -> bool) -> Result<Source, Fault> {
        let profile = self.profile.as_deref().map(Profile::find).transpose()?;
        let mut source = crate::load::load_as(&self.rules, &self.bases, profile, &self.options)?;
        // An override could name a record of the broken file, and its refusal would hide the cause.
        if source.broken.is_empty() {
            self.overrides.iter().try_for_each(|setting| Self::set(&mut source, setting))?;
            for declaration in &self.declarations {
                if applies(&source, declaration) {
                    source.declare(declaration)?;
                }
            }
        }
        Ok(source)
    }

    /// Applies one `KEY=VALUE`.
    pub fn set(source: &mut Source, setting: &str) -> Result<(), Fault> {
        let applied = key_and_value(setting).and_then(|(key, value)| source.set_everywhere(key, value));
        applied.map_err(|fault| fault.in_file("--set", None))
    }

    /// The lint's findings on the source that this recipe loaded, with those that need its schemas or what it edits.
    pub fn findings(&self, source: &Source) -> Result<Vec<Finding>, Fault> {
        let unset = (!self.overrides.is_empty()).then(|| Self { overrides: Vec::new(), ..self.clone() });
        // A layer need not be a whole ruleset by itself, and then there is nothing to compare with.
        let earlier = unset.into_iter().chain(self.layer_below(source)).filter_map(|recipe| recipe.load().ok());
        // Civilization V's tables are no edit of the built-in that is played in their place.
        let earlier = earlier.filter(|earlier| earlier.real.is_some() == source.real.is_some());
        lint::findings_since(source, earlier, crate::civ4::missing_tags(source))
    }

    /// An expansion is no edit of the game under it.
    fn layer_below(&self, source: &Source) -> Option<Self> {
        let [.., below, top] = &source.layers[..] else { return None };
        let is_a_game = top.root.as_deref().is_some_and(crate::civ4::is_expansion) && Path::new(&top.name).is_dir();
        let bases = self.bases.iter().take_while(|base| **base != below.name).cloned().collect();
        (!is_a_game).then(|| Self { bases, options: self.options.clone(), ..Self::new(&below.name) })
    }

    pub fn is_builtin(&self) -> bool {
        crate::builtin::files(&self.rules).is_some()
    }

    /// The same with paths that hold from any working folder.
    pub fn absolute(&self) -> Self {
        let absolute = |name: &String| match std::path::absolute(name) {
            Ok(path) if crate::builtin::files(name).is_none() => path.display().to_string(),
            _ => name.clone(),
        };
        Self { rules: absolute(&self.rules), bases: self.bases.iter().map(absolute).collect(), ..self.clone() }
    }
}

//! The rulesets on offer: the one that the server was given, then the built-ins.

use super::rules::Rules;
use crate::input::Loaded;
use crate::problem::{Answer, Problem};
use crate::progress::ProgressSink;
use regent_formats::Recipe;
use serde_json::{Value, json};
use std::path::Path;
use std::sync::{Arc, OnceLock};

pub struct OfferedRules {
    pub id: String,
    pub name: String,
    pub recipe: Recipe,
    loaded: OnceLock<Answer<Arc<Rules>>>,
    exact: OnceLock<Answer<Arc<Rules>>>,
}

impl OfferedRules {
    pub fn rules(&self) -> Answer<Arc<Rules>> {
        let load = || Ok(Arc::new(Rules::compile(self.name.clone(), self.recipe.load()?)?));
        self.loaded.get_or_init(load).clone().inspect(|rules| rules.use_titles())
    }

    /// The rules with the files' own tables, even where no game is played on them.
    pub fn exact_rules(&self) -> Answer<Arc<Rules>> {
        let played = self.rules()?;
        let load = || match played.source.with_real_tables() {
            Some(source) => Ok(Arc::new(Rules::compile(self.name.clone(), source)?)),
            None => Ok(played.clone()),
        };
        self.exact.get_or_init(load).clone()
    }
}

pub struct Rulesets(Vec<OfferedRules>);

impl Rulesets {
    pub fn open(recipe: Recipe, progress: &dyn ProgressSink) -> Answer<Self> {
        let Loaded { source, compiled } = Loaded::load(&recipe, progress)?;
        let is_plain = recipe.is_builtin() && recipe == Recipe::new(&recipe.rules);
        let path = recipe.absolute().rules;
        let mut name = Path::new(&path).file_name().map_or(path.clone(), |name| name.to_string_lossy().into_owned());
        if recipe.is_builtin() && !is_plain {
            name += ", changed";
        }
        let id = if is_plain { name.clone() } else { "given".into() };
        let loaded = OnceLock::from(Ok(Arc::new(Rules::new(name.clone(), source, compiled.rules))));
        let builtin = |id: &str| OfferedRules {
            id: id.into(),
            name: id.into(),
            recipe: Recipe::new(id),
            loaded: OnceLock::new(),
            exact: OnceLock::new(),
        };
        let builtins: Vec<OfferedRules> =
            regent_formats::builtin_names().filter(|other| *other != id).map(builtin).collect();
        Ok(Self(
            [OfferedRules { id, name, recipe, loaded, exact: OnceLock::new() }].into_iter().chain(builtins).collect(),
        ))
    }

    /// Without an id, the one that the server was given.
    pub fn get(&self, id: Option<&str>) -> Answer<&OfferedRules> {
        self.0.iter().find(|offered| id.is_none_or(|id| offered.id == id)).ok_or_else(|| Problem::missing("ruleset"))
    }

    pub fn list(&self) -> Value {
        self.0.iter().map(|offered| json!({ "id": offered.id, "name": offered.name })).collect()
    }
}

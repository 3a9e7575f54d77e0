//! The rulesets on offer: the one that the server was given, then the built-ins.

use crate::problem::{Answer, Problem};
use regent_formats::Recipe;
use regent_rules::{Fault, Ruleset, Source, Titles, compile};
use serde_json::{Value, json};
use std::path::Path;
use std::sync::{Arc, OnceLock};

/// A ruleset in both layers.
pub struct Rules {
    pub name: String,
    pub source: Source,
    pub tables: Ruleset,
    pub titles: Titles,
}

impl Rules {
    pub fn new(name: String, source: Source, tables: Ruleset) -> Self {
        Self { name, titles: Titles::of(&source), source, tables }
    }

    pub fn compile(name: String, source: Source) -> Result<Self, Vec<Fault>> {
        let tables = compile(&source)?.rules;
        Ok(Self::new(name, source, tables))
    }

    /// The rest of this request speaks of these rules.
    pub fn use_titles(&self) {
        self.titles.clone().put_in_use();
    }
}

pub struct Book {
    pub id: String,
    pub name: String,
    pub recipe: Recipe,
    loaded: OnceLock<Answer<Arc<Rules>>>,
    exact: OnceLock<Answer<Arc<Rules>>>,
}

impl Book {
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

pub struct Shelf(Vec<Book>);

impl Shelf {
    pub fn new(recipe: Recipe, source: Source, tables: Ruleset) -> Self {
        let is_plain = recipe.is_builtin() && recipe == Recipe::new(&recipe.rules);
        let path = recipe.absolute().rules;
        let mut name = Path::new(&path).file_name().map_or(path.clone(), |name| name.to_string_lossy().into_owned());
        if recipe.is_builtin() && !is_plain {
            name += ", changed";
        }
        let id = if is_plain { name.clone() } else { "given".into() };
        let loaded = OnceLock::from(Ok(Arc::new(Rules::new(name.clone(), source, tables))));
        let builtin = |id: &str| Book {
            id: id.into(),
            name: id.into(),
            recipe: Recipe::new(id),
            loaded: OnceLock::new(),
            exact: OnceLock::new(),
        };
        let builtins: Vec<Book> = regent_formats::builtin_names().filter(|other| *other != id).map(builtin).collect();
        Self([Book { id, name, recipe, loaded, exact: OnceLock::new() }].into_iter().chain(builtins).collect())
    }

    /// Without an id, the one that the server was given.
    pub fn book(&self, id: Option<&str>) -> Answer<&Book> {
        self.0.iter().find(|book| id.is_none_or(|id| book.id == id)).ok_or_else(|| Problem::missing("ruleset"))
    }

    pub fn list(&self) -> Value {
        self.0.iter().map(|book| json!({ "id": book.id, "name": book.name })).collect()
    }
}

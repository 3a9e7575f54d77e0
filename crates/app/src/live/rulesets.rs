//! The rulesets on offer: the one that the server was given, the built-ins, and the mods that have been opened.

use super::rules::Rules;
use super::stamps::Stamps;
use crate::input::{Loaded, read_rules};
use crate::problem::{Answer, Problem};
use crate::progress::ProgressSink;
use regent_formats::Recipe;
use serde_json::{Value, json};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

/// The rules as their files stood at one time. A request works on one from start to end.
pub struct Version {
    /// Another number means that the files were read again.
    pub number: u64,
    pub loaded: Arc<Loaded>,
    pub rules: Arc<Rules>,
    /// With the files' own tables, even where no game is played on them.
    pub exact: Arc<Loaded>,
    pub exact_rules: Arc<Rules>,
}

impl Version {
    fn new(name: &str, loaded: Loaded) -> Answer<Self> {
        static READINGS: AtomicU64 = AtomicU64::new(1);
        let shared = |loaded: Loaded| {
            let rules = Rules::new(name.into(), loaded.source.clone(), loaded.compiled.rules.clone());
            (Arc::new(loaded), Arc::new(rules))
        };
        let own = loaded.source.with_real_tables().map(Loaded::new).transpose()?.map(shared);
        let (loaded, rules) = shared(loaded);
        let (exact, exact_rules) = own.unwrap_or((loaded.clone(), rules.clone()));
        Ok(Self { number: READINGS.fetch_add(1, Ordering::Relaxed), loaded, rules, exact, exact_rules })
    }
}

pub struct OfferedRules {
    pub id: String,
    pub name: String,
    pub recipe: Recipe,
    latest: Mutex<Option<(Stamps, Answer<Arc<Version>>)>>,
}

impl OfferedRules {
    pub fn new(id: String, recipe: Recipe) -> Self {
        let path = recipe.absolute().rules;
        let mut name = Path::new(&path).file_name().map_or(path.clone(), |name| name.to_string_lossy().into_owned());
        if recipe.is_builtin() && recipe != Recipe::new(&recipe.rules) {
            name += ", changed";
        }
        Self { id, name, recipe, latest: Mutex::default() }
    }

    /// As the files are now, with its display names in use.
    pub fn version(&self) -> Answer<Arc<Version>> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let (stamps, version) = match latest.take() {
            Some((stamps, version)) if stamps.still_hold() => (stamps, version),
            earlier => self.read(&earlier.map(|(stamps, _)| stamps).unwrap_or_default()),
        };
        *latest = Some((stamps, version.clone()));
        version.inspect(|version| version.rules.use_titles())
    }

    fn read(&self, earlier: &Stamps) -> (Stamps, Answer<Arc<Version>>) {
        let read_at = SystemTime::now();
        let source = read_rules(&self.recipe);
        let stamps = Stamps::take(&self.recipe, source.as_ref().ok(), earlier, read_at);
        let loaded = source.map_err(Problem::from).and_then(Loaded::new);
        (stamps, loaded.and_then(|loaded| Version::new(&self.name, loaded)).map(Arc::new))
    }

    pub fn rules(&self) -> Answer<Arc<Rules>> {
        Ok(self.version()?.rules.clone())
    }
}

pub struct Rulesets(Mutex<Vec<Arc<OfferedRules>>>);

impl Rulesets {
    pub fn open(recipe: Recipe, progress: &dyn ProgressSink) -> Answer<Self> {
        let is_plain = recipe.is_builtin() && recipe == Recipe::new(&recipe.rules);
        let given = OfferedRules::new(if is_plain { recipe.rules.clone() } else { "given".into() }, recipe);
        progress.warnings(&given.version()?.loaded.compiled.warnings);
        let builtins = regent_formats::builtin_names().filter(|other| *other != given.id);
        let builtins: Vec<_> = builtins.map(|id| OfferedRules::new(id.into(), Recipe::new(id))).collect();
        Ok(Self(Mutex::new([given].into_iter().chain(builtins).map(Arc::new).collect())))
    }

    fn locked(&self) -> MutexGuard<'_, Vec<Arc<OfferedRules>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn all(&self) -> Vec<Arc<OfferedRules>> {
        self.locked().clone()
    }

    /// Without an id, the one that the server was given.
    pub fn get(&self, id: Option<&str>) -> Answer<Arc<OfferedRules>> {
        let found = self.all().into_iter().find(|offered| id.is_none_or(|id| offered.id == id));
        found.ok_or_else(|| Problem::missing("ruleset"))
    }

    /// In place of any that has its id.
    pub fn offer(&self, offered: Arc<OfferedRules>) {
        let mut all = self.locked();
        all.retain(|other| other.id != offered.id);
        all.push(offered);
    }

    pub fn withdraw(&self, id: &str) {
        self.locked().retain(|other| other.id != id);
    }

    pub fn list(&self) -> Value {
        self.all().iter().map(|offered| json!({ "id": offered.id, "name": offered.name })).collect()
    }
}

//! Loads the other version of the rules that `--against` names.

use regent_formats::{Recipe, revision};
use regent_rules::{Fault, Source};
use std::path::Path;

/// What is no path and no built-in is a revision. `git:` before it says so outright.
pub(crate) fn revision_in(against: &str) -> Option<&str> {
    let is_rules = Path::new(against).exists() || Recipe::new(against).is_builtin();
    against.strip_prefix("git:").or((!is_rules).then_some(against))
}

pub(crate) fn load_against(recipe: &Recipe, own: &Source, against: &str) -> Result<Source, Fault> {
    with_baseline(recipe, against, |recipe| load_beside(recipe, own))
}

/// Loads what `--against` names, with the bases and overrides of the rules.
pub(crate) fn with_baseline<T>(
    own: &Recipe,
    against: &str,
    load: impl Fn(Recipe) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let Some(revision) = revision_in(against) else {
        let is_on_top = |base: &String| Path::new(base).canonicalize().ok() == Path::new(against).canonicalize().ok();
        let recipe = Recipe { rules: against.into(), ..own.clone() };
        // A mod against its own base has only what lies under that.
        let under = own.bases.iter().take_while(|base| !recipe.is_builtin() && !is_on_top(base));
        return load(Recipe { bases: under.cloned().collect(), ..recipe });
    };
    let checkout = revision::check_out(Path::new(&own.rules), revision).map_err(|fault| {
        Fault::new(format!("\"{against}\" is no folder, file or built-in, and no git revision ({fault})"))
            .hint("give the path of an older copy of the mod")
            .in_file("--against", None)
    })?;
    load(Recipe { rules: checkout.path.display().to_string(), ..own.clone() })
}

/// A copy of a mod lies outside the game's folder, so it borrows the layers that were found under the mod itself.
pub(crate) fn load_beside(recipe: Recipe, own: &Source) -> Result<Source, Fault> {
    let under = own.layers.iter().rev().skip(1).rev().filter(|layer| Path::new(&layer.name).is_dir());
    let bases: Vec<String> = under.map(|layer| layer.name.clone()).collect();
    let borrows = recipe.bases.is_empty() && !bases.is_empty() && Path::new(&recipe.rules).is_dir();
    let is_one_of_them =
        bases.iter().any(|base| Path::new(base).canonicalize().ok() == Path::new(&recipe.rules).canonicalize().ok());
    if borrows && !is_one_of_them { Recipe { bases, ..recipe } } else { recipe }.load_other_version()
}

//! From the flags to the rules on each side of a comparison.

use super::Compare;
use crate::console::Console;
use crate::lab::engine::knob_study;
use crate::outcome::Failure;
use regent_formats::knobs::Dialect;
use regent_formats::{Recipe, revision, typed};
use regent_rules::{Fault, Source, compile};
use regent_study::analysis::compare::Difference;
use regent_study::experiment::{Job, KnobStudy, Study};
use regent_study::setup::MeasuredSeats;
use std::path::Path;

const MOST_VALUES: usize = 24;

pub struct Side<S> {
    pub label: String,
    pub study: S,
    /// From the baseline.
    pub differences: Vec<Difference>,
}

/// The baseline, and the variants.
type Sides<S> = (Side<S>, Vec<Side<S>>);

pub struct Plan<'c> {
    flags: &'c Compare,
    pub sweep: Option<(String, Vec<String>)>,
    /// The changes that make each variant of `--rules`.
    variants: Vec<Vec<(String, String)>>,
}

impl<'c> Plan<'c> {
    pub fn new(flags: &'c Compare) -> Result<Self, Fault> {
        let changes = flags.changes.iter().map(|change| pair(change, "--change")).collect::<Result<Vec<_>, _>>()?;
        let Some((key, list)) = flags.sweep.as_deref().map(|sweep| pair(sweep, "--sweep")).transpose()? else {
            return Ok(Self { flags, sweep: None, variants: vec![changes] });
        };
        // Values that are lists themselves are parted by semicolons.
        let values: Vec<String> =
            list.split(if list.contains(';') { ';' } else { ',' }).map(|it| it.trim().into()).collect();
        if !list.contains(';') && values.iter().any(String::is_empty) {
            let fault = Fault::new(format!("{key}: one of the values in \"{list}\" is empty"));
            return Err(fault.in_file("--sweep", None));
        }
        if !(2..=MOST_VALUES).contains(&values.len()) {
            return Err(Fault::new(format!("a sweep takes 2 to {MOST_VALUES} values")).hint("write KEY=A,B,C"));
        }
        let variants =
            values.iter().map(|value| [changes.clone(), vec![(key.clone(), value.clone())]].concat()).collect();
        Ok(Self { flags, sweep: Some((key, values)), variants })
    }

    pub fn rules(&self, console: Console) -> Result<Sides<Study>, Failure> {
        let batch = &self.flags.batch;
        let own = batch.study(console, |_, _| Ok(job()))?;
        let study = |recipe: Recipe, source: Source, table: &crate::flags::TableFlags| -> Result<Study, Failure> {
            let compiled = compile(&source)?;
            let settings = table.settings(&compiled.rules)?;
            batch.who()?.check(&settings)?;
            Ok(Study { recipe, source, compiled, settings, seed: own.seed, job: job() })
        };
        let variant = |changes: &Vec<(String, String)>| {
            let mut recipe = own.recipe.clone();
            let mut table = batch.table.clone();
            let placed = |fault: Fault| fault.in_file(if self.sweep.is_some() { "--sweep" } else { "--change" }, None);
            for (key, value) in changes {
                if !table.change(key, value).map_err(placed)? {
                    recipe.overrides.push(format!("{key}={value}"));
                }
            }
            // An option may choose other records, so the files are read again.
            recipe.options = table.options.0.clone();
            study(recipe.clone(), recipe.load().map_err(placed)?, &table)
        };
        let variants = self.variants.iter().map(variant).collect::<Result<Vec<_>, _>>()?;
        let baseline = match &self.flags.against {
            Some(against) => {
                let source = load_against(&own.recipe, &own.source, against)?;
                study(Recipe { rules: self.baseline_label(), ..own.recipe.clone() }, source, &batch.table)?
            }
            None => own,
        };
        Ok(self.sides(baseline, variants, Difference::of_rules))
    }

    pub fn knobs(&self, dialect: Dialect) -> Result<Sides<KnobStudy>, Fault> {
        let own = self.flags.batch.knob_study(dialect, job())?;
        let variant = |changes: &Vec<(String, String)>| {
            changes.iter().try_for_each(|(key, _)| own.check_change(key))?;
            let mut recipe = own.recipe.clone();
            recipe.overrides.extend(changes.iter().map(|(key, value)| format!("{key}={value}")));
            KnobStudy::new(recipe, own.file.clone(), own.seed, job())
        };
        let variants = self.variants.iter().map(variant).collect::<Result<Vec<_>, _>>()?;
        let baseline = match &self.flags.against {
            Some(against) => {
                let study = with_baseline(&own.recipe, against, |recipe| knob_study(recipe, dialect, own.seed, job()))?;
                KnobStudy { recipe: Recipe { rules: self.baseline_label(), ..own.recipe }, ..study }
            }
            None => own,
        };
        Ok(self.sides(baseline, variants, |before, after| Difference::of_knobs(&before.played, &after.played)))
    }

    fn sides<S>(&self, baseline: S, variants: Vec<S>, differ: fn(&S, &S) -> Vec<Difference>) -> Sides<S> {
        let side = |(study, changes): (S, &Vec<(String, String)>)| {
            let changes: Vec<String> = changes.iter().map(|(key, value)| format!("{key}={value}")).collect();
            let label = match (&self.flags.against, changes.join(" ")) {
                (Some(_), changes) => format!("{} {changes}", self.flags.batch.rules.rules).trim_end().into(),
                (None, changes) => changes,
            };
            Side { label, differences: differ(&baseline, &study), study }
        };
        let variants = variants.into_iter().zip(&self.variants).map(side).collect();
        (Side { label: self.baseline_label(), study: baseline, differences: Vec::new() }, variants)
    }

    fn baseline_label(&self) -> String {
        let rules = &self.flags.batch.rules.rules;
        match &self.flags.against {
            Some(against) => revision_in(against).map_or(against.clone(), |revision| format!("{rules} at {revision}")),
            None => "the rules as they are".into(),
        }
    }
}

/// Each side's own job is never played: the baseline gets the comparison's once every side is known.
fn job() -> Job {
    Job::simulate(None, MeasuredSeats::default(), false)
}

fn pair(given: &str, flag: &str) -> Result<(String, String), Fault> {
    let (key, value) = typed::key_and_value(given).map_err(|fault| fault.in_file(flag, None))?;
    Ok((key.trim().into(), value.trim().into()))
}

/// What is no path and no built-in is a revision. `git:` before it says so outright.
fn revision_in(against: &str) -> Option<&str> {
    let is_rules = Path::new(against).exists() || Recipe::new(against).is_builtin();
    against.strip_prefix("git:").or((!is_rules).then_some(against))
}

pub fn load_against(recipe: &Recipe, own: &Source, against: &str) -> Result<Source, Fault> {
    with_baseline(recipe, against, |recipe| load_beside(recipe, own))
}

/// Loads what `--against` names, with the bases and overrides of the rules.
fn with_baseline<T>(own: &Recipe, against: &str, load: impl Fn(Recipe) -> Result<T, Fault>) -> Result<T, Fault> {
    let Some(revision) = revision_in(against) else {
        let is_on_top = |base: &String| Path::new(base).canonicalize().ok() == Path::new(against).canonicalize().ok();
        let recipe = Recipe { rules: against.into(), ..own.clone() };
        // A mod against its own base has only what lies under that.
        let under = own.bases.iter().take_while(|base| !recipe.is_builtin() && !is_on_top(base));
        return load(Recipe { bases: under.cloned().collect(), ..recipe });
    };
    let checkout = revision::check_out(Path::new(&own.rules), revision).map_err(|fault| {
        Fault::new(format!("\"{against}\" is no folder, file or built-in, and cannot be read as a git revision"))
            .hint(fault.to_string())
            .in_file("--against", None)
    })?;
    load(Recipe { rules: checkout.path.display().to_string(), ..own.clone() })
}

/// A copy of a mod lies outside the game's folder, so it borrows the layers that were found under the mod itself.
fn load_beside(recipe: Recipe, own: &Source) -> Result<Source, Fault> {
    let under = own.layers.iter().rev().skip(1).rev().filter(|layer| Path::new(&layer.name).is_dir());
    let bases: Vec<String> = under.map(|layer| layer.name.clone()).collect();
    let borrows = recipe.bases.is_empty() && !bases.is_empty() && Path::new(&recipe.rules).is_dir();
    let is_one_of_them =
        bases.iter().any(|base| Path::new(base).canonicalize().ok() == Path::new(&recipe.rules).canonicalize().ok());
    if borrows && !is_one_of_them { Recipe { bases, ..recipe }.load() } else { recipe.load() }
}

//! From a request to the rules on each side of a comparison.

use super::request::CompareRequest;
use super::showing::scale_that_shows;
use crate::batch::{BatchRequest, knob_study, no_stand_in, on_the_expansion};
use crate::input::{SetupRequest, load_beside, revision_in, with_baseline};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_formats::knobs::Dialect;
use regent_formats::{ModCopy, Recipe, typed};
use regent_rules::{Fault, Source, compile};
use regent_study::analysis::compare::{Difference, Edited};
use regent_study::engine::Civ4;
use regent_study::experiment::{Job, KnobStudy, Study};
use regent_study::setup::MeasuredSeats;
use regent_study::text::words::title;

const MOST_VALUES: usize = 24;

pub struct Side<S> {
    pub label: String,
    pub study: S,
    /// From the baseline.
    pub differences: Vec<Difference>,
    pub edited: Vec<Edited>,
}

/// The baseline, and the variants.
type Sides<S> = (Side<S>, Vec<Side<S>>);

pub struct Plan<'c> {
    request: &'c CompareRequest,
    pub sweep: Option<(String, Vec<String>)>,
    /// The changes that make each variant of `--rules`.
    variants: Vec<Vec<(String, String)>>,
}

impl<'c> Plan<'c> {
    pub fn new(request: &'c CompareRequest) -> Result<Self, Fault> {
        let changes = request.changes.iter().map(|change| pair(change, "--change")).collect::<Result<Vec<_>, _>>()?;
        let Some((key, list)) = request.sweep.as_deref().map(|sweep| pair(sweep, "--sweep")).transpose()? else {
            return Ok(Self { request, sweep: None, variants: vec![changes] });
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
        Ok(Self { request, sweep: Some((key, values)), variants })
    }

    fn flag(&self) -> &'static str {
        if self.sweep.is_some() { "--sweep" } else { "--change" }
    }

    /// A change is applied as a `--set` is. The baseline has passed with those, so a variant's fault is its change's.
    fn blame(&self, fault: Fault) -> Fault {
        match &fault.place {
            Some(place) if place.file == "--set" => fault.in_file(self.flag(), None),
            _ => fault,
        }
    }

    /// With the real Civ4, if that is to play.
    pub fn rules(
        &self,
        batch: &BatchRequest,
        progress: &dyn ProgressSink,
    ) -> Result<(Sides<Study>, Option<Civ4>), Problem> {
        let mut own = batch.study(progress, |_, _| Ok(job()))?;
        let civ4 = self.request.engine.civ4_for(&mut own)?;
        let game = civ4.as_ref().map(Civ4::installation);
        let with_copy = |source: Source, overrides: &[String]| {
            let copy = game.map(|game| ModCopy::read(&source, overrides, game)).transpose()?;
            Ok::<_, Fault>((source, copy))
        };
        let study = |recipe: Recipe, (source, mod_copy), setup: &SetupRequest| -> Result<Study, Problem> {
            let compiled = compile(&source)?;
            let settings = setup.settings(&compiled.rules, &recipe.options)?;
            batch.who()?.check(&settings)?;
            if game.is_some() && settings.human_seats > 0 {
                return Err(no_stand_in().into());
            }
            Ok(Study { recipe, source, compiled, settings, seed: own.seed, job: job(), mod_copy })
        };
        let variant = |changes: &Vec<(String, String)>| {
            let mut recipe = own.recipe.clone();
            let mut setup = batch.setup.clone();
            let placed = |fault: Fault| fault.in_file(self.flag(), None);
            for (key, value) in changes {
                if !setup.change(&mut recipe.options, key, value).map_err(placed)? {
                    recipe.overrides.push(format!("{key}={value}"));
                }
            }
            // An option may choose other records, so the files are read again.
            let loaded = with_copy(recipe.load().map_err(placed)?, &recipe.overrides)?;
            let study = study(recipe, loaded, &setup).map_err(|problem| Problem {
                faults: problem.faults.into_iter().map(|fault| self.blame(fault)).collect(),
                ..problem
            })?;
            Ok::<_, Problem>((study, setup))
        };
        let variants = self.variants.iter().map(variant).collect::<Result<Vec<_>, _>>()?;
        let baseline = match &self.request.against {
            Some(against) => {
                // A revision's files last only as long as this call.
                let loaded = with_baseline(&own.recipe, against, |recipe| {
                    let recipe = if game.is_some() { on_the_expansion(recipe) } else { recipe };
                    with_copy(load_beside(recipe, &own.source)?, &own.recipe.overrides)
                })?;
                study(Recipe { rules: self.baseline_label(), ..own.recipe.clone() }, loaded, &batch.setup)?
            }
            None => own,
        };
        let (variants, setups): (Vec<Study>, Vec<SetupRequest>) = variants.into_iter().unzip();
        let (mut baseline, mut variants) = self.sides(baseline, variants, Difference::of_rules);
        let differences: Vec<&Difference> = variants.iter().flat_map(|side| &side.differences).collect();
        let shown = scale_that_shows(&batch.setup.scale, &baseline.study, &differences);
        let chosen: Vec<String> =
            [&shown.level, &shown.speed, &shown.world].into_iter().flatten().map(|it| title(it)).collect();
        if !chosen.is_empty() {
            progress.note(&format!("The games are played on {}, so that the edit can show.", chosen.join(" and ")));
            let studies = [&mut baseline].into_iter().chain(&mut variants).map(|side| &mut side.study);
            for (study, setup) in studies.zip([&batch.setup].into_iter().chain(&setups)) {
                let setup = SetupRequest { scale: setup.scale.clone().or(&shown), ..setup.clone() };
                study.settings = setup.settings(&study.compiled.rules, &study.recipe.options)?;
            }
            variants.iter_mut().for_each(|side| side.differences = Difference::of_rules(&baseline.study, &side.study));
        }
        variants
            .iter_mut()
            .for_each(|side| side.edited = Edited::list(&side.differences, [&baseline.study, &side.study]));
        Ok(((baseline, variants), civ4))
    }

    pub fn knobs(&self, dialect: Dialect) -> Result<Sides<KnobStudy>, Fault> {
        let own = self.request.batch.knob_study(dialect, job())?;
        let variant = |changes: &Vec<(String, String)>| {
            changes.iter().try_for_each(|(key, _)| own.check_change(key))?;
            let mut recipe = own.recipe.clone();
            recipe.overrides.extend(changes.iter().map(|(key, value)| format!("{key}={value}")));
            KnobStudy::new(recipe, own.file.clone(), own.seed, job()).map_err(|fault| self.blame(fault))
        };
        let variants = self.variants.iter().map(variant).collect::<Result<Vec<_>, _>>()?;
        let baseline = match &self.request.against {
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
            let label = match (&self.request.against, changes.join(" ")) {
                (Some(_), changes) => format!("{} {changes}", self.request.batch.rules.rules).trim_end().into(),
                (None, changes) => changes,
            };
            Side { label, differences: differ(&baseline, &study), edited: Vec::new(), study }
        };
        let variants = variants.into_iter().zip(&self.variants).map(side).collect();
        (Side { label: self.baseline_label(), study: baseline, differences: Vec::new(), edited: Vec::new() }, variants)
    }

    fn baseline_label(&self) -> String {
        let rules = &self.request.batch.rules.rules;
        match &self.request.against {
            Some(against) => revision_in(against).map_or(against.clone(), |revision| format!("{rules} at {revision}")),
            None => "the rules as they are".into(),
        }
    }
}

/// A placeholder. Once every side is known, the baseline gets the comparison's job in its place.
fn job() -> Job {
    Job::simulate(None, MeasuredSeats::default(), false)
}

fn pair(given: &str, flag: &str) -> Result<(String, String), Fault> {
    let (key, value) = typed::key_and_value(given).map_err(|fault| fault.in_file(flag, None))?;
    Ok((key.trim().into(), value.trim().into()))
}

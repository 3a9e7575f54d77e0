//! Tunes the difficulty levels, to even steps or to given figures.

use crate::batch::{BatchRequest, Played};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_formats::edit::Insertion;
use regent_rules::{Fault, Ruleset, compile};
use regent_study::analysis::ladder::Tuner;
use regent_study::engine::Regent;
use regent_study::experiment::{Job, LadderGoal, LevelTarget, Study, TargetText};
use regent_study::setup::{find_playable_level, playable_levels};

const USUAL_BUDGET: u64 = 20_000;

pub struct LadderRequest {
    /// With none, every played number that differs between the two ends.
    pub fields: Vec<String>,
    /// Levels to leave alone, beside the two ends.
    pub keep: Vec<String>,
    /// The name of a new level, and the level that it follows.
    pub insert: Option<String>,
    pub after: Option<String>,
    /// With a new level: whether all the steps are evened, and not only its own two.
    pub even: bool,
}

impl LadderRequest {
    pub(super) fn tune(
        &self,
        progress: &dyn ProgressSink,
        batch: &BatchRequest,
        targets: &[TargetText],
        tolerance: Option<f64>,
        budget: Option<u64>,
    ) -> Result<Played, Problem> {
        let mut study = batch.ladder_study(progress, Job::Ladder(LadderGoal::default()))?;
        let goal = self.goal(&study, targets, tolerance)?;
        let refusal = regent_study::analysis::calibrate::refusal(&study, goal.tolerance);
        study.job = Job::Ladder(goal);
        if let Some(refusal) = refusal {
            return batch.play(progress, &study, &Regent, |_| Ok(refusal));
        }
        let budget = budget.unwrap_or(USUAL_BUDGET);
        let tuner = Tuner::new(&study, budget)?;
        batch.play(progress, &study, &Regent, |run| tuner.tune(run, budget))
    }

    fn goal(&self, study: &Study, targets: &[TargetText], tolerance: Option<f64>) -> Result<LadderGoal, Vec<Fault>> {
        let own = &study.compiled.rules;
        let one = |fault| vec![fault];
        let insertion = self.insertion(own).map_err(one)?;
        let mut source = study.source.clone();
        insertion.iter().try_for_each(|insertion| insertion.set(&mut source)).map_err(one)?;
        let targets = LevelTarget::list(targets, &compile(&source)?.rules).map_err(one)?;
        if let Some(new) =
            insertion.as_ref().filter(|new| !targets.is_empty() && targets.iter().all(|it| it.level != new.name))
        {
            return Err(one(Fault::new(format!("other levels have targets, so {} needs one too", new.name))
                .hint("add a --target for it")));
        }
        let kept = match insertion.is_some() && !self.even && self.keep.is_empty() {
            true => playable_levels(own),
            false => {
                self.keep.iter().map(|name| find_playable_level(own, name)).collect::<Result<_, _>>().map_err(one)?
            }
        };
        let kept = kept.into_iter().map(|level| own.levels[level].name.clone()).collect();
        let usual = if targets.is_empty() { LadderGoal::STEP_TOLERANCE } else { LadderGoal::TARGET_TOLERANCE };
        Ok(LadderGoal { fields: self.fields.clone(), targets, kept, insertion, tolerance: tolerance.unwrap_or(usual) })
    }

    fn insertion(&self, rules: &Ruleset) -> Result<Option<Insertion>, Fault> {
        let (Some(name), Some(after)) = (&self.insert, &self.after) else { return Ok(None) };
        let level = find_playable_level(rules, after)?;
        let after = rules.levels[level].name.clone();
        if playable_levels(rules).last() == Some(&level) {
            return Err(Fault::new(format!("{after} is the last level, and a new one goes between two"))
                .hint("give --after an earlier level"));
        }
        // Where levels are types, a short name becomes one.
        let prefix = after
            .split_once('_')
            .map(|(prefix, _)| format!("{prefix}_"))
            .filter(|_| !after.contains(char::is_lowercase));
        let name = name.trim().replace([' ', '-'], "_");
        let name = prefix
            .map_or(name.clone(), |prefix| format!("{prefix}{}", name.to_uppercase().trim_start_matches(&prefix)));
        Ok(Some(Insertion::new(name, after)))
    }
}

//! `regent calibrate --ladder`: from even steps or given figures to confirmed edits of the levels.

use crate::console::Console;
use crate::lab::batch::{BatchFlags, ladder_study};
use crate::outcome::{Outcome, Verdict};
use clap::Args;
use regent_formats::edit::Insertion;
use regent_rules::{Fault, Ruleset, compile};
use regent_study::analysis::ladder::Tuner;
use regent_study::experiment::{Job, LadderGoal, LevelTarget, Study, TargetText};
use regent_study::setup::{find_playable_level, playable_levels};

const USUAL_BUDGET: u64 = 20_000;

#[derive(Args)]
#[command(next_help_heading = "Ladder")]
pub struct LadderFlags {
    /// Tune the difficulty levels: to even steps, or to each --target LEVEL=RATIO or LEVEL=WINS%
    #[arg(long, conflicts_with_all = ["checkpoints", "build_share", "knobs", "level", "who"])]
    pub ladder: bool,
    /// The fields to tune [default: every played number that differs between the two ends]
    #[arg(long = "field", alias = "fields", value_name = "A,B", value_delimiter = ',', requires = "ladder")]
    fields: Vec<String>,
    /// Levels to leave alone, beside the two ends. The steps between each two are evened
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "ladder", conflicts_with_all = ["targets", "target_file"])]
    keep: Vec<String>,
    /// Add a level of this name, halfway between its neighbours unless it has a target
    #[arg(long, value_name = "NAME", requires_all = ["ladder", "after"])]
    insert: Option<String>,
    /// The level that the new one follows
    #[arg(long, value_name = "LEVEL", requires = "insert")]
    after: Option<String>,
    /// With --insert: even all the steps, and not only the new level's two
    #[arg(long, requires = "ladder", conflicts_with_all = ["targets", "target_file"])]
    even: bool,
}

impl LadderFlags {
    pub fn tune(
        &self,
        console: Console,
        batch: &BatchFlags,
        targets: &[TargetText],
        tolerance: Option<f64>,
        budget: Option<u64>,
    ) -> Outcome {
        let mut study = ladder_study(batch, console, Job::Ladder(LadderGoal::default()))?;
        let goal = self.goal(&study, targets, tolerance)?;
        let refusal = regent_study::analysis::calibrate::refusal(&study, goal.tolerance);
        study.job = Job::Ladder(goal);
        if let Some(refusal) = refusal {
            return batch.conduct(console, &study, |_| Ok(refusal)).map(|_| Verdict::Missed);
        }
        let budget = budget.unwrap_or(USUAL_BUDGET);
        let tuner = Tuner::new(&study, budget)?;
        let findings = batch.conduct(console, &study, |run| tuner.tune(run, budget))?;
        let tuning = findings.and_then(|found| found.ladder?.tuning);
        Ok(if tuning.is_some_and(|tuning| tuning.confirmed) { Verdict::Done } else { Verdict::Missed })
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
            return Err(one(Fault::new(format!("other levels have targets, so {} needs one too", new.name))));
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
            return Err(Fault::new(format!("{after} is the last level, and a new one goes between two")));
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

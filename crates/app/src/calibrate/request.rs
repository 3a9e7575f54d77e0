//! What a calibration is asked, and the study that this comes to.

use super::ladder::LadderRequest;
use crate::batch::{BatchRequest, EngineRequest};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_formats::knobs::Dialect;
use regent_game::Settings;
use regent_rules::{Fault, Ruleset, pacing};
use regent_study::analysis::calibrate::Method;
use regent_study::calendar::{self, CalendarOptions, Plan};
use regent_study::experiment::{Goal, Job, KnobStudy, Study, Target, TargetText};
use std::path::{Path, PathBuf};

/// The share by which Caveman2Cosmos itself was calibrated.
const C2C_BUILD_SHARE: f64 = 0.9;
const USUAL_TOLERANCE: f64 = 5.0;

pub struct CalibrateRequest {
    /// Each `ERA=TURN`, or for a ladder `LEVEL=FIGURE`.
    pub targets: Vec<String>,
    /// A file of more targets, or `calendar` for the turns on which the speed's calendar ends the eras.
    pub target_file: Option<PathBuf>,
    /// What the calendar's targets come from.
    pub checkpoints: Option<String>,
    /// In percent of each target.
    pub tolerance: Option<f64>,
    pub build_share: Option<f64>,
    /// The most games to play.
    pub games: Option<u64>,
    /// A real engine's values to move, for each target in turn.
    pub knobs: Vec<String>,
    pub batch: BatchRequest,
    pub engine: EngineRequest,
    /// With this, the difficulty levels are tuned in place of the costs.
    pub ladder: Option<LadderRequest>,
}

impl CalibrateRequest {
    /// Fits the costs to era targets on Regent's own engine, with the usual tolerance and budget.
    pub fn of_targets(targets: Vec<String>, batch: BatchRequest) -> Self {
        Self {
            targets,
            target_file: None,
            checkpoints: None,
            tolerance: None,
            build_share: None,
            games: None,
            knobs: Vec::new(),
            batch,
            engine: EngineRequest::default(),
            ladder: None,
        }
    }

    pub(super) fn check_checkpoints(&self) -> Result<(), Fault> {
        match self.checkpoints.is_some() && !self.is_by_calendar() {
            true => {
                Err(Fault::new("--checkpoints is for --targets calendar").hint("add that, or leave out --checkpoints"))
            }
            false => Ok(()),
        }
    }

    pub(super) fn study(
        &self,
        batch: &BatchRequest,
        progress: &dyn ProgressSink,
        method: Method,
    ) -> Result<Study, Problem> {
        if !self.knobs.is_empty() {
            return Err(Fault::new("--knob sets a value in another game's engine")
                .hint("add --engine freeciv or --engine command, or leave --knob out")
                .into());
        }
        let mut given = self.given()?;
        batch.study(progress, |rules, settings| {
            if self.is_by_calendar() {
                given.extend(
                    calendar_targets(progress, rules, settings, self.checkpoints.as_deref())?
                        .iter()
                        .map(|it| TargetText::from_calendar(&it.era, it.turn)),
                );
            }
            self.job(Target::list(&given, rules, settings)?, rules.profile.is_c2c() || method == Method::Ratio)
        })
    }

    pub(super) fn knob_study(&self, dialect: Dialect, method: Method) -> Result<KnobStudy, Fault> {
        if self.is_by_calendar() {
            return Err(Fault::new("Regent does not read a real engine's calendar").hint("give --target NAME=TURN"));
        }
        let targets = Target::named(&self.given()?, None, |name| KnobStudy::milestone(dialect, name))?;
        self.batch.knob_study(dialect, self.job(targets, method == Method::Ratio)?)
    }

    /// The hand method is Caveman2Cosmos's, so it takes that game's build share too.
    fn job(&self, targets: Vec<Target>, is_as_in_c2c: bool) -> Result<Job, Fault> {
        let usual = if is_as_in_c2c { C2C_BUILD_SHARE } else { 0.0 };
        let build_share = self.build_share.unwrap_or(usual);
        let who = self.batch.who()?;
        Ok(Job::Calibrate(Goal {
            targets,
            tolerance: self.tolerance.unwrap_or(USUAL_TOLERANCE),
            build_share,
            who,
            knobs: self.knobs.clone(),
            is_guided: self.engine.confirms,
        }))
    }

    pub(super) fn is_by_calendar(&self) -> bool {
        self.target_file.as_deref() == Some(Path::new("calendar"))
    }

    pub(super) fn given(&self) -> Result<Vec<TargetText>, Fault> {
        let file = self.target_file.as_deref().filter(|_| !self.is_by_calendar());
        let mut given = file.map(TargetText::file).transpose()?.unwrap_or_default();
        given.extend(self.targets.iter().map(|target| TargetText::flag(target)));
        Ok(given)
    }
}

/// The turns on which the speed's calendar ends the eras.
pub(crate) fn calendar_targets(
    progress: &dyn ProgressSink,
    rules: &Ruleset,
    settings: &Settings,
    checkpoints: Option<&str>,
) -> Result<Vec<Target>, Fault> {
    let counts = pacing::count_eras(rules);
    let plan = Plan::new(rules, &counts, &CalendarOptions::plain(checkpoints, settings.scale.speed))?;
    if plan.rests_on_counts() && counts.iter().any(|count| rules.eras[count.era].end_year.is_none()) {
        progress.warnings(&calendar::count_warnings(rules, &counts));
    }
    calendar::targets(rules, settings, &plan)
}

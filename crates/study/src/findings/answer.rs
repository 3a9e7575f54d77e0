//! A run's answer, as `result.json` gives it.

use crate::analysis::balance::Ranking;
use crate::analysis::calibrate::{Calibration, Ending};
use crate::analysis::compare::Comparison;
use crate::analysis::ladder::Ladder;
use crate::analysis::tournament::Tournament;
use crate::analysis::tune::{Tuned, Tuning};
use crate::analysis::{StudyResult, Summary};
use crate::engine::LostGame;
use crate::experiment::{Job, LeftOut, ModelError, Unplayed};
use crate::record::{Charges, files};
use crate::run::{Absurdity, Run, write_answer, write_edits};
use crate::setup::{MeasuredSeats, SetupNames};
use regent_formats::{Recipe, store};
use regent_rules::Fault;
use regent_rules::trust::{self, Trust};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub format: u32,
    /// Which kind of answer this is: exact, simulated or observed.
    pub kind: String,
    pub profile: String,
    pub engine: String,
    #[serde(flatten)]
    pub recipe: RecipeNames,
    pub rules_hash: String,
    /// A real engine has none.
    #[serde(rename = "table")]
    pub setup: Option<SetupNames>,
    pub who: MeasuredSeats,
    pub seed: u64,
    /// Every game that the answer took.
    pub games: usize,
    pub lost: Vec<LostGame>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub absurd: Option<Absurdity>,
    /// Only if the real Civ4 played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub charges: Option<Charges>,
    /// The overrides and changes that these games cannot show. A ladder has the key `unplayed` for its fields.
    #[serde(default, rename = "unplayed_edits")]
    pub unplayed: Vec<Unplayed>,
    /// Before `calibration`, whose reader would take the keys that the two share.
    #[serde(flatten)]
    pub ladder: Option<Ladder>,
    #[serde(flatten)]
    pub calibration: Option<Calibration>,
    /// Beside `calibration`, for a value that was tuned to a worth.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tuned: Option<Tuned>,
    #[serde(flatten)]
    pub ranking: Option<Ranking>,
    #[serde(flatten)]
    pub tournament: Option<Tournament>,
    #[serde(flatten)]
    pub comparison: Option<Comparison>,
    /// For a calibration, of the rules with its edits; for a comparison, of its last variant.
    #[serde(flatten)]
    pub summary: Summary,
    pub not_simulated: Vec<LeftOut>,
    /// Older results have none.
    #[serde(default)]
    pub trust: Option<Trust>,
    /// Only if Regent played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub model_error: Option<ModelError>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecipeNames {
    pub rules: String,
    pub bases: Vec<String>,
    pub overrides: Vec<String>,
}

/// What a kind of study finds beyond a summary of its games.
pub trait IntoFindings {
    fn into_findings(self, findings: Findings) -> Findings;
}

impl IntoFindings for () {
    fn into_findings(self, findings: Findings) -> Findings {
        findings
    }
}

impl IntoFindings for Vec<Unplayed> {
    fn into_findings(self, mut findings: Findings) -> Findings {
        for unplayed in self {
            if findings.unplayed.iter().all(|known| known.key != unplayed.key) {
                findings.unplayed.push(unplayed);
            }
        }
        findings
    }
}

impl IntoFindings for Ladder {
    fn into_findings(self, findings: Findings) -> Findings {
        Findings { ladder: Some(self), ..findings }
    }
}

impl IntoFindings for Calibration {
    fn into_findings(self, findings: Findings) -> Findings {
        Findings { calibration: Some(self), ..findings }
    }
}

impl IntoFindings for Tuning {
    fn into_findings(self, findings: Findings) -> Findings {
        Findings { calibration: Some(self.calibration), tuned: Some(self.tuned), ..findings }
    }
}

impl IntoFindings for Ranking {
    fn into_findings(self, findings: Findings) -> Findings {
        Findings { ranking: Some(self), ..findings }
    }
}

impl IntoFindings for Tournament {
    fn into_findings(self, findings: Findings) -> Findings {
        Findings { tournament: Some(self), ..findings }
    }
}

impl IntoFindings for Comparison {
    fn into_findings(self, findings: Findings) -> Findings {
        self.unplayed().into_findings(Findings { comparison: Some(self), ..findings })
    }
}

impl Findings {
    pub const FORMAT: u32 = 1;

    pub fn new(run: &Run, result: StudyResult<impl IntoFindings>) -> Self {
        let StudyResult { found, who, games, summary, other_trusts } = result;
        let experiment = run.experiment();
        let manifest = run.manifest();
        let reliability = run.experiment().reliability();
        let Recipe { rules, bases, overrides, .. } = experiment.recipe().clone();
        found.into_findings(Self {
            format: Self::FORMAT,
            kind: reliability.kind.into(),
            profile: reliability.profile.into(),
            engine: manifest.engine.clone(),
            recipe: RecipeNames { rules, bases, overrides },
            rules_hash: manifest.rules_hash.clone(),
            setup: manifest.setup.clone(),
            who,
            seed: experiment.seed(),
            games,
            lost: run.lost().to_vec(),
            absurd: None,
            charges: run.charges(),
            unplayed: experiment.unplayed_overrides(),
            ladder: None,
            calibration: None,
            tuned: None,
            ranking: None,
            tournament: None,
            comparison: None,
            summary,
            model_error: reliability.model_error,
            not_simulated: reliability.not_simulated,
            // A comparison is only as reliable as the less reliable of its rulesets.
            trust: other_trusts.into_iter().chain(reliability.trust).max_by_key(|trust| trust.level),
        })
    }

    /// Passes on the failure of a study, unless it failed because its games were absurd: the findings then say so.
    pub fn of(run: &Run, result: Result<StudyResult<impl IntoFindings>, Fault>) -> Result<Self, Fault> {
        let Some(absurdity) = run.absurdity() else { return Ok(Self::new(run, result?)) };
        let job = run.experiment().job();
        let who = job.goal().map_or(MeasuredSeats::Ai, |goal| goal.who);
        let calibration = match job {
            Job::Calibrate(goal) => Some(Calibration::without_forecast(goal.tolerance, goal.build_share)),
            Job::Ladder(goal) => Some(Calibration::without_forecast(goal.tolerance, 0.0)),
            Job::Tune(goal) => Some(Calibration::without_forecast(goal.tolerance, 0.0)),
            _ => None,
        };
        Ok(Self {
            absurd: Some(absurdity.clone()),
            calibration,
            ..Self::new(run, StudyResult::new((), who, run.games_kept(), Summary::default()))
        })
    }

    /// Whether there are no figures, but only the reason for that.
    pub fn has_no_answer(&self) -> bool {
        self.absurd.is_some() || self.calibration.as_ref().is_some_and(|found| found.ending == Ending::NoForecast)
    }

    /// Whether a real engine played the games.
    pub fn is_observed(&self) -> bool {
        self.kind == "observed"
    }

    /// The games on the unchanged rules, where the summary is of changed ones.
    pub fn before(&self) -> Option<&Summary> {
        let baseline = self.comparison.as_ref().map(|comparison| &comparison.baseline.summary);
        self.calibration.as_ref().map(|calibration| &calibration.before).or(baseline)
    }

    /// The game setup in words, or a real engine's signature.
    pub fn setting(&self) -> String {
        if let Some(setup) = self.setup.clone().filter(|_| self.ladder.is_some()) {
            return SetupNames { level: "each level".into(), ..setup }.describe();
        }
        self.setup.as_ref().map_or_else(|| format!("Played by {}", self.engine), SetupNames::describe)
    }

    /// The verdict on the rules, if a reader needs it to weigh the figures.
    pub fn doubt(&self) -> Option<&Trust> {
        self.trust.as_ref().filter(|trust| trust.level > trust::Level::Stock)
    }

    /// Whether the figures say anything of the real game.
    pub fn is_forecast(&self) -> bool {
        self.absurd.is_none() && self.doubt().is_none_or(|trust| trust.level < trust::Level::Unreliable)
    }

    /// What to say beside the intervals, where they are a forecast.
    pub fn error_note(&self) -> Option<&str> {
        if self.ranking.is_some() || self.tuned.is_some() {
            return Some(Ranking::CAVEAT);
        }
        let has_arrivals = self.is_forecast() && !self.has_no_answer() && self.tournament.is_none();
        self.model_error.as_ref().filter(|_| has_arrivals).map(|error| error.text.as_str())
    }

    pub fn read(path: &Path) -> Result<Self, Fault> {
        store::read_json(path, Self::FORMAT)
    }

    /// Ends the run with this as its answer, and returns the folder's path.
    pub fn conclude(&self, run: Run, report: &str) -> Result<PathBuf, Fault> {
        run.finish(|folder, experiment| {
            write_answer(folder, self, self.csv(), report)?;
            if let Some(comparison) = &self.comparison {
                store::write(&folder.join(files::MARKDOWN), comparison.markdown(self).as_bytes())?;
            }
            if let Some(calibration) = &self.calibration {
                write_edits(folder, experiment, &calibration.edits, calibration.confirmed)?;
            }
            Ok(())
        })
    }
}

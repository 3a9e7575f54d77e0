//! A run's answer: `result.json`, and the part of it that is `summary.csv`.

use crate::compare::Comparison;
use crate::ladder::Ladder;
use crate::run::{write_answer, write_edits};
use crate::stats::Estimate;
use crate::{Calibration, LeftOut, LostGame, Run, Summary, TableNames, Tournament, Who, files};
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
    pub table: Option<TableNames>,
    pub who: Who,
    pub seed: u64,
    /// Every game that the answer took.
    pub games: usize,
    pub lost: Vec<LostGame>,
    /// Before `calibration`, whose reader would take the keys that the two share.
    #[serde(flatten)]
    pub ladder: Option<Ladder>,
    #[serde(flatten)]
    pub calibration: Option<Calibration>,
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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecipeNames {
    pub rules: String,
    pub bases: Vec<String>,
    pub overrides: Vec<String>,
}

#[derive(Serialize)]
struct Row<'f> {
    format: u32,
    variant: &'f str,
    measure: &'f str,
    name: &'f str,
    games: usize,
    estimate: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    date: Option<&'f str>,
    target: Option<f64>,
    arrived: Option<f64>,
    eliminated: Option<f64>,
}

impl Findings {
    pub const FORMAT: u32 = 1;

    pub(crate) fn new(run: &Run, who: Who, games: usize, summary: Summary) -> Self {
        let (subject, manifest, standing) = (run.subject(), run.manifest(), run.subject().standing());
        let Recipe { rules, bases, overrides, .. } = subject.recipe().clone();
        Self {
            format: Self::FORMAT,
            kind: standing.kind.into(),
            profile: standing.profile.into(),
            engine: manifest.engine.clone(),
            recipe: RecipeNames { rules, bases, overrides },
            rules_hash: manifest.rules_hash.clone(),
            table: manifest.table.clone(),
            who,
            seed: subject.seed(),
            games,
            lost: run.lost().to_vec(),
            ladder: None,
            calibration: None,
            tournament: None,
            comparison: None,
            summary,
            not_simulated: standing.not_simulated,
            trust: standing.trust,
        }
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

    /// The table, or a real engine's signature.
    pub fn setting(&self) -> String {
        if let Some(table) = self.table.clone().filter(|_| self.ladder.is_some()) {
            return TableNames { level: "each level".into(), ..table }.describe();
        }
        self.table.as_ref().map_or_else(|| format!("Played by {}", self.engine), TableNames::describe)
    }

    /// The verdict on the rules, if a reader needs it to weigh the figures.
    pub fn doubt(&self) -> Option<&Trust> {
        self.trust.as_ref().filter(|trust| trust.level > trust::Level::Stock)
    }

    /// Whether the figures say anything of the real game.
    pub fn is_forecast(&self) -> bool {
        self.doubt().is_none_or(|trust| trust.level < trust::Level::Unreliable)
    }

    pub fn read(path: &Path) -> Result<Self, Fault> {
        store::read_json(path, Self::FORMAT)
    }

    /// Ends the run with this as its answer, and returns the folder's path.
    pub fn conclude(&self, run: Run, report: &str) -> Result<PathBuf, Fault> {
        run.finish(|folder, subject| {
            write_answer(folder, self, self.csv(), report)?;
            if let Some(comparison) = &self.comparison {
                store::write(&folder.join(files::MARKDOWN), comparison.markdown(self).as_bytes())?;
            }
            if let Some(calibration) = &self.calibration {
                write_edits(folder, subject, &calibration.edits, calibration.confirmed)?;
            }
            Ok(())
        })
    }

    pub fn csv(&self) -> Result<Vec<u8>, csv::Error> {
        if let Some(ladder) = &self.ladder {
            return ladder.csv();
        }
        let variants = match (&self.calibration, &self.comparison) {
            (Some(calibration), _) => vec![("before", &calibration.before), ("after", &self.summary)],
            (_, Some(comparison)) => comparison.summaries(),
            _ => vec![("rules", &self.summary)],
        };
        crate::spreadsheet::csv(variants.into_iter().flat_map(|(variant, summary)| self.rows(variant, summary)))
    }

    fn rows<'f>(&'f self, variant: &'f str, summary: &'f Summary) -> Vec<Row<'f>> {
        let row = |measure, name, Estimate { estimate, low, high }| Row {
            format: Self::FORMAT,
            variant,
            measure,
            name,
            games: summary.sample,
            estimate,
            low,
            high,
            date: None,
            target: None,
            arrived: None,
            eliminated: None,
        };
        let aims = self.calibration.iter().flat_map(|calibration| &calibration.targets);
        let eras = summary.eras.iter().map(|era| Row {
            date: era.date.as_deref(),
            target: aims.clone().find(|aim| aim.era == era.era).map(|aim| aim.target),
            arrived: Some(era.arrived),
            eliminated: Some(era.eliminated),
            ..row("arrival", &era.era, era.arrival)
        });
        let victories =
            summary.victories.iter().map(|won| row("victory", won.victory.as_deref().unwrap_or("none"), won.share));
        let feats = self.tournament.iter().flat_map(|tournament| &tournament.leaders).flat_map(|leader| {
            leader
                .feats
                .iter()
                .map(|(feat, &figure)| Row { games: leader.games, ..row(feat.key(), &leader.name, figure) })
        });
        let means = [row("turns", "", summary.turns), row("wars", "", summary.wars)];
        let sides = self.comparison.iter().flat_map(|comparison| &comparison.variants);
        let changes = sides.filter(|side| std::ptr::eq(&side.summary, summary)).flat_map(|side| &side.changes);
        let changes = changes.map(|change| row(change.measure.key(), &change.name, change.difference));
        eras.chain(victories).chain(means).chain(feats).chain(changes).collect()
    }
}

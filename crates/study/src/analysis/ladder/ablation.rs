//! What each field of one level is worth: the level is played with that field alone set to another level's value.

use super::effects;
use super::outcome::{Ablation, Ladder, Worth};
use super::runner::LevelRunner;
use super::sheet::{Sheet, played_fields};
use crate::analysis::result::StudyResult;
use crate::experiment::Study;
use crate::run::{Run, StoredLevel};
use crate::stats::Confidence;
use crate::text::words::{counted, title};
use regent_rules::source::{Kind, Node};
use regent_rules::{Fault, Id, LevelId};
use statrs::distribution::{ContinuousCDF, Normal};

const RISK: f64 = 0.05;
/// The chance with which `games_needed` games show a small effect.
const POWER: f64 = 0.8;

impl Ablation {
    /// The least change in the score ratio that is worth planning games for.
    pub const SMALL_PERCENT: f64 = 5.0;

    pub fn is_noise(&self) -> bool {
        self.fields.iter().all(|worth| !worth.clear)
    }

    /// What the games could tell, and how many would tell more. `games` were played for each field.
    pub fn verdict(&self, games: usize) -> String {
        let played = counted(games, "game");
        let found = match self.fields.iter().filter(|worth| worth.clear).count() {
            0 => format!(
                "No field of {} did more than luck could in {played} each, so none is ranked.",
                title(&self.level)
            ),
            clear => format!("Beyond noise in {played} each: {clear} of {}.", counted(self.fields.len(), "field")),
        };
        let small = format!("a field that moves the score ratio by {}%", Self::SMALL_PERCENT);
        match self.games_needed {
            Some(needed) if needed > games as u64 => {
                format!("{found} It takes about --games {needed} to show {small}.")
            }
            Some(_) => format!("{found} These games were enough to show {small}."),
            None => format!("{found} It takes more --games to say how many would tell."),
        }
    }

    /// The played fields in which two levels differ, with both values as an override gives them.
    pub fn differing(study: &Study, levels: [LevelId; 2], wanted: &[String]) -> Result<Vec<[String; 3]>, Fault> {
        let records = levels.map(|level| &study.source.table(Kind::Level)[level.index()]);
        let wanted = super::sheet::find_fields(&study.compiled, wanted)?;
        let differing = |field: &str| {
            let nodes = records.map(|record| record.child(field));
            let [own, other] = nodes.map(|node| node.map(Node::display).unwrap_or_default());
            let is_blank = nodes.iter().flatten().all(|node| node.is_blank());
            (own != other && !is_blank).then(|| [field.to_owned(), own, other])
        };
        let chosen = played_fields(&study.compiled).filter(|field| wanted.is_empty() || wanted.contains(field));
        let fields: Vec<_> = chosen.filter_map(differing).collect();
        if fields.is_empty() {
            let [own, other] = records.map(|record| &record.name);
            let cause = format!("{own} and {other} differ in no field that is asked for and played");
            return Err(Fault::new(cause).hint("name another level to take the values from with --to"));
        }
        Ok(fields)
    }
}

/// `fields` is from [`Ablation::differing`].
pub fn ablate(
    run: &mut Run,
    study: &Study,
    [level, reference]: [LevelId; 2],
    fields: &[[String; 3]],
    games: u64,
) -> Result<StudyResult<Ladder>, Fault> {
    let mut runner = LevelRunner::new(run, study);
    let rules = &study.compiled.rules;
    let name = &rules.levels[level].name;
    let own = runner.play_level(level, games)?;
    let among_all = Confidence::Fixed { risk: RISK / fields.len() as f64 };
    let mut worths = Vec::new();
    for [field, value, set_to] in fields.iter().cloned() {
        let overrides = vec![(format!("{name}.{field}"), set_to.clone())];
        let without = runner.play(StoredLevel { overrides, ..StoredLevel::at(study, name) }, 0..games, &field)?;
        let shift = own.shift_at(&without, among_all);
        let clear = shift.log_score_ratio.excludes_zero();
        let moves_ai_too = level == rules.standard.ai_level && effects::is_of_own_row(rules, &field);
        worths.push(Worth { field, value, set_to, shift, clear, moves_ai_too });
    }
    let weight = |worth: &Worth| worth.shift.log_score_ratio.estimate.filter(|_| worth.clear).map_or(0.0, f64::abs);
    worths.sort_by(|one, other| weight(other).total_cmp(&weight(one)).then_with(|| one.field.cmp(&other.field)));
    let games_needed = games_needed(&worths, among_all, own.0.len());
    let other = runner.play_level(reference, games)?;
    let whole = own.shift(&other);
    let reference_name = rules.levels[reference].name.clone();
    let ablation = Ablation { level: name.clone(), reference: reference_name, whole, fields: worths, games_needed };
    let mut played = [(level.index(), Some(own)), (reference.index(), Some(other))];
    played.sort_by_key(|(place, _)| *place);
    let sheet = Sheet::of_played(
        &study.source,
        &study.compiled,
        study.settings.scale,
        &[level.min(reference), level.max(reference)],
    );
    Ok(runner.finish(Ladder { ablation: Some(ablation), ..Ladder::new(sheet, &played) }))
}

/// For the field whose paired games scatter most, rounded up to two digits.
fn games_needed(worths: &[Worth], confidence: Confidence, games: usize) -> Option<u64> {
    let width = |worth: &Worth| Some(worth.shift.log_score_ratio.high? - worth.shift.log_score_ratio.low?);
    let standard_error = worths.iter().filter_map(width).reduce(f64::max)? / (2.0 * confidence.errors(games)?);
    let scatter = standard_error * (games as f64).sqrt();
    let margin = Normal::standard().inverse_cdf(POWER);
    let effect = (Ablation::SMALL_PERCENT / 100.0).ln_1p();
    let is_enough = |games: usize| {
        confidence.errors(games).is_some_and(|errors| (errors + margin) * scatter / (games as f64).sqrt() <= effect)
    };
    let needed = std::iter::successors(Some(2_usize), |games| games.checked_add(games.div_ceil(50)))
        .find(|&it| is_enough(it))? as u64;
    Some(needed.next_multiple_of(10_u64.pow(needed.ilog10().saturating_sub(1))))
}

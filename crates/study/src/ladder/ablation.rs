//! What each field of one level is worth: the level is played with that field alone set to another level's value.

use super::bench::Bench;
use super::outcome::{Ablation, Ladder, Worth};
use super::sheet::played_fields;
use super::{Sheet, effects};
use crate::run::KeptRung;
use crate::stats::Confidence;
use crate::{Run, Studied, Study};
use regent_rules::source::{Kind, Node};
use regent_rules::{Fault, Id, LevelId};

const RISK: f64 = 0.05;

impl Ablation {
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
) -> Result<Studied<Ladder>, Fault> {
    let (mut bench, rules) = (Bench::new(run, study), &study.compiled.rules);
    let (name, own) = (&rules.levels[level].name, bench.play_level(level, games)?);
    let among_all = Confidence::Fixed { risk: RISK / fields.len() as f64 };
    let mut worths = Vec::new();
    for [field, value, set_to] in fields.iter().cloned() {
        let overrides = vec![(format!("{name}.{field}"), set_to.clone())];
        let without = bench.play(KeptRung { overrides, ..KeptRung::at(study, name) }, 0..games, &field)?;
        let clear = own.log_shift(&without, among_all).excludes_zero();
        let moves_ai_too = level == rules.standard.ai_level && effects::is_of_own_row(rules, &field);
        worths.push(Worth { field, value, set_to, shift: own.shift(&without), clear, moves_ai_too });
    }
    let weight = |worth: &Worth| worth.shift.log_score_ratio.estimate.map_or(0.0, f64::abs);
    worths.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
    let other = bench.play_level(reference, games)?;
    let (whole, reference_name) = (own.shift(&other), rules.levels[reference].name.clone());
    let ablation = Ablation { level: name.clone(), reference: reference_name, whole, fields: worths };
    let mut played = [(level.index(), Some(own)), (reference.index(), Some(other))];
    played.sort_by_key(|(place, _)| *place);
    let sheet =
        Sheet::new(&study.source, &study.compiled, study.settings.scale, &[level.min(reference), level.max(reference)]);
    Ok(bench.studied(Ladder { ablation: Some(ablation), ..Ladder::new(sheet, &played) }))
}

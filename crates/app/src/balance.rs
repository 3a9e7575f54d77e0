//! What each thing of a kind is worth.

use crate::batch::{BatchRequest, Played, check_games};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_rules::source::Kind;
use regent_rules::{Fault, Ruleset};
use regent_study::analysis::balance::{Question, rank};
use regent_study::engine::RegentWithUsage;
use regent_study::experiment::{Job, Study};
use regent_study::setup::SubjectKind;

pub const USUAL_GAMES: u64 = 2000;
pub const USUAL_MARGIN: f64 = 5.0;

pub struct BalanceRequest {
    pub kind: String,
    /// Without any, all of the kind.
    pub only: Vec<String>,
    pub games: u64,
    pub margin: f64,
    pub batch: BatchRequest,
}

pub fn balance(request: BalanceRequest, progress: &dyn ProgressSink) -> Result<Played, Problem> {
    let BalanceRequest { kind, only, games, margin, mut batch } = request;
    check_pairs(games)?;
    let kind = SubjectKind::find(&kind)?;
    // A human's handicaps would only add noise.
    batch.setup.human_seats.get_or_insert(0);
    let mut types = Vec::new();
    let study = batch.study(progress, |rules, _| {
        types = chosen(rules, kind, &only)?;
        Ok(Job::Balance { types: types.clone() })
    })?;
    check_is_played(&study, kind)?;
    let question = Question { kind, types: types.clone(), pairs: games / 2, margin, who: batch.who()? };
    batch.play(progress, &study, &RegentWithUsage { types }, |run| rank(run, &study, &question))
}

/// In the files' order, so that the order of the names does not make one run look like two.
fn chosen(rules: &Ruleset, kind: SubjectKind, only: &[String]) -> Result<Vec<String>, Fault> {
    let named = only.iter().map(|name| kind.find_subject(rules, name)).collect::<Result<Vec<_>, _>>()?;
    let subjects = kind.subjects(rules).into_iter().filter(|subject| named.is_empty() || named.contains(subject));
    let types: Vec<String> = subjects.map(|subject| subject.name(rules).into()).collect();
    match types.is_empty() {
        true => Err(Fault::new(format!("these rules have no {} that a player can choose or do without", kind.noun()))
            .hint("give another --kind")),
        false => Ok(types),
    }
}

pub(crate) fn check_pairs(games: u64) -> Result<(), Fault> {
    check_games(games)?;
    (games > 1)
        .then_some(())
        .ok_or_else(|| Fault::new("worth is measured in pairs of games, so --games must be 2 or more"))
}

pub(crate) fn check_is_played(study: &Study, kind: SubjectKind) -> Result<(), Fault> {
    let tables = [kind.table()].into_iter().chain((kind == SubjectKind::Civics).then_some(Kind::Policy));
    match tables.into_iter().all(|table| study.source.unplayed_table(table).is_empty()) {
        true => Ok(()),
        false => Err(Fault::new(format!(
            "the {}s of Civilization V's files are not played, so no game can rank them",
            kind.noun()
        ))
        .hint("--rules vp plays the built-in's")),
    }
}

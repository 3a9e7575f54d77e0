//! From a worth to the value that gives it.

use crate::balance::{check_is_played, check_pairs};
use crate::batch::{BatchRequest, Played};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_formats::typed::key_and_value;
use regent_rules::Fault;
use regent_rules::source::{Edit, Origin};
use regent_study::analysis::calibrate::refusal;
use regent_study::analysis::tune::Tuner;
use regent_study::engine::RegentWithUsage;
use regent_study::experiment::{Job, Study, Unplayed, WorthGoal, WorthTarget};
use regent_study::setup::Subject;

pub const USUAL_BUDGET: u64 = 3000;
pub const USUAL_TOLERANCE: f64 = 5.0;

pub struct TuneRequest {
    /// As for `--set`.
    pub key: String,
    pub target: WorthTarget,
    pub tolerance: f64,
    pub games: u64,
    pub batch: BatchRequest,
}

pub fn tune(request: TuneRequest, progress: &dyn ProgressSink) -> Result<Played, Problem> {
    let TuneRequest { key, target, tolerance, games, mut batch } = request;
    check_pairs(games)?;
    batch.setup.human_seats.get_or_insert(0);
    let key = key.trim().to_owned();
    let start = take_override(&mut batch, &key)?;
    let mut goal = WorthGoal { key, start, target, tolerance, who: batch.who()? };
    let mut study = batch.study(progress, |_, _| Ok(Job::Tune(goal.clone())))?;
    let old = value_in_files(&study, &goal.key)?;
    let subject = subject(&study, &goal)?;
    if let WorthTarget::Like(given) = &mut goal.target {
        let other =
            subject.kind().find_subject(&study.compiled.rules, given).map_err(|it| it.in_file("--like", None))?;
        if other == subject {
            return Err(Problem::bad("--like names the very thing that is tuned").hint("name another, or give --worth"));
        }
        *given = other.name(&study.compiled.rules).into();
    }
    study.job = Job::Tune(goal.clone());
    let engine = RegentWithUsage { types: vec![goal.subject().into()] };
    match refusal(&study, tolerance) {
        Some(refusal) => batch.play(progress, &study, &engine, |_| Ok(refusal)),
        None => batch.play(progress, &study, &engine, |run| Tuner { study: &study, goal: &goal, old }.tune(run, games)),
    }
}

/// A patch must start from the files' value, so one given by `--set` is only where the search begins.
fn take_override(batch: &mut BatchRequest, key: &str) -> Result<Option<i32>, Fault> {
    let value_of =
        |setting: &str| Some(key_and_value(setting).ok().filter(|it| it.0.trim() == key)?.1.trim().to_owned());
    let Some(given) = batch.rules.overrides.iter().rev().find_map(|setting| value_of(setting)) else { return Ok(None) };
    batch.rules.overrides.retain(|setting| value_of(setting).is_none());
    batch.loaded = None;
    given
        .parse()
        .map(Some)
        .map_err(|_| Fault::new(format!("{key}: \"{given}\" is not a whole number")).in_file("--set", None))
}

/// Refuses a value that no patch could change, or that no game could show.
fn value_in_files(study: &Study, key: &str) -> Result<i32, Fault> {
    if let Some(unplayed) = Unplayed::of(study, key) {
        return Err(Fault::new(format!("{key} cannot be tuned: {}", unplayed.why))
            .hint("`regent inspect --all` lists the fields that are played"));
    }
    let node = study.source.get(key)?;
    let not_a_number = || {
        Fault::new(format!("{key} is \"{}\", and only a whole number can be tuned", node.display()))
            .hint("try other values with regent compare --sweep")
    };
    let old: i32 = node.text.parse().map_err(|_| not_a_number())?;
    if node.origin != Origin::File {
        return Err(Fault::new(format!("{key} is in no file")).hint("write it there first, with regent apply --set"));
    }
    regent_formats::edit::plan(&study.source, &[Edit { key: key.into(), old, new: old.saturating_add(1) }])?;
    Ok(old)
}

fn subject(study: &Study, goal: &WorthGoal) -> Result<Subject, Fault> {
    let name = goal.subject();
    let subject = Subject::named(&study.compiled.rules, &[name.into()]).pop().ok_or_else(|| {
        Fault::new(format!("{name} is nothing that a player can choose or do without, so it has no worth to tune"))
            .hint("regent balance --help lists the kinds; regent compare --sweep tries any value")
    })?;
    check_is_played(study, subject.kind())?;
    Ok(subject)
}

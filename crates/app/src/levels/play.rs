//! Plays a stand-in for the human on each level, or on one level with each of its fields changed in turn.

use super::sheet::chosen_levels;
use crate::batch::{BatchRequest, EngineRequest, Played, no_stand_in, or_regent};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_rules::{Fault, LevelId, Ruleset};
use regent_study::analysis::ladder::{self, Ablation};
use regent_study::engine::Regent;
use regent_study::experiment::Job;
use regent_study::setup::{find_playable_level, playable_levels};

const USUAL_GAMES: u64 = 100;
const USUAL_REAL_GAMES: u64 = 12;

pub struct PlayLevelsRequest {
    /// With none, all of them. An ablation takes exactly one.
    pub levels: Vec<String>,
    pub ablation: Option<AblationRequest>,
    /// For each level, or for each field.
    pub games: Option<u64>,
    pub batch: BatchRequest,
    pub engine: EngineRequest,
}

pub struct AblationRequest {
    /// The level whose value each field is set to.
    pub reference: Option<String>,
    /// With none, every played field in which the two levels differ.
    pub fields: Vec<String>,
}

pub fn play_levels(request: &PlayLevelsRequest, progress: &dyn ProgressSink) -> Result<Played, Problem> {
    request.engine.check_reads_rules()?;
    if request.engine.is_civ4() {
        return in_real_games(request, progress);
    }
    let batch = &request.batch;
    let mut study = batch.ladder_study(progress, Job::Levels { ablated: None })?;
    let rules = &study.compiled.rules;
    let games = request.games.unwrap_or(USUAL_GAMES);
    let levels = chosen_levels(rules, &request.levels)?;
    let Some(ablation) = &request.ablation else {
        return batch.play(progress, &study, &Regent, |run| ladder::measure(run, &study, &levels, games));
    };
    let (&[level], false) = (&levels[..], request.levels.is_empty()) else {
        return Err(Fault::new("--ablate takes one level").hint("write --ablate LEVEL").into());
    };
    let reference = ablation.reference.as_ref().map(|name| find_playable_level(rules, name)).transpose()?;
    let pair = [level, reference.unwrap_or_else(|| usual_reference(rules, level))];
    let fields = Ablation::differing(&study, pair, &ablation.fields)?;
    study.job = Job::Levels { ablated: Some(rules.levels[level].name.clone()) };
    batch.play(progress, &study, &Regent, |run| ladder::ablate(run, &study, pair, &fields, games))
}

fn in_real_games(request: &PlayLevelsRequest, progress: &dyn ProgressSink) -> Result<Played, Problem> {
    if request.ablation.is_some() {
        return Err(no_stand_in()
            .hint("compare --change HANDICAP_X.FIELD=VALUE shows what a field does to the AIs")
            .into());
    }
    let batch = request.engine.adapt(&request.batch)?;
    let mut study = batch.study(progress, |_, _| Ok(Job::Levels { ablated: None }))?;
    let civ4 = request.engine.civ4_for(&mut study)?;
    let levels = chosen_levels(&study.compiled.rules, &request.levels)?;
    let games = request.games.unwrap_or(USUAL_REAL_GAMES);
    batch.play(progress, &study, or_regent(civ4.as_ref()), |run| ladder::measure_pace(run, &study, &levels, games))
}

/// The standard level. For that level itself it is the easiest other one.
fn usual_reference(rules: &Ruleset, level: LevelId) -> LevelId {
    let levels = playable_levels(rules);
    let standard = levels.iter().filter(|&&other| other == rules.standard.level);
    standard.chain(&levels).copied().find(|&other| other != level).unwrap_or(level)
}

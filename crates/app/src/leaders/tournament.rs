//! Leaders played against one another, with rotated seats.

use super::choice::{LeaderChoice, chosen};
use crate::batch::{BatchRequest, EngineRequest, Played, or_regent};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_rules::Fault;
use regent_rules::source::Kind;
use regent_study::analysis::tournament::{Entrant, LeaderStat, tournament};
use regent_study::experiment::Job;
use regent_study::setup::Rotation;

const USUAL_GAMES: u64 = 500;
const USUAL_REAL_GAMES: u64 = 50;

pub struct TournamentRequest {
    pub choice: LeaderChoice,
    /// Without this, whole rounds of at least 500 games.
    pub games: Option<u64>,
    pub batch: BatchRequest,
    pub engine: EngineRequest,
}

pub fn play_tournament(request: TournamentRequest, progress: &dyn ProgressSink) -> Result<Played, Problem> {
    let TournamentRequest { choice, games, batch, engine } = request;
    engine.check_reads_rules()?;
    let mut batch = engine.adapt(&batch)?;
    // A human's handicaps would fall on every leader in turn, and only add noise.
    batch.setup.human_seats.get_or_insert(0);
    let who = batch.who()?;
    let order = choice.sort.as_deref().map_or(Ok(Some(LeaderStat::WinRate)), column)?;
    let mut entrants = Vec::new();
    let mut round = 1;
    let mut study = batch.study(progress, |rules, settings| {
        entrants = chosen(rules, &choice.names)?.into_iter().map(|id| rules.leaders[id].name.clone()).collect();
        round = Rotation::new(rules, settings, &entrants, 0)?.round();
        Ok(Job::Leaders { entrants: entrants.clone() })
    })?;
    if !study.source.unplayed_table(Kind::Leader).is_empty() {
        let fault = Fault::new("the leaders of Civilization V's files are not played, so no tournament can rank them");
        return Err(fault.hint("without --measure they are listed; --rules vp plays the built-in's").into());
    }
    let civ4 = engine.civ4_for(&mut study)?;
    let usual = if civ4.is_some() { USUAL_REAL_GAMES } else { USUAL_GAMES };
    let games = games.unwrap_or(usual.next_multiple_of(round));
    if !games.is_multiple_of(round) {
        progress.note(&format!("Each leader takes each place equally often only if --games is a multiple of {round}."));
    }
    batch.play(progress, &study, or_regent(civ4.as_ref()), |run| {
        let mut result = tournament(run, &entrants, games, who)?;
        sort(&mut result.found.leaders, order, choice.reverse);
        Ok(result)
    })
}

/// `None` stands for the name.
fn column(given: &str) -> Result<Option<LeaderStat>, Fault> {
    let wanted = given.replace(['-', ' '], "_");
    let is_wanted = |name: &str| name.replace(' ', "_").eq_ignore_ascii_case(&wanted);
    let found = LeaderStat::ALL.into_iter().find(|stat| is_wanted(stat.key()) || is_wanted(stat.heading()));
    if found.is_some() || is_wanted("name") {
        return Ok(found);
    }
    Err(Fault::new(format!("unknown column \"{given}\""))
        .suggest(given, LeaderStat::ALL.map(LeaderStat::key).into_iter().chain(["name"])))
}

fn sort(leaders: &mut [Entrant], column: Option<LeaderStat>, reverse: bool) {
    match column {
        None => leaders.sort_by(|one, other| one.name.cmp(&other.name)),
        Some(stat) => leaders.sort_by(|one, other| one.rank_against(other, stat)),
    }
    if reverse {
        leaders.reverse();
    }
}

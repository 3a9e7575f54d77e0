//! `regent leaders --measure`: a tournament.

use super::{Leaders, chosen};
use crate::console::Console;
use crate::outcome::{Outcome, Verdict};
use regent_rules::Fault;
use regent_rules::source::Kind;
use regent_study::analysis::tournament::{Entrant, LeaderStat, tournament};
use regent_study::experiment::Job;
use regent_study::setup::Rotation;

const USUAL_GAMES: u64 = 500;

impl Leaders {
    pub(super) fn play(mut self, console: Console, listed: &[String]) -> Outcome {
        // A human's handicaps would fall on every leader in turn, and only add noise.
        self.batch.table.human_seats.get_or_insert(0);
        let who = self.batch.who()?;
        let order = self.sort.as_deref().map_or(Ok(Some(LeaderStat::WinRate)), column)?;
        let mut entrants = Vec::new();
        let mut round = 1;
        let study = self.batch.study(console, |rules, settings| {
            entrants = chosen(rules, listed)?.into_iter().map(|id| rules.leaders[id].name.clone()).collect();
            round = Rotation::new(rules, settings, &entrants, 0)?.round();
            Ok(Job::Leaders { entrants: entrants.clone() })
        })?;
        if !study.source.unplayed_table(Kind::Leader).is_empty() {
            let fault =
                Fault::new("the leaders of Civilization V's files are not played, so no tournament can rank them");
            return Err(fault.hint("without --measure they are listed; --rules vp plays the built-in's").into());
        }
        let games = self.games.unwrap_or(USUAL_GAMES.next_multiple_of(round));
        if !games.is_multiple_of(round) {
            console.note(format!("Seats come out even only if --games is a multiple of {round}."));
        }
        let findings = self.batch.conduct(console, &study, |run| {
            let mut result = tournament(run, &entrants, games, who)?;
            sort(&mut result.found.leaders, order, self.reverse);
            Ok(result)
        })?;
        Ok(if findings.is_none_or(|found| found.lost.is_empty()) { Verdict::Done } else { Verdict::Missed })
    }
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

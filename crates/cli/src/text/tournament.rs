//! A tournament's results for the terminal.

use super::columns::{bullet, grid};
use regent_study::analysis::tournament::{Entrant, LeaderStat, Tournament};
use regent_study::text::words::{listed, title};

/// Of each list of leaders; the report has them all.
const MOST_NAMED: usize = 3;

pub fn tournament_table(tournament: &Tournament) -> String {
    let header =
        ["Leader", "Games"].into_iter().chain(LeaderStat::ALL.map(LeaderStat::heading)).map(String::from).collect();
    let row = |leader: &Entrant| {
        let figures = LeaderStat::ALL.map(|stat| cell(leader, stat));
        [title(&leader.name), leader.games.to_string()].into_iter().chain(figures).collect::<Vec<_>>()
    };
    let table = grid([header].into_iter().chain(tournament.leaders.iter().map(row)), &[1]);
    let measures =
        LeaderStat::ALL.map(|stat| bullet(&format!("{}: {}.{}", stat.heading(), stat.unit(), leads(tournament, stat))));
    format!("Each figure with its 95% interval:\n{table}\n\n{}\n{}", tournament.verdict(), measures.join("\n"))
}

fn cell(leader: &Entrant, stat: LeaderStat) -> String {
    let (figure, decimals) = stat.shown(leader.stat(stat));
    match (figure.estimate, figure.low.zip(figure.high)) {
        (Some(estimate), Some((low, high))) => format!("{estimate:.decimals$} ({low:.decimals$}-{high:.decimals$})"),
        (Some(estimate), None) => format!("{estimate:.decimals$}"),
        (None, _) => "-".into(),
    }
}

/// Who is above whom beyond noise.
fn leads(tournament: &Tournament, stat: LeaderStat) -> String {
    let lead = |leader: &Entrant| {
        let outdone = tournament.outdone(stat, &leader.name);
        let more = outdone.len().checked_sub(MOST_NAMED).filter(|&more| more > 0).map(|more| format!("{more} more"));
        let names = listed(outdone.into_iter().take(MOST_NAMED).map(title).chain(more));
        (!names.is_empty()).then(|| format!(" {} is above {names}.", title(&leader.name)))
    };
    let leads: Vec<String> = tournament.ranked(stat).into_iter().filter_map(lead).collect();
    match leads.len() {
        0 => " Luck could explain every difference.".into(),
        1..=MOST_NAMED => leads.concat(),
        all => format!("{} The report has {} more.", leads[..MOST_NAMED].concat(), all - MOST_NAMED),
    }
}

//! A tournament's results for the terminal.

use crate::columns::{bullet, grid};
use regent_study::words::{listed, title};
use regent_study::{Entrant, Feat, Tournament};

/// Of each list of leaders; the report has them all.
const MOST_NAMED: usize = 3;

pub fn standings(tournament: &Tournament) -> String {
    let header = ["Leader", "Games"].into_iter().chain(Feat::ALL.map(Feat::heading)).map(String::from).collect();
    let row = |leader: &Entrant| {
        let figures = Feat::ALL.map(|feat| cell(leader, feat));
        [title(&leader.name), leader.games.to_string()].into_iter().chain(figures).collect::<Vec<_>>()
    };
    let table = grid([header].into_iter().chain(tournament.leaders.iter().map(row)), &[1]);
    let measures =
        Feat::ALL.map(|feat| bullet(&format!("{}: {}.{}", feat.heading(), feat.unit(), leads(tournament, feat))));
    format!("Each figure with its 95% interval:\n{table}\n\n{}\n{}", tournament.verdict(), measures.join("\n"))
}

fn cell(leader: &Entrant, feat: Feat) -> String {
    let (figure, decimals) = feat.shown(leader.feat(feat));
    match (figure.estimate, figure.low.zip(figure.high)) {
        (Some(estimate), Some((low, high))) => format!("{estimate:.decimals$} ({low:.decimals$}-{high:.decimals$})"),
        (Some(estimate), None) => format!("{estimate:.decimals$}"),
        (None, _) => "-".into(),
    }
}

/// Who is above whom beyond noise.
fn leads(tournament: &Tournament, feat: Feat) -> String {
    let lead = |leader: &Entrant| {
        let outdone = tournament.outdone(feat, &leader.name);
        let more = outdone.len().checked_sub(MOST_NAMED).filter(|&more| more > 0).map(|more| format!("{more} more"));
        let names = listed(outdone.into_iter().take(MOST_NAMED).map(title).chain(more));
        (!names.is_empty()).then(|| format!(" {} is above {names}.", title(&leader.name)))
    };
    let leads: Vec<String> = tournament.ranked(feat).into_iter().filter_map(lead).collect();
    match leads.len() {
        0 => " No difference is beyond noise.".into(),
        1..=MOST_NAMED => leads.concat(),
        all => format!("{} The report has {} more.", leads[..MOST_NAMED].concat(), all - MOST_NAMED),
    }
}

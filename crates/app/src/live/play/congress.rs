//! The Congress: its next session, what lies before it, and what the player may propose.

use super::choice::{Choice, Group};
use super::request::{Request, VpOrder};
use super::session::{Session, person};
use crate::live::names;
use crate::live::rules::Rules;
use crate::wording::Names;
use regent_game::{Command, Congress, Proposal, View};
use regent_rules::{ResolutionId, Scope};
use regent_study::text::words::{capitalised, counted};

fn proposable(view: View) -> Vec<ResolutionId> {
    view.rules().resolutions.ids().filter(|&id| view.check(&Command::ProposeToCongress(id)).is_ok()).collect()
}

/// A proposal is asked for at once, so that the others can weigh it. Votes wait until all the proposals are in.
pub fn awaits(view: View) -> bool {
    view.congress().is_some_and(|congress| {
        let is_last_call = view.turn() >= congress.next_session;
        !proposable(view).is_empty() || (is_last_call && !congress.proposals.is_empty() && view.votes_left() > 0)
    })
}

fn effects(rules: &Rules, id: ResolutionId) -> String {
    let kind = &rules.tables.resolutions[id];
    let votes =
        |count, shared| (count != 0).then(|| format!("{count:+} votes for all who share the proposer's {shared}"));
    let own = [
        kind.project.map(|_| "begins a project that all members can build, for rewards".into()),
        votes(kind.ideology_votes, "ideology"),
        votes(kind.religion_votes, "religion"),
        kind.cuts_influence_to.map(|most| format!("cuts everyone's influence with each city-state to {most}")),
    ];
    let on_members = kind.effects.all().iter().map(|it| Names(&rules.source).effect(&rules.tables, it, Scope::Player));
    capitalised(&own.into_iter().flatten().chain(on_members).collect::<Vec<_>>().join("; "))
}

/// To pass what is in force repeals it.
fn motion(rules: &Rules, congress: &Congress, id: ResolutionId) -> String {
    let is_law = congress.laws.iter().any(|law| law.resolution == id);
    format!("{} {}", if is_law { "Repeal" } else { "Enact" }, rules.label(id))
}

/// Empty until it is founded.
pub fn groups(session: &Session) -> Vec<Group> {
    let (view, rules) = (session.view(), session.board.rules());
    let Some(congress) = view.congress() else { return Vec::new() };
    let name = |player| match view.me().met.with(person()).contains(player) {
        true => names::player(session.board.game(), player),
        false => "A stranger".into(),
    };
    let left = view.votes_left();
    let mut about = format!(
        "{} is the host. It next meets on turn {}. You have {}, and have yet to give {left}.",
        name(congress.host),
        congress.next_session,
        counted(view.congress_votes(person()).max(0) as usize, "vote"),
    );
    if congress.elects_winner {
        about += &format!(" It will elect a winner, who needs {} votes of its own.", view.votes_to_win());
    }
    let laws = congress.laws.iter().map(|law| law.resolution);
    let laws = laws.map(|id| format!("{} is in force. {}.", rules.label(id), effects(rules, id)));
    let standing = Group { lines: laws.collect(), ..Group::new(rules.label(congress.stage), about) };
    let ballot = |(place, proposal): (usize, &Proposal)| {
        let id = proposal.law.resolution;
        let given: i32 = proposal.votes.iter().filter(|it| it.0 == person()).map(|it| it.1).sum();
        let side = |count: i32| {
            format!("{} {}", counted(count.unsigned_abs() as usize, "vote"), if count > 0 { "for" } else { "against" })
        };
        let counts = [1, left, -1, -left].into_iter().step_by(if left > 1 { 1 } else { 2 }).filter(|_| left > 0);
        let give = |count| Choice::new(view, "votes", side(count), Request::Vp(VpOrder::Votes(place, count)));
        Group {
            lines: (given != 0).then(|| format!("You have given {}.", side(given))).into_iter().collect(),
            choices: counts.map(give).collect(),
            ..Group::new(
                motion(rules, congress, id),
                format!("{} proposes it. {}.", name(proposal.proposer), effects(rules, id)),
            )
        }
    };
    let propose = |id| {
        Choice::new(view, "proposal", motion(rules, congress, id), Request::Vp(VpOrder::Propose(id)))
            .with(effects(rules, id))
    };
    let agenda = Some(Group {
        choices: proposable(view).into_iter().map(propose).collect(),
        ..Group::new("Your proposal", "You may put one before the next session.")
    });
    let ballots = congress.proposals.iter().enumerate().map(ballot);
    [standing].into_iter().chain(agenda.filter(|it| !it.choices.is_empty())).chain(ballots).collect()
}

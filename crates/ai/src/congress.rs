//! What to propose to the World Congress, and how to vote.

use crate::chooser::{Score, choose};
use crate::facts::ambition;
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::valuation::effects::empire_worth;
use regent_game::{Command, Congress, Law, PlayerId, Seat, View};
use regent_rules::{Ambition, Change, Gift, Id, ResolutionType, Ruleset};

pub(crate) fn attend_congress(ai: &AiState, seat: &mut Seat) {
    let view = seat.view();
    let Some(congress) = view.congress() else { return };
    let me = view.me();
    if congress.proposers.contains(&me.id) {
        let open = view.rules().resolutions.ids().filter(|&id| view.check(&Command::ProposeToCongress(id)).is_ok());
        let scored = open.map(|resolution| {
            let law = Law { resolution, ideology: me.ideology(view.rules()), religion: me.faith };
            let roll = Roll::Vote.dice(view, resolution.index()).below(ai.weights.faith.belief_roll);
            (
                resolution,
                Score::new(view)
                    .plus("what it would gain", desire(ai, view, congress, law))
                    .percent("a roll, in percent", 100 + roll),
            )
        });
        if let Some(chosen) = choose(scored) {
            _ = seat.send(&Command::ProposeToCongress(chosen.option));
            chosen.note(seat, "proposal", None, |rules| &rules.resolutions[chosen.option].name);
        }
    } else if view.turn() >= congress.next_session {
        let desires: Vec<i64> = congress.proposals.iter().map(|it| desire(ai, view, congress, it.law)).collect();
        let (mut votes, mut total) = (i64::from(view.votes_left()), desires.iter().map(|it| it.abs()).sum::<i64>());
        for (place, desire) in desires.into_iter().enumerate().filter(|&(_, desire)| desire != 0) {
            let share = (votes * desire.abs() + total / 2) / total;
            (votes, total) = (votes - share, total - desire.abs());
            _ = seat.send(&Command::GiveVotes(place, (share * desire.signum()) as i32));
        }
    }
}

/// Whether a later stage waits for it, or for a building that its project brings.
pub(crate) fn opens_a_stage(rules: &Ruleset, kind: &ResolutionType) -> bool {
    let rewards = kind.project.iter().flat_map(|&it| &rules.world_projects[it].rewards).flat_map(|it| it.all());
    let brings =
        |building| rewards.clone().any(|it| it.change == Change::Gift(Gift::Building(rules.buildings[building].class)));
    rules
        .stages
        .values()
        .any(|it| it.needs_building.is_some_and(brings) || (it.needs_world_ideology && kind.ideology_votes != 0))
}

/// In votes: those that a rival near to being elected would lose with its allies, less the member's own.
fn worth_of_a_fresh_start(ai: &AiState, view: View, congress: &Congress) -> i64 {
    let allies = |member| view.city_states().filter(|&it| view.ally_of(it).is_some_and(|it| it.0 == member)).count();
    let is_near =
        |&it: &PlayerId| 100 * view.congress_votes(it) >= ai.weights.faith.feared_percent * view.votes_to_win();
    let feared = view.living().without(view.me().id).iter().filter(is_near).map(allies).max().unwrap_or(0);
    (feared as i64 - allies(view.me().id) as i64) * i64::from(view.rules().stages[congress.stage].ally_votes)
}

/// Below 0 it is against. A law in force would be repealed.
fn desire(ai: &AiState, view: View, congress: &Congress, law: Law) -> i64 {
    let w = &ai.weights.needs;
    let (rules, me) = (view.rules(), view.me());
    let in_force = congress.laws.iter().find(|it| it.resolution == law.resolution);
    let law = in_force.copied().unwrap_or(law);
    let kind = &rules.resolutions[law.resolution];
    let most = view.living().iter().map(|member| view.congress_votes(member)).max().unwrap_or(0);
    let is_contender = ambition(view) == Ambition::Diplomacy
        || 100 * view.congress_votes(me.id) >= ai.weights.faith.contender_percent * most;
    let per_vote = w.vote * me.cities.len() as i64 * (1 + i64::from(is_contender));
    let for_sharing = |votes: i32, is_shared: bool| per_vote * i64::from(votes) * if is_shared { 1 } else { -1 };
    let for_a_stage =
        per_vote * if is_contender { ai.weights.faith.stage_votes } else { -ai.weights.faith.rivals_stage_votes };
    let for_project = i64::from(kind.project.is_some()) * w.gifted_advance;
    let worth = empire_worth(ai, view, kind.effects.all())
        + for_sharing(kind.ideology_votes, law.ideology == me.ideology(rules)).max(if is_contender {
            0
        } else {
            i64::MIN
        })
        + i64::from(opens_a_stage(rules, kind)) * for_a_stage
        + for_sharing(kind.religion_votes, law.religion == me.faith)
        + for_project
        + kind.cuts_influence_to.map_or(0, |_| per_vote * worth_of_a_fresh_start(ai, view, congress));
    if in_force.is_some() { -worth } else { worth }
}

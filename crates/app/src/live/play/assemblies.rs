//! The assemblies: their laws, the chair's agenda, and the vote that is open.

use super::choice::Choice;
use super::request::Request;
use super::session::{Session, person};
use crate::live::names;
use crate::wording::Names;
use regent_game::{Ballot, Order, PlayerId, Resolution, View};
use regent_rules::{AssemblyId, Motion, MotionKind, Scope};
use regent_study::text::words::{listed, title};
use serde_json::{Value, json};

/// Those in which the player has a voice.
pub fn joined<'a>(view: View<'a, '_>) -> impl Iterator<Item = AssemblyId> + 'a {
    view.assemblies().filter(move |&id| view.voting_members(id).contains(view.me().id))
}

/// Whether it waits for the player's motion or ballot.
pub fn awaits(view: View, id: AssemblyId) -> bool {
    !view.agenda(id).is_empty() || view.vote(id).is_some_and(|(_, cast)| cast.is_none())
}

pub fn list(session: &Session) -> Value {
    joined(session.view()).map(|id| assembly(session, id)).collect()
}

fn assembly(session: &Session, id: AssemblyId) -> Value {
    let view = session.view();
    let rules = session.board.rules();
    let name = |player: PlayerId| match view.me().met.with(person()).contains(player) {
        true => names::player(session.board.game(), player),
        false => "a stranger".into(),
    };
    let motion = |resolution: Resolution| &rules.tables.motions[resolution.motion];
    let put = |resolution| {
        let label = names::resolution(&rules.tables, resolution, name);
        Choice::new(view, "resolution", label, Request::PutResolution(id, resolution))
            .with(effect(session, motion(resolution)))
    };
    let vote = view.vote(id).map(|(resolution, cast)| {
        let label = |ballot| match ballot {
            Ballot::Candidate(player) => name(player),
            Ballot::Yes => "Yes".into(),
            Ballot::No => "No".into(),
            Ballot::Abstain => "Abstain".into(),
            Ballot::Defy => "Defy".into(),
        };
        let choice = |ballot| {
            let choice = Choice::new(view, "ballot", label(ballot), Request::Ballot(id, ballot));
            if ballot == Ballot::Defy { choice.with("stops it, and angers your cities") } else { choice }
        };
        let (own, needed) = view.votes(id, resolution.motion).unwrap_or_default();
        json!({
            "name": names::resolution(&rules.tables, resolution, name), "about": effect(session, motion(resolution)),
            "votes": own, "needed": needed, "cast": cast.map(label),
            "choices": view.ballots(id).into_iter().map(choice).collect::<Vec<_>>(),
        })
    });
    json!({
        "id": id,
        "name": view.seat_of_assembly(id).map(|wonder| rules.order(Order::Building(wonder))),
        "chair": view.chair(id).map(name),
        "laws": view.laws(id).iter().map(|&law| title(&rules.tables.motions[law].name)).collect::<Value>(),
        "agenda": view.agenda(id).into_iter().map(put).collect::<Vec<_>>(),
        "vote": vote,
    })
}

fn effect(session: &Session, motion: &Motion) -> String {
    match motion.kind {
        MotionKind::Chair => "the winner chooses the motions",
        MotionKind::Victory => "the winner wins the game",
        MotionKind::OpenBorders => "all members open their borders",
        MotionKind::Pact => "all members sign defensive pacts",
        MotionKind::Peace => "all members make peace with that player",
        MotionKind::Embargo => "all members end their deals with that player",
        MotionKind::War => "all members declare war on that player",
        MotionKind::AssignCity => "the city changes hands",
        MotionKind::Law => {
            let civics = motion.civics.iter().map(|&civic| title(&session.view().rules().civics[civic].name));
            let rules = session.board.rules();
            let in_words = |effect| Names(&rules.source).effect(&rules.tables, effect, Scope::Player);
            let parts = civics.chain(motion.effects.all().iter().map(in_words));
            return format!("for everyone, until it is voted down: {}", listed(parts));
        }
    }
    .into()
}

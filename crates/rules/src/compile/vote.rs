//! Reads assemblies and their motions.

use super::reader::{Fields, Reader};
use super::{effect_rows, effects};
use crate::ids::{AssemblyId, Id, MotionId, Table};
use crate::source::Kind;
use crate::tables::{Assembly, Motion, MotionKind, Suffrage};

pub(super) fn assemblies<'s>(reader: &'s Reader<'s>) -> Table<AssemblyId, Assembly> {
    let assembly = |(index, fields): (usize, Fields)| {
        let is_its = |(_, vote): &(usize, Fields)| vote.ids("DiploVotes").contains(&AssemblyId::new(index));
        let votes: Vec<(usize, Fields)> = reader.records(Kind::Vote).enumerate().filter(is_its).collect();
        Assembly {
            interval: fields.int("iVoteInterval"),
            is_religious: votes.iter().any(|(_, vote)| vote.int("iStateReligionVotePercent") != 0),
            building_yields: fields.yields("ReligionYields") + fields.commerces("ReligionCommerces"),
            motions: votes.iter().map(|&(index, _)| MotionId::new(index)).collect(),
        }
    };
    reader.records(Kind::VoteSource).enumerate().map(assembly).collect()
}

/// The first of these whose switch is on. Every switch counts as read.
fn switched<T: Copy>(fields: Fields, choices: &[(&'static str, T)]) -> Option<T> {
    choices.iter().filter(|(tag, _)| fields.flag(tag)).map(|&(_, choice)| choice).reduce(|first, _| first)
}

pub(super) fn motion(fields: Fields) -> Motion {
    let kinds = [
        ("bSecretaryGeneral", MotionKind::Chair),
        ("bVictory", MotionKind::Victory),
        ("bOpenBorders", MotionKind::OpenBorders),
        ("bDefensivePact", MotionKind::Pact),
        ("bForcePeace", MotionKind::Peace),
        ("bForceNoTrade", MotionKind::Embargo),
        ("bForceWar", MotionKind::War),
        ("bAssignCity", MotionKind::AssignCity),
    ];
    let suffrages = [("bCivVoting", Suffrage::Players), ("bCityVoting", Suffrage::Cities)];
    Motion {
        name: fields.name(),
        kind: switched(fields, &kinds).unwrap_or(MotionKind::Law),
        threshold: fields.int("iPopulationThreshold"),
        min_voters: fields.int("iMinVoters"),
        suffrage: switched(fields, &suffrages).unwrap_or(Suffrage::Citizens),
        state_religion_modifier: fields.saturating("iStateReligionVotePercent"),
        effects: effects::read(fields, &effect_rows::MOTION),
        civics: fields.ids("ForceCivics"),
    }
}

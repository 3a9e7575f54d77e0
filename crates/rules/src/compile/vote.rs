//! Reads assemblies and their elections.

use super::reader::{Fields, Reader};
use crate::source::Kind;
use crate::*;

pub(super) fn assemblies<'s>(reader: &'s Reader<'s>) -> Table<AssemblyId, Assembly> {
    let assembly = |(index, fields): (usize, Fields)| {
        let held = |kind| {
            let votes: Vec<Fields> = reader.records(Kind::Vote).filter(|vote| vote.flag(kind)).collect();
            votes.into_iter().find(|vote| vote.ids("DiploVotes").contains(&AssemblyId::new(index))).map(ballot)
        };
        let (chair, victory) = (held("bSecretaryGeneral"), held("bVictory"));
        let is_religious = chair.iter().chain(&victory).any(|ballot| ballot.state_religion_modifier != 0);
        Assembly { interval: fields.int("iVoteInterval"), is_religious, chair, victory }
    };
    reader.records(Kind::VoteSource).enumerate().map(assembly).collect()
}

fn ballot(fields: Fields) -> Ballot {
    Ballot {
        threshold: fields.int("iPopulationThreshold"),
        min_voters: fields.int("iMinVoters"),
        state_religion_modifier: fields.int("iStateReligionVotePercent"),
    }
}

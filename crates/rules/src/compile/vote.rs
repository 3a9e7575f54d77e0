//! Reads assemblies and their elections.

use super::reader::{Fields, Reader};
use crate::ids::{AssemblyId, Id, Table};
use crate::source::Kind;
use crate::tables::{Assembly, Ballot};

pub(super) fn assemblies<'s>(reader: &'s Reader<'s>) -> Table<AssemblyId, Assembly> {
    let assembly = |(index, fields): (usize, Fields)| {
        let is_its = |vote: &Fields| vote.ids("DiploVotes").contains(&AssemblyId::new(index));
        let votes: Vec<Fields> = reader.records(Kind::Vote).filter(is_its).collect();
        let held = |kind| votes.iter().copied().find(|vote| vote.flag(kind)).map(ballot);
        let chair = held("bSecretaryGeneral");
        let victory = held("bVictory");
        let is_religious = chair.iter().chain(&victory).any(|ballot| ballot.state_religion_modifier != 0);
        Assembly {
            interval: fields.int("iVoteInterval"),
            is_religious,
            motions: votes.len() as i32 - i32::from(chair.is_some()),
            chair,
            victory,
        }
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

//! Faith, great works and the Congress as a save holds them.

use regent_rules::{
    BeliefId, BeliefKind, BuildingId, EraId, PolicyBranchId, ReligionId, ResolutionId, StageId, UnitClassId, WorkKind,
    WorldProjectId, stored,
};
use regent_world::{Congregation, Congress, Heritage, Law, Piety, PlayerId, Proposal, Work, WorldEffort};

stored! {
    #[derive(Default)]
    pub struct SavedPiety for Piety {
        faith: i32,
        pantheon: Option<BeliefId>,
        due: Vec<BeliefKind>,
        prophets: i32,
        hired: Vec<(UnitClassId, i32)>,
    }

    #[derive(Default)]
    pub struct SavedCongregation for Congregation {
        pressures: Vec<(ReligionId, i32)>,
        followers: Vec<i32>,
        majority: Option<ReligionId>,
    }

    #[derive(Default)]
    pub struct SavedHeritage for Heritage {
        culture: i64,
        tourism: i32,
        historic_events: i32,
        free_policies: i32,
        unpaid_policies: i32,
        free_great_people: i32,
    }

    pub struct SavedWork for Work {
        kind: WorkKind,
        era: EraId,
        maker: PlayerId,
        building: BuildingId,
    }

    pub struct SavedCongress for Congress {
        stage: StageId,
        host: PlayerId,
        next_session: i32,
        elects_winner: bool,
        proposers: Vec<PlayerId>,
        proposals as Vec<SavedProposal>,
        laws as Vec<SavedLaw>,
        efforts as Vec<SavedEffort>,
        extra_votes: Vec<(PlayerId, i32)>,
    }

    pub struct SavedProposal for Proposal {
        law as SavedLaw,
        proposer: PlayerId,
        votes: Vec<(PlayerId, i32)>,
    }

    pub struct SavedLaw for Law {
        resolution: ResolutionId,
        ideology: Option<PolicyBranchId>,
        religion: Option<ReligionId>,
    }

    pub struct SavedEffort for WorldEffort {
        project: WorldProjectId,
        hammers: Vec<(PlayerId, i32)>,
        rewards: Vec<(PlayerId, i32)>,
    }
}

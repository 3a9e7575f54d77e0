//! What happens in a game, as typed events. Records, the news, playthroughs and the periodic bonus all come from them.

use crate::assembly::Resolution;
use crate::empire::RouteKind;
use crate::ids::{CityId, PlayerId, PlayerSet, TileId};
use crate::reason::Reason;
use regent_rules::{
    BuildingId, CivicId, CorporationId, Domain, EraId, Gains, ImprovementId, PolicyBranchId, PolicyId, PromotionId,
    ReligionId, SpyMissionId, TechId, Trigger, UnitTypeId, WarKind,
};
use std::hash::Hash;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    CityFounded {
        player: PlayerId,
        city: CityId,
        is_first: bool,
    },
    /// A unit has entered an enemy's city, which then changes hands or is razed.
    CityConquered {
        player: PlayerId,
        city: CityId,
    },
    CityChangedHands {
        from: PlayerId,
        to: PlayerId,
        city: CityId,
    },
    CityRazed {
        player: PlayerId,
        city: CityId,
    },
    BuildingBuilt {
        player: PlayerId,
        city: CityId,
        building: BuildingId,
    },
    UnitTrained {
        player: PlayerId,
        city: CityId,
        unit: UnitTypeId,
    },
    UnitUpgraded {
        player: PlayerId,
        unit: UnitTypeId,
    },
    /// By the player's choice, and not for free.
    UnitPromoted {
        player: PlayerId,
        promotion: PromotionId,
    },
    ImprovementBuilt {
        player: PlayerId,
        improvement: ImprovementId,
    },
    GreatPersonBorn {
        player: PlayerId,
        unit: UnitTypeId,
    },
    GreatPersonSpent {
        player: PlayerId,
        unit: UnitTypeId,
    },
    BeliefChosen {
        player: PlayerId,
        belief: regent_rules::BeliefId,
    },
    ResolutionPassed {
        proposer: PlayerId,
        resolution: regent_rules::ResolutionId,
    },
    UnitKilled {
        winner: PlayerId,
        loser: PlayerId,
        unit: UnitTypeId,
    },
    /// A given tech is one from the start, a parent or an ally.
    TechLearned {
        player: PlayerId,
        tech: TechId,
        is_given: bool,
    },
    TechTraded {
        from: PlayerId,
        to: PlayerId,
        tech: TechId,
    },
    EraEntered {
        player: PlayerId,
        era: EraId,
    },
    ReligionFounded {
        player: PlayerId,
        religion: ReligionId,
    },
    CivicAdopted {
        player: PlayerId,
        civic: CivicId,
    },
    PolicyAdopted {
        player: PlayerId,
        policy: PolicyId,
    },
    PolicyBranchCompleted {
        player: PlayerId,
        branch: PolicyBranchId,
    },
    GoldenAgeStarted {
        player: PlayerId,
    },
    RouteCompleted {
        player: PlayerId,
        kind: RouteKind,
        domain: Domain,
    },
    SiteDug {
        player: PlayerId,
    },
    WarDeclared(War),
    /// By the war score, just before the peace.
    WarWon {
        winner: PlayerId,
        loser: PlayerId,
    },
    /// For each two players that a peace takes out of a war.
    PeaceMade {
        one: PlayerId,
        other: PlayerId,
    },
    CorporationFounded {
        player: PlayerId,
        corporation: CorporationId,
    },
    SpyMissionRun {
        player: PlayerId,
        target: PlayerId,
        mission: SpyMissionId,
    },
    SpyCaught {
        player: PlayerId,
        by: PlayerId,
        /// Whether the catcher has learnt whose it was.
        is_named: bool,
    },
    /// A strike or a bombing that was not intercepted.
    AirRaid {
        player: PlayerId,
        tile: TileId,
    },
    /// With no player, a building blew up.
    NukeExploded {
        player: Option<PlayerId>,
        tile: TileId,
    },
    NukeShotDown {
        player: PlayerId,
        tile: TileId,
    },
    VoteHeld {
        resolution: Resolution,
        passed: bool,
        /// Who won an election.
        elected: Option<PlayerId>,
    },
    PlayerEliminated {
        player: PlayerId,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct War {
    pub attacker: PlayerId,
    pub defender: PlayerId,
    pub start: i32,
    pub end: Option<i32>,
    pub kind: WarKind,
    /// The allies, vassals, masters and pact partners of either side.
    pub brought_in: PlayerSet,
    pub reason: Reason,
}

/// One payment of the bonus.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Award {
    pub turn: i32,
    pub player: PlayerId,
    pub trigger: Trigger,
    /// The player's own.
    pub era: EraId,
    /// All that it got, its cities together.
    pub paid: Gains,
    /// The figures of the game's log.
    pub logged: Gains,
}

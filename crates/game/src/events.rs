//! What happens in a game, as typed events. Records, the news, playthroughs and the periodic bonus all come from them.

use crate::prelude::*;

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
    GreatPersonBorn {
        player: PlayerId,
        unit: UnitTypeId,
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
    PlayerEliminated {
        player: PlayerId,
    },
}

impl Game<'_> {
    pub(crate) fn emit(&mut self, event: Event) {
        self.chronicle.record(self.rules, self.turn, self.barbarians(), &event);
        if self.rules.systems.periodic_bonus {
            self.queue_bonus(&event);
        }
        if let Some(journal) = &mut self.journal {
            journal.events.push((self.turn, event));
        }
    }
}

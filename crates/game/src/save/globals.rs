//! What the world holds besides tiles, cities, units and players, as a save holds it.

use crate::save::reason::SavedReason;
use regent_rules::{
    BuildingId, Contact, EraId, Gains, MotionId, ReligionId, SpawnId, Table, TechId, Trigger, WarKind, stored,
};
use regent_world::{
    Agreement, Award, Business, Camp, Chronicle, CityId, Deal, Deeds, Faith, Greeting, Habitat, Offer, PlayerId,
    PlayerSet, Sample, Session, Site, Tie, TileId, War,
};

stored! {
    pub struct SavedOffer for Offer {
        serial: u32,
        from: PlayerId,
        to: PlayerId,
        deal: Deal,
        contact: Option<Contact>,
        greeting: Greeting,
    }

    pub struct SavedAgreement for Agreement {
        serial: u32,
        parties: [PlayerId; 2],
        since: i32,
        tie: Tie,
        values: [i32; 2],
    }

    pub struct SavedSession for Session {
        city: CityId,
        building: BuildingId,
        religion: Option<ReligionId>,
        chair: Option<PlayerId>,
        term: i32,
        next_meeting: i32,
        #[serde(default)]
        business: Option<Business>,
        #[serde(default)]
        laws: Vec<MotionId>,
        #[serde(default)]
        defiers: PlayerSet,
    }

    pub struct SavedFaith for Faith {
        claimed: bool,
        founded: bool,
        holy_city: Option<CityId>,
        sources: Vec<CityId>,
#[serde(default, skip_serializing_if = "Vec::is_empty")] beliefs: Vec<regent_rules::BeliefId>,
    }

    pub struct SavedCamp for Camp {
        tile: TileId,
        timer: i32,
        spawned: i32,
    }

    pub struct SavedHabitat for Habitat {
        spawn: SpawnId,
        tiles: Vec<TileId>,
        worldwide: i32,
    }

    pub struct SavedSite for Site {
        tile: TileId,
        work: i32,
    }

    pub struct SavedAward for Award {
        turn: i32,
        player: PlayerId,
        trigger: Trigger,
        era: EraId,
        paid: Gains,
        logged: Gains,
    }

    pub struct SavedChronicle for Chronicle {
        tech_turns: Table<PlayerId, Table<TechId, Option<i32>>>,
        era_turns: Table<PlayerId, Table<EraId, Option<i32>>>,
        eliminated: Table<PlayerId, Option<i32>>,
        history as Table<PlayerId, Vec<SavedSample>>,
        deeds as Table<PlayerId, SavedDeeds>,
        wars as Vec<SavedWar>,
        city_turns: u64,
        unit_turns: u64,
    }

    pub struct SavedSample for Sample {
        turn: i32,
        cities: i32,
        population: i32,
        units: i32,
        techs: i32,
        score: i32,
        food: i32,
        production: i32,
        economy: i32,
        power: i32,
    }

    pub struct SavedDeeds for Deeds {
        wonders: i32,
        units: i32,
        religions: i32,
        techs_given: i32,
        techs_received: i32,
    }

    pub struct SavedWar for War {
        attacker: PlayerId,
        defender: PlayerId,
        start: i32,
        end: Option<i32>,
        kind: WarKind,
        brought_in: PlayerSet,
        reason as SavedReason,
    }
}

//! Players as a save holds them.

use super::culture::{SavedHeritage, SavedPiety};
use crate::save::cities::SavedApproval;
use crate::save::map::SavedSurface;
use crate::save::reason::SavedReason;
use regent_rules::formula::{Ledger, Role};
use regent_rules::saved::ByName;
use regent_rules::{
    Bond, BonusId, BuildingClassId, CivId, CivicCategoryId, CivicId, EraId, Gains, IdSet, LeaderId, Memory, PolicyId,
    ProjectId, ReligionId, Stored, Table, TechId, TraitId, UnitClassId, UnitTypeId, VictoryId, WarKind, Yields, stored,
};
use regent_world::{
    Accounts, CityId, Frontier, Intent, Knowledge, Lookout, Network, Player, PlayerId, PlayerSet, Players, Relation,
    RouteKind, Spying, Stance, Supply, TileId, TradeRoute, UnitId, Vassalage, Voyage, WarPlan,
};
use serde::{Deserialize, Serialize};

stored! {
    pub struct SavedPlayer for Player {
        id: PlayerId,
        civ: CivId,
        leader: LeaderId,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        changed_traits: Vec<TraitId>,
        #[serde(default)]
        leader_level: i32,
        #[serde(default)]
        culture_made: i64,
        personality: LeaderId,
        peace_weight: i32,
        role: Role,
        born: Option<i32>,
        parent: Option<PlayerId>,
        has_lost_capital: bool,
        alive: bool,
        has_settled: bool,
        capital: Option<CityId>,
        cities: Vec<CityId>,
        city_slots: Vec<Option<CityId>>,
        freed_slots: Vec<usize>,
        units: Vec<UnitId>,
        gold: i32,
        sliders: Yields,
        slider_points: i64,
        strikes: i32,
        accounts as SavedAccounts,
        deal_gold: i32,
        resources: Table<BonusId, i32>,
        net_imports: Table<BonusId, i32>,
        founder_surcharge: i32,
        era: EraId,
        techs: IdSet<TechId>,
        research: Option<TechId>,
        beakers: Table<TechId, i32>,
        research_overflow: i32,
        funded: Option<(TechId, i32)>,
        free_techs: i32,
        repeated_techs: Vec<TechId>,
        borrowed_techs: IdSet<TechId>,
        fresh_techs: Vec<TechId>,
        civics: Table<CivicCategoryId, Option<CivicId>>,
        faith: Option<ReligionId>,
        anarchy_turns: i32,
        revolution_wait: i32,
        conversion_wait: i32,
        golden_turns: i32,
        golden_ages_bought: i32,
        great_people_born: i32,
        generals_born: i32,
        combat_experience: i32,
        drafts: i32,
        wins_against_barbarians: i32,
        highest_unit_level: i32,
        circumnavigated: bool,
        projects: Table<ProjectId, i32>,
        voyage as Option<SavedVoyage>,
        met: PlayerSet,
        enemies: PlayerSet,
        open_borders: PlayerSet,
        pacts: PlayerSet,
        vassals: PlayerSet,
        vassalage as Option<SavedVassalage>,
        #[serde(default)]
        teammates: PlayerSet,
        #[serde(default)]
        lookouts as Vec<SavedLookout>,
        #[serde(default)]
        markets: Vec<TileId>,
        worst_enemy: Option<PlayerId>,
        rank: i32,
        intent as SavedIntent,
        relations as Table<PlayerId, SavedRelation>,
        war_anger: i32,
        civic_anger: i32,
        policy_culture: i32,
        policies: Vec<PolicyId>,
        golden_age_points: i32,
        golden_ages_earned: i32,
        approval as SavedApproval,
        supply as SavedSupply,
        caravans as Vec<SavedTradeRoute>,
        great_people_by_kind: Vec<(UnitClassId, i32)>,
        /// A save without it pays for its routes from the next turn on.
#[serde(default)] route_upkeep: i32,
#[serde(default)] piety as SavedPiety,
#[serde(default)] heritage as SavedHeritage,
#[serde(default)] friends: PlayerSet,
#[serde(default)] allies: PlayerSet,
#[serde(default, skip_serializing_if = "Vec::is_empty")] monopolies: Vec<BonusId>,
#[serde(default, skip_serializing_if = "Vec::is_empty")] tied_up: Vec<(BonusId, i32)>,
        near_victories: i32,
        #[serde(default, skip_serializing_if = "Table::is_empty")]
        stances as Table<PlayerId, SavedStance>,
        tribute: Gains,
        #[serde(default, skip_serializing_if = "Table::is_empty")]
        earned: Table<EraId, Gains>,
        population: i32,
        land: i32,
        unit_counts: Table<UnitClassId, i32>,
        building_counts: Table<BuildingClassId, i32>,
        religion_counts: Table<ReligionId, i32>,
        unit_power: i32,
        knowledge as SavedKnowledge,
        network as SavedNetwork,
    } without { city_power, empire }

    pub struct SavedAccounts for Accounts {
        expenses: i32,
        net_gold: i32,
        funded: i32,
        in_trouble: bool,
        unit_upkeep: i32,
        unit_cost_percent: i32,
    }

    pub struct SavedSupply for Supply {
        limit: i32,
        used: i32,
        production_penalty: i32,
        growth_penalty: i32,
    }

    pub struct SavedTradeRoute for TradeRoute {
        unit: UnitTypeId,
        from: CityId,
        to: CityId,
        partner: PlayerId,
        kind: RouteKind,
        gains: Gains,
        turns_left: i32,
    }

    pub struct SavedVoyage for Voyage {
        victory: VictoryId,
        arrival: i32,
        risk_percent: i32,
    }

    pub struct SavedKnowledge for Knowledge {
        eyes: Table<TileId, u32>,
        revealed: IdSet<TileId>,
        surface as Table<TileId, SavedSurface>,
        columns: Vec<bool>,
    } without { unknown_beside }

    pub struct SavedNetwork for Network {
        ways: Table<TileId, u8>,
        parents: Table<TileId, TileId>,
        stale: bool,
    } without { heads, changes }

    pub struct SavedRelation for Relation {
        met_turns: i32,
        changed: Option<i32>,
        treaty_until: i32,
        chosen_war: Option<WarKind>,
        success: i32,
        weariness: i32,
        #[serde(with = "ByName::<Bond>")]
        counters: [i32; Bond::COUNT],
        #[serde(with = "ByName::<Memory>")]
        memories: [i32; Memory::COUNT],
        received: Ledger,
        to_worst_enemy: Ledger,
        gold_paid: i32,
        rebuked_on: Option<i32>,
        frontier as SavedFrontier,
        #[serde(default)]
        spying as SavedSpying,
    }

    #[derive(Default)]
    pub struct SavedSpying for Spying {
        points: i32,
        weight: i32,
        counter_turns: i32,
        counter_percent: i32,
    }

    pub struct SavedLookout for Lookout {
        tile: TileId,
        range: i32,
        is_flight: bool,
    }

    pub struct SavedFrontier for Frontier {
        border_tiles: i32,
        stolen_tiles: i32,
        on_homeland: bool,
        on_capitals_landmass: bool,
    }

    pub struct SavedStance for Stance {
        influence: i32,
        warmonger: i32,
#[serde(default)] tourism: i64,
#[serde(default)] resting: i32,
#[serde(default)] embassy: i32,
        lost: i32,
        last_blow: i32,
    }

    pub struct SavedVassalage for Vassalage {
        master: PlayerId,
        capitulated: bool,
        land_at_signing: i32,
        master_land_at_signing: i32,
    }

    pub struct SavedIntent for Intent {
        plan as Option<SavedWarPlan>,
        dagger: bool,
        avoids_science: bool,
        ballot: Option<PlayerId>,
    }

    pub struct SavedWarPlan for WarPlan {
        victim: PlayerId,
        kind: WarKind,
        reason as SavedReason,
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedPlayers(Table<PlayerId, SavedPlayer>);

impl Stored<Players> for SavedPlayers {
    fn store(players: &Players) -> Self {
        Self(Stored::store(&players.0))
    }

    fn restore(self) -> Players {
        Players(self.0.restore())
    }
}

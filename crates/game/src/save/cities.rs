//! Cities and units as a save holds them.

use super::culture::{SavedCongregation, SavedWork};
use regent_rules::saved::ByName;
use regent_rules::{
    Basis, BonusId, BuildId, BuildingClassId, BuildingId, CorporationId, IdSet, Keyed, PromotionId, PropertyId,
    ReligionId, SpecialistId, Stat, Stored, Table, Totals, UnitClassId, UnitTypeId, YieldStat, Yields, stored,
};
use regent_world::{
    Approval, Branch, Built, Circumstances, City, CityId, Derived, Focus, Order, Output, PlayerId, PlayerSet, Post,
    Stock, Stores, TileId, Unit, UnitId,
};

stored! {
    pub struct SavedCity for City {
        id: CityId,
        owner: PlayerId,
        tile: TileId,
        alive: bool,
        acquired: i32,
        past_owners: PlayerSet,
        razable_on: Option<i32>,
        population: i32,
        highest_population: i32,
        buildings as Vec<SavedBuilt>,
        religions: IdSet<ReligionId>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        corporations as Vec<SavedBranch>,
        culture: Vec<i32>,
        reach: i32,
        claims: Vec<(TileId, i32)>,
        queue: Vec<Order>,
        stores as SavedStores,
        resistance: i32,
        defense_damage: i32,
        bombarded: bool,
        focus: Focus,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        placed: Vec<Post>,
        worked: u64,
        specialists: Table<SpecialistId, i32>,
        settled: Table<SpecialistId, i32>,
        assigned_for as Option<SavedCircumstances>,
        bonuses: IdSet<BonusId>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        vicinity: Vec<(BonusId, bool)>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        properties: Vec<(PropertyId, i32)>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        criminals: Vec<(UnitTypeId, bool)>,
        trade_routes: i32,
        trade_profit: i32,
        founder: Option<PlayerId>,
        was_first_capital: bool,
        is_puppet: bool,
        approval as SavedApproval,
        need_yields: [i32; 4],
        needy: [i32; 4],
        great_people_by_kind: Vec<(UnitClassId, i32)>,
        finds: i32,
#[serde(default)] expansions: [i32; 2],
#[serde(default)] congregation as SavedCongregation,
#[serde(default, skip_serializing_if = "Vec::is_empty")] works as Vec<SavedWork>,
#[serde(default, skip_serializing_if = "Vec::is_empty")] tallies: Vec<i32>,
        output as SavedOutput,
        /// Others read it while it is stale, so it cannot always be worked out again.
        #[serde(default)]
        derived as SavedDerived,
        stale as bool,
    }

    pub struct SavedBranch for Branch {
        corporation: CorporationId,
        resources: i32,
    }

    pub struct SavedBuilt for Built {
        building: BuildingId,
        builder: PlayerId,
        year: i32,
    }

    pub struct SavedStores for Stores {
        food: i32,
        food_kept: i32,
        stock as Vec<SavedStock>,
        overflow: i32,
        chopped: i32,
        great_people_points: i32,
        great_people_tally: Vec<(UnitClassId, i32)>,
        revolts: Vec<PlayerId>,
        whip_timer: i32,
        draft_timer: i32,
        #[serde(default)]
        defiance_timer: i32,
        #[serde(default)]
        poison_turns: i32,
        #[serde(default)]
        unrest_turns: i32,
        #[serde(default)]
        airlifts: i32,
        drafted: bool,
        celebrating: bool,
#[serde(default)] has_struck: bool,
#[serde(default)] border_culture: i32,
#[serde(default, skip_serializing_if = "Vec::is_empty")] invested: Vec<BuildingId>,
#[serde(default)] festival_turns: i32,
#[serde(default, skip_serializing_if = "Option::is_none")] demand: Option<BonusId>,
#[serde(default)] demand_turns: i32,
    }

    pub struct SavedStock for Stock {
        order: Order,
        hammers: i32,
        idle_turns: i32,
    }

    pub struct SavedCircumstances for Circumstances {
        workers: i32,
        open_tiles: u64,
        food_needed: i32,
        food_weight: i32,
    }

    pub struct SavedApproval for Approval {
        happy: i32,
        unhappy: i32,
    }

    pub struct SavedOutput for Output {
        base: Yields,
        yields: Yields,
        happiness: i32,
        health: i32,
        food_surplus: i32,
        food_hammers: i32,
        percents: Yields,
        converted: Yields,
        great_people_points: i32,
        maintenance: i32,
        lost: Yields,
        disorder: bool,
    }

    #[derive(Default)]
    pub struct SavedDerived for Derived {
        effects as SavedTotals,
        classes: IdSet<BuildingClassId>,
        workable: u64,
        tile_yields: Vec<Yields>,
        slots: Table<SpecialistId, i32>,
        resident: Table<SpecialistId, i32>,
        specialist_yields: Table<SpecialistId, Yields>,
        great_people: Vec<(UnitClassId, i32)>,
        shrines: Vec<ReligionId>,
        supplied: Vec<BonusId>,
        barred: Vec<BonusId>,
        power: i32,
        maintenance: i32,
        next_doubling: Option<i32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        growth_factor: Option<i32>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        property_incomes: Vec<(PropertyId, i32)>,
    }

    pub struct SavedTotals for Totals {
        #[serde(with = "ByName::<Stat>")]
        stats: [i32; Stat::COUNT],
        #[serde(with = "ByName::<YieldStat>")]
        yields: [Yields; YieldStat::COUNT],
        keyed: Vec<(Keyed, i32)>,
#[serde(default, skip_serializing_if = "Vec::is_empty")] gains: Vec<(Basis, Yields)>,
    } without { conditional }

    pub struct SavedUnit for Unit {
        id: UnitId,
        serial: u32,
        alive: bool,
        owner: PlayerId,
        kind: UnitTypeId,
        tile: TileId,
        carrier: Option<UnitId>,
        load: i32,
        hit_points: i32,
        moves: i32,
        moved: bool,
        attacked: bool,
        #[serde(default)]
        patrols: bool,
        #[serde(default)]
        intercepted: bool,
        fortified_turns: i32,
        job: Option<BuildId>,
        #[serde(default)] sermons: i32,
experience: i32,
        level: i32,
        promotions: Vec<PromotionId>,

        sight: u32,
        next: Option<UnitId>,
        previous: Option<UnitId>,
        roster_place: u32,
    } without { abilities }
}

impl Default for SavedTotals {
    fn default() -> Self {
        Self::store(&Totals::default())
    }
}

//! A game as a save holds it: its true state in types of their own, less the caches that loading works out again.
//!
//! A change to these types is a new format, and needs a migration from the last.

mod checks;
mod cities;
mod culture;
mod globals;
mod map;
mod players;
mod reason;

pub use checks::limits;
pub use players::SavedWarPlan;
pub use reason::SavedReason;

use crate::empire::effects;
use crate::save::cities::{SavedCity, SavedUnit};
use crate::save::globals::{
    SavedAgreement, SavedAward, SavedCamp, SavedChronicle, SavedFaith, SavedHabitat, SavedOffer, SavedSession,
    SavedSite,
};
use crate::save::map::SavedMap;
use crate::save::players::SavedPlayers;
use crate::systems::city::derived;
use crate::teams;
use culture::SavedCongress;
use regent_rules::saved::Census;
use regent_rules::{
    AssemblyId, BuildingClassId, CorporationId, ImprovementId, ProjectId, ReligionId, Ruleset, Table, TechId, Trigger,
    UnitClassId, stored,
};
use regent_world::Lookups;
use regent_world::Stale;
use regent_world::{CityId, Derived, Outcome, Pace, PlayerId, PlayerSet, Settings, TileId, UnitId, World};
use serde::{Deserialize, Serialize};

/// Both conversions name every field of [`World`], so one that is not listed here does not compile.
macro_rules! saved_world {
    ($($(#[$attribute:meta])* $field:ident $how:tt $kind:ty,)*) => {
        #[derive(Serialize, Deserialize)]
        pub struct SavedGame {
            $($(#[$attribute])* $field: $kind),*
        }

        impl SavedGame {
            pub(crate) fn of(world: &World) -> Self {
                Self { $($field: stored!(@store $how world.$field)),* }
            }

            fn into_world(self, rules: &Ruleset, settings: Settings) -> World<'_> {
                let pace = Pace::new(rules, &settings, self.turn, self.year);
                let (formulas_by_role, lookups) = (pace.formulas(rules, &settings), Lookups::new(rules).into());
                World { rules, settings, pace, formulas_by_role, lookups, journal: None, $($field: stored!(@restore $how self.$field)),* }
            }
        }
    };
}

saved_world! {
    seed: u64,
    turn: i32,
    first_turn: i32,
    year: i32,
    active: PlayerId,
    outcome: Option<Outcome>,
    map as SavedMap,
    players as SavedPlayers,
    living: PlayerSet,
    cities as Table<CityId, SavedCity>,
    units as Table<UnitId, SavedUnit>,
    free_unit_slots: Vec<UnitId>,
    units_made: u32,
    offers as Vec<SavedOffer>,
    agreements as Vec<SavedAgreement>,
    serials: u32,
    sessions as Table<AssemblyId, Option<SavedSession>>,
    elected: Option<PlayerId>,
    seats_ever: i32,
    best_land_strength: i32,
    tech_knowers: Table<TechId, PlayerSet>,
    religions as Table<ReligionId, SavedFaith>,
    #[serde(default)]
    corporations: Vec<(CorporationId, Option<CityId>)>,
    #[serde(default)]
    explosions: i32,
    buildings_made: Table<BuildingClassId, i32>,
    unit_classes_made: Table<UnitClassId, i32>,
    projects_made: Table<ProjectId, i32>,
    circumnavigated: bool,
    horde_camps: Vec<TileId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    habitats as Vec<SavedHabitat>,
    city_states: PlayerSet,
    release_turn: i32,
    need_medians: [i32; 4],
    camps as Vec<SavedCamp>,
    cleared_camps: Vec<(TileId, i32)>,
    dig_sites as Vec<SavedSite>,
    pillaged: Vec<(TileId, Option<ImprovementId>)>,
    unpaid_bonuses: Vec<(PlayerId, Trigger)>,
    awards as Vec<SavedAward>,
#[serde(default, skip_serializing_if = "Vec::is_empty")] unpaid_gifts: Vec<(CityId, regent_rules::Gift, i32)>,
#[serde(default, skip_serializing_if = "Option::is_none")] congress as Option<SavedCongress>,
    chronicle as SavedChronicle,
}

/// `census` is of all that was read with this game. The error says what is damaged.
pub fn restore<'r>(
    saved: SavedGame,
    rules: &'r Ruleset,
    settings: Settings,
    census: &Census,
) -> Result<World<'r>, String> {
    let mut world = saved.into_world(rules, settings);
    census.check(&limits(&world))?;
    checks::check_links(&world)?;
    rebuild_caches(&mut world);
    Ok(world)
}

fn rebuild_caches(world: &mut World) {
    world.map.rebuild_caches(world.rules);
    world.units.values_mut().for_each(|unit| unit.abilities = unit.summed_abilities(world.rules));
    for player in world.players.ids() {
        world.players[player].empire = effects::sum_empire(world, player);
        world.players[player].network.rebuild_caches();
        let knowledge = &mut world.players[player].knowledge;
        knowledge.unknown_beside = knowledge.count_unknown_beside(&world.map.grid);
    }
    for id in world.cities.ids() {
        let city = &world.cities[id];
        let mut fresh = Derived::new(world.rules);
        if city.alive {
            derived::derive(world, city, Stale::ALL, &mut fresh);
        }
        let is_in_the_save = city.derived.classes.table_len() == fresh.classes.table_len()
            && city.derived.slots.len() == fresh.slots.len()
            && city.derived.tile_yields.len() == fresh.tile_yields.len();
        if is_in_the_save && derived::is_stale(world, city) {
            world.cities[id].derived.effects.conditional = fresh.effects.conditional;
        } else {
            world.cities[id].derived = fresh;
        }
    }
    for player in world.players.ids() {
        world.players[player].city_power = teams::sum_city_power(world, player);
    }
}

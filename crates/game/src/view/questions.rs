//! What the rules would say about the player's own cities, units and choices. Units and cities passed in are its own.

use crate::actions::{missions, training, work};
use crate::empire::resources;
use crate::refusal::Refusal;
use crate::systems::city::forecast::GovernmentForecast;
use crate::systems::city::{forecast, population};
use crate::systems::combat::odds::Odds;
use crate::systems::combat::{experience, odds};
use crate::systems::government::civics;
use crate::systems::great_people::pooled;
use crate::systems::production::{costs, hurry, orders};
use crate::systems::research::tree;
use crate::systems::treasury::income;
use crate::systems::{bargaining, empire_cost, outcomes, terrain, victory};
use crate::units::mover::Mover;
use crate::view::fog::View;
use crate::{requirements, teams};
use regent_rules::formula::Hurrying;
use regent_rules::{BuildId, BuildingId, CivicId, HurryId, PossibleOutcome, Requirement, TechId, UnitTypeId, Yields};
use regent_world::{City, Order, PlayerId, Surface, TileId, Unit};

impl<'a, 'r> View<'a, 'r> {
    /// With its ally and its vassals.
    pub fn power(self) -> i32 {
        teams::full_power(self.world, self.me.id)
    }

    pub fn assets(self) -> i64 {
        teams::assets(self.world, self.me.id)
    }

    /// Whether it holds three quarters of the land that domination needs.
    pub fn nears_domination(self) -> bool {
        let land = teams::shared_total(&self.world.players, self.me.id, |it| it.land);
        victory::nears_domination(self.world, self.me.id)(land, 0)[0]
    }

    /// The part of a city's maintenance that it pays for lying overseas, in hundredths.
    pub fn colonial_maintenance(self, city: &City) -> i32 {
        empire_cost::colonial_maintenance(self.world, city)
    }

    pub fn income(self, sliders: Yields) -> Yields {
        income::income(self.world, self.me.id, sliders)
    }

    /// All that is paid each turn, after inflation. The accounts have it as of the last turn's end, at no cost.
    pub fn expenses(self) -> i32 {
        empire_cost::expenses(self.world, self.me.id)
    }

    /// Upkeep and supply, before inflation.
    pub fn unit_upkeep(self) -> i32 {
        let (upkeep, supply) = empire_cost::unit_costs(self.world, self.me.id);
        upkeep.saturating_add(supply)
    }

    pub fn land_percent(self) -> i32 {
        victory::conditions::domination::in_percent(&self.world.map, &self.world.players, self.me.land, 0)[0]
    }

    pub fn civic_upkeep(self, civic: CivicId) -> i32 {
        empire_cost::civic_upkeep(self.world, self.me.id, civic)
    }

    pub fn has_civic_available(self, civic: CivicId) -> bool {
        civics::has_civic_available(self.world.rules, &self.world.players, self.me.id, civic)
    }

    pub fn revolution_anarchy(self, civics: &[CivicId]) -> i32 {
        civics::revolution_anarchy(self.world, self.me.id, civics)
    }

    /// Where there is one government, how the empire would fare under a government.
    pub fn prospects(self, government: CivicId) -> Option<GovernmentForecast> {
        forecast::prospects(self.world, self.me.id, government)
    }

    /// Whether its size lets the city take another citizen.
    pub fn can_grow(self, city: &City) -> bool {
        population::can_grow(self.world.rules, &self.world.map, city)
    }

    /// The share of what it gives that a leader wants back from the other, if the level sets one.
    pub fn trade_share(self, other: PlayerId) -> Option<(i64, i64)> {
        bargaining::trade_share(self.world.rules, &self.world.settings, &self.world.players, self.me.id, other)
    }

    pub fn tech_cost(self, tech: TechId) -> i32 {
        tree::tech_cost(self.world, self.me.id, tech)
    }

    /// Whether the tech is still to be learnt, prerequisites aside.
    pub fn may_learn(self, tech: TechId) -> bool {
        tree::may_learn(self.world, self.me.id, tech)
    }

    /// Whether a tech that another needs is known, or waived.
    pub fn has_met_need(self, needed: TechId) -> bool {
        tree::has_met_need(self.world, self.me.id, needed)
    }

    pub fn has_a_way_to(self, tech: TechId) -> bool {
        tree::has_a_way_to(self.world, self.me.id, tech)
    }

    pub fn can_research(self, tech: TechId) -> bool {
        tree::can_research(self.world, self.me.id, tech)
    }

    pub fn research_modifier(self, tech: TechId) -> i32 {
        tree::research_modifier(self.world, self.me.id, tech)
    }

    pub fn meets(self, city: &City, requirement: Requirement) -> bool {
        requirements::meets(self.world, city, &city.derived, requirement)
    }

    /// What one of the unit's actions could bring in one of the player's cities, each outcome with its weight.
    pub fn outcomes(self, unit: &Unit, action: usize, city: &City) -> Vec<(&'r PossibleOutcome, i32)> {
        outcomes::open_outcomes(
            self.world,
            unit,
            city.tile,
            &self.world.rules.units[unit.kind].actions[action].outcomes,
        )
    }

    pub fn can_order(self, city: &City, order: Order) -> bool {
        orders::can_order(self.world, city, order)
    }

    /// `None` for a process, which never ends.
    pub fn order_cost(self, order: Order) -> Option<i32> {
        costs::order_cost(self.world, self.me.id, order)
    }

    pub fn hammer_rate(self, city: &City, order: Order) -> i32 {
        costs::hammer_rate(self.world.rules, &self.world.players, city, order)
    }

    pub fn hurry_price(self, city: &City, hurry: HurryId) -> Result<Hurrying, Refusal> {
        hurry::hurry_price(self.world, city, hurry)
    }

    pub fn is_linked_to_capital(self, tile: TileId) -> bool {
        resources::is_linked_to_capital(&self.world.players, &self.world.cities, self.me.id, tile)
    }

    /// What a tile would yield as the player remembers it, before any city's buildings.
    pub fn yields(self, tile: TileId) -> Option<Yields> {
        self.land(tile)
            .map(|_| terrain::tile_yields(self.world, self.me.id, tile, self.surface(tile), self.me.effects()))
    }

    /// What a tile of the city would yield with that surface.
    pub fn tile_yields(self, city: &City, tile: TileId, surface: &Surface) -> Yields {
        terrain::tile_yields(self.world, self.me.id, tile, surface, city.effects())
    }

    /// False for a tile out of sight.
    pub fn can_build(self, tile: TileId, build: BuildId) -> bool {
        self.sees(tile) && work::can_build(self.world, self.me.id, tile, build)
    }

    #[inline]
    pub fn mover(self, unit: &'a Unit) -> Mover<'a> {
        Mover::new(self.world, unit)
    }

    /// `None` if no defender is in sight there.
    pub fn odds(self, attacker: &Unit, tile: TileId) -> Option<Odds> {
        match self.rules().systems.combat {
            _ if !self.sees(tile) => None,
            regent_rules::CombatSystem::Damage => crate::systems::combat::exchange::as_odds(self.world, attacker, tile),
            _ => odds::odds(self.world, attacker, tile),
        }
    }

    pub fn is_due_promotion(self, unit: &Unit) -> bool {
        experience::is_due_promotion(self.world, unit)
    }

    /// Each type that the unit could become where it stands, with its price.
    pub fn upgrades(self, unit: &'a Unit) -> impl Iterator<Item = (UnitTypeId, i32)> {
        training::upgrades_for(self.world, unit)
            .into_iter()
            .map(move |into| (into, training::upgrade_price(self.world, unit, into)))
    }

    /// The tech that a great person would discover, and the beakers that it would add.
    pub fn discovery(self, unit: &Unit) -> Option<(TechId, i32)> {
        missions::discovery(self.world, unit)
    }

    /// What a merchant would be paid in a foreign city that the player knows.
    pub fn trade_mission_gold(self, unit: &Unit, tile: TileId) -> i32 {
        let market = self.world.city_at(tile).filter(|city| self.surface(tile).city == Some(city.id));
        market.map_or(0, |market| missions::trade_mission_gold(self.world, unit, market))
    }

    /// The points that a city needs for its next great person, where they are pooled.
    pub fn great_person_threshold(self) -> i32 {
        pooled::threshold(self.world, self.me.id)
    }

    /// The strength of the best land unit that anyone has had.
    pub fn best_land_strength(self) -> i32 {
        self.world.best_land_strength
    }

    /// The unit that a draft in the city would raise, if one is allowed now.
    pub fn draftee(self, city: &City) -> Option<UnitTypeId> {
        hurry::draftee(self.world, city).ok()
    }

    pub fn can_construct(self, city: &City, building: BuildingId) -> bool {
        orders::can_construct(self.world, city, building)
    }
}

//! What the rules would say about the player's own cities, units and choices. Units and cities passed in are its own.

use crate::prelude::*;
use regent_rules::formula::Hurrying;

impl<'a, 'r> View<'a, 'r> {
    /// With its ally and its vassals.
    pub fn power(self) -> i32 {
        self.game.full_power(self.me.id)
    }

    pub fn assets(self) -> i64 {
        self.game.assets(self.me.id)
    }

    /// Whether it holds three quarters of the land that domination needs.
    pub fn nears_domination(self) -> bool {
        self.game.nears_domination(self.me.id, self.game.shared_total(self.me.id, |it| it.land), 0)[0]
    }

    /// The part of a city's maintenance that it pays for lying overseas, in hundredths.
    pub fn colonial_maintenance(self, city: &City) -> i32 {
        self.game.colonial_maintenance(city)
    }

    pub fn income(self, sliders: Yields) -> Yields {
        self.game.income(self.me.id, sliders)
    }

    /// All that is paid each turn, after inflation. The accounts have it as of the last turn's end, at no cost.
    pub fn expenses(self) -> i32 {
        self.game.expenses(self.me.id)
    }

    /// Upkeep and supply, before inflation.
    pub fn unit_upkeep(self) -> i32 {
        let (upkeep, supply) = self.game.unit_costs(self.me.id);
        upkeep.saturating_add(supply)
    }

    pub fn land_percent(self) -> i32 {
        self.game.in_percent(self.me.land, 0)[0]
    }

    pub fn civic_upkeep(self, civic: CivicId) -> i32 {
        self.game.civic_upkeep(self.me.id, civic)
    }

    pub fn has_civic_available(self, civic: CivicId) -> bool {
        self.game.has_civic_available(self.me.id, civic)
    }

    pub fn revolution_anarchy(self, civics: &[CivicId]) -> i32 {
        self.game.revolution_anarchy(self.me.id, civics)
    }

    /// Where there is one government, how the empire would fare under a government.
    pub fn prospects(self, government: CivicId) -> Option<GovernmentForecast> {
        self.game.prospects(self.me.id, government)
    }

    /// Whether its size lets the city take another citizen.
    pub fn can_grow(self, city: &City) -> bool {
        self.game.can_grow(city)
    }

    /// The share of what it gives that a leader wants back from the other, if the level sets one.
    pub fn trade_share(self, other: PlayerId) -> Option<(i64, i64)> {
        self.game.trade_share(self.me.id, other)
    }

    pub fn tech_cost(self, tech: TechId) -> i32 {
        self.game.tech_cost(self.me.id, tech)
    }

    /// Whether the tech is still to be learnt, prerequisites aside.
    pub fn may_learn(self, tech: TechId) -> bool {
        self.game.may_learn(self.me.id, tech)
    }

    /// Whether a tech that another needs is known, or waived.
    pub fn has_met_need(self, needed: TechId) -> bool {
        self.game.has_met_need(self.me.id, needed)
    }

    pub fn can_research(self, tech: TechId) -> bool {
        self.game.can_research(self.me.id, tech)
    }

    pub fn research_modifier(self, tech: TechId) -> i32 {
        self.game.research_modifier(self.me.id, tech)
    }

    pub fn can_order(self, city: &City, order: Order) -> bool {
        self.game.can_order(city, order)
    }

    /// `None` for a process, which never ends.
    pub fn order_cost(self, order: Order) -> Option<i32> {
        self.game.order_cost(self.me.id, order)
    }

    pub fn hammer_rate(self, city: &City, order: Order) -> i32 {
        self.game.hammer_rate(city, order)
    }

    pub fn hurry_price(self, city: &City, hurry: HurryId) -> Result<Hurrying, Refusal> {
        self.game.hurry_price(city, hurry)
    }

    pub fn is_linked_to_capital(self, tile: TileId) -> bool {
        self.game.is_linked_to_capital(self.me.id, tile)
    }

    /// What a tile would yield as the player remembers it, before any city's buildings.
    pub fn yields(self, tile: TileId) -> Option<Yields> {
        self.land(tile).map(|_| self.game.tile_yields(self.me.id, tile, self.surface(tile), self.me.effects()))
    }

    /// What a tile of the city would yield with that surface.
    pub fn tile_yields(self, city: &City, tile: TileId, surface: &Surface) -> Yields {
        self.game.tile_yields(self.me.id, tile, surface, city.effects())
    }

    /// False for a tile out of sight.
    pub fn can_build(self, tile: TileId, build: BuildId) -> bool {
        self.sees(tile) && self.game.can_build(self.me.id, tile, build)
    }

    #[inline]
    pub fn mover(self, unit: &'a Unit) -> Mover<'a> {
        Mover::new(self.game, unit)
    }

    /// `None` if no defender is in sight there.
    pub fn odds(self, attacker: &Unit, tile: TileId) -> Option<Odds> {
        self.sees(tile).then(|| self.game.odds(attacker, tile))?
    }

    pub fn is_due_promotion(self, unit: &Unit) -> bool {
        self.game.is_due_promotion(unit)
    }

    /// Each type that the unit could become where it stands, with its price.
    pub fn upgrades(self, unit: &'a Unit) -> impl Iterator<Item = (UnitTypeId, i32)> {
        self.game.upgrades_for(unit).into_iter().map(move |into| (into, self.game.upgrade_price(unit, into)))
    }

    /// The tech that a great person would discover, and the beakers that it would add.
    pub fn discovery(self, unit: &Unit) -> Option<(TechId, i32)> {
        self.game.discovery(unit)
    }

    pub fn can_construct(self, city: &City, building: BuildingId) -> bool {
        self.game.can_construct(city, building)
    }
}

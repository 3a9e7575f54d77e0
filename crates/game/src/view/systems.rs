//! What a player may know of policies, caravans, digs, camps, city-states and war scores. Without the system there is nothing.

use crate::prelude::*;

impl<'a> View<'a, '_> {
    pub fn policy_cost(self) -> i32 {
        self.game.policy_cost(self.me.id)
    }

    /// Whether the policy could be adopted, given the culture.
    pub fn is_policy_open(self, policy: PolicyId) -> bool {
        self.game.check_policy(self.me.id, policy).is_ok()
    }

    pub fn golden_age_threshold(self) -> i32 {
        self.game.golden_age_threshold(self.me.id)
    }

    /// Every route that a unit of that type could run from one of the player's cities.
    pub fn routes_from(self, city: &'a City, unit: UnitTypeId) -> impl Iterator<Item = TradeRoute> {
        self.game.cities.ids().filter_map(move |to| self.game.plan_route(unit, city, to).ok())
    }

    /// The antiquity sites on tiles that it has seen, once it can train a unit that digs.
    pub fn dig_sites(self) -> impl Iterator<Item = TileId> {
        let knows = self.game.knows_of_digs(self.me);
        let sites = self.game.dig_sites.iter().take_while(move |_| knows).map(|site| site.tile);
        sites.filter(move |&tile| self.me.knowledge.revealed.contains(tile))
    }

    /// The camps that it has seen and that still stand.
    pub fn camps(self) -> impl Iterator<Item = TileId> {
        let is_camp = move |surface: Surface| surface.improvement == self.game.rules.standard.camp;
        let tiles = self.game.camps.iter().map(|camp| camp.tile);
        tiles.filter(move |&tile| is_camp(self.me.knowledge.surface[tile]) && is_camp(self.game.map.surface[tile]))
    }

    /// The living city-states that it has seen.
    pub fn city_states(self) -> impl Iterator<Item = PlayerId> {
        self.game.city_states.iter().filter(move |&other| self.game.check_city_state(self.me.id, other).is_ok())
    }

    pub fn influence(self, city_state: PlayerId) -> i32 {
        self.game.influence(self.me.id, city_state)
    }

    /// The city-state's ally, and that one's influence.
    pub fn ally_of(self, city_state: PlayerId) -> Option<(PlayerId, i32)> {
        self.game.ally_of(city_state).map(|ally| (ally, self.game.influence(ally, city_state)))
    }

    pub fn city_state_power(self, city_state: PlayerId) -> i32 {
        self.game.power(city_state)
    }

    pub fn envoy_price(self) -> i32 {
        self.game.envoy_price(self.me.id)
    }

    /// `None` in peace.
    pub fn war_score(self, enemy: PlayerId) -> Option<i32> {
        (self.game.rules.systems.war_score && self.me.enemies.contains(enemy))
            .then(|| self.game.war_score(self.me.id, enemy))
    }

    /// Whether barbarians may cross borders yet.
    pub fn are_barbarians_loose(self) -> bool {
        self.game.elapsed() >= self.game.release_turn
    }
}

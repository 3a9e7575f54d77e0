//! What a player may know of policies, caravans, digs, camps, city-states and war scores. Without the system there is nothing.

use crate::systems::government::policies;
use crate::systems::trade::caravans;
use crate::systems::{archaeology, influence, war_score};
use crate::teams;
use crate::view::fog::View;
use regent_rules::{PolicyId, UnitTypeId};
use regent_world::{City, PlayerId, Surface, TileId, TradeRoute};

impl<'a> View<'a, '_> {
    pub fn policy_cost(self) -> i32 {
        policies::policy_cost(self.world, self.me.id)
    }

    /// Whether the policy could be adopted, given the culture.
    pub fn is_policy_open(self, policy: PolicyId) -> bool {
        policies::check_policy(self.world.rules, &self.world.players, self.me.id, policy).is_ok()
    }

    /// Whether some policy could be adopted for nothing.
    pub fn has_free_policy(self) -> bool {
        let may_have_tenet = self.world.rules.standard.ideology_eras.iter().flatten().any(|&era| self.me.era >= era);
        let is_free = |policy| policies::is_free(self.world, self.me.id, policy) && self.is_policy_open(policy);
        (self.me.heritage.free_policies > 0 || may_have_tenet) && self.world.rules.policies.ids().any(is_free)
    }

    pub fn golden_age_threshold(self) -> i32 {
        policies::golden_age_threshold(self.world, self.me.id)
    }

    /// Every route that a unit of that type could run from one of the player's cities.
    pub fn routes_from(self, city: &'a City, unit: UnitTypeId) -> impl Iterator<Item = TradeRoute> {
        self.world.cities.ids().filter_map(move |to| caravans::plan_route(self.world, unit, city, to).ok())
    }

    /// The antiquity sites on tiles that it has seen, once it can train a unit that digs.
    pub fn dig_sites(self) -> impl Iterator<Item = TileId> {
        let knows = archaeology::knows_of_digs(self.world.rules, self.me);
        let sites = self.world.dig_sites.iter().take_while(move |_| knows).map(|site| site.tile);
        sites.filter(move |&tile| self.me.knowledge.revealed.contains(tile))
    }

    /// The camps that it has seen and that still stand.
    pub fn camps(self) -> impl Iterator<Item = TileId> {
        let is_camp = move |surface: Surface| surface.improvement == self.world.rules.standard.camp;
        let tiles = self.world.camps.iter().map(|camp| camp.tile);
        tiles.filter(move |&tile| is_camp(self.me.knowledge.surface[tile]) && is_camp(self.world.map.surface[tile]))
    }

    /// The living city-states that it has seen.
    pub fn city_states(self) -> impl Iterator<Item = PlayerId> {
        self.world
            .city_states
            .iter()
            .filter(move |&other| influence::check_city_state(self.world, self.me.id, other).is_ok())
    }

    pub fn influence(self, city_state: PlayerId) -> i32 {
        influence::influence(&self.world.players, self.me.id, city_state)
    }

    /// The city-state's ally, and that one's influence.
    pub fn ally_of(self, city_state: PlayerId) -> Option<(PlayerId, i32)> {
        influence::ally_of(self.world, city_state)
            .map(|ally| (ally, influence::influence(&self.world.players, ally, city_state)))
    }

    pub fn city_state_power(self, city_state: PlayerId) -> i32 {
        teams::power(&self.world.players, city_state)
    }

    pub fn envoy_price(self) -> i32 {
        influence::envoy_price(self.world, self.me.id)
    }

    /// `None` in peace.
    pub fn war_score(self, enemy: PlayerId) -> Option<i32> {
        (self.world.rules.systems.war_score && self.me.enemies.contains(enemy))
            .then(|| war_score::war_score(self.world, self.me.id, enemy))
    }

    /// Whether barbarians may cross borders yet.
    pub fn are_barbarians_loose(self) -> bool {
        self.world.elapsed() >= self.world.release_turn
    }
}

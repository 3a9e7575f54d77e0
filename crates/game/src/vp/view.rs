//! What a player may know of Vox Populi's systems.

use crate::prelude::*;
use regent_rules::formula::vp::VpFormulas;

#[derive(Clone, Copy)]
pub struct VpView<'a, 'r> {
    game: &'a Game<'r>,
    me: &'a Player,
    pub formulas: VpFormulas<'r>,
}

impl<'r> Game<'r> {
    #[inline]
    pub(crate) fn vp_view<'a>(&'a self, me: &'a Player) -> Option<VpView<'a, 'r>> {
        self.is_vp().then(|| VpView { game: self, me, formulas: self.vp_formulas(me.id) })
    }
}

impl<'a> VpView<'a, '_> {
    pub fn policy_cost(self) -> i32 {
        self.game.policy_cost(self.me.id)
    }

    /// Whether the policy could be adopted, given the culture.
    pub fn is_open(self, policy: PolicyId) -> bool {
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
        let sites = self.game.vp.digs.iter().take_while(move |_| knows).map(|site| site.tile);
        sites.filter(move |&tile| self.me.knowledge.revealed.contains(tile))
    }

    /// The camps that it has seen and that still stand.
    pub fn camps(self) -> impl Iterator<Item = TileId> {
        let is_camp = move |surface: Surface| surface.improvement == Some(self.formulas.vp.camp);
        let tiles = self.game.vp.camps.iter().map(|camp| camp.tile);
        tiles.filter(move |&tile| is_camp(self.me.knowledge.surface[tile]) && is_camp(self.game.map.surface[tile]))
    }

    /// The living city-states that it has seen.
    pub fn city_states(self) -> impl Iterator<Item = PlayerId> {
        self.game.vp.city_states.iter().filter(move |&other| self.game.check_city_state(self.me.id, other).is_ok())
    }

    pub fn influence(self, city_state: PlayerId) -> i32 {
        self.game.influence(self.me.id, city_state)
    }

    /// The city-state's ally, and that one's influence.
    pub fn ally_of(self, city_state: PlayerId) -> Option<(PlayerId, i32)> {
        self.game.ally_of(city_state).map(|ally| (ally, self.game.influence(ally, city_state)))
    }

    pub fn power_of(self, city_state: PlayerId) -> i32 {
        self.game.power(city_state)
    }

    pub fn envoy_price(self) -> i32 {
        self.game.envoy_price(self.me.id)
    }

    /// `None` in peace.
    pub fn war_score(self, enemy: PlayerId) -> Option<i32> {
        self.me.enemies.contains(enemy).then(|| self.game.war_score(self.me.id, enemy))
    }

    /// Whether barbarians may cross borders yet.
    pub fn are_barbarians_loose(self) -> bool {
        self.game.elapsed() >= self.game.vp.release_turn
    }
}

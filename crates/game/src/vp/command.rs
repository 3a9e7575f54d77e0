use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn check_adoption(&self, id: PlayerId, policy: PolicyId) -> Check {
        self.check_policy(id, policy)?;
        require(self.players[id].policy_culture >= self.policy_cost(id), "there is too little culture")
    }

    pub(crate) fn check_envoy(&self, id: PlayerId, other: PlayerId) -> Check {
        self.check_city_state(id, other)?;
        require(!self.at_war(id, other), "they are at war")?;
        require(self.players[id].gold >= self.envoy_price(id), "there is too little gold")
    }

    pub(crate) fn send_envoy(&mut self, id: PlayerId, other: PlayerId) {
        let price = self.envoy_price(id);
        self.players[id].add_gold(-price);
        self.add_influence(id, other, self.rules.defines.city_states.envoy_influence);
    }

    /// A city-state holds no talks, and grants peace when it is asked.
    pub(crate) fn check_city_state_war(&self, id: PlayerId, other: PlayerId, at_war: bool) -> Check {
        self.check_city_state(id, other)?;
        require(!at_war || !self.settings.has(GameOption::AlwaysPeace), "the game has no wars")?;
        require(
            self.at_war(id, other) != at_war,
            if at_war { "they are already at war" } else { "they are not at war" },
        )
    }

    pub(crate) fn set_city_state_war(&mut self, id: PlayerId, other: PlayerId, at_war: bool) {
        if at_war {
            self.note_declaration(id);
        }
        self.set_wars(PlayerSet::of(id), PlayerSet::of(other), at_war);
    }
}

//! What a player can do only under Vox Populi.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VpCommand {
    Adopt(PolicyId),
    /// Sends a trade unit from the city that it stands in.
    Trade(UnitId, CityId),
    /// One turn's work on the site that the unit stands on.
    Dig(UnitId),
    /// Buys influence with a city-state.
    Envoy(PlayerId),
    /// On a city-state, which holds no talks and grants peace when it is asked.
    DeclareWar(PlayerId),
    MakePeace(PlayerId),
}

impl Game<'_> {
    pub(crate) fn check_vp(&self, id: PlayerId, command: VpCommand) -> Check {
        require(self.is_vp() && self.living.contains(id), "the rules have no such command for this player")?;
        let player = &self.players[id];
        let unit = |unit| self.own_unit(id, unit).ok_or(Refusal("the player has no such unit"));
        match command {
            VpCommand::Adopt(policy) => {
                self.check_policy(id, policy)?;
                require(player.vp.culture >= self.policy_cost(id), "there is too little culture")
            }
            VpCommand::Trade(trader, to) => self.route_for(unit(trader)?, to).map(drop),
            VpCommand::Dig(digger) => self.check_dig(unit(digger)?),
            VpCommand::Envoy(other) => {
                self.check_city_state(id, other)?;
                require(!self.at_war(id, other), "they are at war")?;
                require(player.gold >= self.envoy_price(id), "there is too little gold")
            }
            VpCommand::DeclareWar(other) => {
                self.check_city_state(id, other)?;
                require(!self.settings.has(GameOption::AlwaysPeace), "the game has no wars")?;
                require(!self.at_war(id, other), "they are already at war")
            }
            VpCommand::MakePeace(other) => {
                self.check_city_state(id, other).and_then(|()| require(self.at_war(id, other), "they are not at war"))
            }
        }
    }

    pub(crate) fn obey_vp(&mut self, id: PlayerId, command: VpCommand) {
        match command {
            VpCommand::Adopt(policy) => self.adopt_policy(id, policy),
            VpCommand::Trade(unit, to) => self.start_route(unit, to),
            VpCommand::Dig(unit) => self.dig(unit),
            VpCommand::Envoy(other) => {
                let price = self.envoy_price(id);
                self.players[id].add_gold(-price);
                self.add_influence(id, other, self.vp_rules().defines.envoy_influence);
            }
            VpCommand::DeclareWar(other) => {
                self.note_declaration(id);
                self.set_wars(PlayerSet::of(id), PlayerSet::of(other), true);
            }
            VpCommand::MakePeace(other) => self.set_wars(PlayerSet::of(id), PlayerSet::of(other), false),
        }
    }
}

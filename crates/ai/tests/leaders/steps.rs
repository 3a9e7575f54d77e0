//! What a test does between deals: it waits, storms a city, or converts a player.

use crate::prelude::*;

impl Play {
    /// As `pass`, but audits only at the end.
    pub fn wait(&mut self, turns: i32) -> &mut Self {
        let until = self.game.turn() + turns;
        while self.game.turn() < until && self.game.outcome().is_none() {
            self.game.end_turn();
        }
        self.game.audit().unwrap();
        self
    }

    /// Its newest city.
    pub fn location(&self, player: PlayerId) -> &City {
        self.view(player).cities().last().unwrap()
    }

    /// A striker walks into an unguarded city.
    #[track_caller]
    pub fn storm(&mut self, player: PlayerId, city: TileId) -> &mut Self {
        let striker = *self.units(player, "striker").last().unwrap();
        self.visit(striker, city);
        self.act(striker, UnitCommand::Move(city)).unwrap();
        self.wait(1)
    }

    /// Waits for the religions of the starting techs to be founded and to spread, and then converts the players.
    #[track_caller]
    pub fn convert(&mut self, faiths: &[(PlayerId, &str)]) -> &mut Self {
        self.wait(3);
        for &(player, faith) in faiths {
            self.send(player, Command::Convert(Some(self.religion(faith)))).unwrap();
        }
        self
    }

    pub fn religion(&self, name: &str) -> ReligionId {
        self.rules.religions.find(name).unwrap()
    }

    pub fn council(&self) -> CivicId {
        self.rules.civics.find("council").unwrap()
    }
}

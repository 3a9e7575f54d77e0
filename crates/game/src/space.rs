//! The spaceship: its launch, its voyage and its loss.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub(crate) struct Voyage {
    pub victory: VictoryId,
    pub arrival: i32,
    risk_percent: i32,
}

impl Game<'_> {
    /// Each kind of part, with how many the player has built.
    fn parts(&self, player: PlayerId, victory: VictoryId) -> impl Iterator<Item = (Part, i32)> {
        let built = &self.players[player].projects;
        let parts = self.rules.projects.iter().filter_map(|(id, project)| Some((project.part?, built[id])));
        parts.filter(move |(part, _)| part.victory == victory)
    }

    pub(crate) fn launchable(&self, player: PlayerId) -> Option<VictoryId> {
        let mut races =
            self.rules.victories.ids().filter(|&victory| self.kind_of_victory(victory) == Some(VictoryKind::Space));
        let is_ready = |&victory: &VictoryId| self.parts(player, victory).all(|(part, built)| built >= part.least);
        races.find(is_ready).filter(|_| self.players[player].voyage.is_none() && self.players[player].capital.is_some())
    }

    pub(crate) fn launch(&mut self, player: PlayerId) {
        let Some(victory) = self.launchable(player) else { return };
        let missing = || self.parts(player, victory).map(|(part, built)| (part, (part.full - built).max(0)));
        let delay = missing().map(|(part, missing)| part.delay_percent.saturating_mul(missing) / part.full).sum();
        let risk_percent = missing().map(|(part, missing)| part.risk_percent.saturating_mul(missing)).sum();
        let turns =
            percent(self.rules.victories[victory].delay_turns, self.formulas(player).speed.victory_delay_percent);
        let arrival = self.turn.saturating_add(raised(turns, delay));
        self.players[player].voyage = Some(Voyage { victory, arrival, risk_percent });
    }

    pub(crate) fn land_ships(&mut self) {
        for player in self.living.iter() {
            let arriving = self.players[player].voyage.filter(|voyage| voyage.arrival <= self.turn);
            if arriving.is_some_and(|voyage| self.dice(Draw::Voyage, player.index()).chance(voyage.risk_percent)) {
                self.lose_ship(player);
            }
        }
    }

    /// A ship that fails, or whose capital falls, has to be built again.
    pub(crate) fn lose_ship(&mut self, player: PlayerId) {
        if self.players[player].voyage.take().is_some() {
            for (id, _) in self.rules.projects.iter().filter(|(_, project)| project.part.is_some()) {
                self.players[player].projects[id] = 0;
            }
            self.refresh_empire(player);
        }
    }
}

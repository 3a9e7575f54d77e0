//! Research within its least and most turns, and the eras that it passes through.

use crate::prelude::*;

impl Game<'_> {
    /// Only a turn with beakers counts, and none are carried over.
    pub(crate) fn fund_research(&mut self, id: PlayerId, beakers: i32) {
        let Some(tech) = self.players[id].research.filter(|_| beakers > 0) else { return };
        let beakers = percent(beakers, self.research_modifier(id, tech));
        let cost = self.tech_cost(id, tech);
        let player = &mut self.players[id];
        let [least, most] = self.rules.defines.research_turns;
        let turns = 1 + player.funded.filter(|&(funded, _)| funded == tech).map_or(0, |(_, turns)| turns);
        player.funded = Some((tech, turns));
        player.beakers[tech] = player.beakers[tech].saturating_add(beakers);
        if turns >= most || (turns >= least && player.beakers[tech] >= cost) {
            self.learn(id, tech);
        }
    }

    /// A player is in the first era of which it lacks a required tech.
    pub(crate) fn pass_eras(&mut self, id: PlayerId) {
        let player = &self.players[id];
        let unfinished = self.rules.eras.values().position(|era| !player.techs.contains_all(&era.required_techs));
        let era = EraId::new(unfinished.unwrap_or(self.rules.eras.len() - 1));
        if era > player.era && self.elapsed() > 0 {
            self.players[id].free_techs += player.effects()[Stat::TechsPerEra];
        }
        self.note_era(id, era);
    }
}

//! The words with which an AI opens talks. They change nothing, but a person reads intent into them.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Greeting {
    Plain,
    WorstEnemy(PlayerId),
    /// The attacker that its capital would train. It need not own one.
    Boast(UnitTypeId),
}

impl Game<'_> {
    pub(crate) fn greeting(&self, id: PlayerId, to: PlayerId) -> Greeting {
        let mut dice = self.dice(Draw::Greeting, id.index()).about(to.index());
        let enemy = self.players[id].worst_enemy.filter(|&enemy| self.players[to].met.contains(enemy));
        if let Some(enemy) = enemy.filter(|_| dice.one_in(4)) {
            return Greeting::WorstEnemy(enemy);
        }
        let is_haughty = self.power(id) > self.power(to) && Attitude::of(self.regard(id, to)) < Attitude::Pleased;
        let Some(capital) = self.players[id].capital.filter(|_| is_haughty && dice.one_in(4)) else {
            return Greeting::Plain;
        };
        let is_attacker = |&&unit: &&UnitTypeId| {
            self.rules.units[unit].suits(Purpose::Attack) && self.can_order(&self.cities[capital], Order::Unit(unit))
        };
        let attackers = self.players[id].unlocked_units().iter().filter(is_attacker);
        let best = attackers.max_by_key(|&&unit| self.rules.units[unit].combat.strength * (100 + dice.below(50)));
        best.map_or(Greeting::Plain, |&unit| Greeting::Boast(unit))
    }
}

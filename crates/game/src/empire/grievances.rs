//! Anger that is felt across an empire: war weariness, and the envy of rivals' civics.

use crate::prelude::*;

impl Game<'_> {
    /// Adds an event's weariness, in proportion to how foreign the tile is to the one who feels it.
    pub(crate) fn weary(&mut self, player: PlayerId, enemy: PlayerId, tile: TileId, weight: i32) {
        let [own, theirs] = [player, enemy].map(|side| i64::from(self.map.culture(tile)[side.index()]));
        let foreign_percent = if own + theirs == 0 { 100 } else { (100 * theirs / (own + theirs)) as i32 };
        let weariness = &mut self.players[player].relations[enemy].weariness;
        *weariness = weariness.saturating_add(weight.saturating_mul(foreign_percent));
    }

    pub(crate) fn fade_war_weariness(&mut self) {
        let defines = &self.rules.defines;
        for player in self.players.values_mut() {
            for (other, relation) in
                player.relations.ids().zip(player.relations.values_mut()).filter(|(_, it)| it.weariness != 0)
            {
                relation.weariness =
                    relation.weariness.saturating_add(defines.weariness_decay.saturating_mul(100)).max(0);
                if !player.enemies.contains(other) {
                    relation.weariness = percent(relation.weariness, defines.weariness_peace_percent);
                }
            }
        }
    }

    pub(crate) fn update_grievances(&mut self, id: PlayerId) {
        if self.rules.systems.mood == MoodSystem::Needs {
            return;
        }
        let player = &self.players[id];
        let formulas = self.formulas(id);
        if player.role == Role::Barbarian {
            return;
        }
        let from_enemy = |enemy| {
            raised(player.relations[enemy].weariness, self.players[enemy].empire.effects[Stat::EnemyWarWeariness]) / 100
        };
        let war_anger = formulas.war_weariness_anger(self.foes(id).iter().map(from_enemy).sum());
        let rivals = || self.living.without(id).iter().map(|rival| &self.players[rival]);
        let envied = self
            .rules
            .civics
            .iter()
            .filter(|&(id, civic)| civic.envy != 0 && player.civics[civic.category] != Some(id));
        let envy = |(id, civic): (CivicId, &Civic)| {
            let cities = |rival: &Player| rival.cities.len() as i32;
            let running = rivals().filter(|rival| rival.civics[civic.category] == Some(id));
            formulas.civic_envy(id, running.map(cities).sum(), rivals().map(cities).sum())
        };
        let civic_anger = envied.map(envy).sum();
        self.players[id].war_anger = war_anger;
        self.players[id].civic_anger = civic_anger;
    }
}

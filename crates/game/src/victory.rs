//! Score, elimination and the ways to win.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Won(PlayerId, VictoryKind),
    /// The last turn came, or nobody is left, and nobody has won.
    Stopped,
}

impl Game<'_> {
    /// `None` for a victory that is off or that the engine does not test.
    pub(crate) fn kind_of_victory(&self, victory: VictoryId) -> Option<VictoryKind> {
        let kind = match self.rules.victories[victory].condition {
            Condition::Time => VictoryKind::Time,
            Condition::Conquest => VictoryKind::Conquest,
            Condition::Domination { .. } => VictoryKind::Domination,
            Condition::Culture { .. } => VictoryKind::Culture,
            Condition::Space => VictoryKind::Space,
            Condition::Untested => return None,
        };
        self.settings.victories.contains(&kind).then_some(kind)
    }

    /// Whether a building or project that needs the victory may be built.
    pub(crate) fn offers_victory(&self, victory: Option<VictoryId>) -> bool {
        victory.is_none_or(|victory| match self.rules.victories[victory].condition {
            Condition::Untested => self.settings.victories.contains(&VictoryKind::Diplomatic),
            _ => self.kind_of_victory(victory).is_some(),
        })
    }

    /// The calendar's end, if the time victory makes it a limit.
    pub(crate) fn turn_limit(&self) -> Option<i32> {
        let is_on = self.rules.victories.ids().any(|victory| self.kind_of_victory(victory) == Some(VictoryKind::Time));
        is_on.then(|| self.terms(self.active).game_length())
    }

    pub(crate) fn score(&self, id: PlayerId) -> i32 {
        let (rules, player, map) = (self.rules, &self.players[id], &self.map);
        let defines = &rules.defines;
        let is_held = |&&tile: &&TileId| {
            map.surface[tile].owner == Some(id) && self.turn - map.tiles[tile].owned_since >= defines.score_land_turns
        };
        let tech_points = |tech: TechId| rules.techs[tech].era.index() + 1;
        let is_wonder = |class: &BuildingClassId| rules.building_classes[*class].limits.is_limited();
        let built = self.cities_of(id).flat_map(|city| &city.buildings).filter(|built| built.builder == id);
        let wonders = built.map(|built| rules.buildings[built.building].class).filter(is_wonder);
        let parts = [
            (defines.score_population, player.population as usize, map.most_population as usize),
            (defines.score_land, map.land_tiles.iter().filter(is_held).count(), map.land_tiles.len()),
            (defines.score_techs, player.techs.iter().map(tech_points).sum(), rules.techs.ids().map(tech_points).sum()),
            (defines.score_wonders, wonders.count(), rules.building_classes.ids().filter(is_wonder).count()),
        ];
        parts.iter().map(|&(factor, have, most)| i64::from(factor) * have as i64 / most.max(1) as i64).sum::<i64>()
            as i32
    }

    pub(crate) fn power(&self, id: PlayerId) -> i32 {
        let player = &self.players[id];
        let cities: i32 = self.cities_of(id).map(|city| city.standing.power + city.population / 2).sum();
        cities + player.empire.tech_power + player.unit_power
    }

    /// A player is out when its last city falls, or its last unit before it has founded one.
    pub(crate) fn test_survival(&mut self, id: PlayerId) {
        let player = &self.players[id];
        if !self.living.contains(id) || !player.cities.is_empty() || !(player.has_settled || player.units.is_empty()) {
            return;
        }
        while let Some(&unit) = self.players[id].units.last() {
            self.kill_unit(unit);
        }
        self.players[id].alive = false;
        self.living.set(id, false);
        self.chronicle.eliminated[id] = Some(self.turn);
        self.end_relations(id);
    }

    pub(crate) fn test_victory(&mut self) -> Option<Outcome> {
        self.land_ships();
        let victories =
            self.rules.victories.ids().filter_map(|victory| Some((victory, self.kind_of_victory(victory)?)));
        let won = victories.filter_map(|(victory, kind)| {
            let winners = self.living.iter().filter(|&player| self.has_won(player, victory));
            winners.max_by_key(|&player| self.score(player)).map(|player| Outcome::Won(player, kind))
        });
        // The score decides only when nothing else does.
        let won = won.min_by_key(|outcome| matches!(outcome, Outcome::Won(_, VictoryKind::Time)));
        let last_turn = self.settings.last_turn.unwrap_or_else(|| self.terms(self.active).game_length());
        won.or((self.turn >= last_turn || self.living.is_empty()).then_some(Outcome::Stopped))
    }

    fn has_won(&self, id: PlayerId, victory: VictoryId) -> bool {
        let (player, mut rivals) = (&self.players[id], self.living.without(id).iter());
        match self.rules.victories[victory].condition {
            Condition::Time => {
                self.turn >= self.terms(id).game_length() && rivals.all(|rival| self.score(rival) < self.score(id))
            }
            Condition::Conquest => self.settings.players > 1 && rivals.next().is_none(),
            Condition::Domination { land_percent, min_land_percent, population_lead } => {
                let land = min_land_percent.max(land_percent.saturating_sub(2 * self.settings.players as i32));
                let world = self.players.values().map(|player| player.population).sum::<i32>().max(1);
                let runner_up = rivals.map(|rival| 100 * self.players[rival].population / world).max().unwrap_or(0);
                self.land_percent(id) >= land
                    && 100 * player.population / world >= runner_up.saturating_add(population_lead)
            }
            Condition::Culture { level, cities } => {
                self.cities_of(id).filter(|city| city.reach >= level.index() as i32).count() as i32 >= cities.max(1)
            }
            Condition::Space => {
                player.voyage.is_some_and(|voyage| voyage.victory == victory && voyage.arrival <= self.turn)
            }
            Condition::Untested => false,
        }
    }

    pub(crate) fn land_percent(&self, player: PlayerId) -> i32 {
        100 * self.players[player].land / (self.map.land_tiles.len() as i32).max(1)
    }
}

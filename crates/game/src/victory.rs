//! Elimination and the ways to win.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won(PlayerId, VictoryKind),
    /// The last turn came, or nobody is left, and nobody has won.
    Stopped,
}

impl Game<'_> {
    /// `None` for a victory that is off or that the engine does not test.
    pub(crate) fn kind_of_victory(&self, victory: VictoryId) -> Option<VictoryKind> {
        let kind = crate::victories::find(self.rules.victories[victory].condition.as_ref()?)?.kind;
        self.settings.victories.contains(&kind).then_some(kind)
    }

    /// Whether a building or project that needs the victory may be built.
    pub(crate) fn offers_victory(&self, victory: Option<VictoryId>) -> bool {
        victory.is_none_or(|victory| self.kind_of_victory(victory).is_some())
    }

    /// The calendar's end, if the time victory makes it a limit.
    pub(crate) fn turn_limit(&self) -> Option<i32> {
        let is_on = self.rules.victories.ids().any(|victory| self.kind_of_victory(victory) == Some(VictoryKind::Time));
        is_on.then(|| self.formulas(self.active).game_length())
    }

    /// A player is out when its last city falls. Before its first city, or under Complete Kills, its units must go too.
    pub(crate) fn test_survival(&mut self, id: PlayerId) {
        let player = &self.players[id];
        let is_in = self.living.contains(id) || (player.alive && player.role == Role::CityState);
        let lives_by_units = || !player.has_settled || self.settings.has(GameOption::CompleteKills);
        if !is_in || !player.cities.is_empty() || (!player.units.is_empty() && lives_by_units()) {
            return;
        }
        while let Some(&unit) = self.players[id].units.last() {
            self.kill_unit(unit);
        }
        self.players[id].alive = false;
        self.living.set(id, false);
        self.emit(Event::PlayerEliminated { player: id });
        self.end_relations(id);
    }

    pub(crate) fn test_victory(&mut self) {
        let victories =
            self.rules.victories.ids().filter_map(|victory| Some((victory, self.kind_of_victory(victory)?)));
        let won = victories.filter_map(|(victory, kind)| {
            let winners = self.living.iter().filter(|&player| self.has_won(player, victory));
            winners.max_by_key(|&player| self.score(player)).map(|player| Outcome::Won(player, kind))
        });
        // The score decides only when nothing else does.
        let won = won.min_by_key(|outcome| matches!(outcome, Outcome::Won(_, VictoryKind::Time)));
        let last_turn = self.settings.last_turn.unwrap_or_else(|| self.formulas(self.active).game_length());
        self.outcome = won.or((self.turn >= last_turn || self.living.is_empty()).then_some(Outcome::Stopped));
    }

    fn has_won(&self, id: PlayerId, victory: VictoryId) -> bool {
        let Some(condition) = &self.rules.victories[victory].condition else { return false };
        crate::victories::find(condition).is_some_and(|rule| (rule.is_met)(self, id, victory, condition))
    }

    /// As percents of the world's land and people.
    pub(crate) fn in_percent(&self, land: i32, population: i32) -> [i32; 2] {
        let world = self.players.values().map(|player| player.population).sum::<i32>();
        [100 * land / (self.map.land_tiles.len() as i32).max(1), 100 * population / world.max(1)]
    }

    /// Whether this much land, and this many people, are each over three quarters of what domination needs.
    pub(crate) fn nears_domination(&self, id: PlayerId, land: i32, population: i32) -> [bool; 2] {
        let open = self.rules.victories.ids().filter(|&victory| self.kind_of_victory(victory).is_some());
        let mut conditions = open.filter_map(|victory| self.rules.victories[victory].condition.as_ref());
        let bars = conditions.find_map(|condition| crate::victories::domination::needed(self, id, condition));
        let held = self.in_percent(land, population);
        bars.map_or([false; 2], |bars| [0, 1].map(|measure| held[measure] > percent(bars[measure], 75)))
    }
}

//! Whether to attack a tile, and in what order.

use super::is_wounded;
use crate::Roll;
use crate::errand::order;
use crate::prelude::*;
use crate::strength::{defense_of, might};

/// The percent of the defence that the attackers need before they accept poor odds.
const ASSAULT_RATIO: i64 = 130;
const GOOD_ODDS: i32 = 68;

impl Mind {
    /// The points by which the leader overrates its odds this turn.
    fn optimism(&self, view: View) -> i32 {
        let mut dice = Roll::War.dice(view, 1);
        (view.personality().attack_odds_bonus
            + dice.below(view.personality().attack_odds_rand)
            + dice.below(view.personality().attack_odds_rand))
        .clamp(-50, 50)
    }

    /// Attacks the neighbouring enemy against which its odds are best, if they are good enough.
    pub(crate) fn strike_nearby(&mut self, seat: &mut Seat, id: UnitId, least_odds: i32) {
        let view = seat.view();
        let Some(unit) = view.unit(id) else { return };
        let held =
            view.grid().neighbours(unit.tile).filter(|&tile| view.has_enemy(tile) && view.surface(tile).city.is_none());
        let best =
            held.filter(|&tile| can_attack(view, unit, tile)).map(|tile| (win_percent(view, unit, tile), tile)).max();
        if let Some((_, tile)) = best.filter(|&(odds, _)| odds + self.optimism(view) >= least_odds) {
            order(seat, id, UnitCommand::Move(tile));
        }
    }

    /// The field units beside the tile that could attack it now.
    fn attackers<'a>(&self, view: View<'a, 'a>, tile: TileId) -> Vec<&'a Unit> {
        let beside = view.grid().neighbours(tile).flat_map(|near| view.units_at(near));
        let in_field = |unit: &&Unit| {
            matches!(self.errands.task(unit), Some(Task::Free | Task::Hunt(_) | Task::Raid(_)))
                && unit.owner == view.me().id
        };
        beside.filter(in_field).filter(|unit| unit.carrier.is_none() && can_attack(view, unit, tile)).collect()
    }

    /// Units with good odds always attack. With enough might in all, so do the rest, siege first.
    pub(super) fn assault(&mut self, seat: &mut Seat, tile: TileId) {
        let view = seat.view();
        let rules = seat.view().rules();
        let in_city = view.surface(tile).city.is_some();
        let optimism = self.optimism(view);
        let mut attackers: Vec<(UnitId, i64, bool)> = (self.attackers(view, tile).iter())
            .filter(|unit| !is_wounded(view, unit) || win_percent(view, unit, tile) >= 90)
            .map(|unit| {
                let edge = if in_city { unit.abilities.get(Ability::CityAttack) } else { 0 }
                    + unit.abilities.get(Ability::Collateral) / 2;
                (unit.id, might(rules, unit) * i64::from(100 + edge) / 100, unit.abilities.has(Ability::Collateral))
            })
            .collect();
        attackers.sort_by_key(|&(id, might, is_siege)| (!is_siege, Reverse(might), id));
        let mut left: i64 = attackers.iter().map(|(_, might, _)| might).sum();
        let mut ratio = ASSAULT_RATIO - 2 * i64::from(optimism);
        for (id, might, _) in attackers {
            let view = seat.view();
            let Some(unit) = view.unit(id).filter(|_| view.is_held(tile)) else { break };
            let defense: i64 = view
                .occupants(tile)
                .shared(view.me().enemies)
                .iter()
                .map(|owner| defense_of(view, tile, owner, 100))
                .sum();
            let presses_on = 100 * left >= ratio * defense;
            if presses_on || win_percent(view, unit, tile) + optimism >= GOOD_ODDS {
                order(seat, id, UnitCommand::Move(tile));
            }
            // Once committed, stopping would waste the losses so far.
            ratio = if presses_on { 80 } else { ratio };
            left -= might;
        }
    }

    /// Wears the walls down before the assault, unless the besiegers are far stronger.
    pub(super) fn besiege(&mut self, seat: &mut Seat, stack: &[UnitId], city: crate::war::Target) {
        let is_overwhelming = 2 * city.besiegers >= 5 * defense_of(seat.view(), city.tile, city.owner, 100);
        let bombarders =
            stack.iter().filter(|&&unit| !is_overwhelming && order(seat, unit, UnitCommand::Bombard)).count();
        if bombarders == 0 || seat.view().city_defense(city.tile, false).is_none_or(|defense| defense <= 15) {
            self.assault(seat, city.tile);
        }
        let view = seat.view();
        if let Some(taken) =
            view.surface(city.tile).city.and_then(|id| view.city(id)).filter(|taken| self.would_raze(view, taken))
        {
            _ = seat.send(&Command::City(taken.id, CityCommand::Raze));
        }
    }

    fn would_raze(&self, view: View, city: &City) -> bool {
        let is_precious = view.turn() <= 20
            || has_wonder(view, city)
            || city.religions.iter().any(|religion| view.holds_holy_city(religion))
            || view.me().cities.len() < 5;
        let urge =
            view.personality().raze_percent + if view.me().accounts.in_trouble { 40 } else { 0 } - 8 * city.population;
        !is_precious && Roll::Razing.dice(view, city.tile.index()).chance(urge)
    }
}

fn can_attack(view: View, unit: &Unit, tile: TileId) -> bool {
    view.rules().units[unit.kind].attacks() && view.check(&Command::Unit(unit.id, UnitCommand::Move(tile))).is_ok()
}

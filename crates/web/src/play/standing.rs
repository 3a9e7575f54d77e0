//! Orders that last: going somewhere, resting, and leaving a unit to the AI.

use super::Session;
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// For this turn.
    Skip,
    Fortify,
    /// Until an enemy comes near.
    Sentry,
    Heal,
    GoTo(TileId),
    Automate,
}

const SENTRY_REACH: i32 = 2;

fn is_hostile(view: View, tile: TileId) -> bool {
    let (surface, enemies) = (view.surface(tile), view.me().enemies);
    view.occupants(tile).meets(enemies) || (surface.city.is_some() && enemies.holds(surface.owner))
}

/// The cheapest way by what the player knows, which takes an unseen tile for open ground. Only the goal may be hostile.
fn way(view: View, unit: &Unit, goal: TileId) -> Option<Vec<(TileId, i32)>> {
    let (mover, step) = (view.mover(unit), view.rules().defines.move_points.max(1));
    let cost = |from: TileId, direction, to: TileId| {
        let is_known = view.land(to).is_some();
        let is_berth = to == goal && view.units_at(to).any(|it| it.owner == unit.owner && it.perks.has(Perk::Cargo));
        let is_open =
            !is_known || is_berth || (mover.can_enter(to, view.surface(to)) && (to == goal || !is_hostile(view, to)));
        is_open.then(|| match is_known && view.land(from).is_some() {
            true => mover
                .cost((from, view.surface(from)), direction, (to, view.surface(to)))
                .clamp(1, mover.full_moves().max(1)),
            false => step,
        })
    };
    // Of ways that cost the same, the one with the fewest diagonals looks the most natural.
    let steps = |&from: &TileId| {
        view.grid().steps(from).filter_map(move |(direction, to)| {
            Some((to, i64::from(cost(from, direction, to)?) * 1024 + direction as i64 % 2))
        })
    };
    let (tiles, _) = pathfinding::prelude::dijkstra(&unit.tile, steps, |&tile| tile == goal)?;
    tiles
        .windows(2)
        .map(|pair| Some((pair[1], cost(pair[0], view.grid().direction(pair[0], pair[1])?, pair[1])?)))
        .collect()
}

/// Each step with the turn on which it is taken, from 1; and the odds, if an enemy holds the last.
pub fn path(session: &Session, id: UnitId, goal: TileId) -> Answer {
    let view = session.view();
    let unit = view.unit(id).ok_or_else(|| Problem::missing("unit"))?;
    let (mut turn, mut moves) = (1, unit.moves);
    let timed = |(tile, cost): (TileId, i32)| {
        if moves <= 0 {
            (turn, moves) = (turn + 1, view.mover(unit).full_moves());
        }
        moves -= cost;
        json!({ "tile": tile, "turn": turn })
    };
    let steps: Option<Vec<Value>> = way(view, unit, goal).map(|way| way.into_iter().map(timed).collect());
    let odds = view.odds(unit, goal).filter(|_| view.rules().units[unit.kind].attacks()).and_then(|odds| {
        let defender = view.units_at(goal).find(|it| it.id == odds.defender)?;
        Some(json!({ "win_percent": odds.win_percent, "kind": defender.kind, "hit_points": defender.hit_points }))
    });
    Ok(json!({ "steps": steps, "odds": odds }))
}

impl Session {
    pub(super) fn standing_of(&self, unit: &Unit) -> Option<Standing> {
        self.desk.standing.get(&unit.serial).copied()
    }

    pub(super) fn set_standing(&mut self, id: UnitId, order: Option<Standing>) -> Answer<()> {
        let view = self.view();
        let unit = view.unit(id).ok_or_else(|| Problem::refused("the player has no such unit"))?;
        let serial = unit.serial;
        match order {
            Some(Standing::GoTo(goal)) if way(view, unit, goal).is_none() => {
                return Err(Problem::refused("there is no way there"));
            }
            Some(order) => self.desk.standing.insert(serial, order),
            None => self.desk.standing.remove(&serial),
        };
        self.walk(id);
        Ok(())
    }

    /// A go-to ends at its goal, or where it is blocked. It never starts a fight.
    fn walk(&mut self, id: UnitId) {
        while let Some(unit) = self.view().unit(id) {
            let (view, serial) = (self.view(), unit.serial);
            let Some(Standing::GoTo(goal)) = self.standing_of(unit) else { return };
            if unit.moves == 0 && unit.tile != goal {
                return;
            }
            let next = way(view, unit, goal).and_then(|way| way.first().map(|step| step.0));
            let next = next.filter(|&next| !is_hostile(view, next));
            if next.is_none_or(|next| self.send(&Command::Unit(id, UnitCommand::Move(next))).is_err()) {
                self.desk.standing.remove(&serial);
            }
        }
    }

    pub(super) fn follow_standing_orders(&mut self) {
        self.view().me().units.clone().into_iter().for_each(|id| self.walk(id));
        let automated = self.view().units().filter(|unit| self.standing_of(unit) == Some(Standing::Automate));
        let (help, automated): (_, Vec<UnitId>) = (self.desk.help, automated.map(|unit| unit.id).collect());
        for id in self.board.change(|table| table.help(help, &automated)) {
            if let Some(serial) = self.view().unit(id).map(|unit| unit.serial) {
                self.desk.standing.remove(&serial);
            }
        }
    }

    /// After the AI has had the seat, so that not every guard asks for orders.
    pub(super) fn fortify_garrisons(&mut self) {
        let view = self.view();
        let is_guard = |unit: &&Unit| {
            unit.fortified_turns > 0 && view.rules().units[unit.kind].fights() && view.surface(unit.tile).city.is_some()
        };
        let guards: Vec<u32> = view.units().filter(is_guard).map(|unit| unit.serial).collect();
        self.desk.standing.extend(guards.into_iter().map(|serial| (serial, Standing::Fortify)));
    }

    /// Drops the orders that have run their course.
    pub(super) fn review_standing_orders(&mut self) {
        let view = self.view();
        let holds = |unit: &Unit, order| match order {
            Standing::Skip => false,
            Standing::Heal => unit.hit_points < view.rules().defines.hit_points,
            Standing::Sentry => {
                view.hostiles().all(|foe| view.grid().step_distance(foe.tile, unit.tile) > SENTRY_REACH)
            }
            Standing::Fortify | Standing::GoTo(_) | Standing::Automate => true,
        };
        let kept =
            view.units().filter_map(|unit| Some((unit.serial, self.standing_of(unit).filter(|&it| holds(unit, it))?)));
        self.desk.standing = kept.collect();
    }
}

//! The field army. The free soldiers on one tile are a stack: it gathers at the rally point until it is strong enough, then marches.

use crate::errand::order;
use crate::prelude::*;
use crate::strength::might;
use crate::war::{Front, Target};

const LOST_TURNS: i32 = 6;
const LEAST_TO_PROBE: usize = 6;
const LEAST_TO_SPLIT: usize = 16;

impl Mind {
    pub(super) fn lead_field_army(&mut self, seat: &mut Seat) {
        let view = seat.view();
        let objective = |(unit, task): (&Unit, Task)| {
            let is_awake = self.errands[unit.id].wakes <= view.turn() || self.survey.danger.contains(unit.tile);
            let raid = match task {
                Task::Free => None,
                Task::Raid(city) => Some(city),
                _ => return None,
            };
            (unit.moves > 0 && is_awake).then_some((unit.tile, raid, unit.serial, unit.id))
        };
        let mut army: Vec<(TileId, Option<TileId>, u32, UnitId)> = self.soldiers(view).filter_map(objective).collect();
        army.sort_unstable();
        let mut raided: Vec<TileId> = army.iter().filter_map(|soldier| soldier.1).collect();
        let mut stack = Vec::new();
        for soldiers in army.chunk_by(|one, other| (one.0, one.1) == (other.0, other.1)) {
            let view = seat.view();
            let (tile, raid, ..) = soldiers[0];
            stack.clear();
            stack.extend(
                soldiers.iter().map(|&(.., id)| id).filter(|&id| view.unit(id).is_some_and(|unit| unit.tile == tile)),
            );
            let front = self.war.fronts.iter().find(|front| Some(front.area) == area_of(view, tile));
            let Some(&front) = front.filter(|_| !stack.is_empty()) else { continue };
            let target = match raid {
                Some(city) => self.raid_target(view, &stack, tile, city),
                None => {
                    raided.extend(self.detach_raid(view, &mut stack, tile, front, &raided));
                    front.target
                }
            };
            self.lead_stack(seat, &stack, tile, Front { target, ..front });
        }
    }

    /// A stack with far more than its target needs sends a part of itself against the next nearest city. Returns that city.
    fn detach_raid(
        &mut self,
        view: View,
        stack: &mut Vec<UnitId>,
        tile: TileId,
        front: Front,
        raided: &[TileId],
    ) -> Option<TileId> {
        let main =
            front.target.filter(|target| view.me().enemies.contains(target.owner) && stack.len() >= LEAST_TO_SPLIT)?;
        let spare = Some(strength_of(view, stack) - 3 * main.need / 2).filter(|&spare| spare > 0)?;
        let is_open = |city: &ForeignCity| {
            area_of(view, city.tile) == Some(front.area)
                && city.tile != main.tile
                && !raided.contains(&city.tile)
                && self.war.can_reach(city.tile)
        };
        let open = view.foreign_cities_of(view.foes()).filter(is_open);
        let city = open.min_by_key(|city| (view.grid().step_distance(city.tile, tile), city.id))?;
        let need = Some(3 * self.size_up(view, city.tile, city.owner).need / 2).filter(|&need| need <= spare)?;
        // Every so-manyth soldier goes, so that both parts keep some of each kind.
        let total = strength_of(view, stack);
        let share = need.max(spare / 2);
        let mut owed = 0;
        stack.retain(|&id| {
            owed += share;
            let goes = owed >= total;
            if goes {
                owed -= total;
                self.errands.assign(id, Task::Raid(city.tile));
            }
            !goes
        });
        Some(city.tile)
    }

    /// Raiders whose city has fallen, or has become too much for them, rejoin the army.
    fn raid_target(&mut self, view: View, stack: &[UnitId], tile: TileId, city: TileId) -> Option<Target> {
        let surface = view.surface(city);
        let owner = surface
            .owner
            .filter(|&owner| surface.city.is_some() && view.me().enemies.contains(owner) && self.war.can_reach(city));
        let target = owner.map(|owner| self.size_up(view, city, owner));
        let target = target.filter(|target| is_strong_enough(view, tile, strength_of(view, stack), target));
        if target.is_none() {
            stack.iter().for_each(|&id| self.errands.assign(id, Task::Free));
        }
        target
    }

    fn lead_stack(&mut self, seat: &mut Seat, stack: &[UnitId], tile: TileId, front: Front) {
        let view = seat.view();
        let lookout = front.lookout.filter(|_| stack.len() >= LEAST_TO_PROBE);
        if front.target.is_none()
            && lookout.is_none()
            && front.rally == Some(tile)
            && !self.survey.danger.contains(tile)
        {
            return;
        }
        let units = || stack.iter().filter_map(|&id| view.unit(id));
        let strength = strength_of(view, stack);
        let health = units().map(|unit| unit.hit_points).sum::<i32>() * 100
            / (stack.len() as i32 * view.rules().defines.hit_points);
        let target =
            front.target.filter(|target| front.rally.is_none() || is_strong_enough(view, tile, strength, target));
        let is_at_gates = target.is_some_and(|target| view.grid().step_distance(tile, target.tile) == 1);
        if self.survey.danger.contains(tile) && !is_at_gates {
            let foes: Vec<TileId> = view
                .grid()
                .neighbours(tile)
                .filter(|&near| view.has_enemy(near) && view.surface(near).city.is_none())
                .collect();
            foes.into_iter().for_each(|foe| self.assault(seat, foe));
        }
        let view = seat.view();
        let stack: Vec<UnitId> =
            stack.iter().copied().filter(|&id| view.unit(id).is_some_and(|unit| unit.tile == tile)).collect();
        if stack.is_empty() || (health < 70 && !is_at_gates && !view.me().enemies.holds(view.surface(tile).owner)) {
            return;
        }
        if let Some(lookout) = lookout {
            if self.go_beside(seat, &stack, lookout) != Progress::Underway {
                self.war.drop_lookout(lookout);
            }
            return;
        }
        let view = seat.view();
        let may_go = |target: &Target| view.me().enemies.contains(target.owner) || self.may_declare(target.owner);
        match (target.filter(may_go), front.rally) {
            (Some(target), _) if self.reach_border(seat, &stack, target) => self.march(seat, &stack, target),
            (Some(_), _) => {}
            (None, Some(rally)) if self.go_to(seat, &stack, rally) != Progress::NoWay => {}
            _ => stack.iter().for_each(|&unit| self.errands.rest(seat.view(), unit, LOST_TURNS)),
        }
    }

    fn may_declare(&self, foe: PlayerId) -> bool {
        self.war.plan.is_some_and(|plan| plan.victim == foe && plan.ready_since.is_some())
    }

    /// Declares the planned war if it is ready. Returns whether the two are now at war.
    pub(super) fn open_war(&mut self, seat: &mut Seat, foe: PlayerId) -> bool {
        if self.may_declare(foe) {
            _ = seat.send(&Command::DeclareWar(foe));
        }
        seat.view().me().enemies.contains(foe)
    }

    /// Walks a stack to its victim's border, and only there declares the war. Returns whether the war is on.
    fn reach_border(&mut self, seat: &mut Seat, stack: &[UnitId], target: Target) -> bool {
        const BUDGET: u32 = 800;
        let view = seat.view();
        let Some(first) = view.unit(stack[0]).filter(|_| !view.me().enemies.contains(target.owner)) else {
            return true;
        };
        let is_theirs = |tile| view.surface(tile).owner == Some(target.owner);
        let is_border = |tile| view.grid().neighbours(tile).any(is_theirs);
        let known = self.destination(first.id).filter(|&tile| is_border(tile));
        match known
            .or_else(|| self.find_nearest(view, first, BUDGET, is_border))
            .map(|border| self.go_to(seat, stack, border))
        {
            Some(Progress::Arrived) => return self.open_war(seat, target.owner),
            Some(Progress::Underway) => {}
            None | Some(Progress::NoWay) => self.war.give_up(seat.view(), target.tile),
        }
        false
    }

    fn march(&mut self, seat: &mut Seat, stack: &[UnitId], target: Target) {
        if !seat.view().me().enemies.holds(seat.view().surface(target.tile).owner) {
            return;
        }
        match self.go_beside(seat, stack, target.tile) {
            Progress::Arrived => {
                let target = self.size_up(seat.view(), target.tile, target.owner);
                self.besiege(seat, stack, target);
                // Those who did not fight take what they can while they wait.
                let is_waiting = seat.view().me().enemies.holds(seat.view().surface(target.tile).owner)
                    && target.besiegers < target.need;
                let has_loot = |seat: &Seat, id| {
                    seat.view().unit(id).is_some_and(|unit| seat.view().surface(unit.tile).improvement.is_some())
                };
                _ = stack
                    .iter()
                    .any(|&unit| is_waiting && has_loot(seat, unit) && order(seat, unit, UnitCommand::Pillage));
            }
            Progress::NoWay => self.war.give_up(seat.view(), target.tile),
            Progress::Underway => {}
        }
    }
}

fn strength_of(view: View, stack: &[UnitId]) -> i64 {
    let attackers = stack.iter().filter_map(|&id| view.unit(id)).filter(|unit| view.rules().units[unit.kind].attacks());
    attackers.map(|unit| might(view.rules(), unit)).sum()
}

/// A stack that has left home presses on with less than it needed to set out.
fn is_strong_enough(view: View, tile: TileId, strength: i64, target: &Target) -> bool {
    let is_counted = view.grid().step_distance(tile, target.tile) <= 2 && view.surface(tile).city.is_none();
    let total = if is_counted { target.besiegers } else { strength + target.besiegers };
    let has_set_out = view.surface(tile).owner != Some(view.me().id);
    100 * total >= target.need * if has_set_out { 65 } else { 100 }
}

//! Paths over the tiles that a player knows.
//!
//! One search serves two needs. Given a tile to head for it is A*, with an estimate that may overshoot on roads, which
//! trades the best path for a short search. Given none it is Dijkstra, and finds the nearest tile that passes a test.

use crate::weights::Weights;
use regent_game::{Mover, TileId, View};
use regent_rules::{Id, IdSet, MovementSystem, Table};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy, Default)]
struct Mark {
    search: u32,
    cost: i32,
    from: Option<TileId>,
    /// What a step onto the tile costs off the roads, which is the same from every side, or 0 until it is needed.
    plain_step: i16,
}

#[derive(Clone, Default)]
pub(crate) struct Pathfinder {
    marks: Table<TileId, Mark>,
    search: u32,
    open: BinaryHeap<Reverse<u64>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub from: TileId,
    pub toward: Option<TileId>,
    /// Tiles that cost extra to cross.
    pub avoid: Option<&'a IdSet<TileId>>,
    /// The most tiles to look at.
    pub budget: u32,
}

/// Keeps a whole path's cost far inside an `i32` whatever a mod's moves cost.
const DEAREST_STEP: i32 = 20_000;

impl Pathfinder {
    /// The first tile found for which `is_goal` holds. No path crosses an enemy that is in sight.
    pub fn search(
        &mut self,
        weights: &Weights,
        view: View,
        mover: &Mover,
        query: Query,
        mut is_goal: impl FnMut(TileId) -> bool,
    ) -> Option<TileId> {
        let grid = view.grid();
        let whole = view.rules().defines.move_points;
        let step_estimate = whole * weights.paths.step_estimate_thirds / 3;
        // Among zones a step's cost also depends on its direction.
        let has_zones = view.rules().systems.movement == MovementSystem::Zones;
        let crowd_cost = weights.tactics.crowd_moves * whole;
        let danger_cost = weights.paths.danger_moves * whole;
        let estimate = |tile| query.toward.map_or(0, |goal| grid.step_distance(tile, goal) * step_estimate);
        let entry = |tile: TileId, cost: i32| Reverse(((cost + estimate(tile)) as u64) << 16 | tile.index() as u64);
        if self.marks.is_empty() {
            self.marks = Table::filled(grid.tiles().len(), Mark::default());
        }
        self.search += 1;
        self.open.clear();
        self.marks[query.from] = Mark { search: self.search, ..Mark::default() };
        self.open.push(entry(query.from, 0));
        for _ in 0..query.budget {
            let popped = self.open.pop()?;
            let tile = TileId::new((popped.0 & 0xffff) as usize);
            let cost = self.marks[tile].cost;
            let here = view.surface(tile);
            if popped != entry(tile, cost) {
                continue;
            }
            if is_goal(tile) {
                return Some(tile);
            }
            for (direction, next) in grid.steps(tile) {
                let mark = &mut self.marks[next];
                if mark.search == self.search && mark.cost <= cost {
                    continue;
                }
                let there = view.surface(next);
                if mark.search != self.search {
                    let is_open = view.revealed().contains(next) && mover.can_enter(next, there) && !view.is_held(next);
                    *mark = Mark { search: self.search, cost: if is_open { i32::MAX } else { 0 }, ..Mark::default() };
                    if !is_open {
                        continue;
                    }
                }
                // The first step may be off a ship.
                let is_plain = !has_zones && tile != query.from && (here.route.is_none() || there.route.is_none());
                let mut step = if is_plain { mark.plain_step.into() } else { 0 };
                if step == 0 {
                    let risk = if query.avoid.is_some_and(|avoided| avoided.contains(next)) { danger_cost } else { 0 };
                    let risk = risk + if has_zones && !view.has_room(mover.unit(), next) { crowd_cost } else { 0 };
                    step = mover.cost((tile, here), direction, (next, there)).saturating_add(risk).min(DEAREST_STEP);
                    mark.plain_step = if is_plain { step as i16 } else { mark.plain_step };
                }
                if cost + step < mark.cost {
                    mark.cost = cost + step;
                    mark.from = Some(tile);
                    self.open.push(entry(next, cost + step));
                }
            }
        }
        None
    }

    /// The last search's path to a tile, from that tile backward and without the start.
    pub fn path_to(&self, end: TileId) -> impl Iterator<Item = TileId> {
        std::iter::successors(Some(end), |&tile| self.marks[tile].from).filter(|&tile| self.marks[tile].from.is_some())
    }
}

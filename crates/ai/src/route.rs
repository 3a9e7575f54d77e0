//! Paths over the tiles that a player knows.
//!
//! One search serves two needs. Given a tile to head for it is A*, with an estimate that may overshoot on roads, which
//! trades the best path for a short search. Given none it is Dijkstra, and finds the nearest tile that will do.

use crate::prelude::*;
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
pub(crate) struct Router {
    marks: Table<TileId, Mark>,
    search: u32,
    open: BinaryHeap<Reverse<u64>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub from: TileId,
    pub toward: Option<TileId>,
    /// Tiles that cost extra to cross.
    pub shun: Option<&'a IdSet<TileId>>,
    /// The most tiles to look at.
    pub budget: u32,
}

/// Keeps a whole path's cost far inside an `i32` whatever a mod's moves cost.
const DEAREST_STEP: i32 = 20_000;

impl Router {
    /// The first tile found that `will_do`. No path crosses an enemy that is in sight.
    pub fn search(
        &mut self,
        view: View,
        mover: &Mover,
        query: Query,
        mut will_do: impl FnMut(TileId) -> bool,
    ) -> Option<TileId> {
        let grid = view.grid();
        let whole = view.rules().defines.move_points;
        let estimate = |tile| query.toward.map_or(0, |goal| grid.step_distance(tile, goal) * (whole * 2 / 3));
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
            if will_do(tile) {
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
                let is_plain = tile != query.from && (here.route.is_none() || there.route.is_none());
                let mut step = if is_plain { mark.plain_step.into() } else { 0 };
                if step == 0 {
                    let risk = if query.shun.is_some_and(|shunned| shunned.contains(next)) { 4 * whole } else { 0 };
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

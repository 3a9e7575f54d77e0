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
    pub fn new(grid: &Grid) -> Self {
        Self { marks: Table::filled(grid.tiles().len(), Mark::default()), search: 0, open: BinaryHeap::new() }
    }

    /// The first tile found that `will_do`. No path crosses an enemy that is in sight.
    pub fn search(
        &mut self,
        view: View,
        mover: &Mover,
        query: Query,
        mut will_do: impl FnMut(TileId) -> bool,
    ) -> Option<TileId> {
        let (grid, enemies, whole) = (view.grid(), view.me().enemies, view.rules().defines.move_points);
        let estimate = |tile| query.toward.map_or(0, |goal| grid.step_distance(tile, goal) * (whole * 2 / 3));
        let entry = |tile: TileId, cost: i32| Reverse(((cost + estimate(tile)) as u64) << 16 | tile.index() as u64);
        self.search += 1;
        self.open.clear();
        self.marks[query.from] = Mark { search: self.search, cost: 0, from: None };
        self.open.push(entry(query.from, 0));
        for _ in 0..query.budget {
            let popped = self.open.pop()?;
            let tile = TileId::new((popped.0 & 0xffff) as usize);
            let (cost, here) = (self.marks[tile].cost, view.surface(tile));
            if popped != entry(tile, cost) {
                continue;
            }
            if will_do(tile) {
                return Some(tile);
            }
            for (direction, next) in grid.steps(tile) {
                let (mark, there) = (&mut self.marks[next], view.surface(next));
                let is_new = mark.search != self.search;
                if is_new {
                    let is_held =
                        view.occupants(next).meets(enemies) || (there.city.is_some() && enemies.holds(there.owner));
                    let is_open = view.revealed().contains(next) && mover.can_enter(next, there) && !is_held;
                    *mark = Mark { search: self.search, cost: if is_open { i32::MAX } else { 0 }, from: None };
                }
                if mark.cost > cost {
                    let risk = if query.shun.is_some_and(|shunned| shunned.contains(next)) { 4 * whole } else { 0 };
                    let total = cost + (mover.cost((tile, here), direction, (next, there)) + risk).min(DEAREST_STEP);
                    if total < mark.cost {
                        (mark.cost, mark.from) = (total, Some(tile));
                        self.open.push(entry(next, total));
                    }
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

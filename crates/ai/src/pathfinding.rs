//! Paths over the tiles that a player knows.
//!
//! One search serves two needs. Given a tile to head for it is A*, with an estimate that may overshoot on roads, which
//! trades the best path for a short search. Given none it is Dijkstra, and finds the nearest tile that passes a test.

use crate::weights::Weights;
use regent_game::{Mover, TileId, View, bits};
use regent_rules::{Id, IdSet, MovementSystem, Table};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy, Default)]
struct Mark {
    search: u32,
    cost: i32,
    /// A neighbour that has no route gives a cheaper way here only if its own cost is below this.
    bar: i32,
    from: Option<TileId>,
    /// What a step onto the tile costs off the roads, and what is added to keep away from it.
    ground: i16,
    risk: i16,
    /// A tile's newest entry comes out first, and leaves any others outdated.
    is_waiting: bool,
}

impl Mark {
    /// What a step onto the tile comes to, given the points that it takes.
    #[inline]
    fn step(&self, points: i32) -> i32 {
        points.max(1).saturating_add(self.risk.into()).min(DEAREST_STEP)
    }
}

/// What a kind of ground costs the unit of one search, or `None` if it cannot go there.
#[derive(Clone, Copy, Default)]
struct GroundCost {
    search: u32,
    kind: usize,
    cost: Option<i16>,
}

/// A search meets the same few kinds again and again.
#[derive(Clone, Default)]
struct Grounds(Vec<GroundCost>);

impl Grounds {
    /// A mod with more kinds has some share a place.
    const KEPT: usize = 512;

    #[inline]
    fn cost(&mut self, search: u32, view: View, mover: &Mover, tile: TileId) -> Option<i16> {
        const RELIEFS: usize = 4;
        let (land, surface) = (view.land(tile)?, view.surface(tile));
        let work_out =
            || mover.suits_ground(tile, surface).then(|| mover.cost_off_routes(tile, surface).min(DEAREST_STEP) as i16);
        if surface.city.is_some() {
            return work_out();
        }
        let cover = surface.feature.map_or(0, |it| it.index() + 1) * view.rules().terrains.len() + land.terrain.index();
        let is_own = surface.owner == Some(view.me().id);
        let kind = (cover * RELIEFS + land.relief as usize) * 2 + usize::from(is_own);
        let kept = &mut self.0[kind % Self::KEPT];
        if (kept.search, kept.kind) != (search, kind) {
            *kept = GroundCost { search, kind, cost: work_out() };
        }
        kept.cost
    }
}

#[derive(Clone, Default)]
pub(crate) struct Pathfinder {
    marks: Table<TileId, Mark>,
    grounds: Grounds,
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
            self.grounds = Grounds(vec![GroundCost::default(); Grounds::KEPT]);
        }
        self.search += 1;
        self.open.clear();
        let search = self.search;
        self.marks[query.from] = Mark { search, is_waiting: true, ..Mark::default() };
        self.open.push(entry(query.from, 0));
        for _ in 0..query.budget {
            let tile = TileId::new((self.open.pop()?.0 & 0xffff) as usize);
            if !std::mem::take(&mut self.marks[tile].is_waiting) {
                continue;
            }
            if is_goal(tile) {
                return Some(tile);
            }
            let (cost, here) = (self.marks[tile].cost, view.surface(tile));
            // The first step may be off a ship.
            let is_plain = !has_zones && tile != query.from;
            let is_off_routes = is_plain && here.route.is_none();
            // Which neighbours need work cannot be foreseen, so they are gathered as bits and with no branch.
            let mut due = 0;
            let ring = grid.ring(tile);
            for (direction, next) in grid.steps(tile) {
                let mark = &self.marks[next];
                let bar = if is_off_routes { mark.bar } else { mark.cost };
                due |= u64::from((mark.search != search) | (cost < bar)) << direction;
            }
            for (direction, next) in bits(due).filter_map(|direction| Some((direction, ring[direction]?))) {
                let (mark, there) = (&mut self.marks[next], view.surface(next));
                if mark.search != search {
                    *mark = Mark { search, ..Mark::default() };
                    let Some(ground) = self.grounds.cost(search, view, mover, next) else { continue };
                    if !mover.is_welcome(next, there) || view.is_held(next) {
                        continue;
                    }
                    let danger = if query.avoid.is_some_and(|it| it.contains(next)) { danger_cost } else { 0 };
                    let crowd = if has_zones && !view.has_room(mover.unit(), next) { crowd_cost } else { 0 };
                    (mark.cost, mark.ground, mark.risk) = (i32::MAX, ground, (danger + crowd).min(DEAREST_STEP) as i16);
                }
                let points = match is_plain {
                    true => mover.cost_by_route((tile, here), direction, (next, there)).min(mark.ground.into()),
                    false => mover.cost((tile, here), direction, (next, there)),
                };
                let total = cost + mark.step(points);
                if total < mark.cost {
                    (mark.cost, mark.from, mark.is_waiting) = (total, Some(tile), true);
                    mark.bar = total - mark.step(mark.ground.into());
                    self.open.push(entry(next, total));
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

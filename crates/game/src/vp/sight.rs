//! Sight beyond the 25 nearest tiles. A unit's mask of those tiles holds its range in the bits above them.

use crate::map::{EVERYTHING_NEAR, NEAR_BITS};
use crate::prelude::*;
use regent_rules::HandicapField;

const NEAR_RANGE: i32 = 2;
const MOST_RANGE: i32 = 40;

/// The tiles past the nearest that a unit with that mask sees.
pub(crate) fn far_tiles(grid: &Grid, from: TileId, sight: u32) -> impl Iterator<Item = TileId> + '_ {
    let range = (sight >> NEAR_BITS) as i32;
    grid.square(from, range).filter(move |&tile| grid.step_distance(from, tile) > NEAR_RANGE)
}

impl Game<'_> {
    /// A range of 1 follows the lines of sight, and a greater one sees over everything.
    pub(crate) fn sight_by_range(&self, unit: &Unit, plain: u32) -> u32 {
        let formulas = self.formulas(unit.owner);
        let own = &self.rules.units[unit.kind];
        let is_exempt = own.trades || self.rules.units[unit.kind].purpose == Purpose::Explore;
        let bonus = if is_exempt { 0 } else { formulas.handicap(HandicapField::Sight) };
        // Halfway round the world a square of tiles stops, and a distance does not.
        let farthest = MOST_RANGE.min((self.map.grid.width - 1) / 2);
        match (own.sight_range + unit.abilities.get(Ability::Sight)).max(1) + bonus {
            ..NEAR_RANGE => plain,
            NEAR_RANGE => EVERYTHING_NEAR,
            range => EVERYTHING_NEAR | (range.min(farthest) as u32) << NEAR_BITS,
        }
    }

    /// Moves a unit's far eyes from one tile and mask to another.
    pub(crate) fn look_far(&mut self, player: PlayerId, (from, old): (TileId, u32), (to, new): (TileId, u32)) {
        const ITSELF: u32 = 1;
        let grid = &self.map.grid;
        let sees = |at, sight: u32, tile| {
            (NEAR_RANGE + 1..=(sight >> NEAR_BITS) as i32).contains(&grid.step_distance(at, tile))
        };
        let gained = far_tiles(grid, to, new).filter(|&tile| !sees(from, old, tile)).map(|tile| (tile, true));
        let lost = far_tiles(grid, from, old).filter(|&tile| !sees(to, new, tile)).map(|tile| (tile, false));
        for (tile, is_gained) in gained.chain(lost).collect::<Vec<_>>() {
            if is_gained { self.open_eyes(player, tile, ITSELF) } else { self.close_eyes(player, tile, ITSELF) }
        }
    }
}

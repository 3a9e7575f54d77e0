//! Rivers on hexes, where three tiles meet at each corner.

use super::sketch::Sketch;
use regent_rules::Table;
use regent_world::TileId;

type Corner = [TileId; 3];
/// Each way on from a corner runs between two of its tiles, and leaves the third behind.
const WAYS: [[usize; 3]; 3] = [[0, 1, 2], [1, 2, 0], [2, 0, 1]];
const LONGEST: usize = 40;

fn has_river(sketch: &Sketch, one: TileId, other: TileId) -> bool {
    sketch.grid.direction(one, other).is_some_and(|direction| sketch.land[one].crosses_river(direction))
}

/// Runs a river from a tile's corner to water or another river, by the lowest way that leads no nearer to its source.
/// Returns the edges that it has dug, which are none if it finds neither.
pub fn spring(sketch: &mut Sketch, heights: &Table<TileId, i32>, source: TileId) -> i32 {
    let grid = &sketch.grid;
    let beside_both = |one, other| grid.neighbours(one).filter(move |&near| grid.direction(other, near).is_some());
    let Some(second) = grid.neighbours(source).min_by_key(|&near| heights[near]) else { return 0 };
    let Some(third) = beside_both(source, second).next() else { return 0 };
    let is_mouth = |corner: &Corner| {
        corner.iter().any(|&tile| sketch.land[tile].is_water())
            || WAYS.iter().any(|way| has_river(sketch, corner[way[0]], corner[way[1]]))
    };
    let remoteness = |corner: &Corner| corner.iter().map(|&tile| grid.distance(tile, source)).sum::<i32>();
    let mut corner = [source, second, third];
    let mut edges: Vec<[TileId; 2]> = Vec::new();
    while !is_mouth(&corner) {
        let onward = WAYS.iter().filter_map(|way| {
            let [one, other, behind] = way.map(|place| corner[place]);
            Some([one, other, beside_both(one, other).find(|&ahead| ahead != behind)?])
        });
        let onward = onward.filter(|next| remoteness(next) > remoteness(&corner) && edges.len() < LONGEST);
        let Some(next) = onward.min_by_key(|next| heights[next[2]]) else { return 0 };
        edges.push([next[0], next[1]]);
        corner = next;
    }
    for &[one, other] in &edges {
        for (tile, across) in [(one, other), (other, one)] {
            sketch.land[tile].river_crossings |=
                sketch.grid.direction(tile, across).map_or(0, |direction| 1 << direction);
        }
    }
    edges.len() as i32
}

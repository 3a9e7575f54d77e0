//! The tiles near one, as steps east and north. On hexes the second axis leans east, so that every row has the same.

use regent_rules::GridSystem;

/// The tile itself, 8 places for its neighbours clockwise from north, 16 for those two steps away, of which a city
/// works the first 12, and 18 for a third ring. A shape with fewer leaves some empty.
pub const PLACES: usize = 43;
type Offsets = [Option<(i32, i32)>; PLACES];

#[rustfmt::skip]
const SQUARE: [(i32, i32); 25] = [
    (0, 0),
    (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1),
    (0, 2), (1, 2), (2, 1), (2, 0), (2, -1), (1, -2), (0, -2), (-1, -2), (-2, -1), (-2, 0), (-2, 1), (-1, 2),
    (2, 2), (2, -2), (-2, -2), (-2, 2),
];
/// A hex's neighbours, each after its place.
const HEX: [(usize, (i32, i32)); 6] =
    [(2, (0, 1)), (3, (1, 0)), (4, (1, -1)), (6, (0, -1)), (7, (-1, 0)), (8, (-1, 1))];

pub fn offsets(shape: GridSystem) -> Offsets {
    if shape == GridSystem::Squares {
        return std::array::from_fn(|place| SQUARE.get(place).copied());
    }
    let mut offsets = [None; PLACES];
    offsets[0] = Some((0, 0));
    for (side, (place, (dx, dy))) in HEX.into_iter().enumerate() {
        offsets[place] = Some((dx, dy));
        let (along_x, along_y) = HEX[(side + 2) % 6].1;
        for (ring, first) in [(2, 9), (3, 25)] {
            for step in 0..ring {
                offsets[first + side * ring as usize + step as usize] =
                    Some((ring * dx + step * along_x, ring * dy + step * along_y));
            }
        }
    }
    offsets
}

/// The fewest moves over an offset, on an open map that does not wrap.
#[inline]
pub fn steps(shape: GridSystem, dx: i32, dy: i32) -> i32 {
    match shape {
        GridSystem::Squares => dx.abs().max(dy.abs()),
        GridSystem::Hexes => (dx.abs() + dy.abs() + (dx + dy).abs()) / 2,
    }
}

/// The places of the neighbours past which one looks at a tile two steps away.
pub fn between(shape: GridSystem, (dx, dy): (i32, i32)) -> [usize; 2] {
    let offsets = offsets(shape);
    let is_on_the_way = |&place: &usize| {
        offsets[place].is_some_and(|(x, y)| match shape {
            GridSystem::Squares => [(dx / 2, dy / 2), (dx.signum(), dy.signum())].contains(&(x, y)),
            GridSystem::Hexes => steps(shape, dx - x, dy - y) == 1,
        })
    };
    let mut ways = (1..9).filter(is_on_the_way);
    let first = ways.next().unwrap_or(0);
    [first, ways.next().unwrap_or(first)]
}

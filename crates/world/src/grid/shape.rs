//! All that a grid needs to know of its tiles' shape.

/// Positions are a column and a row, and columns wrap round a map of some width.
pub trait Shape {
    /// The tile itself, 8 places for its neighbours clockwise from north, 12 for the rest of a city's tiles, and 4 for the
    /// rest of those two steps away. A shape with fewer leaves some empty.
    const OFFSETS: [Option<(i32, i32)>; 25];

    /// The distance of the rules.
    fn distance(dx: i32, dy: i32, width: i32) -> i32;

    /// The fewest moves on an open map.
    fn steps(dx: i32, dy: i32, width: i32) -> i32;

    /// For an offset of no more than `reach` columns and rows.
    fn is_within(dx: i32, dy: i32, reach: i32) -> bool;

    /// Whether the neighbour in a direction shares more than a corner.
    fn shares_edge(direction: usize) -> bool;

    /// The neighbours past which one looks at a tile two steps away.
    fn between(dx: i32, dy: i32) -> [(i32, i32); 2];
}

#[derive(Clone, Debug)]
pub struct Square;

impl Square {
    #[inline]
    fn gaps(dx: i32, dy: i32, width: i32) -> (i32, i32) {
        (dx.abs().min(width - dx.abs()), dy.abs())
    }
}

impl Shape for Square {
    #[rustfmt::skip]
    const OFFSETS: [Option<(i32, i32)>; 25] = [
        Some((0, 0)),
        Some((0, 1)), Some((1, 1)), Some((1, 0)), Some((1, -1)), Some((0, -1)), Some((-1, -1)), Some((-1, 0)), Some((-1, 1)),
        Some((0, 2)), Some((1, 2)), Some((2, 1)), Some((2, 0)), Some((2, -1)), Some((1, -2)),
        Some((0, -2)), Some((-1, -2)), Some((-2, -1)), Some((-2, 0)), Some((-2, 1)), Some((-1, 2)),
        Some((2, 2)), Some((2, -2)), Some((-2, -2)), Some((-2, 2)),
    ];

    /// A diagonal counts one and a half.
    #[inline]
    fn distance(dx: i32, dy: i32, width: i32) -> i32 {
        let (dx, dy) = Self::gaps(dx, dy, width);
        dx.max(dy) + dx.min(dy) / 2
    }

    #[inline]
    fn steps(dx: i32, dy: i32, width: i32) -> i32 {
        let (dx, dy) = Self::gaps(dx, dy, width);
        dx.max(dy)
    }

    #[inline]
    fn is_within(_: i32, _: i32, _: i32) -> bool {
        true
    }

    #[inline]
    fn shares_edge(direction: usize) -> bool {
        direction.is_multiple_of(2)
    }

    fn between(dx: i32, dy: i32) -> [(i32, i32); 2] {
        [(dx / 2, dy / 2), (dx.signum(), dy.signum())]
    }
}

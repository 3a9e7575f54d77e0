//! What huts hold. The game fixes the chances by a level's place in the ladder.

use crate::ids::{GoodyId, Id, LevelId, Table, UnitTypeId};
use crate::tables::{Goody, Standard};

#[derive(Clone, Copy)]
enum Find {
    Barbarians,
    Tech,
    Gold,
    Settler,
    City,
    Warrior,
    Map,
}

/// In percent, from the easiest level up.
const CHANCES: [(Find, [usize; 8]); 7] = [
    (Find::Barbarians, [10, 25, 35, 40, 65, 75, 85, 90]),
    (Find::Tech, [35, 25, 20, 15, 10, 5, 0, 0]),
    (Find::Gold, [15, 10, 10, 10, 5, 5, 5, 0]),
    (Find::Settler, [15, 10, 10, 10, 5, 5, 0, 0]),
    (Find::City, [5, 10, 5, 5, 5, 0, 0, 0]),
    (Find::Warrior, [10, 10, 10, 10, 5, 5, 5, 5]),
    (Find::Map, [10, 10, 10, 10, 5, 5, 5, 5]),
];

/// Twenty outcomes, each as likely as the next.
pub(super) fn outcomes(level: LevelId) -> Vec<GoodyId> {
    let copies = |&(find, percents): &(Find, [usize; 8])| {
        std::iter::repeat_n(GoodyId::new(find as usize), percents[level.index().min(percents.len() - 1)] / 5)
    };
    CHANCES.iter().flat_map(copies).collect()
}

pub(super) fn goodies(standard: &Standard) -> Table<GoodyId, Goody> {
    let class = |unit: Option<UnitTypeId>| unit.map(super::records::class_of);
    let none = Goody::default();
    let basic = class(standard.horde.basic);
    let goody = |find| match find {
        Find::Barbarians => Goody { bad: true, hostile: basic, hostile_percent: 30, min_hostiles: 1, ..none.clone() },
        Find::Tech => Goody { tech: true, ..none.clone() },
        Find::Gold => Goody { gold: 25, ..none.clone() },
        Find::Settler => Goody { unit: class(standard.start_units[0]), ..none.clone() },
        Find::City => Goody { founds_city: true, ..none.clone() },
        Find::Warrior => Goody { unit: basic, ..none.clone() },
        Find::Map => Goody { map_offset: 1, map_range: 4, map_percent: 75, ..none.clone() },
    };
    CHANCES.iter().map(|&(find, _)| goody(find)).collect()
}

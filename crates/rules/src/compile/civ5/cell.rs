//! One value of Civilization V's tables: a column's, or a row of a child table.
//!
//! A row's cells are told apart by what they hold, so that no mapping has to name its columns.

use crate::compile::effects::DOMAINS;
use crate::compile::reader::Fields;
use crate::domain::Domain;
use crate::effect::{TileKind, WorkKind};
use crate::ids::{RecordId, UnitClassId};
use crate::source::Kind;
use crate::tables::lookup;
use crate::yields::{Yield, Yields};

const YIELDS: [(&str, Yield); 9] = [
    ("YIELD_FOOD", Yield::Food),
    ("YIELD_PRODUCTION", Yield::Production),
    ("YIELD_GOLD", Yield::Gold),
    ("YIELD_SCIENCE", Yield::Research),
    ("YIELD_CULTURE", Yield::Culture),
    ("YIELD_FAITH", Yield::Faith),
    ("YIELD_TOURISM", Yield::Tourism),
    ("YIELD_GOLDEN_AGE_POINTS", Yield::GoldenAge),
    ("YIELD_CULTURE_LOCAL", Yield::Borders),
];

/// Names that the game lists as terrains or plots, and that are a tile's relief here.
const RELIEFS: [(&str, TileKind); 6] = [
    ("TERRAIN_HILL", TileKind::Hills),
    ("TERRAIN_MOUNTAIN", TileKind::Peak),
    ("PLOT_HILLS", TileKind::Hills),
    ("PLOT_MOUNTAIN", TileKind::Peak),
    ("PLOT_OCEAN", TileKind::Sea),
    ("PLOT_LAND", TileKind::Land),
];

pub(super) fn as_yield(name: &str) -> Option<Yield> {
    lookup(&YIELDS, name)
}

pub(super) fn slot(fields: Fields) -> Option<WorkKind> {
    let slots = [
        ("GREAT_WORK_SLOT_ART_ARTIFACT", WorkKind::Art),
        ("GREAT_WORK_SLOT_LITERATURE", WorkKind::Writing),
        ("GREAT_WORK_SLOT_MUSIC", WorkKind::Music),
    ];
    fields.field("GreatWorkSlotType")?.as_word("kind of slot", &slots)
}

#[derive(Clone, Copy)]
pub(super) struct Cell<'s> {
    pub record: Fields<'s>,
    pub value: Fields<'s>,
}

impl<'s> Cell<'s> {
    /// The values of one of a record's fields.
    pub fn all(record: Fields<'s>, field: Fields<'s>) -> impl Iterator<Item = Self> {
        field.as_list().filter(|it| !it.node.is_blank()).map(move |value| Self { record, value })
    }

    pub fn of(record: Fields<'s>, tag: &'static str) -> impl Iterator<Item = Self> {
        record.field(tag).into_iter().flat_map(move |field| Self::all(record, field))
    }

    fn parts(self) -> impl Iterator<Item = Fields<'s>> {
        self.value.as_items()
    }

    pub fn words(self) -> impl Iterator<Item = &'s str> {
        self.parts().map(|part| part.node.text.as_str())
    }

    /// Its first number. A bare name stands for 1.
    pub fn amount(self) -> i32 {
        let is_number = |part: &Fields| !part.node.text.starts_with(|first: char| first.is_ascii_uppercase());
        self.parts().find(is_number).map_or(1, |part| part.as_effect())
    }

    /// A number that may have decimals.
    pub fn hundredths(self) -> i32 {
        self.words().find_map(|word| word.parse().ok()).map_or(0, |it: f64| (100.0 * it).clamp(-1e6, 1e6) as i32)
    }

    /// A further number, by the name of its column.
    pub fn number(self, column: &str) -> Option<i32> {
        self.value.peek(column).map(Fields::as_effect)
    }

    pub fn kinds(self) -> impl Iterator<Item = Yield> {
        self.words().filter_map(as_yield)
    }

    pub fn kind(self) -> Option<Yield> {
        self.kinds().next()
    }

    pub fn yields(self) -> Option<Yields> {
        Some(Yields::default().with(self.kind()?, self.amount()))
    }

    pub fn ids<I: RecordId>(self) -> impl Iterator<Item = I> {
        self.words().filter_map(move |word| self.record.reader.stock(word))
    }

    pub fn id<I: RecordId>(self) -> Option<I> {
        self.ids().next()
    }

    pub fn domain(self) -> Option<Domain> {
        self.words().find_map(|word| lookup(&DOMAINS, word))
    }

    pub fn tile(self) -> Option<TileKind> {
        let relief = self.words().find_map(|word| lookup(&RELIEFS, word));
        relief
            .or_else(|| self.id().map(TileKind::Bonus))
            .or_else(|| self.id().map(TileKind::Improvement))
            .or_else(|| self.id().map(TileKind::Feature))
            .or_else(|| self.id().map(TileKind::Terrain))
    }

    /// The class of a unit that it names: outright, or by a great person, a specialist or a unit.
    pub fn unit_class(self) -> Option<UnitClassId> {
        let reader = self.record.reader;
        self.words().find_map(|word| match reader.source.position(word)? {
            (Kind::UnitClass, _) => reader.stock(word),
            (kind @ (Kind::GreatPerson | Kind::Unit), place) => reader.records(kind).nth(place)?.id("Class"),
            (kind @ Kind::Specialist, place) => reader.records(kind).nth(place)?.id("GreatPeopleUnitClass"),
            _ => None,
        })
    }
}

/// The sum of a child table whose rows are a yield and its amount.
pub(super) fn yields(record: Fields, tag: &'static str) -> Yields {
    let rows = played(record, tag, Cell::yields);
    rows.into_iter().fold(Yields::default(), |sum, yields| sum + yields)
}

/// What `read` makes of each value of a field. Those of which it makes nothing are noted as not played.
pub(super) fn played<'s, T>(record: Fields<'s>, tag: &'static str, read: impl Fn(Cell<'s>) -> Option<T>) -> Vec<T> {
    let read = |cell| {
        read(cell).or_else(|| {
            record.skip(tag, 1);
            None
        })
    };
    Cell::of(record, tag).filter_map(read).collect()
}

/// The records that a child table names.
pub(super) fn listed<I: RecordId>(record: Fields, tag: &'static str) -> Vec<I> {
    Cell::of(record, tag).filter_map(Cell::id).collect()
}

/// The same, each with its number.
pub(super) fn counted<I: RecordId>(record: Fields, tag: &'static str) -> Vec<(I, i32)> {
    Cell::of(record, tag).filter_map(|cell| Some((cell.id()?, cell.amount()))).collect()
}

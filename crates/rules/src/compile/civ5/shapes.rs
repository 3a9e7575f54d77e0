//! The shapes that a field of Civilization V can have. `rows` gives each field one.

use super::cell::Cell;
use crate::compile::reader::Fields;
use crate::effect::{
    Basis, Change, Count, Effect, Effects, Gift, Keyed, Occasion, Requirement, Scope, Tally, TileKind, TileState,
    YieldStat,
};
use crate::ids::RecordId;
use crate::yields::Yield;
use std::collections::HashMap;

type Read = dyn Fn(Cell, Option<Yield>) -> Option<Effect> + Send + Sync;

/// How a value turns into an effect. It is `None` for a value that cannot be played.
pub(super) struct Shape(Box<Read>);

impl Shape {
    /// An effect stays in its source's own scope, unless the shape widens it.
    pub fn new(read: impl Fn(Cell, Option<Yield>) -> Option<Change> + Send + Sync + 'static) -> Self {
        Self(Box::new(move |cell, kind| Some(Effect::new(Scope::City, read(cell, kind)?, cell.amount()))))
    }

    pub fn and(self, change: impl Fn(Cell, Effect) -> Option<Effect> + Send + Sync + 'static) -> Self {
        Self(Box::new(move |cell, kind| change(cell, (self.0)(cell, kind)?)))
    }

    /// For a column, which names no yield.
    pub fn of(self, kind: Yield) -> Self {
        Self(Box::new(move |cell, _| (self.0)(cell, Some(kind))))
    }

    pub fn everywhere(self) -> Self {
        self.and(|_, effect| Some(Effect { scope: Scope::Player, ..effect }))
    }

    pub fn when(self, requirement: Requirement) -> Self {
        self.and(move |_, effect| Some(Effect { requires: Some(requirement), ..effect }))
    }

    /// For what a player gets only once, however many cities it has.
    pub fn once(self) -> Self {
        self.everywhere().when(Requirement::Capital)
    }

    /// While the city or its owner has the record that the row names.
    pub fn given<I: RecordId>(self, requirement: fn(I) -> Requirement) -> Self {
        self.and(move |cell, effect| Some(Effect { requires: Some(requirement(cell.id()?)), ..effect }))
    }

    pub fn times(self, factor: i32) -> Self {
        self.and(move |_, effect| Some(Effect { amount: effect.amount.saturating_mul(factor), ..effect }))
    }

    /// For every `per` that are counted, or as many as the row asks for, and up to the row's cap.
    pub fn per(self, of: Tally, per: u16) -> Self {
        self.and(move |cell, effect| {
            let per = per.saturating_mul(cell.number("NumRequired").map_or(1, small));
            Some(Effect {
                per: Some(Count::Tally { of, per, most: cell.number("YieldCap").map_or(u16::MAX, small) }),
                ..effect
            })
        })
    }

    /// The value is how many it takes to give one.
    pub fn one_per(self, of: Tally) -> Self {
        self.and(move |_, effect| {
            let per = Some(Count::Tally { of, per: small(effect.amount), most: u16::MAX });
            Some(Effect { amount: 1, per, ..effect })
        })
    }

    /// The value is in hundredths, for each citizen.
    pub fn per_citizen(self) -> Self {
        self.and(|_, effect| Some(Effect { per: Some(Count::Citizens(100)), ..effect }))
    }

    /// For each that is counted, up to the number in another of the record's columns.
    pub fn limited(self, of: Tally, column: &'static str) -> Self {
        self.and(move |cell, effect| {
            let most = Some(cell.record.effect(column))
                .filter(|&it| it > 0)
                .map_or(u16::MAX, |it| small(it.saturating_mul(effect.amount)));
            Some(Effect { per: Some(Count::Tally { of, per: 1, most }), ..effect })
        })
    }
}

pub(super) fn small(number: i32) -> u16 {
    number.clamp(1, u16::MAX.into()) as u16
}

pub(super) fn stat(change: impl Into<Change>) -> Shape {
    let change = change.into();
    Shape::new(move |_, _| Some(change))
}

/// For a value that may have decimals, as hundredths for each that is counted.
pub(super) fn fraction(change: impl Into<Change>, of: Tally) -> Shape {
    let (change, per) = (change.into(), Some(Count::Tally { of, per: 100, most: u16::MAX }));
    Shape(Box::new(move |cell, _| Some(Effect { per, ..Effect::new(Scope::City, change, cell.hundredths()) })))
}

pub(super) fn flat() -> Shape {
    yields(YieldStat::Flat)
}

pub(super) fn percent() -> Shape {
    yields(YieldStat::Modifier)
}

pub(super) fn yields(stat: YieldStat) -> Shape {
    Shape::new(move |_, kind| Some(Change::Yield(stat, kind?)))
}

pub(super) fn based(basis: Basis) -> Shape {
    Shape::new(move |_, kind| Some(Change::For(basis, kind?)))
}

pub(super) fn based_on(basis: fn(Cell) -> Option<Basis>) -> Shape {
    Shape::new(move |cell, kind| Some(Change::For(basis(cell)?, kind?)))
}

/// A belief can confine all its effects on tiles to some.
fn state(cell: Cell) -> TileState {
    let states = [
        ("RequiresResource", TileState::WithBonus),
        ("RequiresImprovement", TileState::Improved),
        ("RequiresNoImprovementFeature", TileState::Bare),
    ];
    states.into_iter().find(|(column, _)| cell.record.flag(column)).map_or(TileState::Any, |(_, state)| state)
}

/// On the tiles that the row names.
pub(super) fn tiles() -> Shape {
    based_on(|cell| Some(Basis::Tile(cell.tile()?, state(cell))))
}

pub(super) fn on(tile: TileKind) -> Shape {
    based(Basis::Tile(tile, TileState::Any))
}

pub(super) fn worked() -> Shape {
    based_on(|cell| Some(Basis::Worked(cell.tile()?, state(cell))))
}

pub(super) fn instant(occasion: Occasion) -> Shape {
    lump(false, move |_| Some(occasion))
}

pub(super) fn by_era(occasion: Occasion) -> Shape {
    lump(true, move |_| Some(occasion))
}

/// Whether it scales with the era is the row's to say, if it has the column.
pub(super) fn lump(scales: bool, occasion: impl Fn(Cell) -> Option<Occasion> + Send + Sync + 'static) -> Shape {
    Shape::new(move |cell, kind| {
        let scales = cell.number("IsEraScaling").map_or(scales, |it| it != 0);
        Some(Change::For(if scales { Basis::EventByEra } else { Basis::Event }(occasion(cell)?), kind?))
    })
}

pub(super) fn keyed<I: RecordId>(keyed: fn(I) -> Keyed) -> Shape {
    Shape::new(move |cell, _| Some(keyed(cell.id()?).into()))
}

pub(super) fn keyed_by(keyed: fn(Cell) -> Option<Keyed>) -> Shape {
    Shape::new(move |cell, _| Some(keyed(cell)?.into()))
}

pub(super) fn gift(gift: Gift) -> Shape {
    stat(Change::Gift(gift))
}

pub(super) fn gift_of(gift: fn(Cell) -> Option<Gift>) -> Shape {
    Shape::new(move |cell, _| Some(Change::Gift(gift(cell)?)))
}

pub(super) type List = Vec<(&'static str, Shape)>;

/// Fields with their shapes. A field that does several things has several.
pub(super) struct Rows(HashMap<&'static str, Vec<Shape>>);

impl Rows {
    /// The names of a row are separated by spaces.
    pub fn new(rows: impl IntoIterator<Item = (&'static str, Shape)>) -> Self {
        let mut shapes: HashMap<_, Vec<Shape>> = HashMap::new();
        for (names, Shape(read)) in rows {
            let read: std::sync::Arc<Read> = read.into();
            for (name, read) in names.split_whitespace().zip(std::iter::repeat(read)) {
                shapes.entry(name).or_default().push(Shape(Box::new(move |cell, kind| read(cell, kind))));
            }
        }
        Self(shapes)
    }

    /// `scope` is that of the record's own effects.
    pub fn read(&self, record: Fields, scope: Scope) -> Effects {
        let mut effects = Effects::default();
        for field in record.children() {
            let Some((&name, shapes)) = self.0.get_key_value(field.node.name.as_str()) else { continue };
            record.ask(name);
            for cell in Cell::all(record, field) {
                let read: Vec<Effect> = shapes.iter().filter_map(|shape| (shape.0)(cell, cell.kind())).collect();
                if read.is_empty() {
                    record.skip(name, 1);
                }
                read.into_iter().for_each(|effect| effects.insert(Effect { scope: effect.scope.max(scope), ..effect }));
            }
        }
        effects
    }
}

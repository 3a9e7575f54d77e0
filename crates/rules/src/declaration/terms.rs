//! The parts of a declaration, once they are read.

use crate::effect::{Count, Requirement, Scope, Stat, YieldStat};
use crate::ids::{BuildingClassId, Id};
use crate::source::{Kind, Source};
use crate::yields::Yield;

pub enum Meaning {
    Effect(Effect),
    Need(Wanted, Quantifier),
}

#[derive(Clone, Copy)]
pub struct Effect {
    pub change: Change,
    pub of: Option<Subject>,
    pub scope: Scope,
    pub requires: Option<Wanted>,
    pub per: Option<Counted>,
    pub times: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// A stat for the good values, and one for the bad.
    Signed(Stat, Stat),
    OfCity(Stat),
    OfPlayer(Stat),
    Yield(YieldStat, Amounts),
    GrowthThreshold,
    Speed,
    Supplies,
    SpecialistSlots,
    Property,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Amounts {
    One(Yield),
    /// A list of food, production and commerce.
    Yields,
    /// A list of gold, research, culture and espionage.
    Commerces,
}

/// A record by its table and position. Without a position, it is each row's key.
#[derive(Clone, Copy)]
pub struct Subject {
    pub kind: Kind,
    pub index: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Fixed(Requirement),
    Key(Kind, Nearness),
    /// The field is a number of citizens.
    Population,
    /// The field is made of And, Or, Not and Has.
    Expression,
}

/// Where a resource must be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nearness {
    Anywhere,
    Vicinity,
    RawVicinity,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counted {
    Fixed(Count),
    Key(Kind),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quantifier {
    All,
    Any,
    None,
}

impl Meaning {
    /// The table of each term that stands for a row's key.
    pub fn keys(&self) -> Vec<Kind> {
        let of_wanted = |wanted| if let Wanted::Key(kind, _) = wanted { Some(kind) } else { None };
        match *self {
            Self::Need(wanted, _) => of_wanted(wanted).into_iter().collect(),
            Self::Effect(Effect { of, requires, per, .. }) => {
                let of = of.filter(|it| it.index.is_none()).map(|it| it.kind);
                let per = if let Some(Counted::Key(kind)) = per { Some(kind) } else { None };
                [of, requires.and_then(of_wanted), per].into_iter().flatten().collect()
            }
        }
    }
}

pub fn class_of(source: &Source, building: usize) -> Option<BuildingClassId> {
    let class = source.table(Kind::Building)[building].child("BuildingClass")?;
    source.position(&class.text).filter(|&(kind, _)| kind == Kind::BuildingClass).map(|(_, index)| Id::new(index))
}

/// What it means to have a record, if a city can.
pub fn having(source: &Source, kind: Kind, index: usize, nearness: Nearness) -> Option<Requirement> {
    Some(match (kind, nearness) {
        (Kind::Bonus, Nearness::Anywhere) => Requirement::Bonus(Id::new(index)),
        (Kind::Bonus, Nearness::Vicinity) => Requirement::Vicinity(Id::new(index)),
        (Kind::Bonus, Nearness::RawVicinity) => Requirement::RawVicinity(Id::new(index)),
        (Kind::Tech, _) => Requirement::Tech(Id::new(index)),
        (Kind::Civic, _) => Requirement::Civic(Id::new(index)),
        (Kind::Trait, _) => Requirement::OwnerHas(Id::new(index)),
        (Kind::Religion, _) => Requirement::Religion(Id::new(index)),
        (Kind::Building, _) => Requirement::Building(class_of(source, index)?),
        (Kind::BuildingClass, _) => Requirement::Building(Id::new(index)),
        (Kind::Feature, _) => Requirement::Feature(Id::new(index)),
        (Kind::Improvement, _) => Requirement::Improvement(Id::new(index)),
        (Kind::Terrain, _) => match source.table(kind)[index].name.as_str() {
            "TERRAIN_HILL" => Requirement::Hills,
            "TERRAIN_PEAK" => Requirement::Peak,
            _ => Requirement::Terrain(Id::new(index)),
        },
        _ => return None,
    })
}

pub fn count_of(kind: Kind, index: usize) -> Option<Count> {
    match kind {
        Kind::Feature => Some(Count::Feature(Id::new(index))),
        Kind::Improvement => Some(Count::Improvement(Id::new(index))),
        _ => None,
    }
}

pub struct Declaration {
    pub table: Kind,
    pub field: String,
    pub(crate) meaning: Meaning,
}

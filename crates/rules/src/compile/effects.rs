//! The shapes of field that turn into effects. An importer lists a [`Row`] for each field.

use super::reader::Fields;
use crate::domain::Domain;
use crate::effect::{Change, Count, Effect, Effects, Keyed, Requirement, Scope, Stat, YieldStat};
use crate::ids::RecordId;
use crate::yields::{Yield, Yields};

pub(super) const DOMAINS: [(&str, Domain); 4] = [
    ("DOMAIN_LAND", Domain::Land),
    ("DOMAIN_SEA", Domain::Sea),
    ("DOMAIN_AIR", Domain::Air),
    ("DOMAIN_IMMOBILE", Domain::Air),
];

pub(super) fn as_domain(field: Fields) -> Option<Domain> {
    field.as_word("domain", &DOMAINS)
}

/// A stat for the good values of a field, and one for the bad.
pub(super) type Signed = [Stat; 2];
pub(super) const HAPPINESS: Signed = [Stat::Happiness, Stat::Unhappiness];
pub(super) const HEALTH: Signed = [Stat::Health, Stat::Unhealth];
pub(super) const BUILDING_HEALTH: Signed = [Stat::Health, Stat::BuildingUnhealth];

pub(super) fn plain(change: impl Into<Change>, amount: i32) -> Effect {
    Effect::new(Scope::Player, change, amount)
}

pub(super) fn by_sign([good, bad]: Signed, amount: i32) -> Effect {
    plain(if amount > 0 { good } else { bad }, amount.saturating_abs())
}

pub(super) fn given(requirement: Requirement, effect: Effect) -> Effect {
    Effect { requires: Some(requirement), ..effect }
}

pub(super) fn per(count: Count, effect: Effect) -> Effect {
    Effect { per: Some(count), ..effect }
}

type Emit<'e> = &'e mut dyn FnMut(Effect);
type Read = dyn Fn(Fields, Emit) + Send + Sync;

/// How one field of a record turns into effects. They reach the whole player unless the row says otherwise.
pub(super) struct Row(Box<Read>);

impl Row {
    pub fn new(read: impl Fn(Fields, Emit) + Send + Sync + 'static) -> Self {
        Self(Box::new(read))
    }

    fn map(self, change: impl Fn(Effect) -> Effect + Send + Sync + 'static) -> Self {
        Self::new(move |fields, emit| (self.0)(fields, &mut |effect| emit(change(effect))))
    }

    pub fn within(self, scope: Scope) -> Self {
        self.map(move |effect| Effect { scope, ..effect })
    }

    pub fn when(self, requirement: Requirement) -> Self {
        self.map(move |effect| given(requirement, effect))
    }
}

/// The rows, each with that scope.
pub(super) fn within(scope: Scope, rows: impl IntoIterator<Item = Row>) -> impl Iterator<Item = Row> {
    rows.into_iter().map(move |row| row.within(scope))
}

pub(super) fn read(fields: Fields, rows: &[Row]) -> Effects {
    let mut effects = Effects::default();
    read_into(&mut effects, fields, rows);
    effects
}

pub(super) fn read_into(effects: &mut Effects, fields: Fields, rows: &[Row]) {
    rows.iter().for_each(|row| (row.0)(fields, &mut |effect| effects.insert(effect)));
}

/// A number, or with Civ4's prefix `b` a switch.
pub(super) fn number(tag: &'static str, stat: Stat) -> Row {
    Row::new(move |fields, emit| {
        emit(plain(stat, if tag.starts_with('b') { fields.saturating(tag) } else { fields.effect(tag) }))
    })
}

/// A switch that stands for a fixed amount.
pub(super) fn switch(tag: &'static str, change: impl Into<Change>, amount: i32) -> Row {
    let change = change.into();
    Row::new(move |fields, emit| emit(plain(change, amount * i32::from(fields.flag(tag)))))
}

pub(super) fn signed(tag: &'static str, stats: Signed) -> Row {
    Row::new(move |fields, emit| emit(by_sign(stats, fields.saturating(tag))))
}

fn each_yield(amounts: Yields, emit: Emit, effect: impl Fn(Yield, i32) -> Effect) {
    amounts.iter().for_each(|(kind, amount)| emit(effect(kind, amount)));
}

/// A list of food, production and commerce.
pub(super) fn yields(tag: &'static str, stat: YieldStat) -> Row {
    Row::new(move |fields, emit| each_yield(fields.yields(tag), emit, |kind, it| plain(Change::Yield(stat, kind), it)))
}

/// A list of gold, research, culture and espionage.
pub(super) fn commerces(tag: &'static str, stat: YieldStat) -> Row {
    Row::new(move |fields, emit| {
        each_yield(fields.commerces(tag), emit, |kind, it| plain(Change::Yield(stat, kind), it))
    })
}

/// A field that names one record.
pub(super) fn reference<I: RecordId>(tag: &'static str, change: fn(I) -> Keyed) -> Row {
    counted_reference(tag, change, |_| 1)
}

/// The same, with an amount from another field.
pub(super) fn counted_reference<I: RecordId>(
    tag: &'static str,
    change: fn(I) -> Keyed,
    amount: fn(Fields) -> i32,
) -> Row {
    Row::new(move |fields, emit| {
        let amount = amount(fields);
        fields.id(tag).into_iter().for_each(|id| emit(plain(change(id), amount)));
    })
}

/// A number for each of some records, which makes any effect.
pub(super) fn each<I: RecordId>(tag: &'static str, effect: fn(I, i32) -> Effect) -> Row {
    Row::new(move |fields, emit| fields.amounts(tag).into_iter().for_each(|(id, amount)| emit(effect(id, amount))))
}

/// A number for each of some records, which concerns that record.
pub(super) fn keyed<I: RecordId>(tag: &'static str, change: fn(I) -> Keyed) -> Row {
    Row::new(move |fields, emit| fields.amounts(tag).into_iter().for_each(|(id, it)| emit(plain(change(id), it))))
}

/// A list of yields for each of some records.
pub(super) fn each_yields<I: RecordId>(tag: &'static str, effect: fn(I, Yield, i32) -> Effect) -> Row {
    Row::new(move |fields, emit| {
        for (id, amounts) in fields.keyed_yields(tag) {
            each_yield(amounts, emit, |kind, amount| effect(id, kind, amount));
        }
    })
}

pub(super) fn by_domain(tag: &'static str, change: fn(Domain) -> Keyed) -> Row {
    Row::new(move |fields, emit| {
        for (domain, entry) in fields.keyed_by(tag, as_domain) {
            emit(plain(change(domain), entry.effect_amount()));
        }
    })
}

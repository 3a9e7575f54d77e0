//! Turns fields into effects.

use super::reader::Fields;
use crate::*;

pub(super) const DOMAINS: [(&str, Domain); 4] = [
    ("DOMAIN_LAND", Domain::Land),
    ("DOMAIN_SEA", Domain::Sea),
    ("DOMAIN_AIR", Domain::Air),
    ("DOMAIN_IMMOBILE", Domain::Air),
];

pub(super) fn as_domain(field: Fields) -> Option<Domain> {
    field.as_word("domain", &DOMAINS)
}

/// Gathers one record's effects, field by field.
pub(super) struct EffectReader<'s> {
    fields: Fields<'s>,
    effects: Effects,
}

impl<'s> EffectReader<'s> {
    pub fn new(fields: Fields<'s>) -> Self {
        Self { fields, effects: Effects::default() }
    }

    pub fn finish(self) -> Effects {
        self.effects
    }

    fn with_all<E: Into<Effect>>(mut self, effects: impl IntoIterator<Item = (E, i32)>) -> Self {
        effects.into_iter().for_each(|(effect, amount)| self.effects.push(effect, amount));
        self
    }

    pub fn stats(self, stats: &[(&'static str, Stat)]) -> Self {
        let fields = self.fields;
        let amount = |tag: &'static str| if tag.starts_with('b') { fields.saturating(tag) } else { fields.effect(tag) };
        self.with_all(stats.iter().map(|&(tag, stat)| (stat, amount(tag))))
    }

    /// A field whose good and bad values count apart.
    pub fn signed(self, tag: &'static str, good: Stat, bad: Stat) -> Self {
        let amount = self.fields.saturating(tag);
        self.with_all([(if amount > 0 { good } else { bad }, amount.saturating_abs())])
    }

    pub fn mood(self, happiness: &'static str, health: &'static str) -> Self {
        self.signed(happiness, Stat::Happiness, Stat::Unhappiness).signed(health, Stat::Health, Stat::Unhealth)
    }

    pub fn yields(self, tag: &'static str, stat: YieldStat) -> Self {
        let amounts = self.fields.yields(tag);
        self.with_all(Yield::ALL.map(|kind| (Effect::Yield(stat, kind), amounts[kind])))
    }

    pub fn commerces(self, tag: &'static str, stat: CommerceStat) -> Self {
        let amounts = self.fields.commerces(tag);
        self.with_all(Commerce::ALL.map(|kind| (Effect::Commerce(stat, kind), amounts[kind])))
    }

    /// A field that names one record.
    pub fn reference<I: RecordId>(self, tag: &'static str, effect: impl Fn(I) -> Keyed, amount: i32) -> Self {
        let id = self.fields.id(tag);
        self.with_all(id.map(|id| (effect(id), amount)))
    }

    pub fn keyed<I: RecordId>(self, tag: &'static str, effect: impl Fn(I) -> Keyed) -> Self {
        let amounts = self.fields.amounts(tag);
        self.with_all(amounts.into_iter().map(|(id, amount)| (effect(id), amount)))
    }

    pub fn keyed_yields<I: RecordId>(self, tag: &'static str, effect: impl Fn(I, Yield) -> Keyed) -> Self {
        let entries = self.fields.keyed_yields(tag);
        self.with_all(
            entries.into_iter().flat_map(|(id, yields)| Yield::ALL.map(|kind| (effect(id, kind), yields[kind]))),
        )
    }

    pub fn by_domain(self, tag: &'static str, effect: impl Fn(Domain) -> Keyed) -> Self {
        let entries = self.fields.keyed_by(tag, as_domain);
        self.with_all(entries.into_iter().map(|(domain, entry)| (effect(domain), entry.effect_amount())))
    }
}

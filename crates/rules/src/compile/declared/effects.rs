//! Declared effects.

use super::rows::{Record, Row};
use crate::compile::effects::{by_sign, plain};
use crate::compile::reader::Fields;
use crate::declaration::terms::{self, Amounts, Change, Counted, Wanted, count_of, having};
use crate::effect::{self, Effect, Effects, Keyed, Requirement, Stat};
use crate::ids::Id;
use crate::source::{Kind, Source};
use crate::tables::Ruleset;
use crate::yields::{Yield, Yields};

pub(super) fn add(source: &Source, rules: &mut Ruleset, holder: Record, rows: &[Row], declared: terms::Effect) {
    let list = effects_of(rules, holder);
    for &row in rows {
        let requires = declared.requires.map(|wanted| requirement(source, wanted, row));
        if requires == Some(None) {
            continue;
        }
        let per = declared.per.and_then(|counted| match counted {
            Counted::Fixed(count) => Some(count),
            Counted::Key(_) => row.key.and_then(|(kind, index)| count_of(kind, index)),
        });
        for effect in changes(declared, row) {
            list.insert(Effect { scope: declared.scope, requires: requires.flatten(), per, ..effect });
        }
    }
}

pub(super) fn requirement(source: &Source, wanted: Wanted, row: Row) -> Option<Requirement> {
    match wanted {
        Wanted::Fixed(requirement) => Some(requirement),
        Wanted::Key(_, nearness) => row.key.and_then(|(kind, index)| having(source, kind, index, nearness)),
        Wanted::Population => Some(Requirement::Population(row.amount().clamp(0, u16::MAX.into()) as u16)),
        Wanted::Expression => None,
    }
}

fn effects_of(rules: &mut Ruleset, (table, index): Record) -> &mut Effects {
    match table {
        Kind::Building => &mut rules.buildings[Id::new(index)].effects,
        Kind::Civic => &mut rules.civics[Id::new(index)].effects,
        Kind::Trait => &mut rules.traits[Id::new(index)].effects,
        Kind::Tech => &mut rules.techs[Id::new(index)].effects,
        Kind::Project => &mut rules.projects[Id::new(index)].effects,
        _ => &mut rules.levels[Id::new(index)].own.effects,
    }
}

fn changes(terms::Effect { change, of, times, .. }: terms::Effect, row: Row) -> Vec<Effect> {
    /// As for any other effect, so that a game can add them up.
    const MOST: i32 = 100_000;
    let scaled = |amount: i32| amount.saturating_mul(times).clamp(-MOST, MOST);
    let subject = of.and_then(|of| Some((of.kind, of.index.or(row.key.map(|(_, index)| index))?)));
    let index = subject.map_or(0, |(_, index)| index);
    let one = |change: effect::Change| vec![plain(change, scaled(row.amount()))];
    match (change, subject) {
        (Change::Yield(stat, amounts), _) => {
            let change = |kind| match subject {
                Some((Kind::Specialist, _)) => Keyed::SpecialistYield(Id::new(index), kind).into(),
                Some(_) => Keyed::ImprovementYield(Id::new(index), kind).into(),
                None => effect::Change::Yield(stat, kind),
            };
            let amounts = yields(amounts, row);
            Yield::all().map(|kind| plain(change(kind), scaled(amounts[kind]))).collect()
        }
        (Change::Signed(good, bad), _) => vec![by_sign([good, bad], scaled(row.amount()))],
        (Change::OfCity(Stat::Experience), Some(_)) => one(Keyed::CombatClassExperience(Id::new(index)).into()),
        (Change::OfCity(Stat::FreeSpecialists), Some(_)) => one(Keyed::FreeSpecialist(Id::new(index)).into()),
        (Change::OfCity(stat) | Change::OfPlayer(stat), _) => one(stat.into()),
        (Change::GrowthThreshold, _) => one(Keyed::GrowthThreshold.into()),
        (Change::Supplies, _) => vec![plain(Keyed::SuppliesBonus(Id::new(index)), scaled(row.amount()).clamp(-1, 200))],
        (Change::SpecialistSlots, _) => one(Keyed::SpecialistSlots(Id::new(index)).into()),
        (Change::Property, _) => one(Keyed::PropertyIncome(Id::new(index)).into()),
        (Change::Speed, _) => Vec::new(),
    }
}

fn yields(amounts: Amounts, row: Row) -> Yields {
    match amounts {
        Amounts::One(kind) => Yields::default().with(kind, row.amount()),
        Amounts::Yields => Yields::of_tile(row.value.map_or([0; 3], Fields::as_array)),
        Amounts::Commerces => Yields::of_commerce(row.value.map_or([0; 4], Fields::as_array)),
    }
}

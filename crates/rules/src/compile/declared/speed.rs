//! Declared percentages on the speed of building, research and work. Each is kept with the thing that it speeds.

use super::effects::requirement;
use super::rows::{Record, Row};
use crate::declaration::terms::{Effect, Nearness, having};
use crate::effect::{Requirement, Scope, Speedups};
use crate::ids::{BonusId, Id, TraitId};
use crate::source::{Kind, Source};
use crate::tables::{Building, Ruleset, UnitType};

pub(super) fn add(source: &Source, rules: &mut Ruleset, holder: Record, rows: &[Row], declared: Effect) {
    let from_holder = having(source, holder.0, holder.1, Nearness::Anywhere).map(|it| match it {
        Requirement::Building(class) if declared.scope == Scope::Player => Requirement::OwnerBuilt(class),
        other => other,
    });
    for &row in rows {
        let (sped, cause) = match declared.of {
            Some(of) => (of.index.map(|index| (of.kind, index)).or(row.key), from_holder),
            None => (Some(holder), declared.requires.and_then(|wanted| requirement(source, wanted, row))),
        };
        let percent = row.amount().saturating_mul(declared.times).clamp(-100_000, 100_000);
        if let Some((sped, cause)) = sped.zip(cause).filter(|_| percent != 0) {
            speed_up(rules, sped, (cause, percent));
        }
    }
}

fn speed_up(rules: &mut Ruleset, (kind, index): Record, speedup: (Requirement, i32)) {
    let building =
        |it: &mut Building| file(speedup, &mut it.trait_modifiers, &mut it.bonus_modifiers, &mut it.speedups);
    let unit = |it: &mut UnitType| file(speedup, &mut it.trait_modifiers, &mut it.bonus_modifiers, &mut it.speedups);
    let buildings = rules.buildings.values_mut();
    let units = rules.units.values_mut();
    match kind {
        Kind::Building => buildings.skip(index).take(1).for_each(building),
        Kind::BuildingClass => buildings.filter(|it| it.class.index() == index).for_each(building),
        Kind::SpecialBuilding => buildings.filter(|it| it.special == Some(Id::new(index))).for_each(building),
        Kind::Unit => units.skip(index).take(1).for_each(unit),
        Kind::UnitClass => units.filter(|it| it.class.index() == index).for_each(unit),
        Kind::UnitCombat => units.filter(|it| it.is_of(Id::new(index))).for_each(unit),
        Kind::Tech => rules.techs[Id::new(index)].speedups.push(speedup),
        Kind::Build => rules.builds[Id::new(index)].speedups.push(speedup),
        _ => rules.improvements[Id::new(index)].speedups.push(speedup),
    }
}

/// One that the stock game has a field for goes there, where the AI looks for it. The stock game ignores a slowdown.
fn file(
    speedup: (Requirement, i32),
    traits: &mut Vec<(TraitId, i32)>,
    bonuses: &mut Vec<(BonusId, i32)>,
    others: &mut Speedups,
) {
    match speedup {
        (Requirement::OwnerHas(id), percent @ 1..) => traits.push((id, percent)),
        (Requirement::Bonus(id), percent @ 1..) => bonuses.push((id, percent)),
        _ => others.push(speedup),
    }
}

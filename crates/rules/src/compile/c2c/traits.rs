//! Which of its listed traits a leader has, and the traits' fields of no common shape.

use super::suiting::suits_options;
use crate::compile::effects::{by_domain, counted_reference, read_into};
use crate::compile::reader::Reader;
use crate::effect::{Keyed, Scope};
use crate::ids::{Table, TraitId};
use crate::source::{DEVELOPING_LEADERS, Kind};
use crate::tables::Ruleset;

pub(super) fn extend<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    // A leader lists each trait twice: for play without Developing Leaders, and with it.
    let develops = reader.source.options.iter().any(|option| option == DEVELOPING_LEADERS);
    let in_play: Table<TraitId, bool> = reader.table(|it| (it.flag("iLinePriority") == develops) & suits_options(it));
    rules.leaders.values_mut().for_each(|leader| leader.traits.retain(|&id| in_play[id]));

    let rows = [
        counted_reference("GreatPeopleUnitClass", Keyed::GreatPeoplePoints, |it| it.effect("iGreatPeopleRateChange")),
        by_domain("DomainFreeExperiences", Keyed::DomainExperience),
        by_domain("DomainProductionModifiers", Keyed::DomainProduction),
    ];
    for (own, fields) in rules.traits.values_mut().zip(reader.records(Kind::Trait)) {
        read_into(&mut own.effects, fields, &rows);
        for row in fields.items("FreePromotionUnitCombatTypes") {
            let Some(promotion) = row.id("PromotionType") else { continue };
            for class in row.ids("UnitCombatTypes") {
                own.effects.push(Scope::Player, Keyed::CombatClassPromotion(class, promotion), 1);
            }
        }
    }
}

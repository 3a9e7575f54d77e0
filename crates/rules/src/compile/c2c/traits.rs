//! Which of its listed traits a leader has, and the traits' fields of no common shape.

use super::suiting::{is_on, suits_options};
use crate::compile::effects::{by_domain, counted_reference, number, read_into};
use crate::compile::reader::Reader;
use crate::effect::{Keyed, Scope, Stat};
use crate::ids::{Table, TraitId};
use crate::source::{DEVELOPING_LEADERS, Kind, NO_NEGATIVE_TRAITS, NO_POSITIVE_TRAITS};
use crate::tables::Ruleset;

pub(super) fn extend<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    // A leader lists each trait twice: for play without Developing Leaders, and with it.
    let develops = reader.source.options.iter().any(|option| option == DEVELOPING_LEADERS);
    let is_barred = |is_negative| match is_negative {
        true => is_on(reader, NO_NEGATIVE_TRAITS),
        false => is_on(reader, NO_POSITIVE_TRAITS),
    };
    let in_play: Table<TraitId, bool> = reader
        .table(|it| (it.flag("iLinePriority") == develops) & suits_options(it) & !is_barred(it.flag("bNegativeTrait")));
    rules.leaders.values_mut().for_each(|leader| leader.traits.retain(|&id| in_play[id]));

    let own_rows = [
        number("iAttitudeModifier", Stat::Attitude),
        number("iUnitUpgradePriceModifier", Stat::UpgradePrice),
        counted_reference("GreatPeopleUnitClass", Keyed::GreatPeoplePoints, |it| it.effect("iGreatPeopleRateChange")),
        by_domain("DomainFreeExperiences", Keyed::DomainExperience),
        by_domain("DomainProductionModifiers", Keyed::DomainProduction),
    ];
    let rows: Vec<_> = own_rows.into_iter().chain(super::civics::shared_rows()).collect();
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

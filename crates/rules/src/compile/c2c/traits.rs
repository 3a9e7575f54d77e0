//! Which of its listed traits a leader has, and the traits' fields of no common shape.

use super::suiting::{is_on, suits_options, under};
use crate::compile::effects::{by_domain, counted_reference, number, read_into};
use crate::compile::reader::Reader;
use crate::effect::{Keyed, Prerequisite, Requirement, Scope, Stat};
use crate::ids::{PromotionLineId, Table, TraitId};
use crate::source::{DEVELOPING_LEADERS, Kind, NO_NEGATIVE_TRAITS, NO_POSITIVE_TRAITS};
use crate::tables::{LeaderGrowth, Ruleset, TraitStep};

pub(super) fn extend<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    // A leader lists each trait twice: for play without Developing Leaders, and with it.
    let develops = reader.source.options.iter().any(|option| option == DEVELOPING_LEADERS);
    let is_negative: Table<TraitId, bool> = reader.table(|it| it.flag("bNegativeTrait"));
    let in_play: Table<TraitId, bool> = reader.table(|it| {
        let is_barred = it.flag("bNegativeTrait") && is_on(reader, NO_NEGATIVE_TRAITS);
        (it.flag("iLinePriority") == develops) & suits_options(it) & !is_barred
    });
    let starts_bare = is_on(reader, NO_POSITIVE_TRAITS);
    let is_kept = |id: &TraitId| in_play[*id] && (is_negative[*id] || !starts_bare);
    rules.leaders.values_mut().for_each(|leader| leader.traits.retain(is_kept));
    let (base, first_factor) = if starts_bare { (10, 9) } else { (1000, 11) };
    rules.systems.leader_growth = develops.then_some(LeaderGrowth { base, first_factor });

    steps(reader, &in_play, rules);

    let own_rows = [
        number("iCapitalXPModifier", Stat::CapitalExperience),
        number("iHolyCityofStateReligionXPModifier", Stat::StateHolyCityExperience),
        number("iHolyCityofNonStateReligionXPModifier", Stat::OtherHolyCityExperience),
        number("iReligiousAnarchyTimeModifier", Stat::ConversionAnarchy),
        number("iStateReligionSpreadProbabilityModifier", Stat::StateReligionSpread),
        number("iNonStateReligionSpreadProbabilityModifier", Stat::OtherReligionSpread),
        number("iAttitudeModifier", Stat::Attitude),
        number("iUnitUpgradePriceModifier", Stat::UpgradePrice),
        counted_reference("GreatPeopleUnitClass", Keyed::GreatPeoplePoints, |it| it.effect("iGreatPeopleRateChange")),
        by_domain("DomainFreeExperiences", Keyed::DomainExperience),
        by_domain("DomainProductionModifiers", Keyed::DomainProduction),
    ];
    let rows: Vec<_> = own_rows.into_iter().chain(super::civics::shared_rows()).collect();
    for (own, fields) in rules.traits.values_mut().zip(reader.records(Kind::Trait)) {
        read_into(&mut own.effects, fields, &rows);
        own.min_anarchy = fields.effect("iMinAnarchy");
        for row in fields.items("FreePromotionUnitCombatTypes") {
            let Some(promotion) = row.id("PromotionType") else { continue };
            for class in row.ids("UnitCombatTypes") {
                own.effects.push(Scope::Player, Keyed::CombatClassPromotion(class, promotion), 1);
            }
        }
    }
}

/// What a leader needs to gain each trait in play.
fn steps<'s>(reader: &'s Reader<'s>, in_play: &Table<TraitId, bool>, rules: &mut Ruleset) {
    let records = |kind| reader.records(kind).map(|it| under(DEVELOPING_LEADERS, it));
    for (speed, fields) in rules.speeds.values_mut().zip(records(Kind::Speed)) {
        speed.trait_percent = fields.int_or("iTraitGainPercent", 100).max(1);
    }
    let places: Table<TraitId, (Option<PromotionLineId>, i32)> =
        records(Kind::Trait).map(|it| (it.id("PromotionLine"), it.clamped("iLinePriority", -100..=100))).collect();
    let having = |id| Prerequisite::Has(Requirement::OwnerHas(id));
    for (id, fields) in places.ids().zip(records(Kind::Trait)) {
        let (line, rank) = places[id];
        let earlier = places.ids().filter(|&it| line.is_some() && rank > 1 && places[it] == (line, rank - 1));
        let mut needs: Vec<_> = earlier.filter(|&it| in_play[it]).chain(fields.id("TraitPrereq")).map(having).collect();
        let choice: Vec<_> = ["TraitPrereqOr1", "TraitPrereqOr2"].iter().filter_map(|tag| fields.id(tag)).collect();
        needs.extend((!choice.is_empty()).then(|| Prerequisite::Any(choice.into_iter().map(having).collect())));
        let techs = fields.id("PrereqTech").into_iter().chain(line.and_then(|it| reader.record(it).id("PrereqTech")));
        needs.extend(techs.map(|tech| Prerequisite::Has(Requirement::Tech(tech))));
        let step = TraitStep {
            rank: rank.abs(),
            is_negative: fields.flag("bNegativeTrait"),
            needs,
            bars: fields.ids("DisallowedTraitTypes"),
            flavors: fields.flavors(),
        };
        let is_reserved = fields.flag("bCivilizationTrait") | fields.flag("bBarbarianSelectionOnly");
        rules.traits[id].step = Some(step).filter(|_| in_play[id] && rank != 0 && !is_reserved);
    }
}

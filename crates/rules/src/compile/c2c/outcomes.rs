//! What comes of killing a unit, or of spending it on an action.

use crate::compile::declared::expression;
use crate::compile::reader::{Fields, Reader};
use crate::declaration::terms::class_of;
use crate::effect::Prerequisite;
use crate::ids::{BuildingId, CombatClassId, Id, Table};
use crate::source::Kind;
use crate::tables::{Action, Grant, OutcomeType, PossibleOutcome, Ruleset, Territory, lookup};
use crate::yields::Yield;

/// In the order of a speed's `adaptations`.
const ADAPTATIONS: [&str; 2] = ["ADAPT_DEFAULT", "ADAPT_UNIT_YIELD"];
/// A row with any other field, such as Python, cannot be played.
const PLAYED: [&str; 7] = ["OutcomeType", "iChance", "Yields", "Commerces", "UnitType", "bUnitToCity", "BonusType"];

pub(super) fn extend<'s>(reader: &'s Reader<'s>, defines: Fields, rules: &mut Ruleset) {
    rules.outcomes = reader.table(outcome_type);
    for (speed, fields) in rules.speeds.values_mut().zip(reader.records(Kind::Speed)) {
        let given: Vec<_> =
            fields.items("Percents").map(|row| (row.key().node.text.as_str(), row.effect_amount())).collect();
        let usual = lookup(&given, ADAPTATIONS[0]).unwrap_or(100);
        speed.adaptations = ADAPTATIONS.map(|name| lookup(&given, name).unwrap_or(usual));
    }
    let lists = |record| (kill_outcomes(record, defines), actions(record, defines));
    let of_classes: Table<CombatClassId, _> = reader.table(lists);
    for (unit, fields) in rules.units.values_mut().zip(reader.records(Kind::Unit)) {
        (unit.kill_outcomes, unit.actions) = lists(fields);
        for class in unit.combat_classes().collect::<Vec<_>>() {
            unit.kill_outcomes.extend_from_slice(&of_classes[class].0);
            unit.actions.extend_from_slice(&of_classes[class].1);
        }
    }
}

fn outcome_type(fields: Fields) -> OutcomeType {
    let territories = [
        ("bFriendlyTerritory", 1, Territory::Friendly),
        ("bNeutralTerritory", 1, Territory::Neutral),
        ("bHostileTerritory", 1, Territory::Hostile),
        ("bBarbarianTerritory", 0, Territory::Barbarian),
    ];
    let buildings = fields.ids::<BuildingId>("PrereqBuildings").into_iter();
    OutcomeType {
        name: fields.name(),
        tech: fields.id("PrereqTech"),
        obsolete_tech: fields.id("ObsoleteTech"),
        buildings: buildings.filter_map(|it| class_of(fields.reader.source, it.index())).collect(),
        territories: territories
            .into_iter()
            .filter(|&(tag, usual, _)| fields.int_or(tag, usual) != 0)
            .map(|it| it.2)
            .collect(),
        in_city: fields.flag("bCity").then_some(true).or(fields.flag("bNotCity").then_some(false)),
        to_port: fields.flag("bToCoastalCity"),
        replaces: fields.ids("ReplaceOutcomes"),
        promotions: fields.amounts("ExtraChancePromotions"),
    }
}

fn kill_outcomes(record: Fields, defines: Fields) -> Vec<PossibleOutcome> {
    let rows: Vec<_> = record.items("KillOutcomes").map(|row| possible(row, defines)).collect();
    record.skip("KillOutcomes", rows.iter().filter(|row| row.is_none()).count());
    rows.into_iter().flatten().collect()
}

fn actions(record: Fields, defines: Fields) -> Vec<Action> {
    let action = |row: Fields| {
        let outcomes = row.items("ActionOutcomes").map(|it| possible(it, defines)).collect::<Option<_>>()?;
        let spends_unit = row.int_or("bKill", 1) != 0 && !row.is_set("iCost");
        spends_unit.then_some(Action { name: row.field("MissionType")?.as_text()?.into(), outcomes })
    };
    let rows: Vec<_> = record.items("Actions").map(action).collect();
    record.skip("Actions", rows.iter().filter(|row| row.is_none()).count());
    rows.into_iter().flatten().collect()
}

fn possible(row: Fields, defines: Fields) -> Option<PossibleOutcome> {
    if row.children().any(|field| !field.node.is_blank() && !PLAYED.contains(&field.node.name.as_str())) {
        return None;
    }
    let yields = row.items("Yields").zip(Yield::OF_TILES);
    let amounts = yields.chain(row.items("Commerces").zip(Yield::OF_COMMERCE)).filter(|(it, _)| !it.node.is_blank());
    Some(PossibleOutcome {
        kind: row.id("OutcomeType")?,
        chance: row.field("iChance")?.node.text.parse::<i16>().ok()?.into(),
        grants: amounts.map(|(amount, kind)| grant(amount, kind)).collect::<Option<_>>()?,
        unit: row.id("UnitType"),
        unit_to_city: row.field("bUnitToCity").map_or(Some(constant(false)), |it| switch(it, defines))?,
        bonus: row.id("BonusType"),
    })
}

fn constant(holds: bool) -> Prerequisite {
    if holds { Prerequisite::All(Vec::new()) } else { Prerequisite::Any(Vec::new()) }
}

/// A number, a define's name, or a condition on the player.
fn switch(field: Fields, defines: Fields) -> Option<Prerequisite> {
    let inner = field.children().next().unwrap_or(field);
    match inner.node.children.is_empty() {
        true => Some(constant(!defines.peek(&inner.node.text).unwrap_or(inner).node.is_blank())),
        false => expression(inner).filter(|it| it.wanted().iter().all(|requirement| requirement.is_of_owner())),
    }
}

/// A number, one that `Adapt` scales, or one with a roll.
fn grant(amount: Fields, kind: Yield) -> Option<Grant> {
    let inner = amount.children().next().unwrap_or(amount);
    let number = |field: Fields| field.node.text.parse().ok().filter(|number: &i32| number.abs() <= 10_000_000);
    let plain = Grant { kind, amount: number(inner.field("Constant").unwrap_or(inner))?, roll: 0, adaptation: None };
    match inner.node.name.as_str() {
        _ if kind == Yield::Espionage => None,
        _ if inner.node.children.is_empty() => Some(plain),
        "Plus" => Some(Grant { roll: number(inner.field("Random")?)?, ..plain }),
        "Adapt" => {
            let id = inner.field("ID").map_or("", |id| &id.node.text);
            Some(Grant { adaptation: ADAPTATIONS.iter().position(|name| *name == id).or(Some(0)), ..plain })
        }
        _ => None,
    }
}

//! Properties, and the `PropertyManipulators` of the records that feed them.

use crate::compile::declared::expression;
use crate::compile::reader::{Fields, Reader};
use crate::effect::{Count, Effect, Effects, Keyed, Prerequisite, Scope};
use crate::source::Kind;
use crate::tables::{Property, PropertySource, Ruleset};

const MANIPULATORS: &str = "PropertyManipulators";
const FARTHEST: i32 = 5;

pub(super) fn extend<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    rules.properties = reader.table(property);
    let records = |kind| reader.records(kind);
    for (building, fields) in rules.buildings.values_mut().zip(records(Kind::Building)) {
        add_incomes(&mut building.effects, fields, Scope::City);
        building.properties = fields.amounts("Properties");
    }
    let of_player = |effects: &mut Effects, fields| add_incomes(effects, fields, Scope::Player);
    rules.civics.values_mut().zip(records(Kind::Civic)).for_each(|(it, fields)| of_player(&mut it.effects, fields));
    rules.traits.values_mut().zip(records(Kind::Trait)).for_each(|(it, fields)| of_player(&mut it.effects, fields));
    rules.levels.values_mut().zip(records(Kind::Level)).for_each(|(it, fields)| of_player(&mut it.own.effects, fields));

    let lists = (rules.units.values_mut().map(|it| &mut it.properties).zip(records(Kind::Unit)))
        .chain(rules.promotions.values_mut().map(|it| &mut it.properties).zip(records(Kind::Promotion)))
        .chain(rules.specialists.values_mut().map(|it| &mut it.properties).zip(records(Kind::Specialist)))
        .chain(rules.features.values_mut().map(|it| &mut it.properties).zip(records(Kind::Feature)))
        .chain(rules.improvements.values_mut().map(|it| &mut it.properties).zip(records(Kind::Improvement)));
    lists.for_each(|(list, fields)| *list = playable(fields, source));
}

fn word<'s>(row: Fields<'s>, tag: &'static str) -> &'s str {
    row.field(tag).map_or("", |field| &field.node.text)
}

fn property(fields: Fields) -> Property {
    let range = |row: Fields| Some((row.id("BuildingType")?, row.int("iMinValue"), row.int("iMaxValue")));
    let mut property = Property {
        name: fields.name(),
        ai_weight: fields.effect("iAIWeight"),
        buildings: fields.items("PropertyBuildings").filter_map(range).collect(),
        ..Property::default()
    };
    for row in fields.items(MANIPULATORS) {
        let percent = row.clamped("iPercent", 0..=100);
        let kind = [word(row, "PropertySourceType"), word(row, "PropertyPropagatorType")].concat();
        match (kind.as_str(), word(row, "GameObjectType"), word(row, "TargetObjectType")) {
            ("PROPERTYSOURCE_ATTRIBUTE_CONSTANT", "GAMEOBJECT_CITY", _)
                if word(row, "AttributeType") == "ATTRIBUTE_POPULATION" =>
            {
                property.per_citizen = row.tile_yield("iAmountPerTurn");
            }
            ("PROPERTYSOURCE_DECAY", "GAMEOBJECT_CITY", _) => property.city_decay = percent,
            ("PROPERTYSOURCE_DECAY", "GAMEOBJECT_PLOT", _) => property.tile_decay = percent,
            ("PROPERTYPROPAGATOR_DIFFUSE", "GAMEOBJECT_CITY", "GAMEOBJECT_PLOT") => property.city_to_tiles = percent,
            ("PROPERTYPROPAGATOR_DIFFUSE", "GAMEOBJECT_PLOT", "GAMEOBJECT_CITY") => property.tile_to_city = percent,
            ("PROPERTYPROPAGATOR_DIFFUSE", "GAMEOBJECT_PLOT", "GAMEOBJECT_PLOT") => property.tile_to_tiles = percent,
            _ => fields.skip(MANIPULATORS, 1),
        }
    }
    property
}

/// The rows that the engine can play. The others are counted.
fn playable<T>(record: Fields, read: impl Fn(Fields) -> Option<T>) -> Vec<T> {
    let rows = record.items(MANIPULATORS).filter(|row| !row.node.is_blank());
    let constant = |row| (word(row, "PropertySourceType") == "PROPERTYSOURCE_CONSTANT").then(|| read(row))?;
    rows.filter_map(|row| {
        constant(row).or_else(|| {
            record.skip(MANIPULATORS, 1);
            None
        })
    })
    .collect()
}

fn add_incomes(effects: &mut Effects, record: Fields, scope: Scope) {
    playable(record, |row| income(row, scope)).into_iter().for_each(|effect| effects.insert(effect));
}

fn income(row: Fields, scope: Scope) -> Option<Effect> {
    let (amount, per) = rate(row.field("iAmountPerTurn")?)?;
    let requires = match row.field("Active").and_then(|it| it.children().next()).map(expression) {
        None => None,
        Some(Some(Prerequisite::Has(requirement))) => Some(requirement),
        Some(_) => return None,
    };
    let change = Keyed::PropertyIncome(row.id("PropertyType")?);
    Some(Effect { requires, per: per.map(Count::Citizens), ..Effect::new(scope, change, amount) })
}

/// An amount, and for how many citizens it is, from a number or from `Mult` and `Div` of the population.
fn rate(node: Fields) -> Option<(i32, Option<u16>)> {
    let parts: Vec<Fields> = node.children().collect();
    match (node.node.name.as_str(), &parts[..]) {
        ("AttributeType", []) => (node.node.text == "ATTRIBUTE_POPULATION").then_some((1, Some(1))),
        (_, []) => Some((node.node.text.parse::<i16>().ok()?.into(), None)),
        ("Mult", &[one, other]) => match [rate(one)?, rate(other)?] {
            [(amount, per), (factor, None)] | [(factor, None), (amount, per)] => {
                Some((i16::try_from(amount * factor).ok()?.into(), per))
            }
            _ => None,
        },
        ("Div", &[one, other]) => match [rate(one)?, rate(other)?] {
            [_, (0, _) | (_, Some(_))] => None,
            [(amount, None), (divisor, None)] => Some((amount / divisor, None)),
            [(amount, Some(per)), (divisor, None)] => {
                Some((amount * divisor.signum(), Some(per.checked_mul(divisor.unsigned_abs().try_into().ok()?)?)))
            }
        },
        (_, &[inner]) => rate(inner),
        _ => None,
    }
}

fn source(row: Fields) -> Option<PropertySource> {
    let (amount, None) = rate(row.field("iAmountPerTurn")?)? else { return None };
    let distance =
        if word(row, "RelationType") == "RELATION_NEAR" { row.clamped("iDistance", 0..=FARTHEST) } else { 0 };
    let reach = (word(row, "GameObjectType") == "GAMEOBJECT_PLOT").then_some(distance);
    (!row.is_set("Active")).then_some(PropertySource { property: row.id("PropertyType")?, amount, reach })
}

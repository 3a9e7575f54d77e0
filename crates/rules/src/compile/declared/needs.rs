//! Declared prerequisites. One that the stock game has a field for goes there, where the AI looks for it.

use super::effects::requirement;
use super::rows::{Record, Row, position};
use crate::compile::reader::Fields;
use crate::declaration::terms::{Nearness, Quantifier, Wanted, having};
use crate::effect::{Prerequisite, Requirement};
use crate::ids::Id;
use crate::source::Kind;
use crate::tables::{BuildingNeeds, Ruleset, UnitNeeds};

pub(super) fn add(
    rules: &mut Ruleset,
    (table, index): Record,
    field: Fields,
    rows: &[Row],
    wanted: Wanted,
    quantifier: Quantifier,
) {
    let parts: Vec<Prerequisite> = match wanted {
        Wanted::Expression => {
            let parts: Option<_> = field.children().map(expression).collect();
            let Some(parts) = parts else { return field.skip(&field.node.name, field.node.values()) };
            parts
        }
        _ => {
            let set = rows.iter().filter(|row| row.amount() != 0);
            set.filter_map(|&row| requirement(field.reader.source, wanted, row)).map(Prerequisite::Has).collect()
        }
    };
    let needs = match quantifier {
        Quantifier::Any if parts.len() > 1 => vec![Prerequisite::Any(parts)],
        Quantifier::None if !parts.is_empty() => vec![Prerequisite::None(parts)],
        _ => parts,
    };
    for need in needs {
        match table {
            Kind::Building => of_building(&mut rules.buildings[Id::new(index)].needs, need),
            _ => of_unit(&mut rules.units[Id::new(index)].needs, need),
        }
    }
}

fn of_building(needs: &mut BuildingNeeds, need: Prerequisite) {
    match need {
        Prerequisite::All(parts) => parts.into_iter().for_each(|part| of_building(needs, part)),
        Prerequisite::Has(Requirement::Tech(tech)) => needs.techs.push(tech),
        Prerequisite::Has(Requirement::Building(class)) => needs.in_city.push(class),
        Prerequisite::Has(Requirement::Bonus(bonus)) if needs.bonus.is_none() => needs.bonus = Some(bonus),
        other => needs.further.push(other),
    }
}

fn of_unit(needs: &mut UnitNeeds, need: Prerequisite) {
    let as_tech =
        |part: &Prerequisite| if let Prerequisite::Has(Requirement::Tech(tech)) = part { Some(*tech) } else { None };
    match need {
        Prerequisite::All(parts) => parts.into_iter().for_each(|part| of_unit(needs, part)),
        Prerequisite::Has(Requirement::Tech(tech)) => needs.techs.push(tech),
        Prerequisite::Has(Requirement::Bonus(bonus)) if needs.bonus.is_none() => needs.bonus = Some(bonus),
        Prerequisite::Has(Requirement::Bonus(bonus)) => needs.all_bonuses.push(bonus),
        Prerequisite::None(parts) if parts.iter().all(|part| as_tech(part).is_some()) => {
            needs.obsolete_techs.extend(parts.iter().filter_map(as_tech));
        }
        other => needs.further.push(other),
    }
}

/// One node of a condition as Caveman2Cosmos writes them, if the engine can test it.
pub(in crate::compile) fn expression(node: Fields) -> Option<Prerequisite> {
    let parts = || node.children().map(expression).collect::<Option<Vec<_>>>();
    let text = |tag| Some(node.peek(tag)?.node.text.as_str());
    let requirement = match node.node.name.as_str() {
        "And" => return parts().map(Prerequisite::All),
        "Or" => return parts().map(Prerequisite::Any),
        "Not" => return parts().map(Prerequisite::None),
        "Is" if node.node.text == "TAG_COASTAL" => Requirement::Coast,
        "GreaterEqual" if text("AttributeType")? == "ATTRIBUTE_POPULATION" => {
            Requirement::Population(text("Constant")?.parse().ok()?)
        }
        "Has" => {
            let source = node.reader.source;
            let (kind, _) = source.position(text("ID")?)?;
            having(source, kind, position(node.peek("ID")?, kind)?, Nearness::Anywhere)?
        }
        _ => return None,
    };
    Some(Prerequisite::Has(requirement))
}

//! Plays the fields that declarations give a meaning to.

mod effects;
mod needs;
mod rows;
mod speed;

pub(super) use needs::expression;

use super::reader::Reader;
use crate::coverage::Status;
use crate::declaration::terms::{Change, Meaning};
use crate::declaration::{Declaration, about};
use crate::effect::{Prerequisite, Requirement};
use crate::fault::Fault;
use crate::tables::Ruleset;
use rows::{Row, rows_of};

/// The user's, and then those of the profile's `own` that the user has not overruled.
pub(super) fn read_all<'s>(reader: &'s Reader<'s>, own: &[&str], rules: &mut Ruleset) {
    let users = reader.source.declarations.iter().map(|text| (text.as_str(), Status::Declared));
    for (text, status) in users.chain(own.iter().map(|&text| (text, Status::Simulated))) {
        if let Err(fault) = read(reader, rules, text, status) {
            reader.errors.borrow_mut().push(fault);
        }
    }
    rules.systems.vicinity = asks_for_vicinity(rules);
}

fn read<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset, text: &str, status: Status) -> Result<(), Fault> {
    let Declaration { table, field, meaning } = Declaration::read(reader.source, text)?;
    if reader.asked(table).contains(field.as_str()) {
        return Err(about(text, Fault::new("Regent already plays this field").hint("remove the declaration")));
    }
    if *reader.declared.borrow_mut().entry((table, field.clone())).or_insert(status) != status {
        return Ok(());
    }
    let keys = meaning.keys().first().copied();
    for (holder, record) in reader.records(table).enumerate() {
        let Some(value) = record.peek(&field).filter(|value| !value.node.is_blank()) else { continue };
        let rows = match keys {
            Some(kind) => rows_of(value, kind),
            None => vec![Row { key: None, value: Some(value) }],
        };
        let holder = (table, holder);
        match meaning {
            Meaning::Need(wanted, quantifier) => needs::add(rules, holder, value, &rows, wanted, quantifier),
            Meaning::Effect(effect) if effect.change == Change::Speed => {
                speed::add(reader.source, rules, holder, &rows, effect)
            }
            Meaning::Effect(effect) => effects::add(reader.source, rules, holder, &rows, effect),
        }
    }
    Ok(())
}

fn asks_for_vicinity(rules: &Ruleset) -> bool {
    let of_buildings = rules.buildings.values().map(|it| (&it.needs.further, &it.speedups));
    let built = of_buildings.chain(rules.units.values().map(|it| (&it.needs.further, &it.speedups)));
    let is_near = |it| matches!(it, Requirement::Vicinity(_) | Requirement::RawVicinity(_));
    fn mentions(need: &Prerequisite, test: fn(Requirement) -> bool) -> bool {
        match need {
            Prerequisite::Has(it) => test(*it),
            Prerequisite::All(parts) | Prerequisite::Any(parts) | Prerequisite::None(parts) => {
                parts.iter().any(|part| mentions(part, test))
            }
        }
    }
    let lists = (rules.buildings.values().map(|it| &it.effects))
        .chain(rules.civics.values().map(|it| &it.effects))
        .chain(rules.traits.values().map(|it| &it.effects))
        .chain(rules.techs.values().map(|it| &it.effects))
        .chain(rules.projects.values().map(|it| &it.effects))
        .chain(rules.levels.values().map(|it| &it.own.effects));
    lists.flat_map(|effects| effects.all()).any(|effect| effect.requires.is_some_and(is_near))
        || built.into_iter().any(|(needs, speedups)| {
            needs.iter().any(|need| mentions(need, is_near)) || speedups.iter().any(|&(it, _)| is_near(it))
        })
}

//! How a field's values are laid out, as the first of them shows.

use super::terms::Declaration;
use super::terms::{Amounts, Change, Effect, Meaning, Wanted};
use crate::fault::Fault;
use crate::source::{Kind, Node, Source};

pub struct Shape<'s> {
    pub example: &'s Node,
    /// Whether it names something, and in which table if Regent knows the name.
    pub keys: Option<Option<Kind>>,
    /// Whether each value is a list of numbers, as yields are.
    pub is_vector: bool,
}

impl<'s> Shape<'s> {
    pub fn of(source: &'s Source, table: Kind, field: &str) -> Option<Self> {
        let example = source.table(table).iter().filter_map(|record| record.child(field)).find(|it| !it.is_blank())?;
        let row = example.children.iter().find(|row| !row.is_blank()).unwrap_or(example);
        let key = &row.key().text;
        Some(match key.parse::<f64>().is_ok() || ["true", "false"].contains(&key.as_str()) {
            true => Self { example, keys: None, is_vector: !example.children.is_empty() },
            false => Self {
                example,
                keys: Some(source.position(key).map(|(kind, _)| kind)),
                is_vector: row.children.get(1).is_some_and(|value| !value.children.is_empty()),
            },
        })
    }
}

pub fn check(source: &Source, Declaration { table, field, meaning }: &Declaration) -> Result<(), Fault> {
    let fields = || source.table(*table).iter().flat_map(|record| &record.children).map(|it| it.name.as_str());
    if !fields().any(|name| name == field) {
        let names: std::collections::BTreeSet<&str> = fields().collect();
        return Err(Fault::new(format!("no {} has this field", table.noun())).suggest(field, names));
    }
    let Some(shape) = Shape::of(source, *table, field) else { return Ok(()) };
    let wants_vector = matches!(
        meaning,
        Meaning::Effect(Effect { change: Change::Yield(_, Amounts::Yields | Amounts::Commerces), .. })
    );
    let cause = match (shape.keys, meaning.keys().first()) {
        _ if matches!(meaning, Meaning::Need(Wanted::Expression, _)) => return Ok(()),
        (Some(None), _) => "its values name something that is in none of the tables that Regent reads".into(),
        (Some(Some(found)), None) => format!("its values name a {}, so a term must be {}", found.noun(), found.name()),
        (Some(Some(found)), Some(&wanted)) if found != wanted => {
            format!("its values name a {}, and not a {}", found.noun(), wanted.noun())
        }
        (None, Some(wanted)) => format!("its values are numbers, and name no {}", wanted.noun()),
        _ if shape.is_vector && !wants_vector => {
            "its values are lists of numbers, which only yields and commerces are".into()
        }
        _ if wants_vector && !shape.is_vector => "its values are single numbers, and this effect takes a list".into(),
        _ => return Ok(()),
    };
    Err(Fault::new(cause).hint(format!("see {}", source.place(shape.example))))
}

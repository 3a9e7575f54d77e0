//! What a field of a mod's own means, as one line: `building.iRiverFood effect=food requires=river`.
//!
//! Users write them for their DLL's fields, and the importer of Caveman2Cosmos has a table of them. Where a term names
//! a table and not a type, the field is a list, and that term stands for each row's key.

mod check;
mod shape;
mod suggestion;
pub(crate) mod terms;
mod words;

pub use suggestion::suggest;
pub use terms::Declaration;

use crate::effect::Scope;
use crate::fault::Fault;
use crate::source::{Kind, Source};
use terms::{Effect, Meaning, Quantifier, Wanted};

pub const TERMS: [&str; 8] = ["effect", "of", "scope", "requires", "per", "times", "needs", "match"];

const FLAG: &str = "--declare";
const MOST_TIMES: i32 = 1000;

impl Source {
    /// Adds a declaration, which must fit the field's values. It replaces an earlier one of the same field.
    pub fn declare(&mut self, text: &str) -> Result<(), Fault> {
        let declaration = Declaration::read(self, text)?;
        shape::check(self, &declaration).map_err(|fault| about(text, fault))?;
        self.declarations.retain(|earlier| name_in(earlier) != name_in(text));
        self.declarations.push(text.trim().into());
        Ok(())
    }

    /// Whether some record has the field that a declaration is about.
    pub fn has_field_of(&self, declaration: &str) -> bool {
        table_and_field(declaration)
            .is_ok_and(|(table, field)| self.table(table).iter().any(|it| it.child(field).is_some()))
    }
}

fn name_in(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}

pub(crate) fn about(text: &str, fault: Fault) -> Fault {
    Fault { cause: format!("{}: {}", name_in(text), fault.cause), ..fault }.in_file(FLAG, None)
}

fn table_and_field(text: &str) -> Result<(Kind, &str), Fault> {
    let unnamed =
        || Fault::new("a declaration starts with its table and field").hint("write building.iRiverFood effect=food");
    let (table, field) = name_in(text).split_once('.').ok_or_else(unnamed)?;
    Ok((words::choose("table", table, &check::TABLES.map(|kind| (kind.name(), kind)))?, field))
}

impl Declaration {
    pub fn read(source: &Source, text: &str) -> Result<Self, Fault> {
        Self::parse(source, text).and_then(|it| check::playable(&it).map(|()| it)).map_err(|fault| about(text, fault))
    }

    fn parse(source: &Source, text: &str) -> Result<Self, Fault> {
        let (table, field) = table_and_field(text)?;
        let mut given = [None; TERMS.len()];
        for pair in text.split_whitespace().skip(1) {
            let (name, value) = pair.split_once('=').ok_or_else(|| Fault::new(format!("\"{pair}\" has no value")))?;
            let place = words::choose("term", name, &std::array::from_fn::<_, 8, _>(|place| (TERMS[place], place)))?;
            if given[place].replace(value).is_some() {
                return Err(Fault::new(format!("{name} is given twice")));
            }
        }
        let meaning = match given {
            [Some(effect), of, scope, requires, per, times, None, None] => {
                let usual_scope = if table == Kind::Building { Scope::City } else { Scope::Player };
                Meaning::Effect(Effect {
                    change: words::change(effect)?,
                    of: of.map(|it| words::subject(source, it)).transpose()?,
                    scope: scope.map_or(Ok(usual_scope), |it| words::choose("scope", it, &words::SCOPES))?,
                    requires: requires.map(|it| words::wanted(source, it)).transpose()?,
                    per: per.map(|it| words::counted(source, it)).transpose()?,
                    times: times.map_or(Ok(1), read_times)?,
                })
            }
            [None, None, None, None, None, None, Some(needs), quantifier] => Meaning::Need(
                match needs {
                    "population" => Wanted::Population,
                    "expression" => Wanted::Expression,
                    _ => words::wanted(source, needs)?,
                },
                quantifier.map_or(Ok(Quantifier::All), |it| words::choose("match", it, &words::QUANTIFIERS))?,
            ),
            [None, .., None, _] => return Err(Fault::new("it needs effect or needs")),
            _ => return Err(Fault::new("needs and match go with each other, and with no other term")),
        };
        Ok(Self { table, field: field.into(), meaning })
    }
}

fn read_times(text: &str) -> Result<i32, Fault> {
    let times = text.parse().ok().filter(|times| (-MOST_TIMES..=MOST_TIMES).contains(times));
    times.ok_or_else(|| {
        Fault::new(format!("times must be a whole number from -{MOST_TIMES} to {MOST_TIMES}, not \"{text}\""))
    })
}

//! All that one record costs, needs and does.

mod building;
mod improvement;
mod lines;
mod provenance;
mod society;
mod unit;

pub use provenance::Fact;

use super::common::{Rule, Values};
use super::production::cost_of;
use crate::explain::input::{Input, LEVEL, PLAYER, SPEED, WORLD};
use crate::explain::question::Question;
use crate::wording::Names;
use lines::{Line, Lines, Origin, Section};
use regent_rules::formula::TechCostFactors;
use regent_rules::source::Kind;
use regent_rules::{Fault, Id, Named, Ruleset, Source, Table, TraitId, nearest};
use regent_study::text::words::title;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub const RULES: &[Rule] = &[Rule {
    name: "record",
    about: "all that a unit, building, tech, civic, promotion, improvement, project, trait, policy or belief costs, needs and does",
    inputs: &[TYPE, TABLE, PLAYER, LEVEL, SPEED, WORLD],
    answer: record,
}];

const TYPE: Input = Input::name("type", "the record");
const TABLE: Input = Input::name("table", "its kind, such as unit or tech").or("the one that has the name");

const KINDS: [Kind; 10] = [
    Kind::Unit,
    Kind::Building,
    Kind::Tech,
    Kind::Civic,
    Kind::Promotion,
    Kind::Improvement,
    Kind::Project,
    Kind::Trait,
    Kind::Policy,
    Kind::Belief,
];

#[derive(Serialize, Deserialize)]
pub struct RecordSheet {
    #[serde(rename = "type")]
    pub type_name: String,
    pub name: String,
    pub table: String,
    pub file: String,
    pub line: Option<u32>,
    /// In hammers or beakers, for the player and the game that the inputs describe.
    pub cost: Option<i32>,
    pub costs: Vec<Fact>,
    pub needs: Vec<Fact>,
    pub does: Vec<Fact>,
    /// What only the AI's choices and the rankings go by.
    pub ratings: Vec<Fact>,
    pub not_played: Vec<Fact>,
}

fn record(question @ &Question { inputs, rules, loaded, .. }: &Question) -> Result<Values, Fault> {
    let source = &loaded.source;
    let (kind, index) = find(question)?;
    let record = &source.table(kind)[index];
    inputs.take(&TYPE, record.name.as_str());
    let describe = |rules: &Ruleset| describe(rules, source, kind, index);
    let facts = provenance::trace(loaded, kind, record, describe(rules), describe);
    let section = |wanted| facts.iter().filter(|it| it.0 == wanted).map(|it| it.1.clone()).collect();
    let place = source.place(record);
    let sheet = RecordSheet {
        type_name: record.name.to_string(),
        name: title(&record.name),
        table: kind.name().into(),
        file: place.file,
        line: place.line,
        cost: cost(question, kind, index),
        costs: section(Section::Costs),
        needs: section(Section::Needs),
        does: section(Section::Does),
        ratings: section(Section::Ratings),
        not_played: provenance::not_played(loaded, kind, record),
    };
    let mut values = vec![("record", json!(sheet))];
    if source.real.is_some() {
        values.push(("caveat", Value::from("of Civilization V's own tables Regent reads little but costs and techs")));
    }
    Ok(values)
}

/// What a record does, for someone who is about to choose it. Its place in the tree and in the AI's favour is left out.
pub fn in_words(rules: &Ruleset, source: &Source, kind: Kind, index: usize) -> Vec<String> {
    let is_placing = |line: &Line| match &line.origin {
        Origin::Field(None, field) => ["Era", "CivicOptionType"].contains(field),
        Origin::Mention(other) => source.position(other).is_some_and(|(of, _)| of == kind || of == Kind::Civilization),
        _ => false,
    };
    let is_told =
        |line: &Line| line.section == Section::Does || (line.section == Section::Costs && kind == Kind::Civic);
    describe(rules, source, kind, index)
        .into_iter()
        .filter(|it| is_told(it) && !is_placing(it))
        .map(|it| it.text)
        .collect()
}

fn describe(rules: &Ruleset, source: &Source, kind: Kind, index: usize) -> Vec<Line> {
    let mut lines = Lines::new(rules, Names(source));
    match kind {
        Kind::Unit => unit::unit(&mut lines, Id::new(index)),
        Kind::Promotion => unit::promotion(&mut lines, Id::new(index)),
        Kind::Building => building::building(&mut lines, Id::new(index)),
        Kind::Project => building::project(&mut lines, Id::new(index)),
        Kind::Improvement => improvement::improvement(&mut lines, Id::new(index)),
        Kind::Tech => society::tech(&mut lines, Id::new(index)),
        Kind::Civic => society::civic(&mut lines, Id::new(index)),
        Kind::Policy => society::policy(&mut lines, Id::new(index)),
        Kind::Belief => society::belief(&mut lines, Id::new(index)),
        _ => society::leader_trait(&mut lines, Id::new(index)),
    }
    lines.finish()
}

fn cost(question @ &Question { rules, formulas, .. }: &Question, kind: Kind, index: usize) -> Option<i32> {
    match kind {
        Kind::Unit => {
            let unit = &rules.units[Id::new(index)];
            // Vox Populi derives a settler's cost from defines that only a whole database has.
            let is_known = unit.cost > 0 || (unit.cost == 0 && (!rules.profile.is_vp() || rules.systems.purchases));
            is_known.then(|| cost_of(question, Id::new(index), 0))
        }
        Kind::Building => {
            let name = &rules.buildings[Id::new(index)].name;
            let as_part =
                rules.projects.iter().find(|(_, part)| part.name == *name).map(|(id, _)| formulas.project_cost(id));
            let is_built = rules.buildings[Id::new(index)].cost >= 0;
            as_part.or_else(|| is_built.then(|| formulas.building_cost_to(None, Id::new(index))))
        }
        Kind::Project => (rules.projects[Id::new(index)].cost >= 0).then(|| formulas.project_cost(Id::new(index))),
        Kind::Tech if !rules.techs[Id::new(index)].disabled => {
            let factors = TechCostFactors { team_members: 1, cities: 0, knowing: 0, alive: 1 };
            Some(formulas.tech_cost_now(Id::new(index), factors))
        }
        _ => None,
    }
}

/// A record's type, for finding it by any of its names whatever its table.
struct Entry<'s>(&'s str);

impl Named for Entry<'_> {
    fn name(&self) -> &str {
        self.0
    }
}

fn find(&Question { inputs, loaded, .. }: &Question) -> Result<(Kind, usize), Fault> {
    let source = &loaded.source;
    let given = inputs.text(&TYPE);
    let wanted =
        inputs.has(&TABLE).then(|| inputs.choice(&TABLE, &KINDS.map(|kind| (kind.name(), kind)))).transpose()?;
    let kinds: Vec<Kind> = KINDS.into_iter().filter(|&kind| wanted.is_none_or(|wanted| wanted == kind)).collect();
    let names = |kind| source.table(kind).iter().map(|record| record.name.as_str());
    let index_in = |kind| {
        let table: Table<TraitId, Entry> = names(kind).map(Entry).collect();
        table.find(given).ok().map(Id::index)
    };
    let found: Vec<(Kind, usize)> = kinds.iter().filter_map(|&kind| Some((kind, index_in(kind)?))).collect();
    let type_of = |&(kind, index): &(Kind, usize)| source.table(kind)[index].name.as_str();
    match (&found[..], source.position(&given.to_uppercase())) {
        (&[one], _) => Ok(one),
        ([], Some((kind, _))) => {
            let tables: Vec<&str> = kinds.iter().map(|kind| kind.name()).collect();
            let fault =
                Fault::new(format!("{given} is a record of the kind {}, and not {}", kind.name(), tables.join(", ")));
            Err(fault.hint("`regent inspect --get TYPE.FIELD` gives any field"))
        }
        ([], None) => {
            let fault = Fault::new(format!("unknown {} \"{given}\"", wanted.map_or("type".into(), Kind::noun)));
            Err(match nearest(given, kinds.iter().flat_map(|&kind| names(kind))) {
                Some(name) => fault.hint(format!("did you mean {name}?")),
                None => fault,
            })
        }
        (several, _) => several.iter().find(|it| type_of(it) == given).copied().ok_or_else(|| {
            let types: Vec<&str> = several.iter().map(type_of).collect();
            Fault::new(format!("\"{given}\" names {}", types.join(" and "))).hint("write the type")
        }),
    }
}

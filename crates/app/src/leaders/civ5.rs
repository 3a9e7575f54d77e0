//! The leaders of Civilization V's files, by their own columns.

use super::listing::Listing;
use crate::input::Loaded;
use regent_rules::source::{Kind, Node};
use regent_rules::{Fault, LeaderId};
use regent_study::setup::playable_leaders;
use regent_study::text::words::title;
use serde_json::{Map, Value};
use std::cmp::Reverse;

/// Each key of the sheet, and the column of `Leaders` that it shows.
const COLUMNS: [(&str, &str); 12] = [
    ("bold", "Boldness"),
    ("victory", "VictoryCompetitiveness"),
    ("wonders", "WonderCompetitiveness"),
    ("minors", "MinorCivCompetitiveness"),
    ("balance", "DiploBalance"),
    ("hate", "WarmongerHate"),
    ("friends", "DoFWillingness"),
    ("denounce", "DenounceWillingness"),
    ("loyal", "Loyalty"),
    ("forgive", "Forgiveness"),
    ("needy", "Neediness"),
    ("mean", "Meanness"),
];

pub struct Sheet<'a> {
    leaders: Vec<&'a Node>,
    columns: Vec<(&'a str, &'a str)>,
}

impl<'a> Sheet<'a> {
    /// Without names, all that a civilization can have. `loaded` holds the files' own tables.
    pub fn new(loaded: &'a Loaded, names: &[String], sort: Option<&str>, reverse: bool) -> Result<Self, Fault> {
        let rules = &loaded.compiled.rules;
        let ids: Vec<LeaderId> = match names {
            [] if playable_leaders(rules).is_empty() => rules.leaders.ids().collect(),
            _ => super::choice::chosen(rules, names)?,
        };
        let records = loaded.source.civ5_table(Kind::Leader);
        let record = |&id: &LeaderId| records.iter().find(|it| it.name == rules.leaders[id].name);
        let leaders: Vec<&Node> = ids.iter().filter_map(record).collect();
        let columns = COLUMNS.into_iter().filter(|(_, column)| leaders.iter().any(|it| it.child(column).is_some()));
        let mut sheet = Self { columns: columns.collect(), leaders };
        sheet.leaders.sort_by_key(|leader| &leader.name);
        if let Some(given) = sort.filter(|given| !given.eq_ignore_ascii_case("name")) {
            let column = sheet.sort_column(given)?;
            sheet.leaders.sort_by_cached_key(|it| (Reverse(cell(it, column).as_i64()), text(&cell(it, column))));
        }
        if reverse {
            sheet.leaders.reverse();
        }
        Ok(sheet)
    }

    /// A field that is no column yet becomes one.
    fn sort_column(&mut self, given: &str) -> Result<&'a str, Fault> {
        let is_wanted = |name: &str| name.eq_ignore_ascii_case(given);
        if let Some((_, column)) = self.columns.iter().find(|(key, column)| is_wanted(key) || is_wanted(column)) {
            return Ok(column);
        }
        let fields = || self.leaders.iter().flat_map(|leader| &leader.children).map(|field| field.name.as_str());
        let Some(field) = fields().find(|field| is_wanted(field)) else {
            let keys = self.columns.iter().map(|(key, _)| *key);
            return Err(Fault::new(format!("unknown column \"{given}\"")).suggest(given, keys.chain(fields())));
        };
        self.columns.push((field, field));
        Ok(field)
    }

    pub fn documents(&self) -> Vec<Value> {
        let document = |leader: &&Node| {
            let mut document = Map::from_iter([("name".to_owned(), leader.name.as_str().into())]);
            document.extend(self.columns.iter().map(|&(key, column)| (key.to_owned(), cell(leader, column))));
            let fields = leader.children.iter().map(|field| (field.name.to_string(), cell(leader, &field.name)));
            document.insert("fields".into(), Value::Object(fields.collect()));
            Value::Object(document)
        };
        self.leaders.iter().map(document).collect()
    }

    pub fn listing(&self) -> Listing {
        if let [leader] = self.leaders[..] {
            return Listing::Fields { leader: title(&leader.name), fields: all_fields(leader) };
        }
        let header = ["name"].into_iter().chain(self.columns.iter().map(|(key, _)| *key)).map(String::from).collect();
        let row = |leader: &&Node| {
            let cells = self.columns.iter().map(|(_, column)| text(&cell(leader, column)));
            [title(&leader.name)].into_iter().chain(cells).collect()
        };
        let numeric: Vec<usize> = (1..=self.columns.len()).collect();
        let legend = self.columns.iter().map(|&(key, column)| [key.to_owned(), format!("Leaders.{column}")]);
        Listing::Table {
            rows: [header].into_iter().chain(self.leaders.iter().map(row)).collect(),
            numeric,
            legend: legend.collect(),
        }
    }
}

fn cell(leader: &Node, column: &str) -> Value {
    let text = leader.child(column).map(Node::display).unwrap_or_default();
    text.parse::<i64>().map_or_else(|_| text.into(), Value::from)
}

pub fn text(cell: &Value) -> String {
    cell.as_str().map_or_else(|| cell.to_string(), String::from)
}

/// A keyed list has a line for each entry.
fn all_fields(leader: &Node) -> Vec<[String; 2]> {
    let mut rows = Vec::new();
    for field in &leader.children {
        let entries = field.children.iter().filter_map(|entry| Some((entry.key(), entry.children.get(1)?)));
        let before = rows.len();
        rows.extend(entries.map(|(key, value)| [format!("{}.{}", field.name, key.text), value.display()]));
        if rows.len() == before {
            rows.push([field.name.to_string(), field.display()]);
        }
    }
    rows
}

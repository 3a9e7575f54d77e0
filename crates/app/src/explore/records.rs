//! Finding a record by its name, and the numbers in it that can be changed.

use crate::input::Loaded;
use crate::live::Rules;
use crate::problem::{Answer, Problem};
use regent_rules::Source;
use regent_rules::source::{Kind, Node};
use regent_study::text::words::title;
use serde_json::{Value, json};

const MOST_FOUND: usize = 30;
/// A field's list, its item, and the item's own parts.
const DEPTH: usize = 3;

/// Every record as a line of its table, its type and its name. It is made once, and searched many times.
fn index(source: &Source) -> String {
    let records = Kind::ALL.iter().flat_map(|&kind| source.table(kind).iter().map(move |record| (kind, record)));
    let plain = |text: &str| text.replace(['\t', '\n'], " ");
    records.map(|(kind, it)| format!("{}\t{}\t{}\n", kind.name(), plain(&it.name), plain(&title(&it.name)))).collect()
}

/// The records that have every one of the words in their type, their name or their table. Short names come first.
pub fn search(rules: &Rules, words: &str, table: Option<&str>) -> Answer {
    let index = rules.remembered("index", || Ok(index(&rules.source).into_bytes()))?;
    let folded =
        rules.remembered("index in lower case", || Ok(String::from_utf8_lossy(&index).to_lowercase().into_bytes()))?;
    let [index, folded] = [&index, &folded].map(|bytes| String::from_utf8_lossy(bytes));
    let words = words.to_lowercase();
    let fits = |line: &str| words.split_whitespace().all(|word| line.contains(word));
    let lines = index.lines().zip(folded.lines()).filter(|(_, folded)| fits(folded));
    let mut found: Vec<Vec<&str>> = lines.map(|(line, _)| line.split('\t').collect()).collect();
    found.retain(|record| table.is_none_or(|table| record[0] == table));
    found.sort_by_key(|record| record[2].len());
    Ok(found.iter().take(MOST_FOUND).map(|it| json!({ "table": it[0], "type": it[1], "name": it[2] })).collect())
}

/// Each whole number in the record, with its key, file and line.
pub fn numbers(source: &Source, name: &str) -> Answer {
    let record = source.record(name).ok_or_else(|| Problem::missing("record"))?;
    let mut found = Vec::new();
    record
        .children
        .iter()
        .for_each(|field| gather(source, field, format!("{}.{}", record.name, field.name), DEPTH, &mut found));
    Ok(found.into())
}

fn gather(source: &Source, node: &Node, key: String, depth: usize, found: &mut Vec<Value>) {
    if let Ok(value) = node.text.parse::<i32>()
        && source.get(&key).is_ok_and(|named| named.text == node.text)
    {
        let place = source.place(node);
        found.push(json!({ "key": key, "value": value, "file": place.file, "line": place.line }));
    }
    for (place, item) in node.children.iter().enumerate().filter(|_| depth > 1) {
        gather(source, item, format!("{key}.{place}"), depth - 1, found);
    }
}

/// As `inspect --get` gives each. A key that the files leave out is passed over.
pub fn values(loaded: &Loaded, keys: &[String]) -> Value {
    json!(keys.iter().filter_map(|key| loaded.value(key).ok()).collect::<Vec<_>>())
}

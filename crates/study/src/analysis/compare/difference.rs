//! The values in which two rulesets differ, as the game would hold them: layout, comments and files do not count.

use crate::experiment::{Experiment, Study, Unplayed};
use crate::setup::SetupNames;
use regent_formats::ModCopy;
use regent_formats::knobs::KnobFile;
use regent_rules::source::{Kind, Node};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference {
    /// As for `--set`; a type alone for a record that only one side has; or a part of the game setup.
    pub key: String,
    pub before: Option<String>,
    pub after: Option<String>,
    /// Why the games cannot show it, if they cannot: the field's status, or that it is idle in these games.
    pub unplayed: Option<String>,
    /// The same in words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
}

impl Difference {
    fn new(key: impl Into<String>, before: Option<String>, after: Option<String>) -> Self {
        Self { key: key.into(), before, after, unplayed: None, why: None }
    }

    /// The type that its key starts with.
    pub fn record(&self) -> &str {
        self.key.split('.').next().unwrap_or_default()
    }

    pub fn is_played(&self) -> bool {
        self.unplayed.is_none()
    }

    /// The key, both values and the remark, as a table shows them.
    pub fn cells(&self) -> [String; 4] {
        const MOST_SHOWN: usize = 40;
        let shown = |value: &Option<String>| match value.as_deref() {
            None | Some("") => "(none)".into(),
            Some(value) if value.chars().count() > MOST_SHOWN => value.chars().take(MOST_SHOWN).chain(['…']).collect(),
            Some(value) => value.to_owned(),
        };
        let remark = self.unplayed.as_ref().map(|status| format!("not played: {status}"));
        [self.key.clone(), shown(&self.before), shown(&self.after), remark.unwrap_or_default()]
    }

    /// Those that are played come first.
    pub fn of_rules(before: &Study, after: &Study) -> Vec<Self> {
        let profiles = [before, after].map(|study| Some(study.source.profile.name().to_owned()));
        let [old, new] = [before, after].map(|study| settings(study.setup()));
        let mut found = between(&old, &new);
        found.extend(
            (profiles[0] != profiles[1]).then(|| Self::new("profile", profiles[0].clone(), profiles[1].clone())),
        );
        let [old, new] = [before, after].map(records);
        for key @ (kind, name) in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
            match (old.get(key), new.get(key)) {
                (Some(old), Some(new)) => found.extend(fields(name, [old, new], [before, after])),
                (old, new) => found.push(Self::new(*name, old.map(|_| kind.noun()), new.map(|_| kind.noun()))),
            }
        }
        found.extend(real_values(before, after));
        let [old, new] = [before, after].map(|study| study.mod_copy.as_ref().map(ModCopy::scripts).unwrap_or_default());
        found.extend(between(&old, &new));
        let is_compiled = |difference: &Self| difference.unplayed.as_deref().is_none_or(|it| it == Unplayed::IDLE);
        if !found.iter().any(is_compiled) && before.rules_hash() != after.rules_hash() {
            found.push(Self::new("the order of records, or a default", Some("one".into()), Some("another".into())));
        }
        found.sort_by_key(|difference| !difference.is_played());
        found
    }

    pub fn of_knobs(before: &KnobFile, after: &KnobFile) -> Vec<Self> {
        let values = |file: &KnobFile| {
            let hashed = |(name, bytes): (&String, _)| {
                (name.clone(), format!("{:08x}", regent_rules::stable_hash(bytes) as u32))
            };
            file.values()
                .into_iter()
                .map(|(key, value)| (key, value.into()))
                .chain(file.companions.iter().map(hashed))
                .collect()
        };
        let mut found = between(&values(before), &values(after));
        if found.is_empty() && before.text != after.text {
            found.push(Self::new("lines that set no value", Some("some".into()), Some("others".into())));
        }
        found
    }
}

/// Changes that were typed for the tables of Civ5's files which games are not played on.
fn real_values(before: &Study, after: &Study) -> Vec<Difference> {
    let of_real_tables = Unplayed::among_overrides(after).into_iter().filter(|it| after.source.get(&it.key).is_err());
    let difference = |Unplayed { key, status, why }| {
        let [old, new] = [before, after].map(|study| study.source.real_value(&key).ok().map(Node::display));
        (old != new).then_some(Difference { key, before: old, after: new, unplayed: Some(status), why: Some(why) })
    };
    of_real_tables.filter_map(difference).collect()
}

fn between(old: &BTreeMap<String, String>, new: &BTreeMap<String, String>) -> Vec<Difference> {
    let keys = old.keys().chain(new.keys()).collect::<BTreeSet<_>>().into_iter();
    let differing = keys.filter(|&key| old.get(key) != new.get(key));
    differing.map(|key| Difference::new(key, old.get(key).cloned(), new.get(key).cloned())).collect()
}

fn settings(setup: Option<SetupNames>) -> BTreeMap<String, String> {
    fn text(value: &Value) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(","),
            Value::Null => String::new(),
            other => other.to_string(),
        }
    }
    let setup = serde_json::to_value(setup).unwrap_or_default();
    setup.as_object().into_iter().flatten().map(|(key, value)| (key.clone(), text(value))).collect()
}

fn records(study: &Study) -> BTreeMap<(Kind, &str), &Node> {
    let source = &study.source;
    let own =
        Kind::ALL.iter().flat_map(|&kind| source.table(kind).iter().map(move |it| ((kind, it.name.as_str()), it)));
    own.chain(source.replacements.iter().map(|it| ((it.kind, it.id.as_str()), &it.record))).collect()
}

fn fields(name: &str, records: [&Node; 2], studies: [&Study; 2]) -> Vec<Difference> {
    let names: BTreeSet<&str> = records.iter().flat_map(|record| &record.children).map(|it| it.name.as_str()).collect();
    let mut found = Vec::new();
    // In XML a record's name is one of its fields.
    for field in names.into_iter().filter(|&field| field != "Type") {
        let nodes = records.map(|record| record.child(field));
        let [old, new] = [0, 1].map(|side| values(&format!("{name}.{field}"), nodes[side], studies[side]));
        if old == new {
            continue;
        }
        // Only a side that knows the field can say whether it is played.
        let sides = studies.into_iter().filter(|study| Unplayed::knows(study, name, field));
        let reasons: Option<Vec<Unplayed>> =
            sides.map(|study| Unplayed::of(study, &format!("{name}.{field}"))).collect();
        let reason = reasons.and_then(|mut reasons| reasons.pop()).filter(|_| studies[1].mod_copy.is_none());
        // The maps leave out values such as 0 and NONE, but the reader should still see them.
        let or_blank = |value: Option<String>, side: usize| {
            value.or(nodes[side].filter(|node| node.children.is_empty()).map(|node| node.text.to_string()))
        };
        found.extend(between(&old, &new).into_iter().map(|Difference { key, before, after, .. }| Difference {
            key,
            before: or_blank(before, 0),
            after: or_blank(after, 1),
            unplayed: reason.as_ref().map(|reason| reason.status.clone()),
            why: reason.as_ref().map(|reason| reason.why.clone()),
        }));
    }
    found
}

/// A field's values by key: one for each entry of a keyed list, and otherwise one for all of it.
fn values(key: &str, field: Option<&Node>, study: &Study) -> BTreeMap<String, String> {
    let Some(field) = field else { return BTreeMap::new() };
    let is_entry = |entry: &Node| entry.children.len() == 2 && entry.key().text.starts_with(char::is_uppercase);
    let nodes: Vec<(String, &Node)> = match &field.children[..] {
        entries @ [_, ..] if entries.iter().all(is_entry) => {
            entries.iter().map(|entry| (format!("{key}.{}", entry.key().text), &entry.children[1])).collect()
        }
        _ => vec![(key.into(), field)],
    };
    let plain = |text: String| match text.as_str() {
        "true" => "1".into(),
        "false" => "0".into(),
        number => number.parse::<i64>().map_or(text, |number| number.to_string()),
    };
    let said = nodes.into_iter().filter(|(_, node)| !node.is_blank());
    let read = said.map(|(key, node)| (key, plain(study.compiled.reading(node))));
    read.filter(|(_, value)| value != "0" && value != "NONE").collect()
}

//! What differs between two levels, or between two versions of a ladder.

use super::effects::Effect;
use super::sheet::{LevelSheet, Sheet};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contrast {
    /// A level that only one version has lacks the other name.
    pub from: Option<String>,
    pub to: Option<String>,
    pub fields: Vec<FieldChange>,
    pub effects: Vec<EffectChange>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FieldChange {
    pub field: String,
    pub from: Value,
    pub to: Value,
}

/// One effect for one role, with a value for each era.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EffectChange {
    pub key: String,
    pub label: String,
    pub role: String,
    pub from: Vec<Option<f64>>,
    pub to: Vec<Option<f64>>,
}

impl Contrast {
    pub fn of_levels(from: &LevelSheet, to: &LevelSheet) -> Self {
        let old = &from.row.fields;
        let new = &to.row.fields;
        let field = |field: &String| {
            let [from, to] = [old, new].map(|fields| fields.get(field).cloned().unwrap_or_default());
            (from != to).then(|| FieldChange { field: field.clone(), from, to })
        };
        let fields = old.keys().chain(new.keys().filter(|field| !old.contains_key(*field))).filter_map(field);
        let pairs = to.effects.iter().filter_map(|new| Some((from.effect(&new.key)?, new)));
        Self {
            from: Some(from.row.name.clone()),
            to: Some(to.row.name.clone()),
            fields: fields.collect(),
            effects: pairs.flat_map(|(old, new)| changes(old, new)).collect(),
        }
    }

    /// Levels are matched by name. One that is the same in both is left out.
    pub fn of_versions(from: &Sheet, to: &Sheet) -> Vec<Self> {
        let twin = |sheet: &Sheet, level: &LevelSheet| sheet.levels.iter().position(|it| it.row.name == level.row.name);
        let lone = |from, to| Self { from, to, fields: Vec::new(), effects: Vec::new() };
        let changed = to.levels.iter().map(|level| match twin(from, level) {
            Some(old) => Self::of_levels(&from.levels[old], level),
            None => lone(None, Some(level.row.name.clone())),
        });
        let gone = from.levels.iter().filter(|level| twin(to, level).is_none());
        let all = changed.chain(gone.map(|level| lone(Some(level.row.name.clone()), None)));
        all.filter(|it| it.from != it.to || !it.fields.is_empty() || !it.effects.is_empty()).collect()
    }
}

fn changes<'e>(old: &'e Effect, new: &'e Effect) -> impl Iterator<Item = EffectChange> + 'e {
    let roles = [("human", &old.human, &new.human), ("ai", &old.ai, &new.ai)];
    let differs = |(_, from, to): &(_, &Vec<_>, &Vec<_>)| from.iter().zip(*to).any(|(from, to)| from != to);
    roles.into_iter().filter(differs).map(|(role, from, to)| EffectChange {
        key: new.key.clone(),
        label: new.label.clone(),
        role: role.into(),
        from: from.clone(),
        to: to.clone(),
    })
}

//! Which of a level's fields lie behind each of its effects. It is found by trial, so it holds for any game and any mod.
//!
//! A large mod is slow to compile, so every trial level is compiled in one go, and then put in the real one's place.

use crate::input::Loaded;
use crate::live::Version;
use crate::problem::{Answer, Problem};
use regent_rules::formula::Scale;
use regent_rules::source::{Kind, Node};
use regent_rules::{Compiled, Id, Level, LevelId, Source, compile};
use regent_study::analysis::ladder::Sheet;
use std::collections::{BTreeMap, BTreeSet};

/// The fields' keys, by `LEVEL/EFFECT/PLAYER`.
type Causes = BTreeMap<String, Vec<String>>;

/// A level with another level's value in one field.
struct Trial<'s> {
    level: LevelId,
    field: &'s str,
    record: Node,
}

/// Only the fields on which the levels differ are tried.
pub fn causes(version: &Version, level: &str, effect: &str, player: &str) -> Answer<Vec<String>> {
    let level = version.exact_rules.tables.levels.find(level)?;
    let all = version.exact_rules.remembered_json("causes", || Ok(all_causes(&version.exact)))?;
    let mut all: Causes = serde_json::from_slice(&all)?;
    all.remove(&key(level, effect, player == "ai")).ok_or_else(|| Problem::missing("effect"))
}

fn key(level: LevelId, effect: &str, is_ai: bool) -> String {
    format!("{}/{effect}/{is_ai}", level.index())
}

fn trials(source: &Source) -> Vec<Trial<'_>> {
    let records = source.table(Kind::Level);
    let mut seen = BTreeSet::from(["Type"]);
    let fields = records.iter().flat_map(|record| &record.children).map(|field| field.name.as_str());
    let text = |record: &Node, field| record.child(field).map(Node::display);
    let mut trials = Vec::new();
    for field in fields.filter(|field| seen.insert(field)) {
        for (index, own) in records.iter().enumerate() {
            // The ends of the ladder differ the most, so rounding is the least likely to hide them.
            let mut others = records.last().into_iter().chain(records);
            let Some(other) = others.find(|other| text(other, field) != text(own, field)) else { continue };
            let mut record = own.clone();
            record.name = format!("{}_TRIAL_{}", own.name, trials.len()).into();
            record.children.retain(|child| child.name != field);
            record.children.extend(other.child(field).cloned());
            trials.push(Trial { level: LevelId::new(index), field, record });
        }
    }
    trials
}

/// Each effect in each era, under its key.
fn effects(source: &Source, compiled: &Compiled, levels: &[LevelId]) -> BTreeMap<String, Vec<Option<f64>>> {
    let sheet = Sheet::new(source, compiled, Scale::standard(&compiled.rules), levels);
    let all =
        levels.iter().zip(sheet.levels).flat_map(|(&id, level)| level.effects.into_iter().map(move |it| (id, it)));
    all.flat_map(|(id, it)| [(key(id, &it.key, false), it.human), (key(id, &it.key, true), it.ai)]).collect()
}

fn all_causes(loaded: &Loaded) -> Causes {
    let Loaded { source, compiled } = loaded;
    let levels: Vec<_> = compiled.rules.levels.ids().collect();
    let mut causes: Causes = effects(source, compiled, &levels).into_keys().map(|key| (key, Vec::new())).collect();
    try_all(loaded, &trials(source), &mut causes);
    causes
}

/// By halves if they do not compile together. One that does not compile alone is passed over.
fn try_all(loaded: &Loaded, trials: &[Trial], causes: &mut Causes) {
    let own = &loaded.compiled.rules;
    let mut source = loaded.source.clone();
    trials.iter().for_each(|trial| _ = source.insert(Kind::Level, trial.record.clone()));
    let Ok(mut changed) = compile(&source) else {
        let halves = trials.chunks(trials.len().div_ceil(2).max(1)).filter(|_| trials.len() > 1);
        return halves.for_each(|half| try_all(loaded, half, causes));
    };
    changed.rules.standard = own.standard.clone();
    let usual = effects(&source, &changed, &own.levels.ids().collect::<Vec<_>>());
    let compiled = changed.rules.levels.clone();
    // The levels are tried together, but for the AIs' own, which bears on all the others.
    let is_of_ai = |trial: &Trial| trial.level == own.standard.ai_level;
    let mut trials: Vec<&Trial> = trials.iter().collect();
    trials.sort_by_key(|trial| is_of_ai(trial));
    for group in trials.chunk_by(|one, other| one.field == other.field && is_of_ai(one) == is_of_ai(other)) {
        let levels: Vec<_> = group.iter().map(|trial| trial.level).collect();
        for trial in group {
            if let Some(level) = compiled.values().find(|level| *level.name == *trial.record.name) {
                changed.rules.levels[trial.level] = Level { name: compiled[trial.level].name.clone(), ..level.clone() };
            }
        }
        let figures = effects(&source, &changed, &levels);
        for trial in group {
            let of_level = format!("{}/", trial.level.index());
            let moved = figures.iter().filter(|&(key, now)| key.starts_with(&of_level) && usual.get(key) != Some(now));
            for (key, _) in moved {
                causes
                    .entry(key.clone())
                    .or_default()
                    .push(format!("{}.{}", own.levels[trial.level].name, trial.field));
            }
            changed.rules.levels[trial.level] = compiled[trial.level].clone();
        }
    }
}

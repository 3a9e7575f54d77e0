//! A rule's answer, with its steps.

use super::rules::{Rule, Values};
use crate::input::Loaded;
use regent_rules::formula::{Operation, Step};
use regent_rules::omissions::Omissions;
use regent_rules::source::Kind;
use regent_rules::{Fault, Source};
use serde::Serialize;
use serde_json::{Map, Value};
use std::collections::BTreeSet;

#[derive(Serialize)]
pub struct Explanation {
    pub kind: &'static str,
    pub rule: &'static str,
    pub profile: &'static str,
    pub inputs: Map<String, Value>,
    pub values: Map<String, Value>,
    pub steps: Vec<TracedStep>,
    pub left_out: Omissions,
    /// The keys of values that Civilization V's files lack, so that the built-in's stand in.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub built_in: Vec<String>,
    pub warnings: Vec<Fault>,
}

#[derive(Serialize)]
pub struct TracedStep {
    pub what: &'static str,
    pub operation: Operation,
    pub operand: i64,
    pub result: i64,
    /// The field that the operand comes from, as `--set` names it.
    pub key: Option<String>,
    /// That field's text. A field that the files leave out has none, and its place is its record's.
    pub stated: Option<String>,
    pub file: Option<String>,
    pub line: Option<u32>,
}

impl TracedStep {
    fn new(Step { what, operation, operand, result, key }: Step, source: &Source) -> Self {
        let field = key.as_deref().and_then(|key| source.get(key).ok());
        let record = || source.record(key.as_deref()?.split('.').next()?);
        let place = field.or_else(record).map(|node| source.place(node));
        let stated = field.map(|node| node.display());
        let line = place.as_ref().and_then(|place| place.line);
        Self { what, operation, operand, result, key, stated, file: place.map(|place| place.file), line }
    }

    fn fault(&self, cause: String) -> Fault {
        let fault = Fault::new(format!("{}: {cause}", self.key.as_deref().unwrap_or(self.what)));
        match &self.file {
            Some(file) => fault.in_file(file, self.line),
            None => fault,
        }
    }
}

/// A lone file is written over the built-in's levels and speeds, so those count as its own.
fn stand_ins(source: &Source, steps: &[Step]) -> Vec<String> {
    let stands_in = |key: &&String| {
        let record = key.split('.').next().unwrap_or_default();
        let is_own = matches!(source.position(record), Some((Kind::Level | Kind::Speed, _)));
        !is_own && source.get(key).ok().or(source.record(record)).is_some_and(|node| source.is_stand_in(node))
    };
    let keys: BTreeSet<&String> = steps.iter().filter_map(|step| step.key.as_ref()).filter(stands_in).collect();
    keys.into_iter().cloned().collect()
}

/// A list under a name such as `chance_` stands for `chance_1`, `chance_2` and so on.
fn numbered((name, value): (&str, Value)) -> Vec<(String, Value)> {
    match value {
        Value::Array(list) if name.ends_with('_') => {
            (1..).zip(list).map(|(n, it)| (format!("{name}{n}"), it)).collect()
        }
        value => vec![(name.into(), value)],
    }
}

fn fits(number: i64) -> bool {
    i32::try_from(number).is_ok()
}

impl Explanation {
    /// Refuses a sum that leaves the game's 32 bits: the formulas would cap it, and a capped number is not exact.
    pub fn new(
        rule: &Rule,
        inputs: Map<String, Value>,
        values: Values,
        steps: Vec<Step>,
        loaded: &Loaded,
    ) -> Result<Self, Fault> {
        let source = &loaded.source;
        let left_out = super::chain::omissions(loaded, rule.name, &inputs, &steps);
        let built_in = stand_ins(source, &steps);
        let steps: Vec<TracedStep> = steps.into_iter().map(|step| TracedStep::new(step, source)).collect();
        // Caveman2Cosmos works a cost out in 64 bits, and caps it in a last step.
        let is_wide = source.profile.is_c2c() && rule.name.ends_with("_cost");
        let narrow = &steps[if is_wide { steps.len().saturating_sub(1) } else { 0 }..];
        if let Some(step) = narrow.iter().find(|step| !fits(step.result) || !fits(step.operand)) {
            return Err(step.fault(format!("{} leaves the game's 32-bit integers at this step", rule.name)));
        }
        let multiplies = |step: &TracedStep| matches!(step.operation, Operation::Percent | Operation::Times);
        let bursts =
            |pair: &&[TracedStep]| multiplies(&pair[1]) && pair[0].result.checked_mul(pair[1].operand).is_none();
        if let Some(pair) = steps.windows(2).find(bursts) {
            return Err(pair[1].fault(format!("{} leaves the game's 64-bit integers at this step", rule.name)));
        }
        let wraps =
            |pair: &&[TracedStep]| pair[1].operation == Operation::Percent && !fits(pair[0].result * pair[1].operand);
        let warning = |pair: &[TracedStep]| {
            let number = pair[0].result;
            let percent = pair[1].operand;
            pair[1].fault(format!("{number} x {percent} is beyond 32 bits, so the real game would overflow here"))
        };
        let warnings: Vec<Fault> = steps.windows(2).filter(|_| !is_wide).filter(wraps).map(warning).collect();
        let is_the_games_number =
            built_in.is_empty() && warnings.is_empty() && !rule.is_a_model(source, &loaded.compiled.rules);
        Ok(Self {
            kind: if is_the_games_number { left_out.kind() } else { "approximate" },
            rule: rule.name,
            profile: source.profile.name(),
            inputs,
            values: values.into_iter().flat_map(numbered).collect(),
            warnings,
            steps,
            left_out,
            built_in,
        })
    }
}

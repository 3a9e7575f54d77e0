//! A rule's answer with its steps, as JSON and as text.

use super::rules::{Rule, Values};
use crate::columns::columns;
use crate::flags::Loaded;
use regent_formats::typed::simplified;
use regent_rules::formula::{Operation, Step};
use regent_rules::omissions::Omissions;
use regent_rules::source::Kind;
use regent_rules::{Fault, Source, Titles};
use regent_study::text::words::capitalised;
use serde::Serialize;
use serde_json::{Map, Value};
use std::collections::BTreeSet;

#[derive(Serialize)]
pub struct Answer {
    kind: &'static str,
    rule: &'static str,
    profile: &'static str,
    inputs: Map<String, Value>,
    values: Map<String, Value>,
    steps: Vec<TracedStep>,
    left_out: Omissions,
    /// The keys of values that Civilization V's files lack, so that the built-in's stand in.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    built_in: Vec<String>,
    pub warnings: Vec<Fault>,
}

#[derive(Serialize)]
struct TracedStep {
    what: &'static str,
    operation: Operation,
    operand: i64,
    result: i64,
    /// The field that the operand comes from, as `--set` names it.
    key: Option<String>,
    /// That field's text. A field that the files leave out has none, and its place is its record's.
    stated: Option<String>,
    file: Option<String>,
    line: Option<u32>,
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

    fn row(&self, files: &BTreeSet<&str>) -> [String; 5] {
        let operand = self.operand;
        let operation = match self.operation {
            Operation::Start => String::new(),
            Operation::Percent => format!("x {operand}%"),
            Operation::Plus => format!("+ {operand}"),
            Operation::Minus => format!("- {operand}"),
            Operation::Times => format!("x {operand}"),
            Operation::Over => format!("/ {operand}"),
            Operation::AtLeast => format!("at least {operand}"),
            Operation::AtMost => format!("at most {operand}"),
            Operation::Subtotal => "=".into(),
        };
        let field = match (&self.key, &self.stated) {
            (Some(key), Some(stated)) => format!("{key} = {stated}"),
            (Some(key), None) => format!("{key} is not given"),
            (None, _) => String::new(),
        };
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let place = self.file.as_deref().map(|file| format!("{}{line}", shortened(file, files))).unwrap_or_default();
        [operation, self.result.to_string(), self.what.into(), field, place]
    }
}

/// A file's own name, unless another of `files` shares it.
fn shortened<'f>(file: &'f str, files: &BTreeSet<&str>) -> &'f str {
    fn own_name(path: &str) -> &str {
        path.rsplit(['/', '\\']).next().unwrap_or(path)
    }
    if files.iter().any(|&other| other != file && own_name(other) == own_name(file)) { file } else { own_name(file) }
}

fn bare(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), Into::into)
}

/// A type with its display name, where that says something new.
fn with_title(value: &Value) -> String {
    let text = bare(value);
    match Titles::in_use(&text) {
        Some(title) if simplified(&text) == simplified(&title) => title,
        Some(title) if !simplified(&text).ends_with(&simplified(&title)) => format!("{text} ({title})"),
        _ => text,
    }
}

fn pairs<'v>(named: impl Iterator<Item = (&'v String, &'v Value)>) -> String {
    named.map(|(name, value)| format!("{name}={}", bare(value))).collect::<Vec<_>>().join(" ")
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

fn fits(number: i64) -> bool {
    i32::try_from(number).is_ok()
}

impl Answer {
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
        let is_the_games_number = built_in.is_empty() && warnings.is_empty() && !rule.is_a_fit();
        Ok(Self {
            kind: if is_the_games_number { left_out.kind() } else { "approximate" },
            rule: rule.name,
            profile: source.profile.name(),
            inputs,
            values: values.into_iter().map(|(name, value)| (name.to_owned(), value)).collect(),
            warnings,
            steps,
            left_out,
            built_in,
        })
    }

    pub fn text(&self) -> String {
        /// Of a rule with more inputs than this, those that are 0 go unlisted.
        const FEW_INPUTS: usize = 12;
        let is_sentence = |(_, value): &(&String, &Value)| value.as_str().is_some_and(|text| text.contains(' '));
        let (sentences, figures): (Vec<_>, Vec<_>) = self.values.iter().partition(is_sentence);
        let mut headline = match self.values.get("value") {
            Some(value) if figures.len() == 1 => format!("{} = {value}", self.rule),
            _ => format!("{}: {}", self.rule, pairs(figures.into_iter())),
        };
        headline.extend(sentences.iter().map(|(name, text)| format!("\n  {name}: {}", bare(text))));
        let inputs = self.inputs.iter().filter(|(_, value)| self.inputs.len() <= FEW_INPUTS || **value != 0);
        let inputs = inputs.map(|(name, value)| format!("{name}={}", with_title(value))).collect::<Vec<_>>().join(" ");
        let on_lines = self.steps.iter().filter(|step| step.line.is_some());
        let mut files: BTreeSet<&str> = on_lines.filter_map(|step| step.file.as_deref()).collect();
        files.extend(self.left_out.0.iter().filter(|it| it.line.is_some()).map(|it| it.file.as_str()));
        let left_out = self.left_out_text(&files);
        let rows = self.steps.iter().enumerate().flat_map(|(position, step)| {
            let gap = (position > 0 && step.operation == Operation::Start).then(<[String; 5]>::default);
            gap.into_iter().chain([step.row(&files)])
        });
        let profile = self.profile;
        let steps = columns(rows, &[0, 1]);
        let files: String = files.iter().map(|file| format!("\nfrom {file}")).collect();
        let heading = capitalised(self.kind);
        let built_in = match &self.built_in[..] {
            [] => String::new(),
            keys => format!("\nThe files lack these, so the built-in vp's stand in: {}.\n", keys.join(", ")),
        };
        format!(
            "{headline}\n{heading}, under the profile {profile}, for {inputs}\n\n{steps}\n{left_out}{built_in}{files}"
        )
    }

    fn left_out_text(&self, files: &BTreeSet<&str>) -> String {
        const MOST_SHOWN: usize = 60;
        if self.left_out.is_empty() {
            return String::new();
        }
        let rows = self.left_out.0.iter().map(|omission| {
            let field = match &omission.stated {
                Some(stated) if stated.chars().count() > MOST_SHOWN => format!("{} = ...", omission.key),
                Some(stated) => format!("{} = {stated}", omission.key),
                None => format!("{} is gone from the mod, and read as 0", omission.key),
            };
            let line = omission.line.map(|line| format!(":{line}")).unwrap_or_default();
            [field, format!("{}{line}", shortened(&omission.file, files))]
        });
        format!("\nThe mod may also use these fields, which Regent leaves out:\n{}\n", columns(rows, &[]))
    }
}

//! An answer with its steps, as text.

use crate::text::columns;
use regent_app::explain::{Explanation, TracedStep};
use regent_formats::typed::simplified;
use regent_rules::Titles;
use regent_rules::formula::Operation;
use regent_study::text::words::{capitalised, formulas};
use serde_json::Value;
use std::collections::BTreeSet;

pub fn text(answer: &Explanation) -> String {
    let is_sentence = |(_, value): &(&String, &Value)| value.as_str().is_some_and(|text| text.contains(' '));
    let (sentences, figures): (Vec<_>, Vec<_>) = answer.values.iter().partition(is_sentence);
    let mut headline = match answer.values.get("value") {
        Some(value) if figures.len() == 1 => format!("{} = {value}", answer.rule),
        _ => format!("{}: {}", answer.rule, pairs(figures.into_iter())),
    };
    headline.extend(sentences.iter().map(|(name, text)| format!("\n  {name}: {}", bare(text))));
    if let Some(chance) = answer.values.get("attacker_wins").and_then(Value::as_f64) {
        headline = format!("The attacker wins {:.1}% of the time.\n{headline}", 100.0 * chance);
    }
    let on_lines = answer.steps.iter().filter(|step| step.line.is_some());
    let mut files: BTreeSet<&str> = on_lines.filter_map(|step| step.file.as_deref()).collect();
    files.extend(answer.left_out.0.iter().filter(|it| it.line.is_some()).map(|it| it.file.as_str()));
    let left_out = left_out_text(answer, &files);
    let rows = answer.steps.iter().enumerate().flat_map(|(position, step)| {
        let gap = (position > 0 && step.operation == Operation::Start).then(<[String; 5]>::default);
        gap.into_iter().chain([step_row(step, &files)])
    });
    let steps = if answer.steps.is_empty() { String::new() } else { format!("\n\n{}\n", columns(rows, &[0, 1])) };
    let files: String = files.iter().map(|file| format!("\nfrom {file}")).collect();
    let built_in = match &answer.built_in[..] {
        [] => String::new(),
        keys => format!("\nThe files lack these, so the built-in vp's stand in: {}.\n", keys.join(", ")),
    };
    format!("{headline}\n{}{steps}{left_out}{built_in}{files}", heading(answer))
}

/// The kind of answer, and what it is for.
pub fn heading(answer: &Explanation) -> String {
    /// Of a rule with more inputs than this, those that are 0 go unlisted.
    const FEW_INPUTS: usize = 12;
    let inputs = answer.inputs.iter().filter(|(_, value)| answer.inputs.len() <= FEW_INPUTS || **value != 0);
    let inputs = inputs.map(|(name, value)| format!("{name}={}", with_title(value))).collect::<Vec<_>>().join(" ");
    format!("{}, by {}, for {inputs}", capitalised(answer.kind), formulas(answer.profile))
}

/// What keeps the answer from being exact, as a line of its own.
pub fn caveat(answer: &Explanation) -> String {
    answer.values.get("caveat").map(|text| format!("\n{}.", capitalised(&bare(text)))).unwrap_or_default()
}

fn left_out_text(answer: &Explanation, files: &BTreeSet<&str>) -> String {
    const MOST_SHOWN: usize = 60;
    if answer.left_out.is_empty() {
        return String::new();
    }
    let rows = answer.left_out.0.iter().map(|omission| {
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

fn step_row(step: &TracedStep, files: &BTreeSet<&str>) -> [String; 5] {
    let operand = step.operand;
    let operation = match step.operation {
        Operation::Start => String::new(),
        Operation::Percent => format!("x {operand}%"),
        Operation::Plus if operand < 0 => format!("- {}", operand.unsigned_abs()),
        Operation::Plus => format!("+ {operand}"),
        Operation::Minus => format!("- {operand}"),
        Operation::Times => format!("x {operand}"),
        Operation::Fraction => format!("x {operand}/2048"),
        Operation::Over => format!("/ {operand}"),
        Operation::AtLeast => format!("at least {operand}"),
        Operation::AtMost => format!("at most {operand}"),
        Operation::Subtotal => "=".into(),
    };
    let field = match (&step.key, &step.stated) {
        (Some(key), Some(stated)) => format!("{key} = {stated}"),
        (Some(key), None) => format!("{key} is not given"),
        (None, _) => String::new(),
    };
    let line = step.line.map(|line| format!(":{line}")).unwrap_or_default();
    let place = step.file.as_deref().map(|file| format!("{}{line}", shortened(file, files))).unwrap_or_default();
    [operation, step.result.to_string(), step.what.into(), field, place]
}

/// A file's own name, unless another of `files` shares it.
pub fn shortened<'f>(file: &'f str, files: &BTreeSet<&str>) -> &'f str {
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

//! `regent explain`.

use crate::console::Console;
use crate::flags::{RulesFlags, ScaleFlags};
use crate::outcome::Outcome;
use crate::outcome::Verdict;
use crate::text::columns;
use clap::Args;
use regent_app::explain::{ExplainRequest, Explanation, Input, RuleList, SETTING, TracedStep, explain, list_rules};
use regent_formats::typed::simplified;
use regent_rules::Titles;
use regent_rules::formula::Operation;
use regent_study::text::words::capitalised;
use serde_json::Value;
use std::collections::BTreeSet;

#[derive(Args)]
pub struct Explain {
    /// The rule, such as tech_cost. Without one, lists the rules and their inputs
    rule: Option<String>,
    /// The rule's inputs, such as tech=alphabet level=deity
    #[arg(value_name = "NAME=VALUE")]
    inputs: Vec<String>,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    scale: ScaleFlags,
}

impl Explain {
    pub fn run(self, console: &Console) -> Outcome {
        let rules = self.rules.recipe();
        let Some(rule) = self.rule else {
            let list = list_rules(&rules, console)?;
            console.answer(&list, || list_text(&list))?;
            return Ok(Verdict::Done);
        };
        let answer =
            explain(ExplainRequest { rule, inputs: self.inputs, rules, scale: self.scale.request() }, console)?;
        console.answer(&answer, || text(&answer))?;
        Ok(Verdict::Done)
    }
}

fn text(answer: &Explanation) -> String {
    /// Of a rule with more inputs than this, those that are 0 go unlisted.
    const FEW_INPUTS: usize = 12;
    let is_sentence = |(_, value): &(&String, &Value)| value.as_str().is_some_and(|text| text.contains(' '));
    let (sentences, figures): (Vec<_>, Vec<_>) = answer.values.iter().partition(is_sentence);
    let mut headline = match answer.values.get("value") {
        Some(value) if figures.len() == 1 => format!("{} = {value}", answer.rule),
        _ => format!("{}: {}", answer.rule, pairs(figures.into_iter())),
    };
    headline.extend(sentences.iter().map(|(name, text)| format!("\n  {name}: {}", bare(text))));
    let inputs = answer.inputs.iter().filter(|(_, value)| answer.inputs.len() <= FEW_INPUTS || **value != 0);
    let inputs = inputs.map(|(name, value)| format!("{name}={}", with_title(value))).collect::<Vec<_>>().join(" ");
    let on_lines = answer.steps.iter().filter(|step| step.line.is_some());
    let mut files: BTreeSet<&str> = on_lines.filter_map(|step| step.file.as_deref()).collect();
    files.extend(answer.left_out.0.iter().filter(|it| it.line.is_some()).map(|it| it.file.as_str()));
    let left_out = left_out_text(answer, &files);
    let rows = answer.steps.iter().enumerate().flat_map(|(position, step)| {
        let gap = (position > 0 && step.operation == Operation::Start).then(<[String; 5]>::default);
        gap.into_iter().chain([step_row(step, &files)])
    });
    let profile = answer.profile;
    let steps = columns(rows, &[0, 1]);
    let files: String = files.iter().map(|file| format!("\nfrom {file}")).collect();
    let heading = capitalised(answer.kind);
    let built_in = match &answer.built_in[..] {
        [] => String::new(),
        keys => format!("\nThe files lack these, so the built-in vp's stand in: {}.\n", keys.join(", ")),
    };
    format!("{headline}\n{heading}, under the profile {profile}, for {inputs}\n\n{steps}\n{left_out}{built_in}{files}")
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
        Operation::Plus => format!("+ {operand}"),
        Operation::Minus => format!("- {operand}"),
        Operation::Times => format!("x {operand}"),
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

fn list_text(list: &RuleList) -> String {
    let mut text = String::from("Usage: regent explain RULE name=value...\n");
    for rule in &list.rules {
        let is_setting = |input: &&Input| SETTING.contains(input);
        let (setting, own): (Vec<&Input>, Vec<&Input>) = rule.inputs.iter().partition(is_setting);
        let setting: Vec<&str> = setting.iter().map(|input| input.name).collect();
        let also = (!setting.is_empty()).then(|| [String::new(), format!("depends on {}", setting.join(", "))]);
        text += &format!("\n{}: {}\n{}\n", rule.name, rule.about, columns(own.into_iter().map(row).chain(also), &[]));
    }
    let others = "\n\nEach game has its own rules: --rules civ3 and --rules vp list theirs.";
    text + "\nEvery rule accepts:\n" + &columns(SETTING.iter().map(row), &[]) + others
}

fn row(input: &Input) -> [String; 2] {
    let default = input.default.map(|default| format!(" [default: {default}]")).unwrap_or_default();
    [format!("{:<24}", input.name), format!("{}{default}", input.about)]
}

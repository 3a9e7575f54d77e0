//! The exact answers, which are the command line's own, and changes to the rules.

mod causes;
mod comparison;

pub use causes::causes;
pub use comparison::Comparisons;

use crate::Lab;
use crate::problem::{Answer, Problem};
use crate::shelf::{Book, Rules};
use regent_formats::edit;
use regent_rules::compile;
use regent_rules::formula::Scale;
use regent_rules::source::Edit;
use std::collections::BTreeMap;

pub type Inputs = BTreeMap<String, String>;

/// Each value is joined to its flag, so that none can be read as another flag.
fn command_line(book: &Book, command: &str, flags: impl IntoIterator<Item = String>) -> Vec<String> {
    let recipe = &book.recipe;
    let lists = [
        ("base", &recipe.bases[..]),
        ("profile", recipe.profile.as_slice()),
        ("set", &recipe.overrides),
        ("option", &recipe.options),
    ];
    let own = lists.into_iter().flat_map(|(flag, values)| values.iter().map(move |value| format!("--{flag}={value}")));
    [command.into(), format!("--rules={}", recipe.rules)].into_iter().chain(own).chain(flags).collect()
}

/// The flags for those of the inputs that `allowed` names.
fn flags(inputs: &Inputs, allowed: &[&str]) -> Answer<Vec<String>> {
    let flag = |(name, value): (&String, &String)| match allowed.contains(&name.as_str()) {
        true => Ok(format!("--{name}={value}")),
        false => Err(Problem::bad(format!("unknown parameter \"{name}\""))),
    };
    inputs.iter().map(flag).collect()
}

/// `levels`, `leaders`, `calendar` or the rules of `explain`, perhaps of one subject.
pub fn sheet(lab: Lab, book: &Book, command: &str, subject: Option<&str>, inputs: &Inputs) -> Answer {
    let subject = subject.into_iter().flat_map(|subject| ["--".into(), subject.into()]);
    let flags = flags(inputs, &["level", "speed", "world"])?.into_iter().chain(subject);
    Ok((lab.answer)(&command_line(book, command, flags))?)
}

pub fn explain(lab: Lab, book: &Book, rule: &str, inputs: &Inputs) -> Answer {
    let inputs = inputs.iter().map(|(name, value)| format!("{name}={value}"));
    Ok((lab.answer)(&command_line(book, "explain", ["--".into(), rule.into()].into_iter().chain(inputs)))?)
}

pub fn value(lab: Lab, book: &Book, key: &str) -> Answer {
    Ok((lab.answer)(&command_line(book, "inspect", [format!("--get={key}")]))?)
}

pub fn tech_costs(book: &Book, inputs: &Inputs) -> Answer {
    let tables = &book.exact_rules()?.tables;
    let usual = Scale::standard(tables);
    let scale = Scale {
        level: inputs.get("level").map_or(Ok(usual.level), |name| tables.levels.find(name))?,
        speed: inputs.get("speed").map_or(Ok(usual.speed), |name| tables.speeds.find(name))?,
        world: inputs.get("world").map_or(Ok(usual.world), |name| tables.worlds.find(name))?,
        ..usual
    };
    Ok(crate::catalogue::tech_costs(tables, scale))
}

/// New whole numbers, by their keys.
pub type Changes = BTreeMap<String, i32>;

fn edits(rules: &Rules, changes: &Changes) -> Answer<Vec<Edit>> {
    if changes.is_empty() {
        return Err(Problem::bad("nothing is changed"));
    }
    let edit = |(key, &new): (&String, &i32)| {
        // A record may leave a field out, which then counts as 0.
        let text =
            rules.source.get(key).map_or("", |node| if node.children.is_empty() { &node.text } else { "a list" });
        let old = if text.is_empty() { Ok(0) } else { text.parse() };
        let old = old.map_err(|_| Problem::bad(format!("{key} is not a whole number")))?;
        Ok(Edit { key: key.clone(), old, new })
    };
    let edits = changes.iter().map(edit).collect::<Answer<Vec<_>>>()?;
    compile(&rules.source.edited(&edits)?)?;
    Ok(edits)
}

/// A unified diff. Nothing is written.
pub fn patch(book: &Book, changes: &Changes) -> Answer<Vec<u8>> {
    let rules = book.rules()?;
    Ok(edit::unified_diff(&rules.source, &edit::plan(&rules.source, &edits(&rules, changes)?)?))
}

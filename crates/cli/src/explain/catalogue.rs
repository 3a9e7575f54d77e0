//! The list of rules and their inputs.

use super::input::{Input, SETTING};
use super::rules::Rule;
use crate::columns::columns;
use serde_json::{Value, json};

pub fn document() -> Value {
    json!({ "rules": Rule::all().collect::<Vec<_>>() })
}

pub fn text() -> String {
    let mut text = String::from("Usage: regent explain RULE name=value...\n");
    for rule in Rule::all() {
        let is_setting = |input: &&Input| SETTING.contains(input);
        let (setting, own): (Vec<&Input>, Vec<&Input>) = rule.inputs.iter().partition(is_setting);
        let setting: Vec<&str> = setting.iter().map(|input| input.name).collect();
        let also = (!setting.is_empty()).then(|| [String::new(), format!("depends on {}", setting.join(", "))]);
        text += &format!("\n{}: {}\n{}\n", rule.name, rule.about, columns(own.into_iter().map(row).chain(also), &[]));
    }
    text + "\nEvery rule accepts:\n" + &columns(SETTING.iter().map(row), &[])
}

fn row(input: &Input) -> [String; 2] {
    let default = input.default.map(|default| format!(" [default: {default}]")).unwrap_or_default();
    [format!("{:<24}", input.name), format!("{}{default}", input.about)]
}

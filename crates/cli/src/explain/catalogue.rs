//! The list of rules and their inputs.

use super::input::{Input, SETTING};
use super::rules::Rule;
use crate::columns::columns;
use regent_rules::source::Profile;
use serde_json::{Value, json};

pub fn document(profile: Profile) -> Value {
    json!({ "rules": Rule::of(profile) })
}

pub fn text(profile: Profile) -> String {
    let mut text = String::from("Usage: regent explain RULE name=value...\n");
    for rule in Rule::of(profile) {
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

//! The rules as text: all by topic, or some with their inputs.

use crate::text::columns;
use regent_app::explain::{Input, RuleList, SETTING};

pub fn topics(list: &RuleList) -> String {
    const INDENT: usize = 13;
    const WIDTH: usize = 118;
    let mut lines: Vec<String> = Vec::new();
    for topic in &list.topics {
        lines.push(format!("  {:<1$}", topic.name, INDENT - 2));
        for rule in &topic.rules {
            match lines.last_mut().filter(|line| line.len() + rule.len() < WIDTH) {
                Some(line) => *line += &format!(" {rule}"),
                None => lines.push(format!("{:INDENT$} {rule}", "")),
            }
        }
    }
    format!(
        "regent explain RULE name=value...  gives an answer, such as `combat era=1` or `record type=TYPE`\n\
         regent explain WORD                lists rules with their inputs, by topic, by any word such as whip, or all\n\
         \n{}\n\nEach game has its own rules: --rules civ3 and --rules vp list theirs.",
        lines.join("\n")
    )
}

pub fn with_inputs(list: &RuleList) -> String {
    let mut text = String::from("Usage: regent explain RULE name=value...\n");
    for rule in &list.rules {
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

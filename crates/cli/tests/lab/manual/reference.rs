//! The pages that are made from the program's own help. `tools/refresh-reference` writes them anew.

use super::root;
use crate::common::regent;
use serde_json::Value;
use std::collections::BTreeSet;

const MADE: &str = "<!-- Made by tools/refresh-reference. Edit the program's help, and not this page. -->";
/// A flag that so many commands describe alike is listed once.
const SHARED_BY: usize = 4;
/// The inputs that `explain.md` describes for all rules at once.
const SETTING: [&str; 5] = ["player", "level", "speed", "world", "start_era"];

#[derive(Clone, PartialEq)]
struct Flag {
    group: String,
    usage: String,
    help: String,
}

pub fn command_names() -> Vec<String> {
    let overview = regent(&["--help"]).text();
    let listed = overview.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    listed.filter_map(|line| line.split_whitespace().next()).filter(|&name| name != "help").map(String::from).collect()
}

fn flags(help: &str) -> Vec<Flag> {
    let sections = help.split("\n\n").filter_map(|section| section.split_once(":\n"));
    let mut flags = Vec::new();
    for (group, lines) in sections.filter(|&(group, _)| group != "Examples") {
        for line in lines.lines().map(str::trim).filter(|line| !line.starts_with("-h,")) {
            let (usage, help) = line.split_once("  ").unwrap_or_else(|| panic!("no help beside {line}"));
            flags.push(Flag { group: group.into(), usage: usage.into(), help: help.trim().into() });
        }
    }
    flags
}

fn cell(text: &str) -> String {
    text.replace('|', "\\|")
}

fn flag_table<'f>(flags: impl Iterator<Item = &'f Flag>) -> Option<String> {
    let row = |it: &Flag| format!("| `{}` | {} |", cell(&it.usage), cell(&it.help).replace('<', "&lt;"));
    let rows: Vec<String> = flags.map(row).collect();
    (!rows.is_empty()).then(|| format!("| Flag | Meaning |\n| --- | --- |\n{}", rows.join("\n")))
}

/// A group by its name where the command takes all of it.
fn shared_line(own: &[Flag], shared: &[Flag], groups: &[&str]) -> String {
    let mut names = Vec::new();
    for group in groups {
        let all = shared.iter().filter(|flag| flag.group == *group);
        let taken: Vec<&Flag> = all.clone().filter(|flag| own.contains(flag)).collect();
        if taken.len() == all.count() {
            names.push(format!("[{group}](#{})", group.to_lowercase().replace(' ', "-")));
        } else {
            names.extend(taken.iter().map(|flag| format!("`{}`", flag.usage.split(' ').next().unwrap())));
        }
    }
    format!("Shared flags: {}.", names.join(", "))
}

fn commands_page() -> String {
    let helps: Vec<_> = command_names().into_iter().map(|name| (regent(&[&name, "-h"]).text(), name)).collect();
    let all: Vec<Flag> = helps.iter().flat_map(|(help, _)| flags(help)).collect();
    let mut shared: Vec<Flag> = Vec::new();
    for flag in &all {
        if all.iter().filter(|&other| other == flag).count() >= SHARED_BY && !shared.contains(flag) {
            shared.push(flag.clone());
        }
    }
    let mut seen = BTreeSet::new();
    let groups: Vec<&str> = shared.iter().map(|flag| flag.group.as_str()).filter(|&it| seen.insert(it)).collect();
    let mut parts = vec![
        format!("# Commands and flags\n\n{MADE}"),
        "`regent COMMAND --help` adds examples. [Settings and output](project.md) has the project file, the game options and \
         the exit statuses."
            .into(),
    ];
    for (help, name) in &helps {
        let own = flags(help);
        parts.push(format!("## {name}\n\n{}.", help.lines().next().unwrap()));
        parts.extend(flag_table(own.iter().filter(|flag| !shared.contains(flag))));
        parts.push(shared_line(&own, &shared, &groups));
    }
    parts.push("## Shared flags".into());
    for group in &groups {
        parts.push(format!("### {group}"));
        parts.extend(flag_table(shared.iter().filter(|flag| flag.group == *group)));
    }
    parts.join("\n\n") + "\n"
}

fn rule_row(rule: &Value) -> String {
    let names = |is_needed: bool| {
        let inputs = rule["inputs"].as_array().unwrap().iter().filter(|it| it["default"].is_null() == is_needed);
        let names = inputs.map(|input| input["name"].as_str().unwrap());
        let names = names.filter(|name| is_needed || !SETTING.contains(name));
        names.map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
    };
    let [name, about] = ["name", "about"].map(|key| cell(rule[key].as_str().unwrap()));
    format!("| `{name}` | {about} | {} | {} |", names(true), names(false))
}

fn rules_page() -> String {
    let mut parts = vec![
        format!("# The rules that `explain` knows\n\n{MADE}"),
        "`regent explain WORD` gives the meaning and the default of each input. [Explain](explain.md) has the inputs that \
         all rules share, and how to read an answer."
            .into(),
    ];
    let mut listed: Vec<String> = Vec::new();
    for (game, rules) in [("Civ4", "civ4"), ("Civ3", "civ3"), ("Vox Populi", "vp")] {
        let catalogue = regent(&["explain", "all", "--rules", rules, "--json"]).json();
        let all = catalogue["rules"].as_array().unwrap().iter();
        let (same, own): (Vec<&Value>, Vec<&Value>) = all.partition(|rule| listed.contains(&rule_row(rule)));
        let rows: Vec<String> = own.into_iter().map(rule_row).collect();
        let same: Vec<String> = same.iter().map(|rule| format!("`{}`", rule["name"].as_str().unwrap())).collect();
        parts.push(format!("## {game}"));
        parts.extend((!same.is_empty()).then(|| format!("As above: {}.", same.join(", "))));
        listed.extend(rows.iter().cloned());
        parts.push(format!("| Rule | Gives | Needs | Also takes |\n| --- | --- | --- | --- |\n{}", rows.join("\n")));
    }
    parts.join("\n\n") + "\n"
}

#[test]
fn the_generated_pages_are_current() {
    for (name, page) in [("docs/commands.md", commands_page()), ("docs/explain-rules.md", rules_page())] {
        let path = root().join(name);
        if std::env::var_os("REFRESH_REFERENCE").is_some() {
            std::fs::write(&path, &page).unwrap();
        }
        assert!(std::fs::read_to_string(&path).unwrap() == page, "{name} is out of date: run tools/refresh-reference");
    }
}

//! A Freeciv server's script: its settings, and the files that it names.

use super::{Knob, lines, unquoted, value_span};
use crate::store::folder::stays_inside;
use crate::store::{self, Allowance, MOST_FILE_BYTES, unreadable};
use crate::text;
use regent_rules::Fault;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

/// A command of its own, which is read as one more setting.
const RULESET: &str = "rulesetdir";
const MOST_COMPANIONS: usize = 2000;

/// A line's command, and the rest of it.
fn command(line: &str) -> (String, &str) {
    let line = line.trim_start().trim_start_matches('/');
    let (word, rest) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
    (word.to_lowercase(), rest)
}

pub fn knobs(text: &str) -> Vec<Knob> {
    let knob = |(at, line): (usize, &str)| {
        let (key, value) = match command(line) {
            (word, rest) if word == RULESET => (word, rest),
            (word, rest) if word == "set" => {
                let rest = rest.trim_start();
                let (key, value) = rest.split_at(rest.find([' ', '\t', '='])?);
                (key.to_lowercase(), value.trim_start_matches([' ', '\t', '=']))
            }
            _ => return None,
        };
        Some(Knob { key, span: value_span(at + line.len() - value.len(), value) })
    };
    lines(text).filter_map(knob).collect()
}

/// The line for a new setting, and where it goes: a ruleset resets the settings, and `start` ends them.
pub fn new_line(text: &str, key: &str, value: &str) -> (usize, String) {
    if key == RULESET {
        return (lines(text).next().map_or(text.len(), |(at, _)| at), format!("{RULESET} {value}"));
    }
    let start = lines(text).find(|(_, line)| command(line).0 == "start").map_or(text.len(), |(at, _)| at);
    (start, format!("set {key} {}", if value.is_empty() { "\"\"" } else { value }))
}

/// The rulesets, scripts and Lua files that the script names and that lie beside it.
pub fn companions(script: &Path, text: &str) -> Result<BTreeMap<String, Arc<[u8]>>, Fault> {
    let folder = script.parent().unwrap_or(Path::new(""));
    let mut found = BTreeMap::new();
    let mut wanted = named(script, text)?;
    let mut allowance = Allowance::default();
    while let Some(name) = wanted.pop() {
        let path = folder.join(&name);
        if path.is_dir() {
            let entries = path.read_dir().map_err(|error| unreadable(&path, error))?.flatten();
            wanted.extend(entries.map(|entry| format!("{name}/{}", entry.file_name().to_string_lossy())));
        } else if path.is_file() && !found.contains_key(&name) {
            allowance.admit(&path)?;
            let bytes = store::read(&path, MOST_FILE_BYTES)?;
            if name.ends_with(".serv") {
                wanted.extend(named(&path, &text::decode(&bytes))?);
            }
            found.insert(name, bytes.into());
        }
        if found.len() + wanted.len() > MOST_COMPANIONS {
            return Err(Fault::new(format!("names more than {MOST_COMPANIONS} files")).in_file(script.display(), None));
        }
    }
    Ok(found)
}

/// The paths that a script names under its own folder. It is refused if it would make the server call out.
fn named(script: &Path, text: &str) -> Result<Vec<String>, Fault> {
    let mut names = Vec::new();
    for (number, line) in (1..).zip(lines(text).map(|(_, line)| line)) {
        let (word, rest) = command(line);
        let last = unquoted(rest.split('#').next().and_then(|rest| rest.split_whitespace().last()).unwrap_or(""));
        // The server takes any unambiguous start of a command's name.
        if word.starts_with("metac") || word.starts_with("metas") {
            let fault = Fault::new("this line would announce the game to a metaserver").hint("delete it");
            return Err(fault.in_file(script.display(), Some(number)));
        }
        match word.as_str() {
            "rea" | "read" => names.extend([last.into(), format!("{last}.serv")]),
            RULESET | "load" => names.push(last.into()),
            "lua" if rest.trim_start().starts_with("file") => names.extend([last.into(), format!("{last}.lua")]),
            _ => {}
        }
    }
    Ok(names.into_iter().filter(|name| !name.is_empty() && stays_inside(Path::new(name))).collect())
}

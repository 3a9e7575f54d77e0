//! The command line that does the same as a job.

use super::flags::Flags;
use regent_formats::{DEFAULT_RULES, Recipe};

/// After `regent`. `start` is the command with its arguments that are not flags.
pub fn arguments(start: Vec<String>, flags: &Flags, recipe: &Recipe, has_project: bool) -> Vec<String> {
    let Recipe { rules, bases, profile, overrides, options, declarations } = recipe.absolute();
    let of_rules = [
        ("rules", Vec::from_iter((rules != DEFAULT_RULES).then_some(rules))),
        ("base", bases),
        ("profile", Vec::from_iter(profile)),
        ("set", overrides),
        ("declare", declarations),
        ("option", options),
    ];
    let own = flags.0.iter().map(|(name, values)| (name.as_str(), values.clone()));
    let mut words = start;
    for (name, values) in own.chain(of_rules.into_iter().filter(|(_, values)| !values.is_empty())) {
        words.extend(values.is_empty().then(|| format!("--{name}")));
        for value in values {
            match value.starts_with('-') {
                true => words.push(format!("--{name}={value}")),
                false => words.extend([format!("--{name}"), value]),
            }
        }
    }
    // The line has every setting, so the project's must not be added to them.
    words.extend(has_project.then(|| "--no-project".into()));
    words
}

/// As this system's shell takes it. A name from a mod must stay a name there too.
pub fn typed(arguments: &[String]) -> String {
    let is_plain =
        |letter: char| letter.is_alphanumeric() || "-_.,=/:+".contains(letter) || (cfg!(windows) && letter == '\\');
    let quoted = |word: &String| match () {
        _ if !word.is_empty() && word.chars().all(is_plain) => word.clone(),
        _ if cfg!(windows) => format!("\"{}\"", word.replace(['"', '$', '`'], "")),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    };
    ["regent".to_owned()].into_iter().chain(arguments.iter().map(quoted)).collect::<Vec<_>>().join(" ")
}

//! The likeliest slips on a command line, each with what to type instead.

use clap::error::{ContextKind, ErrorKind};

/// What the games call things, and the flags for them.
const FLAGS: [(&str, &str); 5] = [
    ("--difficulty", "--level"),
    ("--handicap", "--level"),
    ("--mod", "--rules"),
    ("--size", "--world"),
    ("--map-size", "--world"),
];

/// `None` where the parser's own message will do.
pub fn advice(arguments: &[String], error: &clap::Error) -> Option<String> {
    let has = |word: &str| arguments.iter().any(|it| it.split('=').next() == Some(word));
    let culprit = error.get(ContextKind::InvalidArg)?.to_string();
    match error.kind() {
        ErrorKind::MissingRequiredArgument if has("compare") && has("--set") => {
            Some("to try a value, write --change in place of --set, which changes both sides".into())
        }
        ErrorKind::MissingRequiredArgument if has("compare") => {
            Some("say what to compare: --change KEY=VALUE, or --against an older copy's folder".into())
        }
        ErrorKind::MissingRequiredArgument if has("balance") => {
            Some("say what to rank, such as --kind units, --kind buildings or --kind traits".into())
        }
        ErrorKind::UnknownArgument if culprit.starts_with('-') => {
            FLAGS.iter().find(|(slip, _)| *slip == culprit).map(|(_, flag)| format!("did you mean {flag}?"))
        }
        ErrorKind::UnknownArgument => stray_word(&culprit, arguments.split(|it| *it == culprit).next()?),
        _ => None,
    }
}

fn stray_word(word: &str, before: &[String]) -> Option<String> {
    match before {
        [.., flag, era] if flag == "--target" && !era.contains('=') => Some(format!("write --target {era}={word}")),
        [.., flag, _] if flag == "--rules" || flag == "--base" => {
            Some("put a path with spaces in double quotes".into())
        }
        _ if word.contains('=') && before.iter().any(|it| it == "calibrate") => Some(format!("write --target {word}")),
        _ if std::path::Path::new(word).exists() => Some(format!("if that is your mod, write --rules \"{word}\"")),
        _ => None,
    }
}

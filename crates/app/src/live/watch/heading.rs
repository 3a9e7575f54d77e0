//! What a run was, and when: its line in the list of runs.

use regent_formats::store::{MOST_JSON_BYTES, read_text};
use regent_study::engine::{Engine, Regent};
use regent_study::experiment::Job;
use regent_study::record::files;
use regent_study::run::last_written;
use regent_study::setup::SetupNames;
use regent_study::text::words::{counted, listed, title};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use std::path::Path;
use std::time::UNIX_EPOCH;

/// The files of a run that can be fetched.
pub const OFFERED: [&str; 5] = [files::REPORT, files::PATCH, files::SUMMARY, files::RESULT, files::GAMES];

/// As much of a `result.json` as tells it from another.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Outline {
    rules: Option<String>,
    games: Option<u64>,
    ranked: Option<String>,
    variants: Vec<Variant>,
    fit: Option<IgnoredAny>,
    method: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Variant {
    label: String,
}

pub fn is_own_file(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|it| it.is_file())
}

pub fn read<T: DeserializeOwned>(folder: &Path, name: &str) -> Option<T> {
    let path = Some(folder.join(name)).filter(|path| is_own_file(path))?;
    serde_json::from_str(&read_text(&path, MOST_JSON_BYTES).ok()?).ok()
}

pub fn heading(id: &str, folder: &Path) -> Value {
    let manifest: Value = read(folder, files::MANIFEST).unwrap_or_default();
    let result: Option<Outline> = read(folder, files::RESULT);
    let finished = result.is_some();
    let result = result.unwrap_or_default();
    let job = Job::deserialize(&manifest["job"]).ok();
    let setup = SetupNames::deserialize(&manifest["table"]).ok().map(|setup| match job {
        Some(Job::Levels { ablated: None } | Job::Ladder(_)) => SetupNames { level: "each level".into(), ..setup },
        Some(Job::Levels { ablated: Some(ref level) }) => SetupNames { level: level.clone(), ..setup },
        _ => setup,
    });
    json!({
        "id": id,
        "name": std::path::absolute(folder).ok().and_then(|it| Some(it.file_name()?.to_string_lossy().into_owned())),
        "about": about(job.as_ref(), &result),
        "finished": finished,
        "written_at": last_written(folder).and_then(|time| time.duration_since(UNIX_EPOCH).ok()).map(|it| it.as_secs()),
        "command": manifest["job"]["command"],
        "rules": result.rules,
        "games": result.games,
        "table": setup.map(|setup| setup.describe()),
        "cannot_replay": manifest["engine"].as_str().map_or(Some("This run has no games of Regent's.".into()), why_not),
        "files": OFFERED.into_iter().filter(|name| is_own_file(&folder.join(name))).collect::<Value>(),
    })
}

fn about(job: Option<&Job>, result: &Outline) -> String {
    match job {
        Some(Job::Simulate { .. }) => "The pace as it is".into(),
        Some(Job::Calibrate(goal)) => {
            format!("Pace: {}", listed(goal.targets.iter().map(|it| format!("{} on turn {}", title(&it.era), it.turn))))
        }
        Some(Job::Compare { .. }) if result.variants.is_empty() => "A comparison".into(),
        Some(Job::Compare { .. }) => {
            format!("Comparison: {}", listed(result.variants.iter().map(|it| it.label.clone())))
        }
        Some(Job::Balance { types }) => match (&types[..], &result.ranked) {
            ([_] | [_, _] | [_, _, _], _) => format!("The worth of {}", listed(types.iter().map(|it| title(it)))),
            (_, ranked) => format!("The worth of {} {}", types.len(), ranked.as_deref().unwrap_or("things")),
        },
        Some(Job::Tune(goal)) => format!("Tuning {}", goal.key),
        Some(Job::Leaders { entrants }) => format!("A tournament of {}", counted(entrants.len(), "leader")),
        Some(Job::Levels { ablated: Some(level) }) => format!("What each field of {} weighs", title(level)),
        Some(Job::Levels { .. }) => "The levels, measured".into(),
        Some(Job::Ladder(_)) => "The levels, tuned".into(),
        None if result.fit.is_some() => "A fitted calendar".into(),
        None if result.method.is_some() => "Pace from real games".into(),
        None => "Real games".into(),
    }
}

/// A signature ends in the bench hash, which changes with play. A new version with the same hash can still replay the games.
pub fn why_not(engine: &str) -> Option<String> {
    let cause = if !Regent::has_signed(engine) {
        format!("they were played by {engine}, and not by Regent's own engine")
    } else if engine.rsplit(' ').next() != Regent.signature().rsplit(' ').next() {
        format!("Regent's play has changed since {engine} played them")
    } else {
        return None;
    };
    Some(format!("These games cannot be replayed: {cause}."))
}

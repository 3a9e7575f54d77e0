//! The comparisons of Explore. They are jobs that need no secret, so they take few settings and run one at a time.

use regent_app::explore::{Changes, checked_edits};
use regent_app::lab::{Flags, JobKind, JobRequest, Lab};
use regent_app::live::watch::{answer, runs};
use regent_app::problem::{Answer, Problem};
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const FLAGS: [&str; 10] = ["level", "speed", "world", "start-era", "map", "players", "turns", "until", "who", "seed"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    rules: Option<String>,
    changes: Changes,
    /// The most pairs of games.
    games: Value,
    #[serde(default)]
    flags: BTreeMap<String, Value>,
}

fn is_comparison(job: &Value) -> bool {
    job["request"]["job"] == "compare"
}

pub fn start(lab: &Lab, body: &[u8]) -> Answer {
    let question: Question = serde_json::from_slice(body)?;
    let offered = lab.rulesets.get(question.rules.as_deref())?;
    let edits = checked_edits(&*offered.rules()?, &question.changes)?;
    let mut flags = Flags::from(question.flags);
    if let Some(name) = flags.names().find(|name| !FLAGS.contains(name)) {
        return Err(Problem::bad(format!("unknown parameter \"{name}\"")));
    }
    flags.set("change", edits.iter().map(|edit| format!("{}={}", edit.key, edit.new)).collect());
    flags.set("games", vec![question.games.to_string()]);
    let request = JobRequest { rules: offered.id.clone(), job: JobKind::Compare, name: None, flags };
    lab.command(&request)?;
    if lab.jobs().iter().any(|job| is_comparison(job) && (job["state"] == "waiting" || job["state"] == "running")) {
        return Err(Problem::refused("another comparison is still running"));
    }
    Ok(json!({ "id": lab.start(request)?["id"] }))
}

fn job(lab: &Lab, id: usize) -> Answer {
    lab.job(id).ok().filter(is_comparison).ok_or_else(|| Problem::missing("comparison"))
}

pub fn progress(lab: &Lab, id: usize) -> Answer {
    let mut job = job(lab, id)?;
    if let Some(error) = job["error"].as_str() {
        return Err(Problem::bad(error));
    }
    let run = job["run"].take().as_str().filter(|_| job["state"] == "done").map(String::from);
    let folder = run.as_ref().map(|run| runs::folder(&lab.runs, run)).transpose()?;
    let mut answer = folder.as_deref().map(answer).unwrap_or_default();
    job["run"] = run.into();
    for key in ["result", "verdict", "table"] {
        job[key] = answer[key].take();
    }
    if let Some(folder) = folder {
        job["result"]["folder"] = folder.display().to_string().into();
        job["played"] = job["result"]["games"].clone();
    }
    Ok(job)
}

pub fn stop(lab: &Lab, id: usize) -> Answer {
    job(lab, id).and_then(|_| lab.stop(id))
}

//! A run's answer as the site shows it: in a sentence, with what must be known to weigh it, and with its patch.

use super::heading::{heading, is_own_file, read};
use super::runs::{id_of, use_titles};
use regent_formats::store::{self, MOST_JSON_BYTES};
use regent_rules::Titles;
use regent_study::experiment::Unplayed;
use regent_study::findings::Findings;
use regent_study::observe::Observed;
use regent_study::record::files;
use regent_study::text::words::{capitalised, counted};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::path::Path;

#[derive(Default, Serialize)]
struct Verdict {
    headline: String,
    lead: String,
    cautions: Vec<String>,
    notes: Vec<String>,
}

pub fn answer(folder: &Path) -> Value {
    use_titles(folder);
    let result: Value = read(folder, files::RESULT).unwrap_or_default();
    let patch = Some(folder.join(files::PATCH)).filter(|path| is_own_file(path));
    let patch = patch.and_then(|path| store::read(&path, MOST_JSON_BYTES).ok());
    let mut names = Map::new();
    gather_names(&result, &mut names);
    let mut answer = heading(&id_of(folder), folder);
    answer["verdict"] = json!(verdict(&result));
    answer["patch"] = json!(patch.map(|bytes| regent_formats::text::decode(&bytes).into_owned()));
    answer["display_names"] = names.into();
    answer["result"] = result;
    answer
}

fn verdict(result: &Value) -> Option<Verdict> {
    if let Some(speeds) = result["fit"]["speeds"].as_array() {
        let warnings = result["warnings"].as_array().into_iter().flatten().filter_map(Value::as_str);
        return Some(Verdict {
            headline: format!("A calendar for {}", counted(speeds.len(), "speed")),
            lead: "With these rows, each era ends in the year that is due for it.".into(),
            cautions: warnings.map(|warning| format!("{}.", capitalised(warning))).collect(),
            notes: Vec::new(),
        });
    }
    Findings::deserialize(result)
        .ok()
        .map(of_findings)
        .or_else(|| Observed::deserialize(result).ok().map(of_real_games))
}

fn of_findings(findings: Findings) -> Verdict {
    let doubts = findings.doubt().into_iter().map(|trust| trust.verdict.clone());
    let lost = (!findings.lost.is_empty())
        .then(|| format!("{} could not be played, and no figure includes them.", counted(findings.lost.len(), "game")));
    let obstacles = findings.calibration.iter().flat_map(|it| &it.targets).filter_map(|it| it.why.as_deref());
    let obstacles = obstacles.map(|why| format!("{}.", capitalised(why)));
    let reasons = findings.doubt().into_iter().flat_map(|trust| trust.reasons.clone());
    Verdict {
        headline: findings.headline(),
        lead: findings.lead(),
        cautions: Unplayed::sentences(&findings.unplayed)
            .into_iter()
            .chain(doubts)
            .chain(lost)
            .chain(obstacles)
            .collect(),
        notes: findings.error_note().map(String::from).into_iter().chain(reasons).collect(),
    }
}

fn of_real_games(observed: Observed) -> Verdict {
    Verdict {
        headline: observed.headline(),
        lead: observed.lead(),
        cautions: observed.doubts().iter().map(|doubt| format!("{}.", capitalised(&doubt.cause))).collect(),
        notes: observed.advice.iter().flat_map(|advice| advice.notes.clone()).collect(),
    }
}

/// The display names of the types that a result mentions.
fn gather_names(value: &Value, names: &mut Map<String, Value>) {
    match value {
        Value::String(text) => names.extend(Titles::in_use(text).map(|name| (text.clone(), name.into()))),
        Value::Array(items) => items.iter().for_each(|item| gather_names(item, names)),
        Value::Object(fields) => fields.values().for_each(|field| gather_names(field, names)),
        _ => {}
    }
}

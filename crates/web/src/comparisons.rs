//! Comparisons that run in the background, one at a time.

use crate::cache::locked;
use crate::parameters::{Parameters, check_parameters, number};
use regent_app::batch::{BatchRequest, Reports};
use regent_app::compare::{CompareRequest, compare};
use regent_app::explore::{Changes, checked_edits};
use regent_app::input::{ScaleRequest, SetupRequest};
use regent_app::live::Rulesets;
use regent_app::problem::{Answer, Problem};
use regent_app::progress::Silent;
use regent_study::record::files;
use serde::Deserialize;
use serde_json::json;
use std::io::{BufRead, BufReader};
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

const FLAGS: [&str; 9] = ["level", "speed", "world", "map", "players", "turns", "until", "who", "seed"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    rules: Option<String>,
    changes: Changes,
    /// The most pairs of games.
    games: u32,
    #[serde(default)]
    flags: Parameters,
}

struct Comparison {
    folder: PathBuf,
    pairs: u32,
    result: OnceLock<Answer>,
}

#[derive(Default)]
pub struct Comparisons(Mutex<Vec<Arc<Comparison>>>);

impl Comparisons {
    pub fn start(&self, reports: Reports, rulesets: &Rulesets, out: &Path, body: &[u8]) -> Answer {
        let question: Question = serde_json::from_slice(body)?;
        let offered = rulesets.get(question.rules.as_deref())?;
        let changes = checked_edits(&*offered.rules()?, &question.changes)?;
        check_parameters(&question.flags, &FLAGS)?;
        let changes = changes.iter().map(|edit| format!("{}={}", edit.key, edit.new)).collect();
        let mut all = locked(&self.0);
        if all.iter().any(|other| other.result.get().is_none()) {
            return Err(Problem::refused("another comparison is still running"));
        }
        let folders = (1..).map(|number| out.join(format!("comparison-{number}")));
        let folder = folders
            .into_iter()
            .find(|it| !it.exists() && all.iter().all(|other| other.folder != *it))
            .unwrap_or_default();
        let batch = BatchRequest { out: Some(folder.clone()), ..BatchRequest::new(offered.recipe.clone(), reports) };
        let request = CompareRequest::of_changes(changes, question.games.into(), batch);
        let comparison = Arc::new(Comparison { folder, pairs: question.games, result: OnceLock::new() });
        all.push(comparison.clone());

        std::thread::spawn(move || {
            let result = std::panic::catch_unwind(AssertUnwindSafe(|| play(request, &question.flags)));
            comparison.result.get_or_init(|| result.unwrap_or_else(|_| Err(Problem::crashed())));
        });
        Ok(json!({ "id": all.len() - 1 }))
    }

    pub fn progress(&self, id: usize) -> Answer {
        let comparison = locked(&self.0).get(id).cloned().ok_or_else(|| Problem::missing("comparison"))?;
        let result = comparison.result.get().cloned().transpose()?;
        // A run writes each game as it ends.
        let games = std::fs::File::open(comparison.folder.join(files::GAMES));
        Ok(json!({
            "played": games.map_or(0, |file| BufReader::new(file).split(b'\n').map_while(Result::ok).count()),
            "most": 2 * u64::from(comparison.pairs),
            "run": result.is_some().then(|| regent_app::live::watch::runs::id_of(&comparison.folder)),
            "result": result,
        }))
    }
}

pub fn play(mut request: CompareRequest, flags: &Parameters) -> Answer {
    let text = |name| flags.get(name).cloned();
    let batch = &mut request.batch;
    batch.setup = SetupRequest {
        scale: ScaleRequest { level: text("level"), speed: text("speed"), world: text("world") },
        start_era: text("start_era"),
        map: text("map"),
        players: number(flags, "players")?,
        turns: number(flags, "turns")?,
        ..SetupRequest::default()
    };
    batch.who = text("who").unwrap_or(batch.who.clone());
    batch.seed = number(flags, "seed")?.unwrap_or(batch.seed);
    request.until = text("until");
    Ok(serde_json::to_value(compare(&request, &Silent)?.into_run()?)?)
}

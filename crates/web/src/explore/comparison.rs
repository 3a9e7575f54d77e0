//! Comparisons that run in the background, one at a time.

use super::{Changes, Inputs, command_line, edits, flags};
use crate::Lab;
use crate::open::locked;
use crate::problem::{Answer, Problem};
use crate::shelf::Shelf;
use regent_study::record::files;
use serde::Deserialize;
use serde_json::json;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    rules: Option<String>,
    changes: Changes,
    /// The most pairs of games.
    games: u32,
    #[serde(default)]
    flags: Inputs,
}

struct Comparison {
    folder: PathBuf,
    pairs: u32,
    result: OnceLock<Answer>,
}

#[derive(Default)]
pub struct Comparisons(Mutex<Vec<Arc<Comparison>>>);

impl Comparisons {
    pub fn start(&self, lab: Lab, shelf: &Shelf, out: &Path, body: &[u8]) -> Answer {
        let question: Question = serde_json::from_slice(body)?;
        let book = shelf.book(question.rules.as_deref())?;
        let changes = edits(&*book.rules()?, &question.changes)?;
        let mut given =
            flags(&question.flags, &["level", "speed", "world", "map", "players", "turns", "until", "who", "seed"])?;
        given.extend(changes.iter().map(|edit| format!("--change={}={}", edit.key, edit.new)));
        let mut all = locked(&self.0);
        if all.iter().any(|other| other.result.get().is_none()) {
            return Err(Problem::refused("another comparison is still running"));
        }
        let folders = (1..).map(|number| out.join(format!("comparison-{number}")));
        let folder = folders
            .into_iter()
            .find(|it| !it.exists() && all.iter().all(|other| other.folder != *it))
            .unwrap_or_default();
        given.extend([format!("--games={}", question.games), format!("--out={}", folder.display())]);
        let comparison = Arc::new(Comparison { folder, pairs: question.games, result: OnceLock::new() });
        all.push(comparison.clone());
        let answer = lab.answer;
        let line = command_line(book, "compare", given);
        std::thread::spawn(move || {
            let result = std::panic::catch_unwind(|| Ok(answer(&line)?));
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
            "run": result.is_some().then(|| crate::watch::runs::id_of(&comparison.folder)),
            "result": result,
        }))
    }
}

//! The folder of real games. It takes no time to write again, but a log may be gone by then, so no game is ever dropped.

use super::figures::Observed;
use crate::experiment::Experiment;
use crate::record::{GameRecord, files};
use crate::run::{Folder, FolderRequest, rules_of, write_answer, write_edits};
use regent_formats::logs::{self, Format, Log};
use regent_formats::store;
use regent_rules::Fault;
use std::path::{Path, PathBuf};

impl Observed {
    pub fn write(
        &self,
        folder: &Folder,
        experiment: &dyn Experiment,
        games: &[GameRecord],
        report: &str,
    ) -> Result<PathBuf, Fault> {
        let claim = folder.claim(&FolderRequest {
            proposes_edits: self.advice.is_some(),
            resumes: false,
            rules: rules_of(experiment),
            is_own: &|path| holds_real_games(path, games),
        })?;
        let folder = claim.path.clone();
        let lines = games.iter().map(|game| serde_json::to_string(game).map(|line| line + "\n"));
        let lines = lines.collect::<Result<String, _>>().map_err(|error| store::unwritable(&folder, error))?;
        store::write(&folder.join(files::GAMES), lines.as_bytes())?;
        write_answer(&folder, self, self.csv(), report)?;
        // An earlier round's edits must not be taken for this one's.
        if self.advice.is_some() || folder.join(files::EDITS).exists() {
            let advice = self.advice.as_ref();
            write_edits(
                &folder,
                experiment,
                advice.map_or(&[], |it| &it.edits),
                advice.is_some_and(|it| it.confirmed),
            )?;
        }
        Ok(folder)
    }
}

/// Fails if one of them is not among `games`.
fn holds_real_games(folder: &Path, games: &[GameRecord]) -> Result<bool, Fault> {
    let refusal = |cause: String, hint: &str| Err(Fault::new(cause).in_file(folder.display(), None).hint(hint));
    let text = if let Ok(Log::Records(text)) = logs::read(&folder.join(files::GAMES)) { text } else { String::new() };
    let mut kept = text.lines().filter_map(|line| serde_json::from_str::<GameRecord>(line).ok()).peekable();
    // The games are written first, so a killed command may have left nothing else.
    let is_own = kept.peek().is_some_and(|game| game.observed.is_some());
    if !is_own && store::read_json::<Observed>(&folder.join(files::RESULT), Observed::FORMAT).is_err() {
        return Ok(false);
    }
    // Games from a typed table may be replaced: the user still has the table, and may have corrected it.
    match kept
        .filter(|kept| kept.engine != Format::Table.name())
        .find(|kept| games.iter().all(|game| game.hash != kept.hash))
    {
        Some(kept) => refusal(
            format!("this folder holds the game {}, which would be lost", kept.name()),
            "give the folder among the games too, or name another with --out",
        ),
        None => Ok(true),
    }
}

//! Reads logs, tables and stored records into one list of games.

use super::observer::{Gathered, Observer};
use super::record::{self, Interpreter};
use super::recorded;
use super::vocabulary::RuleNames;
use crate::engine::Regent;
use crate::experiment::{Goal, Levers, Study, Target};
use crate::record::{GameRecord, Observation, SeatRole, files};
use crate::run::StoredRun;
use crate::setup::{MeasuredSeats, era_to_reach};
use crate::text::words::counted;
use regent_formats::logs::recorded::RecordedGame;
use regent_formats::logs::{self, DisplayNames, Log, LoggedGame};
use regent_formats::store;
use regent_formats::typed::TableFile;
use regent_rules::{Fault, stable_hash};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

impl Observer<'_> {
    /// Each path is a log, a table, a file of records or a folder that Regent or its recorder wrote.
    pub fn gather(&self, paths: &[PathBuf]) -> Result<Gathered, Fault> {
        let mut gathered = Gathered::default();
        let names = OnceCell::new();
        let costs = self.costs();
        let mut passed_over = Vec::new();
        if let Some(empty) = paths.iter().find(|it| it.is_dir() && files_of(it).iter().all(|file| !file.exists())) {
            let fault = Fault::new("holds no recorded games").in_file(empty.display(), None);
            return Err(fault.hint("add the recorder with `regent recorder` and play a game, or name a log"));
        }
        for path in &paths.iter().flat_map(|given| files_of(given)).collect::<Vec<_>>() {
            // A game that crashed on its first turn leaves a file with nothing to read, beside the good ones.
            let log = match logs::read(path) {
                Err(fault) if !paths.contains(path) && !path.ends_with(files::GAMES) => {
                    passed_over.push(fault);
                    continue;
                }
                log => log?,
            };
            if !matches!(log, Log::Records(_) | Log::Table(_) | Log::Recorded(_)) {
                gathered.warnings.extend(self.staleness(path));
            }
            let mut interpreted = |format, games: Vec<LoggedGame>| -> Result<Vec<GameRecord>, Fault> {
                let names =
                    names.get_or_init(|| self.rules.map(|it| DisplayNames::read(&it.source)).unwrap_or_default());
                let mut interpreter = Interpreter { rules: self.rules, names, format, path, gathered: &mut gathered };
                Ok(interpreter.records(&games)?.into_iter().map(|game| self.stamped(game, &costs)).collect())
            };
            let games = match log {
                Log::Records(text) => records(path, &text, &mut gathered.warnings)?,
                Log::Scores(games) => self.scored(path, &games, &costs, &mut gathered.warnings),
                Log::Recorded(games) => self.recorded(path, &games, &costs, &mut gathered.warnings)?,
                Log::Games(format, games) => interpreted(format, games)?,
                Log::Table(file) => interpreted(logs::Format::Table, self.table(&file, &costs)?)?,
            };
            games.into_iter().for_each(|game| gathered.add(game));
        }
        if gathered.games.is_empty() && !passed_over.is_empty() {
            return Err(passed_over.swap_remove(0));
        }
        gathered.warnings.extend(passed_over.into_iter().map(|fault| fault.hint("the file is passed over")));
        gathered.warnings.extend(names.into_inner().into_iter().flat_map(|names| names.warnings));
        self.seat_humans(&mut gathered.games)?;
        (1..)
            .zip(&mut gathered.games)
            .filter(|(_, game)| game.observed.is_some())
            .for_each(|(seed, game)| game.seed = seed);
        Ok(gathered)
    }

    fn table(&self, file: &TableFile, costs: &BTreeMap<String, i32>) -> Result<Vec<LoggedGame>, Fault> {
        let names = RuleNames { observer: self, costs };
        let games = logs::table::games(file, &names)?;
        let headings: BTreeSet<&String> = games.iter().flat_map(|game| game.values.keys()).collect();
        let checked = headings.into_iter().try_for_each(|heading| names.check_spelling(heading));
        checked.map(|()| games).map_err(|fault| fault.in_file(file.name(), None))
    }

    /// A log is taken to have been played on the files as they are, which it was not if they have been edited since.
    fn staleness(&self, log: &Path) -> Option<Fault> {
        /// Files that were copied together are no sign of an edit.
        const MARGIN: Duration = Duration::from_secs(60);
        let changed = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
        let files: Vec<PathBuf> = match self.rules {
            Some(Study { source, .. }) => source.files.iter().filter_map(|file| source.path(file)).collect(),
            None => vec![self.experiment.recipe().rules.clone().into()],
        };
        let written = changed(log)?.checked_add(MARGIN)?;
        let edited = files.into_iter().find(|file| changed(file).is_some_and(|time| time > written))?;
        let fault =
            Fault::new(format!("is older than {}, so it may have been played on other values", edited.display()));
        Some(fault.in_file(log.display(), None).hint("if an earlier round read it, give that round's folder instead"))
    }

    fn scored(
        &self,
        path: &Path,
        games: &[logs::scorelog::ScoredGame],
        costs: &BTreeMap<String, i32>,
        warnings: &mut Vec<Fault>,
    ) -> Vec<GameRecord> {
        let cut = games.iter().filter(|game| game.is_cut).map(|game| {
            Fault::new(format!("is cut off, so it is read up to turn {}", game.last_turn)).in_file(path.display(), None)
        });
        warnings.extend(cut);
        // A ruleset of Regent's says nothing of a Freeciv game.
        let costs = if self.rules.is_some() { &BTreeMap::new() } else { costs };
        let record = |(index, game)| {
            let name = record::name(path, index, games.len(), None);
            let observed =
                Some(Observation { name, log: "Freeciv scorelog".into(), first_turn: 1, ..Observation::default() });
            self.stamped(GameRecord { observed, ..GameRecord::of_scorelog(game) }, costs)
        };
        games.iter().enumerate().map(record).collect()
    }

    fn recorded(
        &self,
        path: &Path,
        games: &[RecordedGame],
        costs: &BTreeMap<String, i32>,
        warnings: &mut Vec<Fault>,
    ) -> Result<Vec<GameRecord>, Fault> {
        let here = |fault: Fault| fault.in_file(path.display(), None);
        let study =
            self.rules.ok_or_else(|| here(Fault::new("is a record of Civ4, which needs the mod as --rules")))?;
        let mut records = Vec::new();
        for (index, game) in games.iter().enumerate() {
            let (record, found) = recorded::observed(game, study, record::name(path, index, games.len(), None), costs);
            warnings.extend(found.into_iter().map(here));
            records.push(GameRecord { rules_hash: self.experiment.rules_hash(), ..record });
        }
        Ok(records)
    }

    fn stamped(&self, mut game: GameRecord, costs: &BTreeMap<String, i32>) -> GameRecord {
        let seen = game.observed.get_or_insert_default();
        // Two typed games may have the same turns by chance, so their names go into the hash. Two logs that match are one game.
        let course = game.players.iter().map(|player| (&player.leader, &player.era_turns, &player.tech_turns));
        let label = (seen.log == logs::Format::Table.name()).then_some((&seen.name, &seen.values));
        game.hash = format!("{:016x}", stable_hash(&(course.collect::<Vec<_>>(), game.turns, label)));
        game.engine = seen.log.clone();
        game.rules_hash = self.experiment.rules_hash();
        seen.files = costs.clone();
        game
    }

    /// Every cost that a calibration could move.
    fn costs(&self) -> BTreeMap<String, i32> {
        let mut goals = Vec::from_iter(self.experiment.job().goal().cloned());
        if let Some(Study { compiled, settings, .. }) = self.rules {
            let eras =
                compiled.rules.eras.values().filter(|era| era_to_reach(&compiled.rules, settings, &era.name).is_ok());
            let targets = eras.map(|era| Target { era: era.name.clone(), turn: 1.0 }).collect();
            goals.push(Goal {
                targets,
                tolerance: 0.0,
                build_share: 1.0,
                who: MeasuredSeats::Ai,
                knobs: Vec::new(),
                is_guided: false,
            });
        }
        let levers: Vec<_> = goals.iter().filter_map(|goal| self.experiment.levers(goal).ok()).collect();
        let costs = levers.iter().flat_map(Levers::costs);
        costs.map(|cost| (cost.key.clone(), cost.old)).chain(self.experiment.knob_values()).collect()
    }

    fn seat_humans(&self, games: &mut [GameRecord]) -> Result<(), Fault> {
        let is_named = |given: &str, seat: usize, leader: &str| {
            given == seat.to_string() || logs::simplified(given) == logs::simplified(leader)
        };
        let seats = || games.iter().flat_map(|game| game.players.iter().enumerate());
        let is_unknown =
            |given: &&String| *given != "none" && !seats().any(|(seat, it)| is_named(given, seat, &it.leader));
        if let Some(given) = self.humans.iter().find(is_unknown) {
            let fault = Fault::new(format!("no game has a player \"{given}\"")).in_file("--human", None);
            return Err(fault.suggest(given, seats().map(|(_, player)| player.leader.as_str())));
        }
        for (seat, player) in
            games.iter_mut().flat_map(|game| game.players.iter_mut().enumerate()).filter(|_| !self.humans.is_empty())
        {
            let is_human = self.humans.iter().any(|given| is_named(given, seat, &player.leader));
            player.role = if is_human { SeatRole::Human } else { SeatRole::Ai };
        }
        Ok(())
    }
}

/// A folder is a run's, or else the recorder's.
fn files_of(given: &Path) -> Vec<PathBuf> {
    let of_run = given.join(files::GAMES);
    match logs::recorded_in(given) {
        _ if !given.is_dir() => vec![given.into()],
        recorded if recorded.is_empty() || of_run.exists() => vec![of_run],
        recorded => recorded,
    }
}

/// The games of a run have the edits of their variant as their values.
fn records(path: &Path, text: &str, warnings: &mut Vec<Fault>) -> Result<Vec<GameRecord>, Fault> {
    let run = path.parent().and_then(|folder| StoredRun::read(folder).ok());
    let mut games = Vec::new();
    for (line, content) in (1..).zip(text.split_inclusive('\n')).filter(|(_, content)| !content.trim().is_empty()) {
        let fault = |(cause, _): (String, _)| Fault::new(cause).in_file(path.display(), Some(line));
        match store::parse_json::<GameRecord>(content.as_bytes(), GameRecord::FORMAT).map_err(fault) {
            Ok(game) if game.side == 0 => games.push(game),
            Ok(_) => {}
            Err(fault) if content.ends_with('\n') || games.is_empty() => return Err(fault),
            Err(fault) => warnings.push(fault.hint("the last line is cut off, and is passed over")),
        }
    }
    let simulated = games.iter().filter(|game| Regent::has_signed(&game.engine)).count();
    let cause =
        format!("{} here came from Regent's own engine, and not from the real game", counted(simulated, "game"));
    warnings.extend((simulated > 0).then(|| Fault::new(cause).in_file(path.display(), None)));
    for game in games.iter_mut().filter(|game| game.observed.is_none()) {
        let files = run.as_ref().map(|run| run.costs(game)).unwrap_or_default();
        let name = format!("{} seed {}", path.display(), game.seed);
        let log = "game record".into();
        game.observed = Some(Observation { name, log, files, ..Observation::default() });
    }
    Ok(games)
}

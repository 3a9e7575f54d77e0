//! Starts Cv4HeadlessMiniEngine for each game, and reads what the recorder writes in it.

use super::charges::check_charges;
use super::folder::{GameFolder, INI, RECORDS, engine_scripts};
use super::request::Request;
use crate::engine::interface::{Engine, Launch, Setup, Stop};
use crate::engine::process::{GameProcess, last_words};
use crate::record::{GameRecord, Games};
use crate::setup::MeasuredSeats;
use crate::setup::dates::opening_formulas;
use regent_formats::logs::recorded::{self, RecordedGame};
use regent_formats::{Installation, logs, recorder, store};
use regent_rules::{Fault, Ruleset, stable_hash};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Of the game's 18 seats, the human's stays empty.
const MOST_PLAYERS: usize = 17;
const MOST_PROGRAM_BYTES: u64 = 2 << 30;

pub struct Civ4 {
    program: PathBuf,
    game: Installation,
    time_limit: Duration,
    /// Of the program and the recorder.
    version: u64,
}

impl Civ4 {
    pub fn new(program: &Path, game: Installation, time_limit: Duration) -> Result<Self, Fault> {
        if !cfg!(unix) {
            let fault = Fault::new(
                "on Windows this engine takes its settings from your own folders, which Regent will not write",
            );
            return Err(fault.hint("run Regent and the engine under WSL, or use regent recorder with your own game"));
        }
        let program = program.canonicalize().map_err(|error| store::unreadable(program, error))?;
        let version = stable_hash(&(store::read(&program, MOST_PROGRAM_BYTES)?, recorder::MODULE));
        Ok(Self { program, game, time_limit, version })
    }

    pub fn installation(&self) -> &Installation {
        &self.game
    }

    /// About how long the real code takes, going by what a simulated game like it came to.
    pub fn seconds_for(simulated: &Games) -> f64 {
        const SECONDS_A_CITY_TURN: f64 = 0.003;
        let city_turns = simulated.iter().map(|game| game.city_turns).sum::<u64>() as f64;
        1.0 + SECONDS_A_CITY_TURN * city_turns / simulated.len().max(1) as f64
    }

    fn failure(&self, what: String, process: &GameProcess) -> Fault {
        let said = process.read(GameProcess::OUTPUT) + &process.read(GameProcess::ERRORS);
        let fault = Fault::new(format!("the engine {what}{}", last_words(&said)));
        match engine_scripts(&self.program) {
            Some(_) => fault,
            None => fault.hint(
                "its CustomAssets folder is not beside it: set CV4MINIENGINE_DATADIR to the folder that holds it",
            ),
        }
    }
}

impl Engine for Civ4 {
    fn signature(&self) -> String {
        format!("civ4 ({:08x})", self.version as u32)
    }

    fn launch(&self) -> Option<Launch> {
        Some(Launch::Civ4 { program: self.program.clone(), game: self.game.clone(), time_limit: self.time_limit })
    }

    fn play(&self, setup: Setup, seed: u64, stop: Stop) -> Result<GameRecord, Fault> {
        let Setup::Mod(rules, settings, copy) = setup else { return Err(Fault::new("this engine needs a Civ4 mod")) };
        if settings.players > MOST_PLAYERS {
            let cause = format!("the real game has room for {MOST_PLAYERS} AIs, not {}", settings.players);
            return Err(Fault::new(cause).in_file("--players", None).hint("give fewer"));
        }
        let request = Request::new(rules, settings, seed);
        let mut process = GameProcess::new()?;
        let folder = GameFolder(process.path().into());
        folder.link(&self.game, &self.program).map_err(|error| store::unwritable(process.path(), error))?;
        let source = copy.write(&folder.mod_root(), &self.game, &request.edits())?;
        process.write(INI, request.ini(&source, &folder.installation()).as_bytes())?;

        let formulas = opening_formulas(rules, settings.scale);
        let end = settings.last_turn.unwrap_or_else(|| formulas.game_length()).min(stop.turn.unwrap_or(i32::MAX));
        let mut command = folder.command(&self.program);
        // It plays one turn more than it is told.
        command.arg("--max-turns").arg((end - formulas.start_turn() - 1).max(0).to_string());
        process.connect(&mut command, &[])?;
        process.start(&mut command)?;
        let status = process.wait(self.time_limit, |process| {
            let Ok(Some(game)) = read(process) else { return Ok(false) };
            request.check(&game, &source)?;
            Ok(enough_at(&game, rules, stop).is_some())
        })?;

        let game = read(&process);
        // The engine may have run on before it was stopped, and the record must not depend on how far, or how that went.
        let enough = game.iter().flatten().find_map(|game| enough_at(game, rules, stop));
        if let Some(status) = status.filter(|status| !status.success() && enough.is_none()) {
            return Err(self.failure(format!("ended with {status}"), &process));
        }
        let mut game = game?.ok_or_else(|| self.failure("recorded no turn".into(), &process))?;
        request.check(&game, &source)?;
        if enough.is_none() && game.ending.is_none() && game.next_turn() < end {
            return Err(Fault::new(format!("its record is cut off at turn {} of {end}", game.next_turn())));
        }
        if enough.is_some() {
            game.ending = None;
        }
        game.rewind(enough.unwrap_or(end).min(end));
        if let Some(error) = game.turns.iter().flat_map(|turn| &turn.errors).next() {
            return Err(Fault::new(format!("the recorder failed in {error}")));
        }
        let charges = check_charges(&game, rules);
        let record = GameRecord::of_recorded(&game, rules);
        Ok(GameRecord { seed, rules_hash: setup.rules_hash(), engine: self.signature(), charges, ..record })
    }
}

/// The game so far.
fn read(process: &GameProcess) -> Result<Option<RecordedGame>, Fault> {
    let file = logs::recorded_in(&process.path().join(RECORDS)).into_iter().next();
    let text = file.map(|file| process.read(&file.display().to_string())).unwrap_or_default();
    let damaged = |(fault, line): (Fault, u32)| Fault::new(format!("line {line} of its record {}", fault.cause));
    Ok(recorded::read(&text).map_err(damaged)?.pop())
}

/// The number of turns after which the arrival of every player that counts is known.
fn enough_at(game: &RecordedGame, rules: &Ruleset, stop: Stop) -> Option<i32> {
    let era = stop.era?;
    let record = GameRecord::of_recorded(game, rules);
    let arrivals = stop.who.players(&record).map(|player| (player.era_turns.get(era).copied(), player.eliminated));
    let last = match stop.who {
        MeasuredSeats::First => arrivals.filter_map(|(turn, _)| turn).min(),
        _ => arrivals.map(|(turn, left)| turn.or(left)).try_fold(0, |last, turn| Some(turn?.max(last))),
    };
    last.map(|turn| turn + 1)
}

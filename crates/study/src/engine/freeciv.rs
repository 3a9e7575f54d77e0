//! The real Freeciv server, one process a game. Its exit status says little, so its output is read for each complaint.

use super::interface::{Engine, Launch, Setup, Stop};
use super::process::{GameProcess, last_words};
use crate::record::GameRecord;
use crate::setup::MeasuredSeats;
use regent_formats::knobs::KnobFile;
use regent_formats::logs::scorelog::{self, ScoredGame};
use regent_rules::Fault;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

const SERVER: &str = "freeciv-server";
const SCRIPT: &str = "regent-game.serv";
const SCORELOG: &str = "regent-score.log";
const MOST_SEED: u64 = i32::MAX as u64;
const MOST_TURNS: i32 = 32_767;

/// Settings that every game gets. Without the first two the server would wait for a human for ever.
const FORCED: [(&str, &str); 5] =
    [("minplayers", "0"), ("timeout", "-1"), ("autosaves", ""), ("scorelog", "enabled"), ("scorefile", SCORELOG)];

/// After each of these the server plays on, though not the game that was asked for.
const COMPLAINTS: [&str; 15] = [
    "Failed loading rulesets",
    "Ruleset loading failed",
    "\" not found",
    "Value out of range",
    "not recognized",
    "should only contain",
    "No match for",
    "Ambiguous option",
    "Unknown command",
    "it is ambiguous",
    "No player by the name",
    "Wrong number of arguments",
    "locked by the ruleset",
    "Cannot read",
    "game will not start",
];

pub struct Freeciv {
    server: PathBuf,
    /// If the user did not name it, a worker looks for its own.
    is_named: bool,
    version: String,
    time_limit: Duration,
}

impl Freeciv {
    /// The server that is named, or else the installed one.
    pub fn find(named: Option<&Path>, time_limit: Duration) -> Result<Self, Fault> {
        let search = std::env::var_os("PATH").unwrap_or_default();
        let folders = std::env::split_paths(&search).chain(["/usr/games".into(), "/usr/local/games".into()]);
        let mut places =
            named.map_or_else(|| folders.map(|folder| folder.join(SERVER)).collect(), |it| vec![it.into()]);
        places.retain(|place: &PathBuf| place.is_file());
        let server = places.first().and_then(|place| std::path::absolute(place).ok()).ok_or_else(|| {
            Fault::new(format!("{} was not found", named.unwrap_or(Path::new(SERVER)).display()))
                .hint("install Debian's package freeciv-server, or end the line with: -- PATH_TO_THE_SERVER")
        })?;
        let mut engine = Self { server, is_named: named.is_some(), version: String::new(), time_limit };
        let mut process = GameProcess::new()?;
        engine.start(&mut process, &["--version"])?;
        process.wait(time_limit.max(Duration::from_secs(30)), |_| Ok(false))?;
        let said = output(&process);
        let version = said.split_once("Freeciv version ").and_then(|(_, rest)| rest.split_whitespace().next());
        let stranger = || {
            Fault::new(format!("is not a Freeciv server{}", last_words(&said)))
                .hint("end the line with -- and the path of freeciv-server")
        };
        engine.version = version.ok_or_else(|| stranger().in_file(engine.server.display(), None))?.into();
        Ok(engine)
    }

    fn start(&self, process: &mut GameProcess, arguments: &[&str]) -> Result<(), Fault> {
        let mut command = Command::new(&self.server);
        // The complaints are known in English only, and a user's own Freeciv folder must not change the games.
        command.args(arguments).current_dir(process.path()).env_clear().env("HOME", ".").env("LC_ALL", "C.UTF-8");
        command.envs(std::env::vars_os().filter(|(name, _)| name == "FREECIV_DATA_PATH" || name == "PATH"));
        process.connect(&mut command, &[])?;
        #[cfg(unix)]
        unprivileged(&mut command, process.path())
            .map_err(|error| regent_formats::store::unwritable(process.path(), error))?;
        process.start(&mut command)
    }
}

/// Under root, gives the folder to the user `nobody` and starts the server as that user.
#[cfg(unix)]
fn unprivileged(command: &mut Command, folder: &Path) -> std::io::Result<()> {
    use std::os::unix::fs::{MetadataExt, lchown};
    use std::os::unix::process::CommandExt;
    const NOBODY: u32 = 65_534;
    // The folder was just made, so its owner is the user who runs Regent.
    if folder.metadata()?.uid() != 0 {
        return Ok(());
    }
    let mut paths = vec![folder.to_owned()];
    while let Some(path) = paths.pop() {
        paths.extend(path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()));
        lchown(&path, Some(NOBODY), Some(NOBODY))?;
    }
    command.uid(NOBODY).gid(NOBODY);
    Ok(())
}

impl Engine for Freeciv {
    fn signature(&self) -> String {
        format!("freeciv {}", self.version)
    }

    fn launch(&self) -> Option<Launch> {
        Some(Launch::Freeciv { server: self.is_named.then(|| self.server.clone()), time_limit: self.time_limit })
    }

    fn play(&self, setup: Setup, seed: u64, stop: Stop) -> Result<GameRecord, Fault> {
        let file = setup.knobs()?;
        let mut process = GameProcess::new()?;
        let script = script(file, seed, stop)?;
        file.companions.iter().try_for_each(|(name, bytes)| process.write(name, bytes).map(drop))?;
        process.write(SCRIPT, script.as_bytes())?;
        let arguments = ["--bind", "127.0.0.1", "--port", "0", "--Announce", "none", "--exit-on-end", "--read", SCRIPT];
        self.start(&mut process, &arguments)?;
        let read = |process: &GameProcess| scorelog::read(&process.read(SCORELOG)).pop();
        let status = process.wait(self.time_limit, |process| {
            check(&output(process), &script, file)?;
            Ok(stop.era.is_some() && read(process).is_some_and(|game| enough_at(&game, stop).is_some()))
        })?;
        let said = output(&process);
        check(&said, &script, file)?;
        if let Some(status) = status.filter(|status| !status.success()) {
            let fatal = said.lines().find(|line| line.contains("suitable map") || line.contains("bind failure"));
            return Err(Fault::new(format!("the server ended with {status}{}", last_words(fatal.unwrap_or(&said)))));
        }
        let game =
            read(&process).ok_or_else(|| Fault::new(format!("the server played no turn{}", last_words(&said))))?;
        // The server may have run on before it was stopped, and the record must not depend on how far.
        let last_turn = enough_at(&game, stop).unwrap_or(game.last_turn);
        let record = GameRecord::of_scorelog(&game.until(last_turn));
        Ok(GameRecord { seed, rules_hash: setup.rules_hash(), engine: self.signature(), ..record })
    }
}

fn output(process: &GameProcess) -> String {
    process.read(GameProcess::ERRORS) + &process.read(GameProcess::OUTPUT)
}

/// The user's script, for one seed.
fn script(file: &KnobFile, seed: u64, stop: Stop) -> Result<String, Fault> {
    // To the server, 0 means any seed.
    let seed = (seed.wrapping_sub(1) % MOST_SEED + 1).to_string();
    let mut file = file.clone();
    FORCED
        .into_iter()
        .chain([("gameseed", &*seed), ("mapseed", &*seed)])
        .try_for_each(|(key, value)| file.set(key, value))?;
    let own_end = file.get("endturn").map_or(Some(MOST_TURNS), |turn| turn.parse().ok());
    if let Some(turn) = stop.turn.filter(|&turn| own_end.is_some_and(|own| turn < own)) {
        file.set("endturn", &turn.to_string())?;
    }
    let starts = file.text.lines().any(|line| line.split_whitespace().next() == Some("start"));
    Ok(file.text.trim_start_matches('\u{feff}').to_owned() + if starts { "\n" } else { "\nstart\n" })
}

/// The turn on which the arrival of every player that counts is known.
fn enough_at(game: &ScoredGame, stop: Stop) -> Option<i32> {
    let milestone = stop.era?;
    let record = GameRecord::of_scorelog(game);
    let arrivals = record.players.iter().map(|player| (player.era_turns.get(milestone).copied(), player.eliminated));
    match stop.who {
        MeasuredSeats::First => arrivals.filter_map(|(turn, _)| turn).min(),
        _ => arrivals
            .map(|(turn, left)| turn.or(left.map(|left| left + 1)))
            .try_fold(0, |last, turn| Some(turn?.max(last))),
    }
}

/// Fails on anything in the server's output which shows that it is not playing the script.
fn check(said: &str, script: &str, file: &KnobFile) -> Result<(), Fault> {
    let lines = || said.lines().map(|line| line.trim_start_matches(['>', ' ']).trim_end());
    let is_start = |line: &&str| line.starts_with("Starting game");
    // Healthy games log errors too, but not before they start.
    let is_complaint = |line: &&str| line.starts_with("1: ") || COMPLAINTS.iter().any(|known| line.contains(known));
    let early = lines().take_while(|line| !is_start(line)).find(is_complaint);
    let complaint = lines().find(|line| line.ends_with("lua error:")).or(early);
    let asked =
        script.lines().take_while(|line| line.trim() != "start").filter(|line| line.starts_with("set ")).count();
    let taken = lines().filter(|line| line.starts_with("Console: '")).count();
    let cause = match complaint {
        Some(line) if line.ends_with("lua error:") => {
            format!("lua error: {}", lines().skip_while(|other| *other != line).nth(1).unwrap_or_default().trim())
        }
        Some(line) => line.into(),
        None if lines().any(|line| is_start(&line)) && taken < asked => format!("it took {taken} of {asked} settings"),
        None => return Ok(()),
    };
    let name = file.path.as_deref().unwrap_or(Path::new("--rules")).display();
    Err(Fault::new(format!("the Freeciv server would not play this script as it stands: {cause}"))
        .hint("correct the script")
        .in_file(name, None))
}

//! Any game that can play headless: a program that is given a seed and values, and prints one game record.

use super::interface::{Engine, Launch, Setup, Stop};
use super::process::{GameProcess, last_words};
use crate::record::GameRecord;
use regent_formats::knobs::KnobFile;
use regent_rules::{Fault, nearest, stable_hash};
use serde_json::{Map, Value, json};
use std::process::Command;
use std::time::Duration;

pub struct Program {
    name: String,
    arguments: Vec<String>,
    time_limit: Duration,
    /// Of the program and of each argument that is a file, so that the games of an edited program are kept apart.
    version: u64,
}

impl Program {
    pub fn new(line: &[String], time_limit: Duration) -> Result<Self, Fault> {
        let missing = || Fault::new("--engine command needs a program").hint("end the line with: -- PROGRAM ARGUMENTS");
        let (name, arguments) = line.split_first().ok_or_else(missing)?;
        let files = line.iter().filter(|word| std::path::Path::new(word).is_file());
        let version = stable_hash(
            &files.map(|file| std::fs::read(file).map(|bytes| stable_hash(&bytes)).ok()).collect::<Vec<_>>(),
        );
        Ok(Self { name: name.clone(), arguments: arguments.into(), time_limit, version })
    }

    fn line(&self) -> Vec<String> {
        [&self.name].into_iter().chain(&self.arguments).cloned().collect()
    }

    fn command(&self, file: &KnobFile, seed: u64, process: &GameProcess) -> Result<Command, Fault> {
        let name = file.path.as_deref().and_then(|path| path.file_name()?.to_str()).unwrap_or("values.ini");
        let copy = process.write(name, &file.bytes())?;
        let own = [("seed".into(), seed.to_string()), ("rules".into(), copy.display().to_string())];
        let values = file.values().into_iter().map(|(key, value)| (key, value.to_owned()));
        let fillings: Vec<(String, String)> = own.into_iter().chain(values).collect();
        let fill = |argument: &String| {
            fillings.iter().fold(argument.clone(), |text, (key, value)| text.replace(&format!("{{{key}}}"), value))
        };
        self.arguments.iter().try_for_each(|argument| check_placeholders(argument, &fillings))?;
        let mut command = Command::new(&self.name);
        command.args(self.arguments.iter().map(fill));
        Ok(command)
    }
}

impl Engine for Program {
    fn signature(&self) -> String {
        format!("{} ({:08x})", self.line().join(" "), self.version as u32)
    }

    fn launch(&self) -> Option<Launch> {
        Some(Launch::Command { line: self.line(), time_limit: self.time_limit })
    }

    fn play(&self, setup: Setup, seed: u64, stop: Stop) -> Result<GameRecord, Fault> {
        let file = setup.knobs()?;
        let mut process = GameProcess::new()?;
        let mut command = self.command(file, seed, &process)?;
        process.connect(&mut command, format!("{}\n", request(file, seed, stop)).as_bytes())?;
        process.start(&mut command)?;
        if let Some(status) = process.wait(self.time_limit, |_| Ok(false))?.filter(|status| !status.success()) {
            return Err(Fault::new(format!(
                "{} ended with {status}{}",
                self.name,
                last_words(&process.read(GameProcess::ERRORS))
            )));
        }
        let game = record(&process.read(GameProcess::OUTPUT)).map_err(|cause| {
            Fault::new(format!("{} printed no game record: {cause}", self.name))
                .hint(r#"the least is {"turns": 90, "players": [{"era_turns": {"iron": 61}}]}"#)
        })?;
        Ok(GameRecord { seed, rules_hash: setup.rules_hash(), engine: self.signature(), ..game })
    }
}

/// Braces may belong to the program's own syntax, so only a name that is nearly a known one is refused.
fn check_placeholders(argument: &str, fillings: &[(String, String)]) -> Result<(), Fault> {
    let known = || fillings.iter().map(|(key, _)| key.as_str());
    let is_name = |text: &&str| text.chars().all(|letter| letter.is_alphanumeric() || "_-.".contains(letter));
    let names = argument.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).filter(is_name);
    let mut unknown = names.filter(|name| known().all(|key| key != *name));
    let is_script = argument.contains(char::is_whitespace);
    match unknown.find_map(|name| Some((name, nearest(name, known())?))).filter(|_| !is_script) {
        Some((name, meant)) => {
            let fault = Fault::new(format!("the argument {argument} names none of the values: there is no \"{name}\""));
            Err(fault.hint(format!("did you mean {{{meant}}}?")))
        }
        None => Ok(()),
    }
}

fn request(file: &KnobFile, seed: u64, stop: Stop) -> Value {
    let typed = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| Value::from(text));
    let values: Map<String, Value> = file.values().into_iter().map(|(key, value)| (key, typed(value))).collect();
    json!({"format": 1, "seed": seed, "values": values, "until": stop.era, "most_turns": stop.turn})
}

/// The last JSON object that starts a line, so that a game may print what it likes around it.
fn record(output: &str) -> Result<GameRecord, String> {
    let starts = output.rmatch_indices('{').map(|(at, _)| at).filter(|&at| at == 0 || output[..at].ends_with('\n'));
    let mut objects =
        starts.filter_map(|at| serde_json::Deserializer::from_str(&output[at..]).into_iter().next()?.ok());
    let found = objects.find(|object: &Map<String, Value>| object.contains_key("players"));
    let mut object = found.ok_or(format!("no line starts a JSON object with \"players\"{}", last_words(output)))?;
    object.entry("format").or_insert(GameRecord::FORMAT.into());
    object.extend([("seed".into(), 0.into()), ("rules_hash".into(), "".into()), ("engine".into(), "".into())]);
    let players = object["players"].as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut);
    for player in players {
        player.entry("role").or_insert("ai".into());
        // A milestone that was not reached may be given as null.
        player
            .get_mut("era_turns")
            .and_then(Value::as_object_mut)
            .into_iter()
            .for_each(|it| it.retain(|_, turn| !turn.is_null()));
    }
    let game: GameRecord = serde_json::from_value(object.into()).map_err(|error| error.to_string())?;
    let mut turns = game.players.iter().flat_map(|player| player.era_turns.values().chain(&player.eliminated));
    match turns.find(|turn| !(0..=game.turns).contains(turn)) {
        _ if game.format != GameRecord::FORMAT => Err(format!("it has format {}", game.format)),
        _ if game.players.is_empty() => Err("it has no player".into()),
        Some(turn) => Err(format!("it has turn {turn} in a game of {} turns", game.turns)),
        None => Ok(game),
    }
}

//! A batch as it travels to a worker, and the worker's side of it.
//!
//! A worker reads two lines of JSON, the [`BatchSpec`] and its rules, and prints one [`WorkerReport`] a seed.

use crate::engine::batch::Batch;
use crate::engine::interface::{Engine, Launch, OwnedSetup, Setup, Stop, recompile};
use crate::engine::regent::Regent;
use crate::record::GameRecord;
use crate::setup::{Lineup, MeasuredSeats, SetupNames};
use regent_formats::knobs::{Dialect, KnobFile};
use regent_formats::{ModCopy, snapshot, store};
use regent_rules::{Fault, Source};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const FORMAT: u32 = 1;

/// All of a batch but its seeds and its rules, which are large and serve many batches.
#[derive(Serialize, Deserialize)]
pub struct BatchSpec {
    format: u32,
    /// Regent reads a real engine's games, so its own version counts under every engine.
    regent: String,
    launch: Launch,
    pub engine: String,
    pub rules_hash: String,
    #[serde(rename = "table")]
    setup_names: Option<SetupNames>,
    lineup: Option<Lineup>,
    until: Option<String>,
    who: MeasuredSeats,
    most_turns: Option<i32>,
}

/// A real engine's rules, with the files that they name.
#[derive(Serialize, Deserialize)]
struct PackedKnobs {
    format: u32,
    dialect: Dialect,
    path: Option<PathBuf>,
    text: String,
    original: Vec<u8>,
    companions: BTreeMap<String, Vec<u8>>,
}

/// A Civ4 mod's files, with the snapshot of its rules.
#[derive(Serialize, Deserialize)]
struct PackedMod {
    format: u32,
    snapshot: String,
    copy: ModCopy,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WorkerReport {
    Game(Box<GameRecord>),
    Lost { seed: u64, cause: String },
}

impl BatchSpec {
    pub fn new(batch: Batch) -> Result<Self, Fault> {
        let Batch { engine, setup, lineup, stop } = batch;
        let tables = setup.tables().ok();
        Ok(Self {
            format: FORMAT,
            regent: Regent.signature(),
            launch: engine.launch().ok_or_else(|| Fault::new("this engine cannot be started on another machine"))?,
            engine: engine.signature(),
            rules_hash: setup.rules_hash(),
            setup_names: tables.map(|(rules, settings)| SetupNames::new(rules, settings)),
            lineup: lineup.cloned(),
            until: stop.era.map(String::from),
            who: stop.who,
            most_turns: stop.turn,
        })
    }

    /// A real engine's games are long, so they are shared out one by one.
    pub fn is_of_quick_games(&self) -> bool {
        matches!(self.launch, Launch::Regent { .. } | Launch::RegentWithUsage { .. })
    }

    fn unpack(&self, rules: &[u8]) -> Result<OwnedSetup, Fault> {
        let Some(setup_names) = &self.setup_names else {
            let PackedKnobs { dialect, path, text, original, companions, .. } = parse(rules)?;
            let companions = companions.into_iter().map(|(name, bytes)| (name, bytes.into())).collect();
            return Ok(OwnedSetup::Knobs(KnobFile { dialect, path, text, original: original.into(), companions }));
        };
        let packed: Option<PackedMod> = matches!(self.launch, Launch::Civ4 { .. }).then(|| parse(rules)).transpose()?;
        let rules = packed.as_ref().map_or(rules, |packed| packed.snapshot.as_bytes());
        let source = snapshot::from_bytes(rules, Path::new("the order's rules"))?;
        let rules = recompile(&source)?.rules;
        let settings = setup_names.settings(&rules)?;
        Ok(OwnedSetup::of_rules(rules, settings, packed.map(|packed| packed.copy)))
    }
}

/// The rules as one line of JSON.
pub fn pack(setup: Setup, source: impl FnOnce() -> Result<Source, Fault>) -> Result<Vec<u8>, Fault> {
    let packed = match setup {
        Setup::Tables(..) => snapshot::to_bytes(&source()?),
        Setup::Mod(.., copy) => snapshot::to_bytes(&source()?).and_then(|snapshot| {
            let snapshot = String::from_utf8_lossy(&snapshot).into_owned();
            serde_json::to_vec(&PackedMod { format: FORMAT, snapshot, copy: copy.clone() })
        }),
        Setup::Knobs(file) => {
            let KnobFile { dialect, path, text, original, companions } = file.clone();
            let companions = companions.into_iter().map(|(name, bytes)| (name, bytes.to_vec())).collect();
            serde_json::to_vec(&PackedKnobs {
                format: FORMAT,
                dialect,
                path,
                text,
                original: original.to_vec(),
                companions,
            })
        }
    };
    packed.map_err(|error| Fault::new(format!("the rules cannot be sent: {error}")))
}

/// Plays a batch's seeds in turn. A fault says why this worker cannot play them at all.
pub fn work(
    input: &[u8],
    seeds: &[u64],
    mut tell: impl FnMut(&WorkerReport) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let (spec, rules) = input.split_at(input.iter().position(|&byte| byte == b'\n').unwrap_or(input.len()));
    let spec: BatchSpec = parse(spec)?;
    agree("version", &spec.regent, &Regent.signature())?;
    let engine = spec.launch.start()?;
    let playable = spec.unpack(rules)?;
    let setup = playable.setup();
    agree("engine", &spec.engine, &engine.signature())?;
    agree("rules hash", &spec.rules_hash, &setup.rules_hash())?;
    let stop = Stop { era: spec.until.as_deref(), who: spec.who, turn: spec.most_turns };
    let batch = Batch { engine: &*engine, setup, lineup: spec.lineup.as_ref(), stop };
    seeds.iter().try_for_each(|&seed| match batch.play_one(seed) {
        Ok(game) => tell(&WorkerReport::Game(game.into())),
        Err(fault) if fault.place.is_some() => Err(fault),
        Err(fault) => tell(&WorkerReport::Lost { seed, cause: fault.to_string() }),
    })
}

fn agree(what: &str, wanted: &str, own: &str) -> Result<(), Fault> {
    (wanted == own).then_some(()).ok_or_else(|| Fault::new(format!("its {what} is {own}, and the run's is {wanted}")))
}

fn parse<T: serde::de::DeserializeOwned>(line: &[u8]) -> Result<T, Fault> {
    store::parse_json(line, FORMAT).map_err(|(cause, _)| Fault::new(cause).in_file("the order", None))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a worker plays the game that is played here, after `spoil` has changed its description.
    fn worked(spoil: impl FnOnce(&mut BatchSpec)) -> Result<bool, Fault> {
        let source = regent_formats::Recipe { rules: "vp".into(), ..Default::default() }.load().unwrap();
        let rules = recompile(&source).unwrap().rules;
        let setup = Setup::Tables(&rules, &regent_game::Settings::standard(&rules));
        let batch = Batch { engine: &Regent, setup, lineup: None, stop: Stop { turn: Some(5), ..Stop::default() } };
        let mut spec = BatchSpec::new(batch).unwrap();
        spoil(&mut spec);
        let input = [serde_json::to_vec(&spec).unwrap(), pack(setup, || Ok(source)).unwrap()].join(&b'\n');
        let mut is_same = false;
        work(&input, &[7], |report| {
            is_same = matches!(report, WorkerReport::Game(game) if **game == batch.play_one(7)?);
            Ok(())
        })?;
        Ok(is_same)
    }

    #[test]
    fn a_worker_plays_the_same_game_or_refuses() {
        assert_eq!(worked(|_| ()), Ok(true));
        let refusal = |spoil: fn(&mut BatchSpec)| worked(spoil).unwrap_err().cause;
        assert!(refusal(|spec| spec.regent.push('2')).starts_with("its version is regent "));
        assert!(refusal(|spec| spec.engine.push('2')).starts_with("its engine is regent "));
        assert!(refusal(|spec| spec.rules_hash = "0".into()).starts_with("its rules hash is "));
        assert!(refusal(|spec| spec.format = 2).starts_with("has format 2"));
    }
}

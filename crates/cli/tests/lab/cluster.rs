//! `--cluster`, on a real Dask scheduler and workers that listen on loopback alone.
#![cfg(unix)]

use crate::common::{Run, command};
use crate::desk::{Desk, FREECIV_SCRIPT, TARGETS};
use crate::real_civ4::installation::{self, PROGRAM, RULES};
use crate::waiting::wait_until;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

const LOOPBACK: [&str; 5] = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"];
/// Long enough to be interrupted.
const LONG: &str = "simulate --world tiny --turns 120 --games 120";

/// A program of the virtual environment that holds the wheel and Dask.
fn installed(name: &str) -> PathBuf {
    let folder = std::env::var_os("REGENT_VENV").unwrap_or("target/venv".into());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder).join("bin").join(name);
    assert!(path.exists(), "this test needs {}; REGENT_VENV names another environment", path.display());
    path
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

fn dask(desk: &Desk, folder: &str, arguments: &[&str]) -> Process {
    std::fs::create_dir_all(desk.path(folder)).unwrap();
    let log = std::fs::File::create(desk.path(&format!("{folder}/log"))).unwrap();
    let mut dask = Command::new(installed("dask"));
    dask.args(arguments).args(LOOPBACK).current_dir(desk.path(folder)).env("TMPDIR", desk.path(folder));
    Process(dask.stdout(Stdio::null()).stderr(log).spawn().unwrap())
}

struct Cluster {
    address: String,
    workers: Vec<Process>,
    scheduler: Option<Process>,
}

impl Cluster {
    /// The workers run in the folders `a` and `b`, and so see none of the desk's rules.
    fn start(desk: &Desk) -> Self {
        let scheduler = Some(dask(desk, "scheduler", &["scheduler", "--port", "0"]));
        let log = |folder: &str| desk.text(&format!("{folder}/log"));
        wait_until("the scheduler listens", || log("scheduler").contains("dashboard at"));
        let address = log("scheduler").split_whitespace().find(|word| word.starts_with("tcp://")).unwrap().to_owned();
        let workers = ["a", "b"].map(|name| dask(desk, name, &["worker", &address, "--nthreads", "1", "--no-nanny"]));
        wait_until("the workers have joined", || ["a", "b"].iter().all(|name| log(name).contains("Registered to")));
        Self { address, workers: workers.into(), scheduler }
    }

    fn spawn(&self, desk: &Desk, line: &str) -> Child {
        let mut words: Vec<&str> = line.split_whitespace().collect();
        words.splice(1..1, ["--cluster", &self.address]);
        let mut regent = command(&words);
        regent.current_dir(desk.path("")).env("REGENT_PYTHON", installed("python3"));
        regent.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn regent(&self, desk: &Desk, line: &str) -> Run {
        ended(self.spawn(desk, line))
    }
}

fn ended(regent: Child) -> Run {
    regent.wait_with_output().unwrap().into()
}

#[test]
#[ignore = "needs Dask and the wheel"]
fn every_command_gives_on_a_cluster_what_it_gives_here() {
    let desk = Desk::new();
    let cluster = Cluster::start(&desk);
    desk.write("game.serv", FREECIV_SCRIPT);
    let commands = [
        "simulate --rules civ3 --world tiny --turns 30 --games 5 --reasons",
        "simulate --engine freeciv --rules game.serv --games 2",
        &format!("calibrate --rules mod --base isle.toml {TARGETS}"),
        "compare --rules techs.toml --sweep TECH_SAILS.iCost=60,200 --games 6",
        "levels --rules vp --measure --world duel --turns 20 --games 2",
        "leaders --measure --world duel --turns 20 --games 5",
        "balance --kind units --world duel --turns 40 --games 6",
        "compare --change UNIT_LEGIONARY.iCost=20 --world duel --turns 20 --games 3",
        "tune UNIT_LEGIONARY.iCost --worth 0 --world duel --turns 20 --games 200",
    ];
    for (number, command) in commands.iter().enumerate() {
        desk.regent(&format!("{command} --out here{number}")).text();
        cluster.regent(&desk, &format!("{command} --out there{number}")).text();
        assert!(desk.files(format!("here{number}")) == desk.files(format!("there{number}")), "{command}");
    }
    let fidelity = "fidelity --rules civ3 --games 1 --json";
    let here = desk.regent(fidelity);
    let there = cluster.regent(&desk, fidelity);
    assert!(here.out.contains("\"bands\"") && here.out == there.out, "{}", there.err);
}

#[test]
#[ignore = "needs Dask and the wheel"]
fn a_mod_travels_to_the_workers_that_play_it_in_the_real_civ4() {
    let desk = installation::desk();
    let cluster = Cluster::start(&desk);
    let command = format!("compare --change TECH_SAILS.iCost=200 --games 3 {RULES} --engine civ4 {PROGRAM}");
    desk.regent(&format!("{command} --out here")).text();
    cluster.regent(&desk, &format!("{command} --out there")).text();
    assert!(desk.files("here") == desk.files("there"));
}

#[test]
#[ignore = "needs Dask and the wheel"]
fn neither_a_killed_worker_nor_a_killed_scheduler_loses_a_game() {
    let desk = Desk::new();
    let mut cluster = Cluster::start(&desk);
    desk.regent(&format!("{LONG} --out here")).text();
    let interrupted = |cluster: &mut Cluster, folder: &str, kill: fn(&mut Cluster)| {
        let regent = cluster.spawn(&desk, &format!("{LONG} --out {folder}"));
        wait_until("some games are in", || desk.games_so_far(folder) >= 10);
        kill(cluster);
        assert!(desk.games_so_far(folder) < 120, "the run was over before the kill");
        ended(regent)
    };
    interrupted(&mut cluster, "there", |cluster| drop(cluster.workers.pop())).text();
    assert!(desk.read("there/games.jsonl") == desk.read("here/games.jsonl"));

    interrupted(&mut cluster, "cut", |cluster| cluster.scheduler = None).refuses(&["the scheduler has gone"]);
    let kept = desk.read("cut/games.jsonl");
    cluster.regent(&desk, &format!("{LONG} --out cut")).refuses(&[&cluster.address, "no Dask scheduler answered"]);
    assert!(desk.read("cut/games.jsonl") == kept);
    let resumed = desk.regent(&format!("{LONG} --out cut"));
    assert!(resumed.err.contains("Resuming cut"), "{}", resumed.err);
    assert!(desk.read("cut/games.jsonl") == desk.read("here/games.jsonl"));
}

#[test]
#[ignore = "needs Dask and the wheel"]
fn a_worker_with_another_engine_is_refused_and_the_rest_play_on() {
    let desk = Desk::new();
    let game = |turns: u32| format!("sleep 0.05; echo '{{\"turns\": {turns}, \"players\": [{{}}]}}'");
    for (place, turns) in [(".", 90), ("a", 90), ("b", 11)] {
        desk.write(&format!("{place}/game.sh"), game(turns));
    }
    let cluster = Cluster::start(&desk);
    let simulate = || cluster.regent(&desk, "simulate --games 12 --json --engine command -- sh game.sh");
    let run = simulate();
    assert!(run.err.contains("was refused: its engine is sh game.sh"), "{}", run.err);
    let answer = run.json();
    assert_eq!((answer["games"].as_u64(), answer["turns"]["estimate"].as_f64()), (Some(12), Some(90.0)));
    desk.write("game.sh", game(50));
    simulate().refuses(&["no worker can play these games", "its engine is"]);
}

#[test]
fn a_bad_address_or_a_missing_python_is_named() {
    let desk = Desk::new();
    for address in ["127.0.0.1", "http://127.0.0.1:1", "tcp://127.0.0.1", "tcp://:1"] {
        desk.regent(&format!("simulate --cluster {address}")).refuses(&["tcp://HOST:PORT"]);
    }
    let mut regent = command(&["simulate", "--cluster", "tcp://127.0.0.1:1"]);
    let run: Run = regent.current_dir(desk.path("")).env("REGENT_PYTHON", "absent").output().unwrap().into();
    run.refuses(&["needs Python", "wheel"]);
    assert!(!desk.path("regent-run").exists());
}

//! A run's folder: nothing is lost, nothing is played twice, and no two studies mix.

use crate::synthetic::{Synthetic, study};
use regent_rules::Fault;
use regent_study::analysis::simulate;
use regent_study::experiment::{Job, Study};
use regent_study::findings::Findings;
use regent_study::record::files;
use regent_study::run::{Folder, Run, StoredRun};
use regent_study::setup::MeasuredSeats;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

struct Lab {
    study: Study,
    engine: Synthetic,
    root: TempDir,
}

impl Lab {
    fn new() -> Self {
        let study = study(Job::simulate(None, MeasuredSeats::Ai, false));
        Self { engine: Synthetic::new(&study), study, root: TempDir::new().unwrap() }
    }

    fn path(&self, relative: &str) -> PathBuf {
        self.root.path().join(relative)
    }

    fn open(&self, folder: &str, threads: usize) -> Result<Run<'_>, Fault> {
        Run::open(&self.study, &self.engine, &Folder::Exactly(self.path(folder)), threads)
    }

    fn simulate(&self, folder: &str, games: u64, threads: usize) -> Result<Findings, Fault> {
        let mut run = self.open(folder, threads)?;
        let result = simulate(&mut run, games, MeasuredSeats::Ai, None)?;
        let findings = Findings::new(&run, result);
        findings.conclude(run, "").map(|_| findings)
    }

    fn journal(&self, folder: &str) -> String {
        fs::read_to_string(self.path(folder).join(files::GAMES)).unwrap()
    }
}

#[test]
fn a_batch_finds_the_true_arrivals() {
    let eras = Lab::new().simulate("run", 400, 2).unwrap().summary.eras;
    for (era, truth) in eras.iter().zip([60.0, 120.0, 180.0]) {
        assert!(era.arrival.lies_within(0.97 * truth, 1.03 * truth), "{era:?}");
        assert!(era.eliminated > 0.0 && (era.arrived + era.eliminated + era.waiting - 1.0).abs() < 1e-3, "{era:?}");
    }
    assert_eq!(eras[3].arrival.estimate, None);
}

#[test]
fn a_killed_run_plays_only_what_it_lacks() {
    let lab = Lab::new();
    let unbroken = lab.simulate("run", 10, 1).unwrap();
    let whole = lab.journal("run");
    // As two threads leave it when they are killed: out of order, with a gap, and torn in the middle of a line.
    let lines: Vec<&str> = whole.lines().collect();
    let torn = format!("{}\n{}\n{}\n{}", lines[1], lines[0], lines[3], &lines[2][..40]);
    fs::write(lab.path("run").join(files::GAMES), torn).unwrap();
    lab.engine.take_played();

    assert_eq!(lab.simulate("run", 10, 2).unwrap(), unbroken);
    assert_eq!((lab.engine.take_played(), lab.journal("run")), (7, whole));
}

#[test]
fn the_threads_leave_no_trace_in_the_games() {
    let lab = Lab::new();
    assert_eq!(lab.simulate("one", 60, 1).unwrap(), lab.simulate("four", 60, 4).unwrap());
    assert_eq!(lab.journal("one"), lab.journal("four"));
}

#[test]
fn a_crash_costs_one_game_and_names_its_seed() {
    let mut lab = Lab::new();
    lab.engine.crashes_on = |seed| seed == 4;
    let findings = lab.simulate("run", 10, 2).unwrap();
    assert_eq!((findings.games, lab.journal("run").lines().count()), (9, 9));
    let lost: Vec<_> = findings.lost.iter().map(|game| (game.seed, game.cause.as_str())).collect();
    assert_eq!(lost, [(4, "the engine crashed: a made-up bug")]);
}

#[test]
fn an_engine_that_always_crashes_is_given_up_early() {
    let mut lab = Lab::new();
    lab.engine.crashes_on = |_| true;
    assert!(lab.simulate("run", 1000, 1).unwrap_err().cause.contains("a made-up bug"));
    assert!(lab.engine.take_played() < 20);
}

#[test]
fn a_folder_refuses_another_study_and_stays_as_it_was() {
    let mut lab = Lab::new();
    lab.simulate("run", 3, 1).unwrap();
    let before = lab.journal("run");
    lab.study.settings.players = 4;
    assert!(lab.simulate("run", 3, 1).unwrap_err().cause.contains("other settings"));
    assert_eq!(lab.journal("run"), before);
}

#[test]
fn a_strangers_file_is_not_overwritten() {
    let lab = Lab::new();
    fs::write(lab.path(files::REPORT), "mine").unwrap();
    assert!(lab.simulate(".", 3, 1).unwrap_err().cause.contains("not from a run"));
    assert_eq!(fs::read_dir(lab.root.path()).unwrap().count(), 1);
}

#[test]
fn two_runs_do_not_share_a_folder_at_once() {
    let lab = Lab::new();
    let _first = lab.open("run", 1).unwrap();
    assert!(lab.simulate("run", 3, 1).unwrap_err().cause.contains("another run is using"));
}

#[test]
fn numbered_folders_go_by_study() {
    let mut lab = Lab::new();
    let folders = [1, 2, 1].map(|seed| {
        lab.study.seed = seed;
        Run::open(&lab.study, &lab.engine, &Folder::Numbered(lab.path("run")), 1).unwrap().path().to_owned()
    });
    assert_eq!(folders, ["run", "run-2", "run"].map(|name| lab.path(name)));
}

#[test]
fn a_damaged_or_newer_line_is_named() {
    let lab = Lab::new();
    lab.simulate("run", 2, 1).unwrap();
    let whole = lab.journal("run");
    for (line, cause) in [("{\"format\": 1, \"seed\"", "damaged"), ("{\"format\": 99}", "has format 99")] {
        fs::write(lab.path("run").join(files::GAMES), format!("{whole}{line}\n")).unwrap();
        let fault = StoredRun::read(&lab.path("run")).err().unwrap();
        assert!(fault.cause.contains(cause) && fault.place.unwrap().line == Some(3));
    }
}

#[test]
fn games_that_cannot_be_read_back_give_no_answer() {
    let lab = Lab::new();
    lab.simulate("run", 5, 1).unwrap();
    fs::remove_file(lab.path("run").join(files::RESULT)).unwrap();
    let mut run = lab.open("run", 1).unwrap();
    let cut_off: String = lab.journal("run").split_inclusive('\n').take(3).collect();
    fs::write(lab.path("run").join(files::GAMES), cut_off).unwrap();

    let result = simulate(&mut run, 5, MeasuredSeats::Ai, None).unwrap();
    let fault = Findings::new(&run, result).conclude(run, "").unwrap_err();
    assert!(fault.cause.contains("was changed while") && !lab.path("run").join(files::RESULT).exists());
}

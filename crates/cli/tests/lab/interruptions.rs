//! A kill or a full disk leaves the old state or the new, and links lead no write astray.
//!
//! A limit on the size of files stands for both: the write that passes it kills the process, or fails if that signal is ignored.

use crate::desk::{Desk, MOD, TECHS};
use serde_json::json;
use std::fs;
use std::os::unix::fs::symlink;

const MODULE: &str = "Assets/Modules/Late_CIV4TechInfos.xml";

/// In blocks of 512 bytes.
fn limits(blocks: u32) -> [String; 2] {
    [format!("ulimit -c 0; ulimit -f {blocks}"), format!("trap '' XFSZ; ulimit -f {blocks}")]
}

/// A calibration of a mod whose edits are to a small file of its own, and to a large one that it takes from its base.
fn two_files() -> Desk {
    let desk = Desk::new();
    desk.write(&format!("base/{TECHS}"), [desk.read(&format!("mod/{TECHS}")), vec![b' '; 2000]].concat());
    fs::remove_file(desk.path(&format!("mod/{TECHS}"))).unwrap();
    let late =
        "<Type>TECH_LAMPS</Type><Era>ERA_DUSK</Era><iCost>170</iCost><AndPreReqs><T>TECH_CHARTS</T></AndPreReqs>";
    desk.write(&format!("mod/{MODULE}"), format!("<A><B><TechInfo>{late}</TechInfo></B></A>"));
    desk.calibrate(&format!("{MOD} --base base"));
    desk.copy("mod", "new");
    assert_eq!(desk.regent("apply run --rules new --json").json()["files"].as_array().unwrap().len(), 2);
    desk
}

#[test]
fn apply_that_is_stopped_at_any_write_leaves_the_old_files_and_then_makes_the_new() {
    let desk = two_files();
    for (number, limit) in [0, 1, 4].into_iter().flat_map(limits).enumerate() {
        let copy = format!("copy{number}");
        desk.copy("mod", &copy);
        let stopped = desk.regent_after(&limit, &format!("apply run --rules {copy}"));
        assert_eq!(stopped.status, limit.starts_with("trap").then_some(2), "{limit}: {stopped:?}");
        assert!(desk.files(&copy) == desk.files("mod"), "{limit}");
        // Only a kill leaves what it was staging.
        assert!(stopped.status.is_none() || !desk.path(&copy).join(".regent-undo").exists(), "{limit}");
        desk.regent(&format!("apply run --rules {copy}")).text();
        assert!(desk.files(&copy) == desk.files("new"), "{limit}: {:?}", desk.files(&copy).keys());
    }
}

#[test]
fn a_list_of_moves_that_an_earlier_release_left_is_finished_by_the_next_command() {
    let desk = two_files();
    for moved in 0..=2 {
        let copy = format!("copy{moved}");
        desk.copy("mod", &copy);
        for (place, file) in [TECHS, MODULE].into_iter().enumerate() {
            let staged = format!("{}/.regent-new-0", file.rsplit_once('/').unwrap().0);
            desk.write(
                &format!("{copy}/{}", if place < moved { file } else { &staged }),
                desk.read(&format!("new/{file}")),
            );
        }
        let moves = [TECHS, MODULE].map(|file| json!({"file": file, "staged": ".regent-new-0"}));
        desk.write(&format!("{copy}/.regent-applying.json"), json!({"format": 1, "moves": moves}).to_string());
        let next = desk.regent(&format!("inspect --rules {copy} --base isle.toml --base base"));
        assert!(format!("{next:?}").contains("has now been finished"), "{next:?}");
        assert!(desk.files(&copy) == desk.files("new"));
        assert!(desk.regent(&format!("apply run --rules {copy}")).text().contains("holds the edits already"));
    }
}

#[test]
fn a_list_of_moves_that_came_with_a_mod_reaches_nothing_outside() {
    let desk = Desk::new();
    desk.write("mod/.regent-new-0", "theirs");
    symlink(desk.path(""), desk.path("mod/up")).unwrap();
    let outside = desk.path("techs.toml");
    let before = desk.read("techs.toml");
    for (file, staged) in [
        ("../techs.toml", None),
        (outside.to_str().unwrap(), None),
        ("up/techs.toml", None),
        ("a", Some("../techs.toml")),
    ] {
        desk.write(
            "mod/.regent-applying.json",
            json!({"format": 1, "moves": [{"file": file, "staged": staged}]}).to_string(),
        );
        desk.regent(&format!("inspect {MOD}")).refuses(&[if staged.is_some() {
            "is no staged file"
        } else {
            "leads out of the mod"
        }]);
        assert_eq!(desk.read("techs.toml"), before);
    }
}

#[test]
fn a_command_that_is_stopped_at_any_write_ends_as_an_unbroken_one_when_it_is_given_again() {
    let desk = Desk::new();
    desk.write("seen.csv", "era,turn\nnoon,20\n");
    let commands = [
        "simulate --games 6 --threads 1",
        "observe seen.csv",
        "calendar --fit --end-year dawn=100 --end-year noon=507",
    ];
    for command in commands {
        let line = format!("{command} --rules techs.toml --out run");
        desk.regent(&line).text();
        let unbroken = desk.files("run");
        let mut sizes: Vec<u32> =
            unbroken.values().map(|bytes| bytes.len().saturating_sub(1) as u32 / 512).chain([0]).collect();
        sizes.sort_unstable();
        sizes.dedup();
        for limit in sizes.into_iter().flat_map(limits) {
            fs::remove_dir_all(desk.path("run")).unwrap();
            assert_ne!(desk.regent_after(&limit, &line).status, Some(0), "{command} under {limit}");
            desk.regent(&line).text();
            assert!(desk.files("run") == unbroken, "{command} under {limit}: {:?}", desk.files("run").keys());
        }
        fs::remove_dir_all(desk.path("run")).unwrap();
    }
}

#[test]
fn a_mod_that_is_a_link_in_the_given_folder_is_not_written_to() {
    let desk = Desk::new();
    fs::create_dir(desk.path("download")).unwrap();
    symlink(desk.path("mod"), desk.path("download/inner")).unwrap();
    desk.calibrate("--rules download --base isle.toml");
    let before = desk.files("mod");
    desk.regent("apply run").refuses(&["through a link"]);
    assert!(desk.files("mod") == before);
}

#[test]
fn a_link_in_a_runs_folder_is_not_written_through() {
    let desk = Desk::new();
    desk.calibrate(MOD);
    desk.write("outside/mine.txt", "mine");
    let before = desk.files("outside");
    symlink(desk.path("outside"), desk.path("run/backup")).unwrap();
    desk.regent("apply run").refuses(&["backup", "is a link"]);
    for (name, is_refused) in [("report.html", false), ("games.jsonl", true), (".lock", true)] {
        let batch = || desk.regent(&format!("simulate --rules techs.toml --games 1 --out in{name}"));
        batch().text();
        let link = desk.path(&format!("in{name}/{name}"));
        fs::remove_file(&link).and_then(|()| symlink(desk.path("outside/mine.txt"), &link)).unwrap();
        assert_eq!(batch().err.contains("is a link"), is_refused, "{name}");
    }
    assert!(desk.files("outside") == before);
}

//! The routes that open folders, write to them or start programs.

use crate::common::{contents, folder_with, regent_in, shared, write_file};
use crate::site::Site;
use serde_json::{Value, json};
use std::path::Path;

const RULES: &str = "format = 1\nextends = \"civ4\"\n[tech.TECH_WRITING]\niCost = 120\n";

fn open(site: &Site, path: &Path) -> String {
    site.post("lab/mods", json!({ "path": path }))["id"].as_str().unwrap().into()
}

fn dearer_writing() -> Value {
    json!({ "changes": { "TECH_WRITING.iCost": 777 } })
}

#[test]
fn each_needs_the_secret_of_this_launch_and_the_servers_own_origin() {
    let mut site = Site::new();
    let old_secret = site.secret.clone();
    site.restart();
    let folder = folder_with(&[("mine.toml", RULES)]);
    let path = folder.path().join("mine.toml");
    let id = open(&site, &path);
    site.duel("civ4");
    let job = json!({ "rules": id, "job": "simulate", "flags": { "games": 1, "turns": 1 } });
    let reads = ["", "/folders", "/jobs", "/jobs/1", "/runs/any/edits"].map(String::from).into_iter();
    let reads = reads.chain(["", "/version", "/inventory", "/lint"].map(|it| format!("/mods/{id}{it}")));
    let writes = [
        ("/mods".into(), json!({ "path": path })),
        (format!("/mods/{id}/apply"), dearer_writing()),
        ("/command".into(), job.clone()),
        ("/jobs".into(), job),
    ];
    let bare = ["/jobs/1/stop", "/jobs/1/resume", "/jobs/1/forget", "/files/log", "/saves/game/delete", "/quit"];
    let bare = ["undo", "close", "prepare-play"]
        .map(|it| format!("/mods/{id}/{it}"))
        .into_iter()
        .chain(bare.map(String::from));
    let writes = writes.into_iter().chain(bare.map(|route| (route, json!({}))));
    let requests =
        reads.map(|route| ("GET", route, Value::Null)).chain(writes.map(|(route, body)| ("POST", route, body)));

    let before = [contents(folder.path()), contents(&site.path(""))];
    let key = ("X-Regent-Secret", site.secret.as_str());
    let strangers = [
        vec![],
        vec![(key.0, "")],
        vec![(key.0, &key.1[1..])],
        vec![(key.0, old_secret.as_str())],
        vec![key, ("Origin", "http://elsewhere.invalid")],
        vec![key, ("Host", "elsewhere.invalid")],
        vec![key, ("Sec-Fetch-Site", "cross-site")],
    ];
    for (method, route, body) in requests {
        for headers in &strangers {
            let (status, _) = site.send(method, &format!("api/lab{route}"), headers, &body.to_string());
            assert_eq!(status, 403, "{route} with {headers:?}");
        }
    }
    assert!(before == [contents(folder.path()), contents(&site.path(""))]);
    site.post(&format!("lab/mods/{id}/apply"), dearer_writing());
    assert!(before[0] != contents(folder.path()));
}

#[test]
fn a_job_names_no_path_and_no_program() {
    let site = Site::new();
    write_file(&site.path("log.csv"), "game,player,era,turn\n1,AI,classical,60\n");
    let outside = site.path("log.csv");
    let requests = [
        json!({ "job": "simulate", "name": "../elsewhere" }),
        json!({ "job": "simulate", "name": site.path("elsewhere") }),
        json!({ "job": "simulate", "flags": { "out": "elsewhere" } }),
        json!({ "job": "simulate", "flags": { "rules": outside } }),
        json!({ "job": "simulate", "flags": { "engine": "civ4", "engine-path": outside } }),
        json!({ "job": "simulate", "flags": { "engine": "civ4" } }),
        json!({ "job": "pace", "flags": { "targets": outside } }),
        json!({ "job": "compare", "flags": { "against": outside } }),
        json!({ "job": "observe", "flags": { "file": outside } }),
        json!({ "job": "observe", "flags": { "file": "../../log.csv" } }),
        json!({ "job": "observe", "flags": { "run": ".." } }),
    ];
    for mut request in requests {
        request["rules"] = "civ4".into();
        let (status, answer) = site.try_post("lab/jobs", request.clone());
        assert!(matches!(status, 400 | 404 | 409), "{request}: {status} {answer}");
    }
    for route in ["lab/files/..%2Flog.csv", "lab/files/.hidden", "lab/saves/..%2Flog/delete"] {
        assert_eq!(site.try_post(route, json!({})).0, 400, "{route}");
    }
    assert_eq!(site.get("lab/jobs"), json!([]));
    site.post("lab/command", json!({ "rules": "civ4", "job": "simulate" }));
}

#[test]
fn a_mods_project_file_leads_neither_out_of_the_mod_nor_to_a_program() {
    let site = Site::new();
    let folder = folder_with(&[
        ("other.toml", RULES),
        ("leads-out/regent.toml", "format = 1\nrules = \"../other.toml\"\n"),
        ("mod/mine.toml", RULES),
        ("mod/regent.toml", "format = 1\nrules = \"mine.toml\"\n"),
        ("mod/settings.toml", "engine_path = \"mine.toml\"\n"),
    ]);
    let (status, answer) = site.try_post("lab/mods", json!({ "path": folder.path().join("leads-out") }));
    assert!(status != 200 && answer["error"].as_str().unwrap().contains("outside it"), "{answer}");
    let id = open(&site, &folder.path().join("mod"));
    let (status, answer) =
        site.try_post("lab/jobs", json!({ "rules": id, "job": "simulate", "flags": { "engine": "civ4" } }));
    assert!(status == 409 && answer["error"].as_str().unwrap().contains("your settings"), "{answer}");
}

#[test]
fn apply_writes_to_no_other_rules_than_the_opened_ones() {
    let site = Site::new();
    let folder = folder_with(&[("mine.toml", RULES), ("other.toml", RULES)]);
    let other = folder.path().join("other.toml");
    regent_in(&site.path(""), &["calendar", "--fit", "--length=400", "--out=run", "--rules", other.to_str().unwrap()])
        .text();
    let run = &site.get("runs")[0]["id"];
    let id = open(&site, &folder.path().join("mine.toml"));
    let before = contents(folder.path());
    assert_eq!(site.try_post(&format!("lab/mods/{id}/apply"), json!({ "run": run })).0, 409);
    assert_eq!(site.try_post("lab/mods/other.toml/apply", dearer_writing()).0, 404);
    assert!(before == contents(folder.path()));
}

#[cfg(unix)]
#[test]
#[ignore = "needs the reference material"]
fn apply_follows_no_link_out_of_the_mod() {
    let site = Site::new();
    let techs = "<Civ4TechInfos><TechInfos><TechInfo><Type>TECH_KNOTS</Type><Era>ERA_ANCIENT</Era><iCost>5</iCost></TechInfo></TechInfos></Civ4TechInfos>";
    let outside = folder_with(&[("Technologies/Knots_CIV4TechInfos.xml", techs)]);
    let folder = folder_with(&[("Assets/Modules/.keep", "")]);
    std::os::unix::fs::symlink(outside.path().join("Technologies"), folder.path().join("Assets/Modules/Knots"))
        .unwrap();
    let opened = site.post("lab/mods", json!({ "path": folder.path(), "bases": [shared("corpus/civ4-bts")] }));
    let id = opened["id"].as_str().unwrap();
    assert_eq!(site.get(&format!("rules/{id}/values/TECH_KNOTS.iCost"))["value"], 5);
    let before = contents(outside.path());
    let (status, answer) =
        site.try_post(&format!("lab/mods/{id}/apply"), json!({ "changes": { "TECH_KNOTS.iCost": 6 } }));
    assert!(status == 409 && before == contents(outside.path()), "{answer}");
}

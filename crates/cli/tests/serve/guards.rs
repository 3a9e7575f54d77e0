//! Requests that the server must refuse.

use crate::site::Site;
use serde_json::json;

#[test]
fn only_the_servers_own_host_and_origin_are_answered() {
    let site = Site::new();
    let own = site.url.trim_end_matches('/');
    let port = own.rsplit(':').next().unwrap();
    let cases = [
        ("Origin", own.to_owned(), 200),
        ("Host", format!("localhost:{port}"), 200),
        ("Host", format!("elsewhere.invalid:{port}"), 403),
        ("Host", "127.0.0.1:1".into(), 403),
        ("Origin", "http://elsewhere.invalid".into(), 403),
        ("Origin", "http://127.0.0.1:1".into(), 403),
        ("Origin", "null".into(), 403),
        ("Sec-Fetch-Site", "cross-site".into(), 403),
    ];
    for (name, value, status) in cases {
        assert_eq!(site.send("GET", "api/rules", &[(name, &value)], "").0, status, "{name}: {value}");
    }
}

#[test]
fn a_large_request_is_refused() {
    assert_eq!(Site::new().send("POST", "api/games", &[], &" ".repeat(65 * 1024)).0, 413);
}

#[test]
fn no_request_names_a_path() {
    let site = Site::new();
    site.run("simulate --games=1 --world=duel --turns=2");
    std::fs::write(site.path("mine.toml"), "format = 1\nextends = \"civ4\"\n").unwrap();
    let run = site.get("runs")[0]["id"].as_str().unwrap().to_owned();
    assert!(site.get(&format!("runs/{run}/files/report.html")).as_str().unwrap().starts_with("<!DOCTYPE"));
    let routes = [
        format!("runs/{run}/files/..%2Fmine.toml"),
        format!("runs/{run}/files/rules.json"),
        "runs/run".into(),
        "rules/mine.toml".into(),
        "rules/civ4/leaders?rules=mine.toml".into(),
        "rules/civ4/leaders/--rules=mine.toml".into(),
        "rules/civ4/explain/--rules=mine.toml".into(),
        "games/game%2F..%2F..%2Fmine".into(),
    ];
    routes.iter().for_each(|route| assert!(matches!(site.try_get(route).0, 400 | 404), "{route}"));
    let changes = json!({ "TECH_WRITING.iCost": 1 });
    assert_eq!(site.try_post("comparisons", json!({ "changes": changes, "games": 1, "flags": { "out": "x" } })).0, 400);
    assert_eq!(site.try_post("games", json!({ "rules": "mine.toml" })).0, 404);
    assert_eq!(site.try_post("saves/..%2Fmine/load", json!({})).0, 400);
}

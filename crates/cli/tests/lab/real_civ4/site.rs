//! The real engine, started from the site.

use super::installation::{desk, real, watched};
use crate::common::command_after;
use crate::waiting::wait_until;
use serde_json::{Value, json};
use std::process::{Child, Stdio};

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
#[ignore = "needs python3"]
fn the_program_of_the_users_settings_plays_the_games_of_the_command_line() {
    let desk = desk();
    desk.write("config/regent/settings.toml", format!("engine_path = '{}'", desk.path("engine/engine.py").display()));
    let mut command = command_after(&watched(""));
    command
        .args(["serve", "--json", "--port=0"])
        .current_dir(desk.path(""))
        .env("XDG_CONFIG_HOME", desk.path("config"));
    let mut server = Server(command.stdout(Stdio::piped()).spawn().unwrap());
    let output = serde_json::Deserializer::from_reader(server.0.stdout.take().unwrap());
    let links: Value = output.into_iter().next().unwrap().unwrap();
    let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent();
    let post = |route: &str, body: Value| -> Value {
        let request = agent.post(format!("{}api/lab/{route}", links["url"].as_str().unwrap()));
        let response = request.header("X-Regent-Secret", links["secret"].as_str().unwrap()).send(body.to_string());
        let answer: Value = serde_json::from_reader(response.unwrap().into_body().into_reader()).unwrap();
        assert!(answer["error"].is_null(), "{route}: {answer}");
        answer
    };

    let opened = post("mods", json!({ "path": desk.path("mod"), "bases": [desk.path("civ/Beyond the Sword")] }));
    let flags = json!({ "engine": "civ4", "games": 2, "turns": 30 });
    post("jobs", json!({ "rules": opened["id"], "job": "simulate", "name": "real", "flags": flags }));
    wait_until("the job has ended", || desk.path("regent-runs/real/result.json").exists());
    real(&desk, "simulate --games 2 --turns 30 --out typed").text();
    assert!(desk.read("regent-runs/real/games.jsonl") == desk.read("typed/games.jsonl"));
}

//! A server in a folder of its own.

use crate::common::{command, kept_games, regent_in};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

pub struct Site {
    folder: TempDir,
    server: Child,
    pub url: String,
    pub secret: String,
}

/// The folder is also the user's home, so that no test meets the settings of whoever runs it.
fn start(mut command: Command, folder: &TempDir, flags: &[String]) -> (Child, String, String) {
    command.env("HOME", folder.path()).env_remove("XDG_CONFIG_HOME");
    let mut server =
        command.args(["serve", "--port", "0"]).args(flags).current_dir(folder).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(server.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut links =
        lines.filter_map(|line| Some(line.split(' ').find(|it| it.starts_with("http://127.0.0.1:"))?.to_owned()));
    let (url, lab) = (links.next().unwrap(), links.next().unwrap());
    let secret = lab.strip_prefix(&format!("{url}#/key/")).unwrap().into();
    (server, url, secret)
}

impl Site {
    pub fn new() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[String]) -> Self {
        let folder = TempDir::new().unwrap();
        let (server, url, secret) = start(command(&[]), &folder, flags);
        Self { folder, server, url, secret }
    }

    fn stop(&mut self) {
        _ = self.server.kill().and_then(|()| self.server.wait());
    }

    /// With no flags, so that it has only the built-ins.
    pub fn restart(&mut self) {
        self.stop();
        (self.server, self.url, self.secret) = start(command(&[]), &self.folder, &[]);
    }

    /// The same in a shell that has run `preparation`, such as `ulimit`.
    #[cfg(unix)]
    pub fn restart_after(&mut self, preparation: &str) {
        self.stop();
        let mut shell = crate::common::command_after(preparation);
        shell.stderr(Stdio::null());
        (self.server, self.url, self.secret) = start(shell, &self.folder, &[]);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Plays a batch into the folder `run`, and returns its games.
    pub fn run(&self, flags: &str) -> Vec<Value> {
        regent_in(self.folder.path(), &flags.split(' ').chain(["--out=run"]).collect::<Vec<_>>()).text();
        kept_games(&self.path("run"))
    }

    /// The status, and the body as JSON or else as a string.
    pub fn send(&self, method: &str, route: &str, headers: &[(&str, &str)], body: &str) -> (u16, Value) {
        let agent = agent();
        let request = ureq::http::Request::builder().method(method).uri(format!("{}{route}", self.url));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response =
            if method == "GET" { agent.run(request.body(()).unwrap()) } else { agent.run(request.body(body).unwrap()) };
        let mut response = response.unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        (response.status().as_u16(), serde_json::from_str(&text).unwrap_or(text.into()))
    }

    /// The other routes must work without the secret.
    fn key_to(&self, route: &str) -> Vec<(&str, &str)> {
        Vec::from_iter(route.starts_with("lab").then_some(("X-Regent-Secret", self.secret.as_str())))
    }

    pub fn try_get(&self, route: &str) -> (u16, Value) {
        self.send("GET", &format!("api/{route}"), &self.key_to(route), "")
    }

    pub fn try_post(&self, route: &str, body: Value) -> (u16, Value) {
        self.send("POST", &format!("api/{route}"), &self.key_to(route), &body.to_string())
    }

    pub fn get(&self, route: &str) -> Value {
        answered(route, self.try_get(route))
    }

    pub fn post(&self, route: &str, body: Value) -> Value {
        answered(route, self.try_post(route, body))
    }

    /// A small game, whose id is `game` if it is the first.
    pub fn duel(&self, rules: &str) -> Value {
        self.post("games", json!({ "rules": rules, "world": smallest(rules), "map": "pangaea", "players": 3, "seed": 5, "turns": 130 }))
    }

    pub fn hand_over(&self, turns: u32) -> Value {
        self.post("games/game/hand-over", json!({ "turns": turns }))
    }
}

/// It fails only if no answer comes.
pub fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent()
}

pub fn smallest(rules: &str) -> &'static str {
    if rules == "civ3" { "tiny" } else { "duel" }
}

fn answered(route: &str, (status, body): (u16, Value)) -> Value {
    assert_eq!(status, 200, "{route}: {body}");
    body
}

impl Drop for Site {
    fn drop(&mut self) {
        self.stop();
    }
}

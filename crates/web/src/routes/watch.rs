//! The routes of Watch.

use super::call::{Call, get, post, reply, reply_with};
use super::pages;
use crate::site::Site;
use axum::Router;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use regent_app::live::NewGame;
use regent_app::live::watch::{Replay, answer, runs};
use regent_app::problem::{Answer, Problem};
use serde::Deserialize;
use serde_json::Value;
use std::sync::Arc;

/// A run's report may have come from anyone, so it runs no script and shares nothing with the site.
const REPORT_POLICY: &str =
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'";

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/runs", get(|call| reply(runs::list(&call.site.lab.runs))))
        .route("/api/runs/{run}", get(|call| reply(runs::details(&call.site.lab.runs, call.text("run"))?)))
        .route(
            "/api/runs/{run}/answer",
            get(|call| reply(answer(&runs::folder(&call.site.lab.runs, call.text("run"))?))),
        )
        .route("/api/runs/{run}/files/{file}", get(file))
        .route("/api/replay", post(|call| with_replay(call, |replay, _| reply_with(replay.outline()))))
        .route("/api/replay/{turn}", post(|call| with_replay(call, frame)))
}

fn file(call: &Call) -> Answer<Response> {
    let headers = [(CONTENT_TYPE, pages::media_type(call.text("file"))), (CONTENT_SECURITY_POLICY, REPORT_POLICY)];
    Ok((headers, runs::file(&call.site.lab.runs, call.text("run"), call.text("file"))?).into_response())
}

/// Which game to watch. Each request says it anew, so a link to a replay outlasts the server.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum ReplayRequest {
    Kept { run: String, side: usize, seed: String },
    New(Box<NewGame>),
}

fn with_replay(call: &Call, answer: fn(&mut Replay, &Call) -> Answer<Response>) -> Answer<Response> {
    let site = &*call.site;
    let load = || match call.json()? {
        ReplayRequest::Kept { run, side, seed } => {
            runs::replay(&site.lab.runs, &run, side, seed.parse().map_err(|_| Problem::missing("seed"))?)
        }
        ReplayRequest::New(setup) => {
            let (rules, settings, seed) = setup.resolve(&site.lab.rulesets)?;
            Ok(Replay::new(rules, &settings, seed, None)?)
        }
    };
    // A new game is another one once its rules' files have changed.
    let subject: Value = call.json()?;
    let rules = subject.get("new").map(|setup| site.lab.rulesets.get(setup["rules"].as_str())?.version());
    let key = format!("{subject} {:?}", rules.transpose()?.map(|version| version.number));
    let replay = site.replays.get(&key, load, |_| ())?;
    answer(&mut *replay.lock().map_err(|_| Problem::crashed())?, call)
}

fn frame(replay: &mut Replay, call: &Call) -> Answer<Response> {
    let fog = call.query.get("fog").map(|seat| serde_json::from_str(seat)).transpose()?;
    reply(replay.frame(call.number("turn")?, fog)?)
}

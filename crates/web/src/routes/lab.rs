//! The routes of Explore and Watch.

use super::{Call, get, pages, post, reply};
use crate::problem::{Answer, Problem};
use crate::setup::Setup;
use crate::shelf::Book;
use crate::watch::{Replay, runs};
use crate::{Site, catalogue, explore};
use axum::Router;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::Value;
use std::sync::Arc;

/// A run's report may have come from anyone, so it runs no script and shares nothing with the site.
const REPORT_POLICY: &str =
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'";

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/rules", get(|call| reply(call.site.shelf.list())))
        .route("/api/rules/{rules}", get(|call| reply(catalogue::with_left_out(&*book(call)?.exact_rules()?)?)))
        .route("/api/rules/{rules}/played", get(|call| reply(catalogue::catalogue(&*book(call)?.rules()?))))
        .route("/api/rules/{rules}/levels", get(|call| sheet(call, "levels")))
        .route("/api/rules/{rules}/levels/{level}/{effect}/{player}", get(causes))
        .route("/api/rules/{rules}/leaders", get(|call| sheet(call, "leaders")))
        .route("/api/rules/{rules}/leaders/{subject}", get(|call| sheet(call, "leaders")))
        .route("/api/rules/{rules}/calendar", get(|call| sheet(call, "calendar")))
        .route("/api/rules/{rules}/tech-costs", get(|call| reply(explore::tech_costs(book(call)?, &call.query)?)))
        .route("/api/rules/{rules}/explain", get(|call| sheet(call, "explain")))
        .route("/api/rules/{rules}/explain/{rule}", get(explain))
        .route(
            "/api/rules/{rules}/values/{key}",
            get(|call| reply(explore::value(call.site.lab, book(call)?, call.text("key"))?)),
        )
        .route("/api/rules/{rules}/patch", post(patch))
        .route("/api/comparisons", post(compare))
        .route(
            "/api/comparisons/{comparison}",
            get(|call| reply(call.site.comparisons.progress(call.number("comparison")?)?)),
        )
        .route("/api/runs", get(|call| reply(runs::list(&call.site.folders))))
        .route("/api/runs/{run}", get(|call| reply(runs::details(&call.site.folders, call.text("run"))?)))
        .route("/api/runs/{run}/files/{file}", get(file))
        .route("/api/replay", post(|call| with_replay(call, |replay, _| reply(replay.outline()))))
        .route("/api/replay/{turn}", post(|call| with_replay(call, frame)))
}

fn book(call: &Call) -> Answer<&Book> {
    call.site.shelf.book(Some(call.text("rules")))
}

fn sheet(call: &Call, command: &str) -> Answer<Response> {
    reply(explore::sheet(
        call.site.lab,
        book(call)?,
        command,
        call.parts.get("subject").map(String::as_str),
        &call.query,
    )?)
}

fn explain(call: &Call) -> Answer<Response> {
    reply(explore::explain(call.site.lab, book(call)?, call.text("rule"), &call.query)?)
}

fn causes(call: &Call) -> Answer<Response> {
    reply(explore::causes(&*book(call)?.exact_rules()?, call.text("level"), call.text("effect"), call.text("player"))?)
}

fn patch(call: &Call) -> Answer<Response> {
    Ok(([(CONTENT_TYPE, "text/x-diff")], explore::patch(book(call)?, &call.json()?)?).into_response())
}

fn compare(Call { site, body, .. }: &Call) -> Answer<Response> {
    reply(site.comparisons.start(site.lab, &site.shelf, &site.folders.out, body)?)
}

fn file(call: &Call) -> Answer<Response> {
    let headers = [(CONTENT_TYPE, pages::media_type(call.text("file"))), (CONTENT_SECURITY_POLICY, REPORT_POLICY)];
    Ok((headers, runs::file(&call.site.folders, call.text("run"), call.text("file"))?).into_response())
}

/// Which game to watch. Each request says it anew, so a link to a replay outlasts the server.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum ReplayRequest {
    Kept { run: String, side: usize, seed: String },
    New(Setup),
}

fn with_replay(call: &Call, answer: fn(&mut Replay, &Call) -> Answer<Response>) -> Answer<Response> {
    let site = &*call.site;
    let load = || match call.json()? {
        ReplayRequest::Kept { run, side, seed } => {
            runs::replay(&site.folders, &run, side, seed.parse().map_err(|_| Problem::missing("seed"))?)
        }
        ReplayRequest::New(setup) => {
            let (rules, settings, seed) = setup.table(&site.shelf)?;
            Ok(Replay::new(rules, &settings, seed, None)?)
        }
    };
    let replay = site.replays.get(&call.json::<Value>()?.to_string(), load, |_| ())?;
    answer(&mut *replay.lock().map_err(|_| Problem::crashed())?, call)
}

fn frame(replay: &mut Replay, call: &Call) -> Answer<Response> {
    let fog = call.query.get("fog").map(|seat| serde_json::from_str(seat)).transpose()?;
    reply(replay.frame(call.number("turn")?, fog)?)
}

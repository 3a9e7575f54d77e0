//! The routes of the lab, all of which need the secret.

use super::call::{Call, get, post, reply, reply_with};
use crate::site::Site;
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::response::Response;
use regent_app::lab::{Lab, folders};
use regent_app::live::OfferedRules;
use regent_app::live::play::{self, save};
use regent_app::problem::Answer;
use serde_json::json;
use std::sync::Arc;

/// Of a log that is dropped on the page.
const MOST_FILE_BYTES: usize = 256 << 20;

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/lab", get(|call| reply(lab(call).overview())))
        .route("/api/lab/folders", get(|call| reply(folders::list(call.query.get("path").map(String::as_str))?)))
        .route("/api/lab/mods", post(|call| reply(lab(call).open(call.json()?)?)))
        .route("/api/lab/mods/{mod}", get(|call| reply(lab(call).outline(&*opened(call)?)?)))
        .route("/api/lab/mods/{mod}/version", get(|call| reply(opened(call)?.version()?.number)))
        .route("/api/lab/mods/{mod}/inventory", get(|call| reply_with(lab(call).inventory(&*opened(call)?))))
        .route("/api/lab/mods/{mod}/lint", get(|call| reply_with(lab(call).lint(&*opened(call)?))))
        .route("/api/lab/mods/{mod}/prepare-play", post(|call| done(play::prepare(&*opened(call)?.rules()?))))
        .route("/api/lab/mods/{mod}/apply", post(|call| reply(lab(call).apply(&*opened(call)?, call.json()?)?)))
        .route("/api/lab/mods/{mod}/undo", post(|call| reply(lab(call).undo(&*opened(call)?)?)))
        .route("/api/lab/mods/{mod}/close", post(|call| done(lab(call).close(call.text("mod")))))
        .route("/api/lab/command", post(|call| reply(lab(call).command(&call.json()?)?)))
        .route(
            "/api/lab/jobs",
            get(|call| reply(lab(call).jobs())).merge(post(|call| reply(lab(call).start(call.json()?)?))),
        )
        .route("/api/lab/jobs/{job}", get(|call| reply(lab(call).job(call.number("job")?)?)))
        .route("/api/lab/jobs/{job}/stop", post(|call| reply(lab(call).stop(call.number("job")?)?)))
        .route("/api/lab/jobs/{job}/resume", post(|call| reply(lab(call).resume(call.number("job")?)?)))
        .route("/api/lab/jobs/{job}/forget", post(|call| done(lab(call).forget(call.number("job")?))))
        .route("/api/lab/runs/{run}/edits", get(|call| reply(lab(call).edits(call.text("run"))?)))
        .route("/api/lab/files/{name}", post(upload).layer(DefaultBodyLimit::max(MOST_FILE_BYTES)))
        .route("/api/lab/saves/{save}/delete", post(delete_save))
        .route("/api/lab/quit", post(quit))
}

fn lab(call: &Call) -> &Lab {
    &call.site.lab
}

fn opened(call: &Call) -> Answer<Arc<OfferedRules>> {
    lab(call).reopen(call.text("mod"))
}

fn done(result: Answer<()>) -> Answer<Response> {
    result.and_then(|()| reply(json!({})))
}

fn upload(call: &Call) -> Answer<Response> {
    reply(lab(call).upload(call.text("name"), &call.body)?)
}

fn delete_save(call: &Call) -> Answer<Response> {
    call.site.games.forget(call.text("save"));
    done(save::delete(&call.site.saves, call.text("save")))
}

fn quit(call: &Call) -> Answer<Response> {
    call.site.quit.notify_one();
    done(Ok(()))
}

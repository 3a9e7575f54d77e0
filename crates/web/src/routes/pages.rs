//! The client's files, which are part of the program.

use super::error::ErrorReply;
use axum::http::Uri;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};
use regent_app::problem::Problem;

static CLIENT: Dir = include_dir!("$CARGO_MANIFEST_DIR/client");

pub async fn page(uri: Uri) -> Result<Response, ErrorReply> {
    let name = Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or("index.html");
    let file = CLIENT.get_file(name).ok_or_else(|| Problem::missing("page"))?;
    Ok(([(CONTENT_TYPE, media_type(name))], file.contents()).into_response())
}

pub fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    }
}

//! The routes, which `docs/routes.md` describes.

mod guard;
mod lab;
mod pages;
mod play;

use crate::Site;
use crate::problem::{Answer, Problem};
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Path, Query, Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, MethodRouter};
use axum::{Router, middleware};
use regent_rules::Titles;
use serde::Serialize;
use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Arc;

const MOST_BODY_BYTES: usize = 64 * 1024;

pub fn router(site: Arc<Site>) -> Router {
    (lab::routes().merge(play::routes()).fallback(pages::page))
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(middleware::from_fn_with_state(site.port, guard::guard))
        .with_state(site)
}

/// A request, taken apart.
struct Call {
    site: Arc<Site>,
    parts: BTreeMap<String, String>,
    query: BTreeMap<String, String>,
    body: Bytes,
}

impl Call {
    async fn read(site: Arc<Site>, request: Request) -> Answer<Self> {
        let (mut head, body) = request.into_parts();
        let Path(parts) = Path::from_request_parts(&mut head, &()).await.map_err(|it| Problem::bad(it.body_text()))?;
        let Query(query) = Query::try_from_uri(&head.uri).map_err(|it| Problem::bad(it.body_text()))?;
        let body = Bytes::from_request(Request::from_parts(head, body), &()).await;
        Ok(Self { site, parts, query, body: body.map_err(|it| Problem::new(it.status(), it.body_text()))? })
    }

    fn text(&self, part: &str) -> &str {
        self.parts.get(part).map_or("", String::as_str)
    }

    fn number<T: FromStr>(&self, part: &str) -> Answer<T> {
        self.text(part).parse().map_err(|_| Problem::missing(part))
    }

    fn id<I: serde::de::DeserializeOwned>(&self, part: &str) -> Answer<I> {
        serde_json::from_str(self.text(part)).map_err(|_| Problem::missing(part))
    }

    /// No body counts as `{}`.
    fn json<T: serde::de::DeserializeOwned>(&self) -> Answer<T> {
        Ok(serde_json::from_slice(if self.body.is_empty() { b"{}" } else { &self.body })?)
    }
}

type Handler = fn(&Call) -> Answer<Response>;

fn get(handler: Handler) -> MethodRouter<Arc<Site>> {
    on(MethodFilter::GET, handler)
}

fn post(handler: Handler) -> MethodRouter<Arc<Site>> {
    on(MethodFilter::POST, handler)
}

/// Handlers play games and read files, so each runs on a thread of its own.
fn on(method: MethodFilter, handler: Handler) -> MethodRouter<Arc<Site>> {
    axum::routing::on(method, move |State(site), request: Request| async move {
        let call = Call::read(site, request).await?;
        let answer = move || {
            // The thread may have served a request about other rules.
            Titles::default().put_in_use();
            handler(&call)
        };
        tokio::task::spawn_blocking(answer).await.unwrap_or_else(|_| Err(Problem::crashed()))
    })
}

fn reply(document: impl Serialize) -> Answer<Response> {
    Ok(([(CONTENT_TYPE, "application/json")], serde_json::to_vec(&document)?).into_response())
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, [(CONTENT_TYPE, "application/json")], self.document().to_string()).into_response()
    }
}

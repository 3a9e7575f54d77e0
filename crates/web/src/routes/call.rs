//! A request taken apart, and the thread that answers it.

use super::error::ErrorReply;
use crate::site::Site;
use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, MethodRouter};
use regent_app::problem::{Answer, Problem};
use regent_rules::Titles;
use serde::Serialize;
use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Arc;

/// A request, taken apart.
pub struct Call {
    pub site: Arc<Site>,
    pub parts: BTreeMap<String, String>,
    pub query: BTreeMap<String, String>,
    pub body: Bytes,
}

impl Call {
    async fn read(site: Arc<Site>, request: Request) -> Result<Self, ErrorReply> {
        let (mut head, body) = request.into_parts();
        let Path(parts) = Path::from_request_parts(&mut head, &()).await.map_err(|it| Problem::bad(it.body_text()))?;
        let Query(query) = Query::try_from_uri(&head.uri).map_err(|it| Problem::bad(it.body_text()))?;
        let body = Bytes::from_request(Request::from_parts(head, body), &()).await;
        Ok(Self { site, parts, query, body: body.map_err(|it| ErrorReply::new(it.status(), it.body_text()))? })
    }

    pub fn text(&self, part: &str) -> &str {
        self.parts.get(part).map_or("", String::as_str)
    }

    pub fn number<T: FromStr>(&self, part: &str) -> Answer<T> {
        self.text(part).parse().map_err(|_| Problem::missing(part))
    }

    pub fn id<I: serde::de::DeserializeOwned>(&self, part: &str) -> Answer<I> {
        serde_json::from_str(self.text(part)).map_err(|_| Problem::missing(part))
    }

    /// No body counts as `{}`.
    pub fn json<T: serde::de::DeserializeOwned>(&self) -> Answer<T> {
        Ok(serde_json::from_slice(if self.body.is_empty() { b"{}" } else { &self.body })?)
    }
}

type Handler = fn(&Call) -> Answer<Response>;

pub fn get(handler: Handler) -> MethodRouter<Arc<Site>> {
    on(MethodFilter::GET, handler)
}

pub fn post(handler: Handler) -> MethodRouter<Arc<Site>> {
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
        tokio::task::spawn_blocking(answer).await.unwrap_or_else(|_| Err(Problem::crashed())).map_err(ErrorReply::from)
    })
}

pub fn reply(document: impl Serialize) -> Answer<Response> {
    Ok(([(CONTENT_TYPE, "application/json")], serde_json::to_vec(&document)?).into_response())
}

/// For a document that is JSON already.
pub fn reply_with(json: Answer<regent_app::live::Bytes>) -> Answer<Response> {
    Ok(([(CONTENT_TYPE, "application/json")], Bytes::from_owner(json?)).into_response())
}

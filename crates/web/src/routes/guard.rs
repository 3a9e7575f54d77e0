//! Keeps other sites out. A page elsewhere can make a browser send requests here, and can point its own name at 127.0.0.1.

use super::error::ErrorReply;
use crate::cache::locked;
use crate::site::Site;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use std::sync::Arc;
use std::time::Instant;

const SECRET_HEADER: &str = "x-regent-secret";

/// Only the site's own files run, so a name from a mod could not, even if it were taken for markup.
const POLICY: &str =
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn guard(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let mut response = match objection(site.port, &request) {
        Some(cause) => ErrorReply::new(StatusCode::FORBIDDEN, cause).into_response(),
        None => {
            *locked(&site.last_request) = Instant::now();
            next.run(request).await
        }
    };
    let headers = response.headers_mut();
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

/// For the routes that open folders, write to them or start programs. Any program on the computer can reach the port.
pub async fn needs_secret(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let given = request.headers().get(SECRET_HEADER).map_or(&[][..], HeaderValue::as_bytes);
    // Every byte is compared, so that the time of a refusal tells nothing.
    let difference = given.iter().zip(site.secret.as_bytes()).fold(0, |sum, (one, other)| sum | (one ^ other));
    match given.len() == site.secret.len() && std::hint::black_box(difference) == 0 {
        true => next.run(request).await,
        false => {
            ErrorReply::new(StatusCode::FORBIDDEN, "this needs the secret of the link that Regent gave as it started")
                .into_response()
        }
    }
}

fn objection(port: u16, request: &Request) -> Option<&'static str> {
    let header = |name| request.headers().get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
    let is_own = |host: &str| {
        let (name, given) = host.rsplit_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && given.parse() == Ok(port)
    };
    let is_foreign = header("sec-fetch-site").is_some_and(|site| !["same-origin", "none"].contains(&site));
    if !header("host").is_some_and(is_own) {
        Some("the Host is not this server")
    } else if header("origin").is_some_and(|origin| !origin.strip_prefix("http://").is_some_and(is_own)) {
        Some("the Origin is not this server")
    } else {
        (is_foreign && request.uri().path().starts_with("/api/")).then_some("the request comes from another site")
    }
}

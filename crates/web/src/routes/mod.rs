//! The routes, which `docs/programming.md` describes.

mod call;
mod error;
mod explore;
mod guard;
mod lab;
mod pages;
mod play;
mod watch;

use crate::site::Site;
use axum::extract::DefaultBodyLimit;
use axum::{Router, middleware};
use std::sync::Arc;

const MOST_BODY_BYTES: usize = 64 * 1024;

pub fn router(site: Arc<Site>) -> Router {
    let lab = lab::routes().route_layer(middleware::from_fn_with_state(site.clone(), guard::needs_secret));
    (explore::routes().merge(lab).merge(watch::routes()).merge(play::routes()).fallback(pages::page))
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(middleware::from_fn_with_state(site.clone(), guard::guard))
        .with_state(site)
}

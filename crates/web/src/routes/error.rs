//! A request that failed, as a status and JSON.

use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use regent_app::problem::{Problem, ProblemKind};
use regent_rules::Fault;
use serde_json::json;

pub struct ErrorReply {
    status: StatusCode,
    faults: Vec<Fault>,
}

impl ErrorReply {
    pub fn new(status: StatusCode, cause: impl Into<String>) -> Self {
        Self { status, faults: vec![Fault::new(cause.into())] }
    }
}

impl From<Problem> for ErrorReply {
    fn from(Problem { kind, faults }: Problem) -> Self {
        let status = match kind {
            ProblemKind::BadInput => StatusCode::BAD_REQUEST,
            ProblemKind::NotFound => StatusCode::NOT_FOUND,
            ProblemKind::Refused => StatusCode::CONFLICT,
            ProblemKind::Crashed => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self { status, faults }
    }
}

impl IntoResponse for ErrorReply {
    fn into_response(self) -> Response {
        let document = json!({ "error": self.faults.first().map(Fault::to_string), "faults": self.faults });
        (self.status, [(CONTENT_TYPE, "application/json")], document.to_string()).into_response()
    }
}

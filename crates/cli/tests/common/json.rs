//! Reads the parts of an answer.

use serde_json::Value;

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// Fails on a missing number, which as an `Option` would be less than any other.
#[track_caller]
pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// One key of each item of a list.
pub fn column(items: &Value, key: &str) -> Value {
    list(items).iter().map(|item| item[key].clone()).collect()
}

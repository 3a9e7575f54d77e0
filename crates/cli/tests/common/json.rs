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

/// Keys may be added, and none may be lost or changed.
#[track_caller]
pub fn assert_holds(today: &Value, stored: &Value, path: &str) {
    match stored {
        Value::Object(keys) => {
            keys.iter().for_each(|(key, it)| assert_holds(&today[key], it, &format!("{path}/{key}")))
        }
        Value::Array(items) => {
            assert_eq!(today.as_array().map(Vec::len), Some(items.len()), "{path}");
            items.iter().enumerate().for_each(|(at, it)| assert_holds(&today[at], it, &format!("{path}/{at}")));
        }
        _ => assert_eq!(today, stored, "{path}"),
    }
}

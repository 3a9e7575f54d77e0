//! The `regent` program as a user meets it. All but the lab's commands share this one test binary, to save linking.

mod explain;
mod program;

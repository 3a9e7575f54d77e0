//! What the program's three test binaries share.

#![allow(dead_code, unused_imports, reason = "each binary uses a part")]

mod files;
mod json;
mod program;
#[path = "../../../formats/tests/common/reference.rs"]
mod reference;
mod text;

pub use files::*;
pub use json::*;
pub use program::*;
pub use reference::*;
pub use text::*;

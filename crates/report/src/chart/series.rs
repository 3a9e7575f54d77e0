//! Which of two rulesets a mark belongs to.

use maud::{Markup, html};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Before,
    After,
    /// Where there is nothing to compare with.
    Only,
}

impl Series {
    pub fn class(self) -> &'static str {
        if self == Self::Before { "before" } else { "after" }
    }
}

pub fn legend() -> Markup {
    html! { p.legend { span.before { "Before" } span.after { "After the edits" } } }
}

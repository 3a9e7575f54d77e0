//! One headed table or list.

use crate::text::markdown::{plain, table};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part {
    pub heading: String,
    /// A table whose first row is its header.
    pub rows: Vec<Vec<String>>,
    pub items: Vec<String>,
}

impl Part {
    pub(super) fn table(
        heading: impl Into<String>,
        header: Vec<String>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        Self { heading: heading.into(), rows: [header].into_iter().chain(rows).collect(), items: Vec::new() }
    }

    pub(super) fn list(heading: impl Into<String>, items: impl IntoIterator<Item = String>) -> Self {
        Self { heading: heading.into(), rows: Vec::new(), items: items.into_iter().collect() }
    }

    pub(super) fn has_content(&self) -> bool {
        self.rows.len() > 1 || !self.items.is_empty()
    }

    pub fn markdown(&self) -> String {
        let items: Vec<String> = self.items.iter().map(|item| format!("- {}", plain(item))).collect();
        let rows = (self.rows.len() > 1).then(|| table(self.rows.clone()));
        let parts = [format!("## {}", plain(&self.heading))].into_iter().chain(rows);
        parts.chain((!items.is_empty()).then(|| items.join("\n"))).collect::<Vec<_>>().join("\n\n")
    }
}

pub fn row(first: impl Into<String>, rest: impl IntoIterator<Item = String>) -> Vec<String> {
    [first.into()].into_iter().chain(rest).collect()
}

pub fn words<const N: usize>(cells: [&str; N]) -> Vec<String> {
    cells.map(String::from).into()
}

/// A list's length stands for it where the list would not fit.
pub fn shortened(text: String) -> String {
    const MOST_SHOWN: usize = 24;
    match text.chars().count() {
        0 => "none".into(),
        1..=MOST_SHOWN => text,
        _ => crate::text::words::counted(text.split(',').count(), "item"),
    }
}

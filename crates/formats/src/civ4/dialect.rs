//! Whose DLL loads a mod: that decides which files are opened and what a repeated type means.

use super::stack::{Entry, Stack};
use crate::store::read_text_bytes;
use crate::text::Text;
use crate::xml;
use regent_rules::source::Profile;

pub const CONTROL_FILE: &str = "mlf_civ4modularloadingcontrols.xml";

/// Only Caveman2Cosmos has this define, which belongs to its option Size Matters.
const C2C_DEFINE: &str = "UNIT_PRODUCTION_PERCENT_SM";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// A repeated type replaces the earlier record.
    Stock,
    /// Control files choose the modules, and a repeated type merges with the earlier record.
    Controlled,
    /// The same, with tables in several files and conditional replacements, from this layer up.
    C2c { layer: usize },
}

impl Dialect {
    pub fn detect(stack: &Stack, top: usize, profile: Profile) -> Self {
        let marks = stack.all_copies().filter(|entry| entry.folder() == "xml" && marks_c2c(entry));
        match marks.map(|entry| entry.layer).min().or(profile.is_c2c().then_some(top)) {
            Some(layer) => Self::C2c { layer },
            None if stack.get(&format!("modules/{CONTROL_FILE}")).is_some() => Self::Controlled,
            None => Self::Stock,
        }
    }

    pub fn is_c2c(self) -> bool {
        matches!(self, Self::C2c { .. })
    }
}

fn marks_c2c(entry: &Entry) -> bool {
    let bytes = entry.name().contains("globaldefines").then(|| read_text_bytes(&entry.path).ok()).flatten();
    let Some(text) = bytes.as_deref().map(Text::decode).filter(|it| it.text.contains(C2C_DEFINE)) else { return false };
    // The name may stand in a comment. A broken file is reported when its turn comes.
    xml::records(&text, 0, "Define").map_or(true, |defines| defines.iter().any(|it| it.key().text == C2C_DEFINE))
}

//! Something that the player could do, with the command that does it.

use super::request::Request;
use regent_game::View;
use serde::Serialize;

#[derive(Serialize)]
pub struct Choice {
    /// For a key and an icon.
    kind: &'static str,
    label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
    command: Request,
    /// Why it cannot be done now.
    refusal: Option<&'static str>,
}

impl Choice {
    pub fn new(view: View, kind: &'static str, label: impl Into<String>, command: Request) -> Self {
        let refusal = command.command(view).and_then(|command| view.check(&command).err()).map(|refusal| refusal.0);
        Self { kind, label: label.into(), detail: None, command, refusal }
    }

    pub fn with(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    pub fn is_allowed(&self) -> bool {
        self.refusal.is_none()
    }
}

/// Some facts and choices under a heading.
#[derive(Serialize)]
pub struct Group {
    pub(super) name: String,
    pub(super) about: String,
    pub(super) lines: Vec<String>,
    pub(super) choices: Vec<Choice>,
}

impl Group {
    pub(super) fn new(name: impl Into<String>, about: impl Into<String>) -> Self {
        Self { name: name.into(), about: about.into(), lines: Vec::new(), choices: Vec::new() }
    }
}

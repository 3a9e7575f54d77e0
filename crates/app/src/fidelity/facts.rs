//! A file of real games' figures: each set-up as flags, with its bands.

use super::games::{ParseFlags, Prepared, of_setup};
use crate::problem::Problem;
use regent_formats::store::read_text;
use regent_formats::{Recipe, text, typed};
use regent_rules::Fault;
use regent_rules::source::Profile;
use regent_study::analysis::Band;
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::path::Path;

const FORMAT: i64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Facts {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(default)]
    pub sources: Vec<String>,
    #[serde(rename = "setup")]
    pub setups: Vec<BandSetup>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BandSetup {
    pub name: String,
    #[serde(default)]
    flags: String,
    pub bands: Vec<Band>,
}

impl Facts {
    /// The named file, or else the figures that Regent ships for the profile's game.
    pub fn read(path: Option<&Path>, profile: Profile) -> Result<Self, Fault> {
        let Some(path) = path else {
            return match profile {
                Profile::Civ3 => Self::parse(include_str!("civ3.toml"), "civ3.toml"),
                _ => Self::parse(include_str!("civ4.toml"), "civ4.toml"),
            };
        };
        let text = read_text(path, typed::MOST_BYTES)?;
        Self::parse(&text, &path.display().to_string())
    }

    fn parse(text: &str, file: &str) -> Result<Self, Fault> {
        let text = text::Text::decode(text.as_bytes());
        let document = typed::versioned_toml(&text, file, "band", FORMAT)?;
        let facts: Self = toml_edit::de::from_document(document).map_err(|error| {
            Fault::new(error.message()).in_file(file, error.span().map(|span| text.line(span.start)))
        })?;
        if facts.setups.is_empty() || facts.setups.iter().any(|setup| setup.bands.is_empty()) {
            return Err(Fault::new("there must be a set-up, and each must have a band").in_file(file, None));
        }
        Ok(facts)
    }
}

impl BandSetup {
    pub fn flags(&self) -> String {
        self.flags.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn prepare(&self, rules: &Recipe, parse_flags: ParseFlags) -> Result<Prepared, Problem> {
        let prepared = Prepared::new(&self.name, &self.flags, rules, parse_flags)?;
        let checked = self.bands.iter().try_for_each(|band| band.check(&prepared.settings));
        checked.map_err(|fault| of_setup(&self.name, fault))?;
        Ok(prepared)
    }
}

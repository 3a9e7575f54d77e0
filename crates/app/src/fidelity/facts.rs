//! A file of real games' figures: each set-up as flags, with its bands.

use crate::input::{Loaded, SetupRequest, read_rules};
use crate::problem::Problem;
use regent_formats::store::read_text;
use regent_formats::{Recipe, text, typed};
use regent_game::Settings;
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

/// What the flags of a set-up say.
pub struct BandGames {
    pub overrides: Vec<String>,
    pub options: Vec<String>,
    pub setup: SetupRequest,
}

pub type ParseFlags = fn(&str) -> Result<BandGames, Fault>;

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

    /// Keeps the named set-ups, or all if none is named.
    pub fn narrow(&mut self, names: &[String]) -> Result<(), Fault> {
        let known = || self.setups.iter().map(|setup| setup.name.as_str());
        if let Some(name) = names.iter().find(|&name| known().all(|known| known != name)) {
            return Err(Fault::new(format!("unknown set-up \"{name}\"")).suggest(name, known()));
        }
        self.setups.retain(|setup| names.is_empty() || names.contains(&setup.name));
        Ok(())
    }
}

impl BandSetup {
    pub fn flags(&self) -> String {
        self.flags.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The user's rules with this set-up's overrides and options, and the games to play on them.
    pub fn prepare(&self, rules: &Recipe, parse_flags: ParseFlags) -> Result<(Loaded, Settings), Problem> {
        let BandGames { overrides, options, setup } = parse_flags(&self.flags).map_err(|fault| self.own(fault))?;
        let recipe = Recipe {
            overrides: [&rules.overrides[..], &overrides].concat(),
            options: [&options[..], &rules.options].concat(),
            ..rules.clone()
        };
        let loaded = Loaded::new(read_rules(&recipe).map_err(|fault| self.own(fault))?)?;
        let settings = setup.settings(&loaded.compiled.rules, &recipe.options).map_err(|fault| self.own(fault))?;
        self.bands.iter().try_for_each(|band| band.check(&settings)).map_err(|fault| self.own(fault))?;
        Ok((loaded, settings))
    }

    fn own(&self, fault: Fault) -> Fault {
        Fault { cause: format!("set-up {}: {}", self.name, fault.cause), ..fault }
    }
}

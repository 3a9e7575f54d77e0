//! Which rules to load, and what to override in them.

use super::options::OptionFlags;
use crate::console::Console;
use crate::outcome::Failure;
use clap::Args;
use regent_formats::Recipe;
use regent_rules::{Compiled, Fault, Source, Titles};

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Rules")]
pub struct RulesFlags {
    /// A mod or game folder, a Civ3 .biq file, a Civ5 .xml, .sql or .db file, a .toml ruleset, or a built-in
    #[arg(long, value_name = "PATH|NAME", default_value = regent_formats::DEFAULT_RULES)]
    pub rules: String,
    /// A layer under the rules; repeatable, lowest first
    #[arg(long = "base", value_name = "PATH")]
    pub bases: Vec<String>,
    /// Whose arithmetic gives the fields their meaning
    #[arg(long, value_name = "NAME")]
    pub profile: Option<String>,
    /// An override in the files' own names, such as HANDICAP_DEITY.iAITrainPercent=70; repeatable
    #[arg(long = "set", value_name = "KEY=VALUE")]
    pub overrides: Vec<String>,
    #[command(flatten)]
    pub options: OptionFlags,
}

/// The rules in both layers, with the overrides in them.
pub struct Loaded {
    pub source: Source,
    pub compiled: Compiled,
}

impl Loaded {
    pub fn new(source: Source) -> Result<Self, Failure> {
        Ok(Self { compiled: regent_rules::compile(&source)?, source })
    }

    pub fn exact(source: Source) -> Result<Self, Failure> {
        Self::new(source.with_real_tables().unwrap_or(source))
    }

    /// The rules for exact answers, if the files have tables that games are not played on.
    pub fn real_tables(&self) -> Result<Option<Self>, Failure> {
        self.source.with_real_tables().map(Self::new).transpose()
    }
}

impl RulesFlags {
    /// Reads, overrides and checks the rules, and prints their warnings.
    pub fn load(&self, console: Console) -> Result<Loaded, Failure> {
        let loaded = Loaded::new(self.read()?)?;
        console.warnings(&loaded.compiled.warnings);
        Ok(loaded)
    }

    /// The same for exact answers, with the files' own tables even where no game is played on them.
    pub fn load_exact(&self, console: Console) -> Result<Loaded, Failure> {
        let loaded = Loaded::exact(self.read()?)?;
        console.warnings(&loaded.compiled.warnings);
        Ok(loaded)
    }

    /// Reads and overrides the rules, and does not check them. Their display names come into use.
    pub fn read(&self) -> Result<Source, Fault> {
        let source = self.recipe().load()?;
        self.options.for_the_engine(&source.deciding_options())?;
        Titles::of(&source).put_in_use();
        Ok(source)
    }

    pub fn recipe(&self) -> Recipe {
        let Self { rules, bases, profile, overrides, options } = self.clone();
        Recipe { rules, bases, profile, overrides, options: options.0 }
    }
}

//! Which rules to load, and what to override in them.

use clap::Args;
use regent_formats::Recipe;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RulesFlags {
    /// A mod or game folder, a Civ3 .biq file, a Civ5 .xml, .sql or .db file, a .toml ruleset, or built-in sample rules
    #[arg(long, value_name = "PATH|NAME", default_value = regent_formats::DEFAULT_RULES)]
    rules: String,
    /// The game, or another mod, that the rules are written over; repeatable, lowest first
    #[arg(long = "base", value_name = "PATH")]
    bases: Vec<String>,
    /// Whose formulas to use: bts, kmod, advciv, c2c-2019, c2c-later, civ3, vp-2020 or vp-5 [default: detected]
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// An override in the files' own names, such as HANDICAP_DEITY.iAITrainPercent=70; repeatable
    #[arg(long = "set", value_name = "KEY=VALUE")]
    overrides: Vec<String>,
    /// What a field of the mod's own means, such as "building.iRiverFood effect=food requires=river"; repeatable
    #[arg(id = "declare", long = "declare", value_name = "DECLARATION")]
    declarations: Vec<String>,
    #[command(flatten)]
    options: OptionFlags,
}

#[derive(Args)]
pub struct OptionFlags {
    /// A game option, such as aggressive-ai, or one of the mod's that chooses its records; repeatable
    #[arg(long = "option", value_name = "NAME", value_delimiter = ',')]
    pub options: Vec<String>,
}

impl RulesFlags {
    pub fn recipe(self) -> Recipe {
        let Self { rules, bases, profile, overrides, declarations, options } = self;
        Recipe { rules, bases, profile, overrides, declarations, options: options.options }
    }
}

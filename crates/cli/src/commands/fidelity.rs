//! `regent fidelity`.

use crate::console::Console;
use crate::flags::{ExecutorFlags, OptionFlags, RulesFlags, SetupFlags, refusal};
use crate::outcome::{Outcome, Verdict};
use crate::text::{agreement, columns, not_simulated};
use clap::{Args, Parser, value_parser};
use regent_app::batch::MOST_GAMES;
use regent_app::fidelity::{BandGames, FidelityAnswer, FidelityRequest, PlayedSetup, fidelity};
use regent_rules::Fault;
use regent_study::analysis::BandResult;
use regent_study::text::words::{counted, formulas};
use std::path::PathBuf;

#[derive(Args)]
pub struct Fidelity {
    /// How many games to play in each set-up
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// Play these set-ups alone, by name or by group: bands, sets, edits, further, fitted, unseen
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    only: Vec<String>,
    /// A file of set-ups, with the range that each figure must lie in [default: those of Beyond the Sword, or of Civ3 for its rules]
    #[arg(long, value_name = "FILE")]
    bands: Option<PathBuf>,
    /// Game i of each set-up uses seed S + i
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    executor: ExecutorFlags,
    #[command(flatten)]
    rules: RulesFlags,
}

/// The `flags` of a set-up in a file of bands.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct BandFlags {
    #[arg(long = "set")]
    overrides: Vec<String>,
    #[command(flatten)]
    setup: SetupFlags,
    #[command(flatten)]
    options: OptionFlags,
}

impl Fidelity {
    pub fn run(self, console: &Console) -> Outcome {
        let Self { games, only, bands, seed, executor, rules } = self;
        let request = FidelityRequest {
            games,
            only,
            bands,
            seed,
            executor: executor.request(),
            rules: rules.recipe(),
            parse_flags,
        };
        let answer = fidelity(&request, console)?;
        console.answer(&answer, || text(&answer))?;
        Ok(Verdict::of(answer.misses == 0 && answer.lost().next().is_none()))
    }
}

fn parse_flags(flags: &str) -> Result<BandGames, Fault> {
    let BandFlags { overrides, setup, options } =
        BandFlags::try_parse_from(flags.split_whitespace()).map_err(|error| refusal(&error))?;
    Ok(BandGames { overrides, options: options.options, setup: setup.request() })
}

fn text(answer: &FidelityAnswer) -> String {
    let bands: usize = answer.setups.iter().map(|setup| setup.bands.len()).sum();
    let mut parts = vec![format!(
        "Simulated: {}, by {}, held against observed games. Intervals are 95%.",
        answer.rules,
        formulas(answer.profile)
    )];
    parts.extend(answer.setups.iter().map(table));
    parts.extend((bands > 0).then(|| format!("{} of {} hold.", bands - answer.misses, counted(bands, "band"))));
    if !answer.sources.is_empty() {
        parts.push(format!("The real figures:\n  {}", answer.sources.join("\n  ")));
    }
    parts.extend(answer.real_code.iter().flat_map(agreement));
    parts.extend(not_simulated(&answer.not_simulated, "`regent inspect` lists the fields"));
    parts.join("\n\n")
}

fn table(setup: &PlayedSetup) -> String {
    let header = ["Measure", "Turn", "Simulated", "Interval", "Real", "Accepted", ""].map(String::from);
    let rows = [header].into_iter().chain(setup.bands.iter().map(row));
    format!("{}, {}: {}\n{}", setup.name, counted(setup.games, "game"), setup.flags, columns(rows, &[1, 2, 4]))
}

fn row(band: &BandResult) -> [String; 7] {
    let short = |number: f64| format!("{}", (number * 10.0).round() / 10.0);
    let range = match (band.low.map(short), band.high.map(short), band.below.map(short)) {
        (Some(low), Some(high), _) => format!("{low} to {high}"),
        (Some(low), None, Some(below)) => format!("{low} to under {below}"),
        (Some(low), None, None) => format!("{low} or more"),
        (None, Some(high), _) => format!("{high} or less"),
        (None, None, below) => format!("under {}", below.unwrap_or_default()),
    };
    [
        band.about.clone(),
        band.turn.map(|turn| turn.to_string()).unwrap_or_default(),
        band.simulated.estimate.map_or("-".into(), |figure| format!("{figure:.1}")),
        if band.simulated.estimate.is_some() { band.simulated.interval(1) } else { "not reached".into() },
        band.real.map(short).unwrap_or_default(),
        range,
        if band.within { "in" } else { "OUT" }.into(),
    ]
}

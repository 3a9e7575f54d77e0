//! `regent schema`.

use crate::console::Console;
use crate::outcome::Outcome;
use crate::outcome::Verdict;
use clap::{Args, ValueEnum};
use regent_app::schema::{game_record_schema, project_schema, ruleset_schema};

#[derive(Clone, Copy, ValueEnum)]
enum FileKind {
    /// regent.toml
    Project,
    /// A .toml ruleset, in Regent's own format
    Ruleset,
    /// One line of games.jsonl
    GameRecord,
}

#[derive(Args)]
pub struct Schema {
    /// The kind of file
    #[arg(value_name = "FILE")]
    file: FileKind,
}

impl Schema {
    pub fn run(self, console: &Console) -> Outcome {
        let schema = match self.file {
            FileKind::Project => project_schema(),
            FileKind::Ruleset => ruleset_schema()?,
            FileKind::GameRecord => game_record_schema(),
        };
        console.answer(&schema, || format!("{schema:#}"))?;
        Ok(Verdict::Done)
    }
}

//! A ladder's tables for the terminal, or as Markdown.

use super::columns::{bullet, grid};
use clap::Args;
use regent_rules::Fault;
use regent_study::analysis::ladder::Ladder;
use regent_study::analysis::ladder::pages::{self, Part};

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Output")]
pub struct Layout {
    /// Print CSV
    #[arg(long, conflicts_with = "markdown")]
    pub csv: bool,
    /// Print Markdown
    #[arg(long)]
    pub markdown: bool,
}

impl Layout {
    pub fn check(self, is_json: bool) -> Result<(), Fault> {
        match is_json && (self.csv || self.markdown) {
            true => Err(Fault::new("give one of --json, --csv and --markdown")),
            false => Ok(()),
        }
    }

    pub fn parts(self, parts: &[Part]) -> String {
        parts.iter().map(if self.markdown { Part::markdown } else { text }).collect::<Vec<_>>().join("\n\n")
    }
}

fn text(part: &Part) -> String {
    let figures: Vec<usize> = (1..part.rows.first().map_or(0, Vec::len)).collect();
    let table = (part.rows.len() > 1).then(|| grid(part.rows.clone(), &figures));
    let lines = [format!("{}:", part.heading)].into_iter().chain(table).chain(part.items.iter().map(|it| bullet(it)));
    lines.collect::<Vec<_>>().join("\n")
}

/// What the games of a ladder showed, for the terminal.
pub fn played_ladder(ladder: &Ladder) -> impl Iterator<Item = String> {
    ladder.tuning.iter().map(|it| it.verdict()).chain([Layout::default().parts(&pages::played(ladder))])
}

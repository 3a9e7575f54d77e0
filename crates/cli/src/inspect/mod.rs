//! `regent inspect`: what was loaded, from where, and what Regent makes of each field.

mod coverage;
mod inventory;

use crate::console::Console;
use crate::flags::RulesFlags;
use crate::outcome::{Outcome, Verdict};
use clap::Args;
use inventory::Inventory;
use regent_rules::{Fault, Source};
use serde_json::{Value, json};

#[derive(Args)]
pub struct Inspect {
    /// Print one value, such as HANDICAP_DEITY.iAITrainPercent or define.START_YEAR
    #[arg(long, value_name = "KEY")]
    get: Option<String>,
    /// List every file, and every field that a simulation leaves out
    #[arg(long, conflicts_with = "get")]
    all: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Inspect {
    pub fn run(self, console: Console) -> Outcome {
        let loaded = self.rules.load(console)?;
        match &self.get {
            Some(key) => print_value(console, &loaded.source, key)?,
            None => {
                let inventory = Inventory::new(&loaded.source, &loaded.compiled, &self.rules.overrides);
                console.answer(&inventory, || inventory.text(self.all))?;
            }
        }
        Ok(Verdict::Done)
    }
}

/// The text is the bare value in the form that `--set` takes, so that a script can use it.
fn print_value(console: Console, source: &Source, key: &str) -> Result<(), Fault> {
    let node = source.get(key)?;
    let (text, place) = (node.display(), source.place(node));
    let document = json!({
        "kind": "exact",
        "profile": source.profile.name(),
        "key": key,
        "value": text.parse::<i64>().map_or_else(|_| Value::from(text.as_str()), Value::from),
        "file": place.file,
        "line": place.line,
    });
    console.answer(&document, || text)
}

//! `regent inspect`: what was loaded, from where, and what Regent makes of each field.

mod check;
mod coverage;
mod intended;
mod inventory;

use crate::console::Console;
use crate::flags::{Loaded, RulesFlags};
use crate::outcome::{Outcome, Verdict};
use crate::project::Setting;
use clap::Args;
use intended::Mark;
use inventory::Inventory;
use regent_rules::Fault;
use serde_json::{Value, json};
use std::path::PathBuf;

#[derive(Args)]
pub struct Inspect {
    /// Print one value, such as HANDICAP_DEITY.iAITrainPercent or define.START_YEAR
    #[arg(long, value_name = "KEY")]
    get: Option<String>,
    /// List every file, and every field that a simulation leaves out
    #[arg(long, conflicts_with = "get")]
    all: bool,
    /// List all that is wrong or doubtful in the rules, and exit 1 if any of it is an error
    #[arg(long, conflicts_with_all = ["get", "all"])]
    check: bool,
    /// Mark findings as intended, such as backward-ladder:HANDICAP_DEITY.*; repeatable
    #[arg(long, value_name = "CODE[:SUBJECT]", requires = "check")]
    intended: Vec<String>,
    /// A file of such marks, one a line; repeatable
    #[arg(long, value_name = "FILE", requires = "check")]
    intended_file: Vec<PathBuf>,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Inspect {
    /// `marked` are the project file's marks.
    pub fn run(self, console: Console, marked: &[Setting]) -> Outcome {
        if self.check {
            let marks = Mark::read(marked, &self.intended, &self.intended_file)?;
            return check::run(console, &self.rules.recipe(), &self.rules.read()?, &marks);
        }
        let loaded = self.rules.load(console)?;
        match &self.get {
            Some(key) => print_value(console, &loaded, key)?,
            None => {
                let inventory = Inventory::new(&loaded.source, &loaded.compiled, &self.rules.overrides);
                console.answer(&inventory, || inventory.text(self.all))?;
            }
        }
        Ok(Verdict::Done)
    }
}

/// The text is the bare value in the form that `--set` takes, so that a script can use it.
fn print_value(console: Console, Loaded { source, compiled }: &Loaded, key: &str) -> Result<(), Fault> {
    let node = source.real_value(key)?;
    let text = compiled.reading(node);
    let place = source.place(node);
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

//! `regent init`.

use crate::console::Console;
use crate::flags::{RulesFlags, SetupFlags};
use crate::outcome::{Outcome, Verdict};
use clap::Args;
use regent_app::init::{InitRequest, NewProject, init};
use regent_study::text::words::{counted, formulas, quoted};
use std::path::{Path, PathBuf};

#[derive(Args)]
#[command(mut_arg("rules", |arg| {
    arg.default_value("").hide_default_value(true).help("The rules [default: the mod in DIR, or its one rule file]")
}))]
pub struct Init {
    /// The mod's folder, in which regent.toml is written
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// The turn on which an era should arrive, such as medieval=140; repeatable
    #[arg(long = "target", value_name = "ERA=TURN")]
    targets: Vec<String>,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    setup: SetupFlags,
}

impl Init {
    pub fn run(self, console: &Console) -> Outcome {
        let Self { folder, targets, rules, setup } = self;
        let answer =
            init(InitRequest { folder: folder.clone(), targets, rules: rules.recipe(), setup: setup.request() })?;
        console.answer(&answer, || text(&answer, &folder))?;
        Ok(Verdict::Done)
    }
}

fn text(NewProject { file, profile, findings, .. }: &NewProject, folder: &Path) -> String {
    let place = if folder == Path::new(".") { "here".into() } else { quoted(&folder.to_string_lossy()) };
    let formulas = formulas(profile);
    format!(
        "Wrote {file}, which chooses {formulas}. Commands that are run in its folder ({place}) now go by it:\n\
                 \x20 regent inspect --check  lists what is doubtful in the rules: {}\n\
                 \x20 regent simulate         tells when the eras arrive\n\
                 \x20 regent calibrate        finds the costs for the turns under [targets]",
        counted(*findings, "finding")
    )
}

//! `regent completions`: a script with which a shell completes commands and flags.

use crate::console::Console;
use crate::outcome::{Outcome, Verdict};
use clap::Args;
use clap_complete::Shell;

#[derive(Args)]
pub struct Completions {
    /// The shell that is to run the script
    shell: Shell,
}

impl Completions {
    pub fn run(self, console: &Console, mut program: clap::Command) -> Outcome {
        let name = program.get_name().to_owned();
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, name, &mut script);
        let script = String::from_utf8_lossy(&script);
        console.answer(&serde_json::json!({ "script": script }), || script.to_string())?;
        Ok(Verdict::Done)
    }
}

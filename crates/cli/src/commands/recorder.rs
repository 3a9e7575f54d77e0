//! `regent recorder`.

use crate::console::Console;
use crate::outcome::{Outcome, Verdict};
use clap::Args;
use regent_app::recorder::add_recorder;
use regent_formats::Recipe;
use regent_formats::edit::{Applied, ApplyError};
use regent_study::text::words::quoted;

#[derive(Args)]
pub struct Recorder {
    /// The Civ4 mod's folder
    #[arg(long, value_name = "PATH", default_value = regent_formats::DEFAULT_RULES, hide_default_value = true)]
    rules: String,
    /// The game under the mod, if the mod does not lie in its folder
    #[arg(long = "base", value_name = "PATH")]
    bases: Vec<String>,
}

impl Recorder {
    pub fn run(self, console: &Console) -> Outcome {
        let rules = Recipe { bases: self.bases, ..Recipe::new(self.rules) };
        let applied = add_recorder(rules.clone())
            .map_err(|(ApplyError::Refused(faults) | ApplyError::CheckFailed(faults))| faults)?;
        console.answer(&applied, || text(&applied, &rules.bases))?;
        Ok(Verdict::Done)
    }
}

fn text(Applied { rules, files, added, .. }: &Applied, bases: &[String]) -> String {
    let mut lines = vec![format!("{rules} {} the recorder.", if files.is_empty() { "already has" } else { "now has" })];
    lines
        .extend(files.iter().map(|it| format!("  {}{}", it.display(), if added.contains(it) { " (new)" } else { "" })));
    let bases: String = bases.iter().map(|base| format!(" --base {}", quoted(base))).collect();
    lines.push("Each game of the mod now writes a file into regent-games, in your home folder. To read them:".into());
    lines.push(format!("  regent observe ~/regent-games --rules {}{bases}", quoted(rules)));
    lines.push("Take it out before you ship the mod: regent undo".into());
    lines.join("\n")
}

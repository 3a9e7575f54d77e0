//! `regent undo`.

use crate::console::Console;
use crate::flags::ProjectFolder;
use crate::outcome::{Outcome, Verdict};
use clap::Args;
use regent_app::undo::{UndoRequest, undo};
use regent_formats::store::history::TakenBack;
use std::path::Path;

#[derive(Args)]
pub struct Undo {
    /// Take back the last apply to these rules [default: the last that was run here, or wrote to this mod]
    #[arg(long, value_name = "PATH")]
    rules: Option<String>,
    /// Accepted so that the flags of other commands can be repeated. A base is never written
    #[arg(long = "base", value_name = "PATH", hide = true)]
    _bases: Vec<String>,
    #[command(flatten)]
    project: ProjectFolder,
}

impl Undo {
    pub fn run(self, console: &Console) -> Outcome {
        let request = UndoRequest { rules: self.rules, search_in: self.project.and_here() };
        undo(request, |taken| console.answer(taken, || text(taken)))?;
        Ok(Verdict::Done)
    }
}

fn text(taken: &TakenBack) -> String {
    let apply = taken.edits.as_ref().map_or("the last apply".into(), |edits| format!("the apply of {edits}"));
    let mut lines = vec![match taken.interrupted {
        true => format!("An apply or undo had been cut short. The files are as they were before {apply}."),
        false => format!("Took back {apply}:"),
    }];
    let here = Path::new(".").canonicalize().unwrap_or_default();
    for (verb, files) in [("Restored", &taken.restored), ("Removed ", &taken.removed)] {
        lines.extend(
            files.iter().map(|file| format!("  {verb} {}", file.strip_prefix(&here).unwrap_or(file).display())),
        );
    }
    lines.push(match taken.left {
        0 => "No earlier apply is left.".into(),
        1 => "Another undo takes back the apply before.".into(),
        left => format!("Further undos take back the {left} applies before."),
    });
    lines.join("\n")
}

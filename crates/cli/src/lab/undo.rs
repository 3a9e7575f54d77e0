//! `regent undo`: takes back the last `apply`.

use crate::console::Console;
use crate::outcome::{Outcome, Verdict};
use crate::project::ProjectFolder;
use clap::Args;
use regent_formats::store::history::{Refusal, Search, TakenBack, undo};
use regent_study::record::files;
use regent_study::run::Folder;
use std::path::{Path, PathBuf};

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
    pub fn run(self, console: Console) -> Outcome {
        let is_a_run = |folder: &PathBuf| folder.join(files::EDITS).exists();
        let later_names = |run: &Path| Folder::numbered_beside(run).into_iter().filter(is_a_run).collect();
        let search =
            Search { folders: self.project.and_here(), rules: self.rules.as_deref(), later_names: &later_names };
        undo(&search, |taken| console.answer(taken, || text(taken))).map_err(|Refusal(faults)| faults)?;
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

//! `regent apply`.

use crate::console::Console;
use crate::flags::{EngineFlags, OptionFlags, ProjectFolder};
use crate::outcome::{Outcome, Verdict};
use clap::Args;
use regent_app::apply::{AppliedEdits, ApplyRequest, apply};
use regent_formats::edit::{Applied, ApplyError, SetValue};
use regent_study::text::words::{counted, quoted};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Apply {
    /// The folder of a finished calibration, or of a fitted calendar [default: the newest here]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Write this value in place of a run's edits, such as TECH_WRITING.iCost=200; repeatable
    #[arg(long = "set", value_name = "KEY=VALUE", conflicts_with = "folder")]
    overrides: Vec<String>,
    /// The rules to edit [default: those that were calibrated; with --set, the project's]
    #[arg(long, value_name = "PATH")]
    rules: Option<String>,
    /// The game, or another mod, that the rules are written over; repeatable, lowest first [default: the run's, or the project's]
    #[arg(long = "base", value_name = "PATH")]
    bases: Vec<String>,
    /// With --set: whose formulas to use, such as bts [default: detected]
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    #[command(flatten)]
    options: OptionFlags,
    /// Where the edits to a built-in or a Civ5 mod go [default: in DIR; with --set, here]
    #[arg(long, value_name = "PATH")]
    to: Option<PathBuf>,
    #[command(flatten)]
    project: ProjectFolder,
    #[command(flatten)]
    engine: EngineFlags,
}

impl Apply {
    pub fn run(self, console: &Console) -> Outcome {
        let Self { folder, overrides, rules, bases, profile, options, to, project, engine } = self;
        let request = ApplyRequest {
            folder,
            overrides,
            rules,
            bases,
            profile,
            options: options.options,
            to,
            search_in: project.and_here(),
            engine: engine.request(),
        };
        match apply(&request, console) {
            Ok(answer) => console.answer(&answer, || text(&answer))?,
            Err(ApplyError::Refused(faults)) => return Err(faults.into()),
            Err(ApplyError::CheckFailed(faults)) => {
                console.errors(&faults);
                return Ok(Verdict::Missed);
            }
        }
        Ok(Verdict::Done)
    }
}

fn text(AppliedEdits { run, applied, recipe, values, description, way_back, .. }: &AppliedEdits) -> String {
    let Some(run) = run.as_deref().map(Path::display) else {
        let line =
            |SetValue { key, old, new }: &SetValue| format!("{key}: {} -> {}", shown(old.as_deref()), shown(Some(new)));
        let written = written(applied, &counted(values.len(), "value"), &recipe.rules);
        return values.iter().map(line).chain([written]).collect::<Vec<_>>().join("\n");
    };
    let Some(edits) = description else {
        let earlier =
            way_back.as_ref().map_or(String::new(), |command| format!("\nAn earlier run has some: {command}"));
        return format!("{run} has no edits, so nothing was written.{earlier}");
    };
    let text = written(applied, &format!("{edits} from {run}"), &recipe.rules);
    match recipe.overrides.is_empty() || applied.files.is_empty() {
        true => text,
        false => format!("{text}\nThe run also had overrides, which are in no file: {}", recipe.overrides.join(" ")),
    }
}

fn shown(value: Option<&str>) -> &str {
    value.filter(|value| !value.is_empty()).unwrap_or("(none)")
}

fn written(Applied { rules, files, added, backup }: &Applied, what: &str, given_rules: &str) -> String {
    if files.is_empty() {
        return format!("{rules} holds the edits already, so nothing was written.");
    }
    let mut lines = vec![format!("Wrote {what}, and checked that the rules load:")];
    let line = |file: &PathBuf| format!("  {}{}", file.display(), if added.contains(file) { " (new)" } else { "" });
    lines.extend(files.iter().map(line));
    lines.extend(backup.iter().map(|backup| format!("The files as they were: {}", backup.display())));
    lines.extend(
        (Path::new(rules) != Path::new(given_rules)).then(|| format!("Use them with: --rules {}", quoted(rules))),
    );
    lines.push("To take this back: regent undo".into());
    lines.join("\n")
}

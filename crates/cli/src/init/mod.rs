//! `regent init`: looks at a mod, and writes its project file.

mod template;

use crate::console::Console;
use crate::flags::{RulesFlags, TableFlags};
use crate::outcome::{Outcome, Verdict};
use crate::project::FILE_NAME;
use clap::Args;
use regent_formats::store::unwritable;
use regent_rules::{Fault, compile};
use regent_study::experiment::{Target, TargetText};
use regent_study::text::words::{counted, quoted};
use serde_json::json;
use std::io::Write;
use std::path::{Path, PathBuf};
use template::Template;

/// The files that are a ruleset by themselves.
const RULE_FILES: [&str; 4] = ["biq", "bix", "bic", "toml"];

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
    table: TableFlags,
}

impl Init {
    pub fn run(mut self, console: Console) -> Outcome {
        let path = self.folder.join(FILE_NAME);
        if !self.folder.is_dir() {
            return Err(Fault::new("no such folder").in_file(self.folder.display(), None).into());
        }
        if path.symlink_metadata().is_ok() {
            let fault = Fault::new("exists already, and is never written over").in_file(path.display(), None);
            return Err(fault.hint("edit it, or delete it to start again").into());
        }
        if self.rules.rules.is_empty() {
            self.rules.rules = rules_in(&self.folder)?.display().to_string();
        }
        let source = self.rules.read()?;
        let rules = &compile(&source)?.rules;
        let settings = &self.table.settings(rules)?;
        let given: Vec<TargetText> = self.targets.iter().map(|target| TargetText::flag(target)).collect();
        let targets = &if given.is_empty() { Vec::new() } else { Target::list(&given, rules, settings)? };
        let findings = &self.rules.recipe().findings(&source)?;
        let template = Template { flags: &self, source: &source, rules, settings, targets, findings };
        create(&path, &template.text())?;
        let file = path.display().to_string();
        let profile = source.profile.name();
        let document =
            json!({ "file": file, "rules": self.rules.rules, "profile": profile, "findings": findings.len() });
        console.answer(&document, || {
            let place = if self.folder == Path::new(".") { "here".into() } else { quoted(&self.folder.to_string_lossy()) };
            format!(
                "Wrote {file}, under the profile {profile}. Commands that are run in its folder ({place}) now go by it:\n\
                 \x20 regent inspect --check  lists what is doubtful in the rules: {}\n\
                 \x20 regent simulate         tells when the eras arrive\n\
                 \x20 regent calibrate        finds the costs for the turns under [targets]",
                counted(findings.len(), "finding")
            )
        })?;
        Ok(Verdict::Done)
    }
}

/// The folder if it is a mod, and else its one rule file.
fn rules_in(folder: &Path) -> Result<PathBuf, Fault> {
    // Without the dot, a folder named like a built-in would be taken for that.
    let folder =
        if crate::project::is_builtin(&folder.to_string_lossy()) { &Path::new(".").join(folder) } else { folder };
    let mut entries: Vec<PathBuf> = folder.read_dir().into_iter().flatten().flatten().map(|it| it.path()).collect();
    entries.sort();
    let is_mod = entries.iter().any(|path| path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("assets")));
    entries.retain(|path| path.extension().is_some_and(|own| RULE_FILES.iter().any(|it| own.eq_ignore_ascii_case(it))));
    match &entries[..] {
        [only] if !is_mod => Ok(only.clone()),
        [first, _, ..] if !is_mod => Err(Fault::new("holds several rule files")
            .in_file(folder.display(), None)
            .hint(format!("name one: --rules {}", quoted(&first.to_string_lossy())))),
        _ => Ok(folder.into()),
    }
}

fn create(path: &Path, text: &str) -> Result<(), Fault> {
    let mut file = std::fs::File::create_new(path).map_err(|error| unwritable(path, error))?;
    file.write_all(text.as_bytes()).map_err(|error| {
        // Half a file would stand in the way of the next attempt.
        let _ = std::fs::remove_file(path);
        unwritable(path, error)
    })
}

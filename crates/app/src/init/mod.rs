//! Looks at a mod, and writes its project file.

mod template;

use crate::input::{SetupRequest, read_rules};
use crate::problem::Problem;
use crate::project::FILE_NAME;
use regent_formats::Recipe;
use regent_formats::store::unwritable;
use regent_rules::{Fault, compile};
use regent_study::experiment::{Target, TargetText};
use regent_study::text::words::quoted;
use serde::Serialize;
use std::io::Write;
use std::path::{Path, PathBuf};
use template::Template;

/// The files that are a ruleset by themselves.
const RULE_FILES: [&str; 4] = ["biq", "bix", "bic", "toml"];

pub struct InitRequest {
    pub folder: PathBuf,
    /// Each `ERA=TURN`.
    pub targets: Vec<String>,
    /// If it names no rules, they are the mod in the folder, or the folder's one rule file.
    pub rules: Recipe,
    pub setup: SetupRequest,
}

#[derive(Serialize)]
pub struct NewProject {
    pub file: String,
    pub rules: String,
    pub profile: &'static str,
    /// How many things are doubtful in the rules.
    pub findings: usize,
}

pub fn init(mut request: InitRequest) -> Result<NewProject, Problem> {
    let path = request.folder.join(FILE_NAME);
    if !request.folder.is_dir() {
        return Err(Fault::new("no such folder")
            .hint("give your mod's folder, or run init in it")
            .in_file(request.folder.display(), None)
            .into());
    }
    if path.symlink_metadata().is_ok() {
        let fault = Fault::new("exists already, and is never written over").in_file(path.display(), None);
        return Err(fault.hint("edit it, or delete it to start again").into());
    }
    if request.rules.rules.is_empty() {
        request.rules.rules = rules_in(&request.folder)?.display().to_string();
    }
    let source = read_rules(&request.rules)?;
    let rules = &compile(&source)?.rules;
    let settings = &request.setup.settings(rules, &request.rules.options)?;
    let given: Vec<TargetText> = request.targets.iter().map(|target| TargetText::flag(target)).collect();
    let targets = &if given.is_empty() { Vec::new() } else { Target::list(&given, rules, settings)? };
    let findings = &request.rules.findings(&source)?;
    let template = Template {
        folder: &request.folder,
        recipe: &request.rules,
        setup: &request.setup,
        source: &source,
        rules,
        settings,
        targets,
        findings,
    };
    create(&path, &template.text())?;
    Ok(NewProject {
        file: path.display().to_string(),
        rules: request.rules.rules,
        profile: source.profile.name(),
        findings: findings.len(),
    })
}

/// The folder if it is a mod, and else its one rule file.
pub(crate) fn rules_in(folder: &Path) -> Result<PathBuf, Fault> {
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
        // A partial file would make the next attempt fail, since `init` never overwrites.
        let _ = std::fs::remove_file(path);
        unwritable(path, error)
    })
}

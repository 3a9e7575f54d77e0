//! Every finding of the lint, with the line that it is about.

use super::intended::Mark;
use crate::input::read_rules;
use crate::problem::Problem;
use crate::progress::ProgressSink;
use crate::project::Setting;
use regent_formats::Recipe;
use regent_rules::lint::{self, Severity};
use regent_rules::{Fault, Place, Source};
use regent_study::text::terminal::snippet;
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::PathBuf;

pub struct CheckRequest {
    pub rules: Recipe,
    /// The findings that are intended: from the project file, given one by one, and in files of marks.
    pub project_marks: Vec<Setting>,
    pub marks: Vec<String>,
    pub mark_files: Vec<PathBuf>,
}

#[derive(Serialize)]
pub struct Checked {
    pub kind: &'static str,
    pub profile: &'static str,
    /// These two counts leave out the findings that are marked as intended.
    pub errors: usize,
    pub warnings: usize,
    pub intended: usize,
    pub findings: Vec<CheckFinding>,
    /// The files that could not be read at all, which make the rules bad input.
    #[serde(skip)]
    pub unreadable: Vec<Fault>,
}

#[derive(Serialize)]
pub struct CheckFinding {
    pub code: &'static str,
    pub severity: Severity,
    pub subject: String,
    pub message: String,
    pub hint: Option<String>,
    pub file: Option<String>,
    pub line: Option<u32>,
    pub snippet: Option<String>,
    pub intended: bool,
}

pub fn check(request: &CheckRequest, progress: &dyn ProgressSink) -> Result<Checked, Problem> {
    let marks = Mark::read(&request.project_marks, &request.marks, &request.mark_files)?;
    findings(request, &marks, &read_rules(&request.rules)?, progress)
}

/// The same for a caller that has read the request's rules.
pub fn check_of(request: &CheckRequest, source: &Source, progress: &dyn ProgressSink) -> Result<Checked, Problem> {
    findings(request, &Mark::read(&request.project_marks, &request.marks, &request.mark_files)?, source, progress)
}

fn findings(
    request: &CheckRequest,
    marks: &[Mark],
    source: &Source,
    progress: &dyn ProgressSink,
) -> Result<Checked, Problem> {
    let found = request.rules.findings(source)?;
    let idle = marks.iter().filter(|mark| !found.iter().any(|finding| mark.covers(finding)));
    let idle = idle.map(|mark| Fault::new(format!("{} matches no finding", mark.text)).at(mark.place.clone()));
    progress.warnings(&idle.collect::<Vec<_>>());
    let mut snippets = Snippets { source, lines: BTreeMap::new() };
    let shown = |finding: lint::Finding| CheckFinding {
        intended: marks.iter().any(|mark| mark.covers(&finding)),
        snippet: finding.place.as_ref().and_then(|place| snippets.at(place)),
        code: finding.check.code(),
        severity: finding.check.severity(),
        subject: finding.subject,
        message: finding.cause,
        hint: finding.hint,
        line: finding.place.as_ref().and_then(|place| place.line),
        file: finding.place.map(|place| place.file),
    };
    let findings: Vec<CheckFinding> = found.into_iter().map(shown).collect();
    let count = |severity| findings.iter().filter(|it| !it.intended && it.severity == severity).count();
    let errors = count(Severity::Error);
    let warnings = count(Severity::Warning);
    let intended = findings.len() - errors - warnings;
    let unreadable = source.broken.iter().map(|(_, fault)| fault.clone()).collect();
    Ok(Checked { kind: "exact", profile: source.profile.name(), errors, warnings, intended, findings, unreadable })
}

/// Lines from the bytes that were loaded. A file is split once, however many findings it has.
struct Snippets<'s> {
    source: &'s Source,
    lines: BTreeMap<String, Vec<String>>,
}

impl Snippets<'_> {
    fn at(&mut self, place: &Place) -> Option<String> {
        let source = self.source;
        let index = place.line?.checked_sub(1)?;
        let lines = self.lines.entry(place.file.clone()).or_insert_with(|| {
            let file = source.files.iter().find(|file| source.file_name(file) == place.file);
            regent_formats::text::decode(file.map_or(&[], |file| &file.bytes)).lines().map(snippet).collect()
        });
        lines.get(index as usize).cloned()
    }
}

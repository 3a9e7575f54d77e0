//! `regent inspect --check`: every finding of the lint, with the line that it is about.

use super::intended::Mark;
use crate::columns::columns;
use crate::console::Console;
use crate::diagnostic;
use crate::outcome::{Outcome, Verdict};
use regent_formats::Recipe;
use regent_rules::lint::{self, Severity};
use regent_rules::{Fault, Place, Source};
use regent_study::text::words::counted;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
struct Checked {
    kind: &'static str,
    profile: &'static str,
    /// These two leave out the intended.
    errors: usize,
    warnings: usize,
    intended: usize,
    findings: Vec<Finding>,
}

#[derive(Serialize)]
struct Finding {
    code: &'static str,
    severity: Severity,
    subject: String,
    message: String,
    hint: Option<String>,
    file: Option<String>,
    line: Option<u32>,
    snippet: Option<String>,
    intended: bool,
}

pub fn run(console: Console, recipe: &Recipe, source: &Source, marks: &[Mark]) -> Outcome {
    let found = recipe.findings(source)?;
    let idle = marks.iter().filter(|mark| !found.iter().any(|finding| mark.covers(finding)));
    let idle = idle.map(|mark| Fault::new(format!("{} matches no finding", mark.text)).at(mark.place.clone()));
    console.warnings(&idle.collect::<Vec<_>>());
    let mut snippets = Snippets { source, lines: BTreeMap::new() };
    let shown = |finding: lint::Finding| Finding {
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
    let findings: Vec<Finding> = found.into_iter().map(shown).collect();
    let count = |severity| findings.iter().filter(|it| !it.intended && it.severity == severity).count();
    let errors = count(Severity::Error);
    let warnings = count(Severity::Warning);
    let intended = findings.len() - errors - warnings;
    let checked = Checked { kind: "exact", profile: source.profile.name(), errors, warnings, intended, findings };
    console.answer(&checked, || checked.text())?;
    if !source.broken.is_empty() {
        return Err(source.broken.iter().map(|(_, fault)| fault.clone()).collect::<Vec<_>>().into());
    }
    Ok(if errors == 0 { Verdict::Done } else { Verdict::Missed })
}

impl Checked {
    fn text(&self) -> String {
        let open: Vec<&Finding> = self.findings.iter().filter(|finding| !finding.intended).collect();
        let mut parts: Vec<String> = open.iter().map(|finding| finding.text()).collect();
        let row = |alike: &[&Finding]| [alike.len().to_string(), alike[0].code.into(), alike[0].severity.name().into()];
        if !open.is_empty() {
            parts.push(columns(open.chunk_by(|a, b| a.code == b.code).map(row), &[0]));
        }
        let errors = counted(self.errors, "error");
        let warnings = counted(self.warnings, "warning");
        parts.push(format!("Under the profile {}: {errors}, {warnings}, {} intended.", self.profile, self.intended));
        parts.join("\n\n")
    }
}

impl Finding {
    fn text(&self) -> String {
        let place = self.file.clone().map(|file| Place { file, line: self.line });
        let fault = Fault { place, hint: self.hint.clone(), ..Fault::new(self.message.clone()) };
        let severity = format!("{}[{}]", self.severity.name(), self.code);
        let mark = diagnostic::printable(&format!("  mark: {}:{}", self.code, self.subject));
        format!("{}\n{mark}", diagnostic::lay_out(&severity, &fault, self.snippet.as_deref()))
    }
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
            regent_formats::text::decode(file.map_or(&[], |file| &file.bytes))
                .lines()
                .map(diagnostic::snippet)
                .collect()
        });
        lines.get(index as usize).cloned()
    }
}

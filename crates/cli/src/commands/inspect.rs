//! `regent inspect`.

use crate::console::Console;
use crate::flags::RulesFlags;
use crate::outcome::{Outcome, Verdict};
use crate::text::diagnostic::lay_out;
use crate::text::{bullet, columns, trust_verdict, wrapped};
use clap::Args;
use regent_app::inspect::{
    CheckFinding, CheckRequest, Checked, Coverage, Inventory, OwnFields, Share, System, UnknownField, check, get_value,
    inventory,
};
use regent_app::project::Setting;
use regent_rules::coverage::Status;
use regent_rules::{Fault, Place};
use regent_study::text::terminal::printable;
use regent_study::text::words::{counted, formulas};
use std::path::PathBuf;

const FIELDS_SHOWN: usize = 2;
const UNKNOWN_SHOWN: usize = 10;

#[derive(Args)]
pub struct Inspect {
    /// Print one value, such as HANDICAP_DEITY.iAITrainPercent or define.START_YEAR
    #[arg(long, value_name = "KEY")]
    get: Option<String>,
    /// List every file, and every field that a simulation leaves out
    #[arg(long, conflicts_with = "get")]
    all: bool,
    /// Print a first declaration for each unknown field whose name suggests one, to correct and add to regent.toml
    #[arg(long, conflicts_with_all = ["get", "all", "check"])]
    declarations: bool,
    /// List all that is wrong or doubtful in the rules, and exit 1 if any of it is an error
    #[arg(long, conflicts_with_all = ["get", "all"])]
    check: bool,
    /// Mark findings as intended, such as backward-ladder:HANDICAP_DEITY.*; repeatable
    #[arg(long, value_name = "CODE[:SUBJECT]", requires = "check")]
    intended: Vec<String>,
    /// A file of such marks, one a line; repeatable
    #[arg(long, value_name = "FILE", requires = "check")]
    intended_file: Vec<PathBuf>,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Inspect {
    /// `project_marks` are the findings that the project file marks as intended.
    pub fn run(self, console: &Console, project_marks: Vec<Setting>) -> Outcome {
        let rules = self.rules.recipe();
        if self.check {
            let request = CheckRequest { rules, project_marks, marks: self.intended, mark_files: self.intended_file };
            let checked = check(&request, console)?;
            console.answer(&checked, || check_text(&checked))?;
            return if checked.unreadable.is_empty() {
                Ok(Verdict::of(checked.errors == 0))
            } else {
                Err(checked.unreadable.into())
            };
        }
        match self.get {
            Some(key) => {
                let value = get_value(&rules, &key, console)?;
                console.answer(&value, || value.text.clone())?;
            }
            None => {
                let inventory = inventory(&rules, console)?;
                match self.declarations {
                    true => {
                        console.answer(&inventory.own_fields.unknown, || declarations_text(&inventory.own_fields))?
                    }
                    false => console.answer(&inventory, || text(&inventory, self.all))?,
                }
            }
        }
        Ok(Verdict::Done)
    }
}

fn text(inventory: &Inventory, all: bool) -> String {
    let mut sections = vec![
        format!("The rules load. {}", trust_verdict(&inventory.trust)),
        format!("Read from, each over the one before\n{}", layer_rows(inventory, all)),
        format!("Records\n{}{}", count_lines(inventory), inventory.built_in.note()),
        coverage_text(&inventory.coverage, all),
    ];
    if !inventory.assumptions.is_empty() {
        let assumptions: Vec<String> = inventory.assumptions.iter().map(|it| bullet(it)).collect();
        sections.insert(2, format!("Assumed\n{}", assumptions.join("\n")));
    }
    sections.extend(own_fields_text(&inventory.own_fields, all));
    let in_full = [
        ("Stock fields that the mod dropped", inventory.trust.dropped_fields.clone()),
        ("Kinds of record of the mod's own", inventory.trust.own_tables.clone()),
        ("Conditional replacements", inventory.replacements.iter().map(|it| it.id.clone()).collect()),
    ];
    let in_full = in_full.into_iter().filter(|(_, names)| all && !names.is_empty());
    sections.extend(in_full.map(|(title, names)| format!("{title}\n{}", wrapped(names))));
    if all && !inventory.unread.is_empty() {
        sections.push(format!("Files not read\n{}", columns(inventory.unread.iter().map(|file| [file.clone()]), &[])));
    }
    let Inventory { profile, rules_hash, .. } = inventory;
    sections.push(format!("Exact, by {} (--profile {profile}). Rules hash {rules_hash}.", formulas(profile)));
    let more = if all { "" } else { " --all lists each file and field." };
    sections.push(format!("Files not read: {}. Warnings: {}.{more}", inventory.unread.len(), inventory.warnings.len()));
    sections.join("\n\n")
}

fn layer_rows(inventory: &Inventory, all: bool) -> String {
    let mut rows = Vec::new();
    for layer in &inventory.layers {
        let built_in = if layer.built_in { "built-in " } else { "" };
        rows.push([format!("{built_in}{}", layer.name), format!("files read: {}", layer.files.len())]);
        rows.extend(layer.files.iter().filter(|_| all).map(|file| [format!("  {file}"), String::new()]));
    }
    rows.extend(inventory.overrides.iter().map(|setting| [format!("--set {setting}"), String::new()]));
    columns(rows, &[])
}

fn count_lines(inventory: &Inventory) -> String {
    let present = inventory.counts.iter().filter(|(_, count)| **count != 0);
    wrapped(present.map(|(table, count)| format!("{table} {count}")))
}

fn coverage_text(coverage: &Coverage, all: bool) -> String {
    let row = |(status, count): (&Status, &usize)| [count.to_string(), status.name().into(), status.meaning().into()];
    let statuses = format!("Fields\n{}", columns(coverage.by_status.iter().map(row), &[0]));
    if coverage.left_out.is_empty() {
        return statuses;
    }
    let systems = coverage.left_out.iter();
    let systems =
        if all { systems.map(in_full).collect::<Vec<_>>().join("\n") } else { columns(systems.map(in_brief), &[0]) };
    format!("{statuses}\n\nSet in the files, and left out of a simulation\n{systems}")
}

fn own_fields_text(own: &OwnFields, all: bool) -> Vec<String> {
    let row = |(name, share): (&str, &Share)| {
        [
            name.to_owned(),
            share.played.to_string(),
            format!("of {}", share.values),
            format!("{}%", 100 * share.played / share.values),
            match share.switched_off {
                0 => String::new(),
                count => format!("{count} of them under options that are off"),
            },
        ]
    };
    let tables = own.by_table.iter().filter(|_| all).map(|(table, share)| (table.name(), share));
    let (whole, scope) = match own.are_effects {
        true => ("the effects of all six tables", "the buildings, policies, beliefs, traits, improvements and techs"),
        false => ("all of them, units' tags aside", "the fields that the stock game lacks"),
    };
    let shares = tables.chain([(whole, &own.total), ("tags on units", &own.unit_tags)]);
    let shares: Vec<_> = shares.filter(|(_, share)| share.values > 0).map(row).collect();
    let unknown = |it: &UnknownField| {
        let terms =
            it.declaration.as_ref().and_then(|text| text.split_once(' ')).map(|(_, terms)| format!("perhaps {terms}"));
        [it.values.to_string(), it.field.clone(), terms.unwrap_or_default()]
    };
    let shown = own.unknown.iter().take(if all { usize::MAX } else { UNKNOWN_SHOWN }).map(unknown);
    let sections = [
        (!shares.is_empty()).then(|| format!("Values played, in {scope}\n{}", columns(shares, &[1, 3]))),
        (!own.unknown.is_empty()).then(|| {
            let advice =
                "  To have one played, say in regent.toml what it does. --declarations prints guesses for that.";
            format!("Unknown fields, by their number of values\n{}\n{advice}", columns(shown, &[0]))
        }),
    ];
    sections.into_iter().flatten().collect()
}

fn declarations_text(own: &OwnFields) -> String {
    let lines = own.declarations();
    let head = match lines.is_empty() {
        true => "# No unknown field has a name that suggests what it does.",
        false => "# These are guesses from the fields' names. Check each against the mod's DLL.",
    };
    [head.to_owned()].into_iter().chain(lines.iter().map(|line| printable(line))).collect::<Vec<_>>().join("\n")
}

fn in_full(system: &System) -> String {
    format!("{}:\n{}", system.system, wrapped(system.fields.iter().cloned()))
}

fn in_brief(system: &System) -> [String; 3] {
    let more = (system.fields.len() > FIELDS_SHOWN).then_some("...");
    let shown: Vec<&str> = system.fields.iter().take(FIELDS_SHOWN).map(String::as_str).chain(more).collect();
    [system.fields.len().to_string(), system.system.into(), shown.join(", ")]
}

fn check_text(checked: &Checked) -> String {
    let open: Vec<&CheckFinding> = checked.findings.iter().filter(|finding| !finding.intended).collect();
    let mut parts: Vec<String> = open.iter().map(|finding| finding_text(finding)).collect();
    let row =
        |alike: &[&CheckFinding]| [alike.len().to_string(), alike[0].code.into(), alike[0].severity.name().into()];
    if !open.is_empty() {
        parts.push(columns(open.chunk_by(|a, b| a.code == b.code).map(row), &[0]));
    }
    let errors = counted(checked.errors, "error");
    let warnings = counted(checked.warnings, "warning");
    parts.push(format!("{errors}, {warnings}, {} intended, by {}.", checked.intended, formulas(checked.profile)));
    parts.join("\n\n")
}

fn finding_text(finding: &CheckFinding) -> String {
    let place = finding.file.clone().map(|file| Place { file, line: finding.line });
    let fault = Fault { place, hint: finding.hint.clone(), ..Fault::new(finding.message.clone()) };
    let severity = format!("{}[{}]", finding.severity.name(), finding.code);
    let mark = printable(&format!("  mark: {}:{}", finding.code, finding.subject));
    format!("{}\n{mark}", lay_out(&severity, &fault, finding.snippet.as_deref()))
}

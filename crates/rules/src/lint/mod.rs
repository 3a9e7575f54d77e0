//! What is wrong or doubtful in a ruleset, all found in one pass.

mod cheap_tech;
mod civ5;
mod dead;
mod ladder;
mod obsolete;
mod overflow;
mod references;
mod report;
mod speeds;
mod tech_order;
mod tech_tree;
mod tied_bonus;

pub use report::Finding;
use report::{Report, number};

pub use crate::check::{Check, Severity};

use crate::compile::draft;
use crate::fault::Fault;
use crate::source::Source;

/// Errors first, then by check, file and line. It fails only where whole tables are missing.
pub fn findings(source: &Source) -> Result<Vec<Finding>, Fault> {
    findings_since(source, [], Vec::new())
}

/// The same, with what edits have done since `earlier` versions of the rules, and with faults that were found in the
/// files themselves.
pub fn findings_since(
    source: &Source,
    earlier: impl IntoIterator<Item = Source>,
    in_files: Vec<Fault>,
) -> Result<Vec<Finding>, Fault> {
    let real = source.with_real_tables();
    let source = real.as_ref().unwrap_or(source);
    let (compiled, errors) = draft(source)?;
    let rules = &compiled.rules;
    let mut report = Report { source, findings: Vec::new() };
    report.adopt(errors, Check::InvalidValue);
    report.adopt(compiled.warnings.iter().chain(&source.remarks).cloned().chain(in_files), Check::LikelySlip);
    let tree = tech_tree::TechTree::new(rules);
    tree.check(&mut report);
    let order = tech_order::TechOrder::new(&tree);
    match real {
        Some(_) => civ5::check(&mut report),
        None => tied_bonus::check(&mut report, rules, &order),
    }
    // An upgrade that could not be read may be what keeps a unit in use.
    if source.broken.is_empty() {
        obsolete::check(&mut report, rules, &order, &compiled.coverage);
    }
    let tables = |source: Source| Some(draft(&source.with_real_tables().unwrap_or(source)).ok()?.0.rules);
    cheap_tech::check(&mut report, rules, &earlier.into_iter().filter_map(tables).collect::<Vec<_>>());
    references::check(&mut report, &compiled.coverage);
    dead::check(&mut report, &compiled.coverage);
    overflow::check(&mut report);
    ladder::check(&mut report, &compiled.coverage);
    speeds::check(&mut report, rules);
    let mut findings = report.findings;
    findings.sort_by_cached_key(|it| (it.check, it.place.clone().map(|at| (at.file, at.line)), it.cause.clone()));
    findings.dedup();
    Ok(findings)
}

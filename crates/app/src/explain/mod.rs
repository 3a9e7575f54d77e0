//! One exact answer from the formulas that a game calls, with each step traced to a file and line.

mod answer;
mod chain;
mod given;
mod input;
mod options;
mod question;
mod rules;

pub use answer::{Explanation, TracedStep};
pub use input::{Input, SETTING};

use crate::input::{Loaded, ScaleRequest};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use given::Inputs;
use question::Question;
use regent_formats::{DEFAULT_RULES, Recipe};
use regent_rules::Fault;
use regent_rules::formula::Log;
use rules::Rule;
use serde::Serialize;

pub struct ExplainRequest {
    pub rule: String,
    /// Each `NAME=VALUE`.
    pub inputs: Vec<String>,
    pub rules: Recipe,
    /// For the level, speed and world that the inputs leave out.
    pub scale: ScaleRequest,
}

#[derive(Serialize)]
pub struct RuleList {
    pub rules: Vec<&'static Rule>,
}

/// The rules that can be explained under a ruleset's profile.
pub fn list_rules(rules: &Recipe, progress: &dyn ProgressSink) -> Result<RuleList, Problem> {
    Ok(RuleList { rules: Rule::of(Loaded::load_exact(rules, progress)?.source.profile) })
}

pub fn explain(mut request: ExplainRequest, progress: &dyn ProgressSink) -> Result<Explanation, Problem> {
    // The default rules cannot answer for another game, so that game's own built-in stands in.
    if let Some(builtin) = Rule::builtin_for(&request.rule).filter(|_| request.rules.rules == DEFAULT_RULES) {
        request.rules.rules = builtin.into();
    }
    let explanation = answer(&request, &Loaded::load_exact(&request.rules, progress)?)?;
    progress.warnings(&explanation.warnings);
    Ok(explanation)
}

/// The same for a caller that has loaded the request's rules already.
pub fn explain_loaded(request: &ExplainRequest, loaded: &Loaded) -> Result<Explanation, Problem> {
    loaded.use_titles();
    let exact = loaded.source.with_real_tables().map(Loaded::new).transpose()?;
    Ok(answer(request, exact.as_ref().unwrap_or(loaded))?)
}

fn answer(request: &ExplainRequest, loaded: &Loaded) -> Result<Explanation, Fault> {
    let rule = Rule::find(&request.rule, loaded.source.profile)?;
    let arguments = options::with_switches(rule, &request.inputs, &request.rules.options)?;
    let inputs = Inputs::parse(rule.name, rule.inputs, &arguments)?;
    let rules = &loaded.compiled.rules;
    let log = Log::default();
    let values = (rule.answer)(&Question::new(&inputs, rules, request.scale.scale(rules)?, &log)?)?;
    Explanation::new(rule, inputs.taken(), values, log.into_steps(), loaded)
}

//! One exact answer from the formulas that a game calls, with each step traced to a file and line.

mod answer;
mod chain;
mod given;
mod input;
mod options;
mod question;
mod rules;
mod topics;

pub use answer::{Explanation, TracedStep};
pub use input::{Input, SETTING};
pub(crate) use rules::in_words;
pub use rules::{Fact, Matchup, MatchupTable, RecordSheet};
pub use topics::Topic;

use crate::input::{Loaded, ScaleRequest};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use given::Inputs;
use question::Question;
use regent_formats::{DEFAULT_RULES, Recipe};
use regent_rules::formula::Log;
use regent_rules::{Fault, nearest};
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
    pub topics: Vec<Topic>,
}

impl RuleList {
    fn new(rules: Vec<&'static Rule>) -> Self {
        Self { topics: topics::of(&rules), rules }
    }
}

/// The rules that can be explained under a ruleset's profile.
pub fn list_rules(rules: &Recipe, progress: &dyn ProgressSink) -> Result<RuleList, Problem> {
    Ok(rules_of(&Loaded::load_exact(rules, progress)?))
}

pub fn rules_of(loaded: &Loaded) -> RuleList {
    RuleList::new(Rule::of(loaded.source.profile))
}

/// Whether any game has a rule of this name.
pub fn is_a_rule(name: &str) -> bool {
    Rule::builtin_for(name).is_some()
}

/// Those of them that fit some words, the best first.
pub fn search_rules(words: &str, rules: &Recipe, progress: &dyn ProgressSink) -> Result<RuleList, Problem> {
    let all = list_rules(rules, progress)?.rules;
    let found = topics::search(&all, words);
    if found.is_empty() {
        let fault = Fault::new(format!("unknown rule \"{words}\", and no rule has to do with it"));
        let fault =
            fault.hint("`regent explain` lists the topics; with --rules civ3 or --rules vp, those of that game");
        return Err(match nearest(words, all.iter().map(|rule| rule.name)) {
            Some(name) => fault.hint(format!("did you mean {name}?")),
            None => fault,
        }
        .into());
    }
    Ok(RuleList::new(found))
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

/// `loaded` has the files' own tables, and its display names are in use.
pub fn answer(request: &ExplainRequest, loaded: &Loaded) -> Result<Explanation, Fault> {
    let rule = Rule::find(&request.rule, loaded.source.profile)?;
    let arguments = options::with_switches(rule, &request.inputs, &request.rules.options)?;
    let inputs = Inputs::parse(rule.name, rule.inputs, &arguments)?;
    let rules = &loaded.compiled.rules;
    let log = Log::default();
    let values = (rule.answer)(&Question::new(&inputs, loaded, request.scale.scale(rules)?, &log)?)?;
    Explanation::new(rule, inputs.taken(), values, log.into_steps(), loaded)
}

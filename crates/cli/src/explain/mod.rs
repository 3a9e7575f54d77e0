//! `regent explain`: one answer, from the formulas that a game calls, with each step traced to a file and line.

mod answer;
mod catalogue;
mod chain;
mod given;
mod input;
mod options;
mod question;
mod rules;

use crate::console::Console;
use crate::flags::{Loaded, OptionFlags, RulesFlags, ScaleFlags};
use crate::outcome::{Failure, Outcome, Verdict};
use answer::Answer;
use clap::Args;
use given::Inputs;
use question::Question;
use regent_formats::DEFAULT_RULES;
use regent_rules::formula::Log;
use rules::Rule;

#[derive(Args)]
pub struct Explain {
    /// The rule, such as tech_cost. Without one, lists the rules and their inputs
    rule: Option<String>,
    /// The rule's inputs, such as tech=alphabet level=deity
    #[arg(value_name = "NAME=VALUE")]
    inputs: Vec<String>,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    scale: ScaleFlags,
}

impl Explain {
    pub fn run(mut self, console: Console) -> Outcome {
        // The default rules cannot answer for another game, so that game's own built-in stands in.
        if let Some(builtin) =
            self.rule.as_deref().and_then(Rule::builtin_for).filter(|_| self.rules.rules == DEFAULT_RULES)
        {
            self.rules.rules = builtin.into();
        }
        let loaded = self.rules.load_exact(console)?;
        let profile = loaded.source.profile;
        let Some(name) = &self.rule else {
            console.answer(&catalogue::document(profile), || catalogue::text(profile))?;
            return Ok(Verdict::Done);
        };
        let answer = answer(&loaded, name, &self.inputs, &self.rules.options, &self.scale)?;
        console.warnings(&answer.warnings);
        console.answer(&answer, || answer.text())?;
        Ok(Verdict::Done)
    }
}

/// Each input is `NAME=VALUE`.
pub fn answer(
    loaded: &Loaded,
    rule: &str,
    inputs: &[String],
    options: &OptionFlags,
    scale: &ScaleFlags,
) -> Result<Answer, Failure> {
    let rule = Rule::find(rule, loaded.source.profile)?;
    let arguments = options::with_switches(rule, inputs, options)?;
    let inputs = Inputs::parse(rule.name, rule.inputs, &arguments)?;
    let rules = &loaded.compiled.rules;
    let log = Log::default();
    let values = (rule.answer)(&Question::new(&inputs, rules, scale.scale(rules)?, &log)?)?;
    Ok(Answer::new(rule, inputs.taken(), values, log.into_steps(), loaded)?)
}

//! `regent explain`: one exact answer, from the formulas that a game calls, with each step traced to a file and line.

mod answer;
mod catalogue;
mod input;
mod options;
mod question;
mod rules;

use crate::console::Console;
use crate::flags::{RulesFlags, ScaleFlags};
use crate::outcome::{Outcome, Verdict};
use answer::Answer;
use clap::Args;
use question::{Inputs, Question};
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
    pub fn run(self, console: Console) -> Outcome {
        let Some(name) = &self.rule else {
            console.answer(&catalogue::document(), catalogue::text)?;
            return Ok(Verdict::Done);
        };
        let rule = Rule::find(name)?;
        let arguments = options::with_switches(rule, &self.inputs, &self.rules.options)?;
        let inputs = Inputs::parse(rule, &arguments)?;
        // The default rules cannot answer for Vox Populi, so its own built-in stands in.
        let is_of_vp = rules::vp::RULES.iter().any(|it| it.name == rule.name);
        let is_default = self.rules.rules == regent_formats::DEFAULT_RULES;
        let flags = if is_of_vp && is_default { RulesFlags { rules: "vp".into(), ..self.rules } } else { self.rules };
        let loaded = flags.load(console)?;
        let (rules, log) = (&loaded.compiled.rules, Log::default());
        let values = (rule.answer)(&Question::new(&inputs, rules, self.scale.scale(rules)?, &log)?)?;
        let answer = Answer::new(rule, inputs.taken(), values, log.into_steps(), &loaded.source)?;
        console.warnings(&answer.warnings);
        console.answer(&answer, || answer.text())?;
        Ok(Verdict::Done)
    }
}

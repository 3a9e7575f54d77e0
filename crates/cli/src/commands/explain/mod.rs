//! `regent explain`.

mod listing;
mod matchups;
mod record;
mod steps;

use crate::console::Console;
use crate::flags::{RulesFlags, ScaleFlags};
use crate::outcome::Outcome;
use crate::outcome::Verdict;
use clap::Args;
use regent_app::explain::{ExplainRequest, Explanation, explain, is_a_rule, list_rules, search_rules};
use serde::de::DeserializeOwned;

#[derive(Args)]
pub struct Explain {
    /// The rule, such as tech_cost, or a word to search the rules for, such as whip. Without one, lists the topics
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
    pub fn run(self, console: &Console) -> Outcome {
        let rules = self.rules.recipe();
        let Some(rule) = self.rule else {
            let list = list_rules(&rules, console)?;
            console.answer(&list, || listing::topics(&list))?;
            return Ok(Verdict::Done);
        };
        if !is_a_rule(&rule) && !self.inputs.iter().any(|input| input.contains('=')) {
            let found = search_rules(&[vec![rule], self.inputs].concat().join(" "), &rules, console)?;
            console.answer(&found, || listing::with_inputs(&found))?;
            return Ok(Verdict::Done);
        }
        let answer =
            explain(ExplainRequest { rule, inputs: self.inputs, rules, scale: self.scale.request() }, console)?;
        console.answer(&answer, || text(&answer))?;
        Ok(Verdict::Done)
    }
}

fn text(answer: &Explanation) -> String {
    fn value<T: DeserializeOwned>(answer: &Explanation, name: &str) -> Option<T> {
        T::deserialize(answer.values.get(name)?).ok()
    }
    let sheet = value(answer, "record").map(|sheet| record::text(answer, &sheet));
    let tables = || value::<Vec<_>>(answer, "tables").map(|tables| matchups::text(answer, &tables));
    sheet.or_else(tables).unwrap_or_else(|| steps::text(answer))
}

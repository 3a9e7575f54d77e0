//! The victory conditions. A new one is a module here, and its line in [`RULES`].

mod capitals;
mod conquest;
mod culture;
pub mod domination;
mod influence;
mod rule;
mod space;
mod time;
mod total_culture;
mod vote;

use regent_rules::{Condition, Fault, Ruleset};
use rule::Rule;

const RULES: &[Rule] = &[
    capitals::RULE,
    conquest::RULE,
    influence::RULE,
    culture::RULE,
    domination::RULE,
    domination::SHARES,
    space::RULE,
    time::RULE,
    total_culture::RULE,
    vote::RULE,
];

pub fn find(condition: &Condition) -> Option<&'static Rule> {
    RULES.iter().find(|rule| rule.name == condition.name)
}

/// Refuses a condition that the engine lacks, or that has the wrong count of numbers.
pub fn check(rules: &Ruleset) -> Result<(), Fault> {
    for (victory, condition) in rules.victories.values().filter_map(|it| Some((&it.name, it.condition.as_ref()?))) {
        let Condition { name, values, place } = condition;
        let fault = match find(condition) {
            Some(rule) if rule.values == values.len() => continue,
            Some(rule) => Fault::new(format!(
                "{victory}: \"{name}\" takes {} ConditionValues, found {}",
                rule.values,
                values.len()
            )),
            None => Fault::new(format!("{victory}: unknown condition \"{name}\""))
                .suggest(name, RULES.iter().map(|rule| rule.name)),
        };
        return Err(Fault { place: place.clone(), ..fault });
    }
    Ok(())
}

//! What a real game charged, held against Regent's exact answers.

use crate::text::words::{counted, title};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Charges {
    /// How many figures were held against an exact answer.
    pub checked: u64,
    /// Each once, however often the game charged it.
    pub differences: Vec<ChargeDifference>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct ChargeDifference {
    /// `tech_cost`, `unit_cost`, `building_cost`, `growth_threshold` or `maintenance`, which is in hundredths of gold.
    pub rule: String,
    /// The tech, unit or building.
    pub subject: Option<String>,
    /// What else the figure depends on.
    pub inputs: BTreeMap<String, String>,
    pub charged: i32,
    pub exact: i32,
}

impl Charges {
    /// `None` if no game has any.
    pub fn total<'c>(all: impl IntoIterator<Item = &'c Self>) -> Option<Self> {
        let mut all = all.into_iter().peekable();
        all.peek()?;
        let mut total = Self::default();
        for charges in all {
            total.checked += charges.checked;
            total.differences.extend(charges.differences.iter().cloned());
        }
        total.drop_repeats();
        Some(total)
    }

    pub(crate) fn drop_repeats(&mut self) {
        self.differences.sort();
        self.differences.dedup();
    }

    pub fn verdict(&self) -> String {
        let checked = self.checked;
        match self.differences.len() {
            0 => format!("All {checked} figures that the game charged equal Regent's exact answers."),
            count => format!(
                "Of {checked} figures that the game charged, {} from Regent's exact answers. The mod's DLL or Python \
                 changes that arithmetic, or Regent has it wrong.",
                counted(count, "figure") + if count == 1 { " differs" } else { " differ" }
            ),
        }
    }
}

impl ChargeDifference {
    pub const HEADINGS: [&str; 4] = ["Figure", "Charged", "Exact", "For"];

    pub fn cells(&self) -> [String; 4] {
        let rule = self.rule.replace('_', " ");
        let figure = self.subject.as_ref().map_or(rule.clone(), |subject| format!("{rule} of {}", title(subject)));
        let inputs: Vec<String> = self.inputs.iter().map(|(name, value)| format!("{name}={value}")).collect();
        [figure, self.charged.to_string(), self.exact.to_string(), inputs.join(" ")]
    }
}

//! The costs that the tech tree shows.

use crate::input::ScaleRequest;
use crate::live::Rules;
use crate::problem::Answer;
use regent_rules::formula::{Formulas, Role};
use serde_json::json;

/// Each tech's cost to a human and to an AI, in the tech's own era.
pub fn tech_costs(rules: &Rules, scale: &ScaleRequest) -> Answer {
    let tables = &rules.tables;
    let scale = scale.scale(tables)?;
    let cost = |id, role| Formulas::new(tables, scale, role, tables.techs[id].era).tech_cost(id, 1);
    Ok(tables.techs.ids().map(|id| json!({ "human": cost(id, Role::Human), "ai": cost(id, Role::Ai) })).collect())
}

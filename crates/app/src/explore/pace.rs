//! The timeline on which the eras' targets are set.

use crate::calibrate::calendar_targets;
use crate::input::{ScaleRequest, SetupRequest};
use crate::live::Rules;
use crate::problem::Answer;
use crate::progress::Silent;
use regent_rules::formula::{Formulas, Role};
use serde_json::json;

/// The game's length, and the targets that `calibrate --targets calendar` would take, or why there are none.
pub fn pace(rules: &Rules, options: &[String], scale: ScaleRequest) -> Answer {
    let tables = &rules.tables;
    let settings = SetupRequest { scale, ..SetupRequest::default() }.settings(tables, options)?;
    let turns = Formulas::new(tables, settings.scale, Role::Human, settings.scale.start_era).game_length();
    Ok(match calendar_targets(&Silent, tables, &settings, None) {
        Ok(targets) => json!({ "turns": turns, "calendar": targets, "obstacle": null }),
        Err(fault) => json!({ "turns": turns, "calendar": [], "obstacle": fault.cause }),
    })
}

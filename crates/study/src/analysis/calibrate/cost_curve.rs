//! Every tech's cost before and after a patch.

use super::outcome::TechCost;
use crate::engine::Setup;
use crate::setup::dates::opening_formulas;
use regent_game::Settings;
use regent_rules::{Ruleset, TechId};

/// Empty for a real engine, whose techs Regent does not know.
pub fn cost_curve(before: Setup, after: Setup) -> Vec<TechCost> {
    let (Ok((old, settings)), Ok((new, _))) = (before.tables(), after.tables()) else { return Vec::new() };
    let mut techs: Vec<_> = old.techs.iter().filter(|(_, tech)| !tech.disabled && tech.cost > 0).collect();
    techs.sort_by_key(|(_, tech)| (tech.era, tech.cost));
    let points = techs.into_iter().map(|(id, tech)| TechCost {
        tech: tech.name.clone(),
        era: old.eras[tech.era].name.clone(),
        before: cost(old, settings, id),
        after: cost(new, settings, id),
    });
    points.collect()
}

/// Where a patch edits percentages, only the price in the game shows it.
fn cost(rules: &Ruleset, settings: &Settings, tech: TechId) -> i32 {
    match rules.profile.is_c2c() {
        true => opening_formulas(rules, settings.scale).tech_cost(tech, 1),
        false => rules.techs[tech].cost,
    }
}

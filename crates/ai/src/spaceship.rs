//! Keeping the resources that a spaceship's parts tie up.

use crate::state::ai::AiState;
use crate::state::strategy::Goal;
use regent_game::View;
use regent_rules::{BonusId, lookup};

/// The copies of a resource that the missing parts need, less those that the player has to spare.
pub(crate) fn shortfall(goal: Goal, view: View, bonus: BonusId) -> i32 {
    if goal != Goal::Space {
        return i32::MIN;
    }
    let rules = view.rules();
    let for_parts = rules.projects.iter().filter_map(|(id, project)| {
        let each = lookup(&rules.units[project.built_as?].consumes, bonus)?;
        Some(each * (project.part?.full - view.me().projects[id]).max(0))
    });
    match for_parts.sum() {
        0 => i32::MIN,
        needed => needed - view.me().spare(bonus),
    }
}

/// Whether the ship could still be built once these copies are tied up.
pub(crate) fn can_spare(ai: &AiState, view: View, copies: &[(BonusId, i32)]) -> bool {
    copies.iter().all(|&(bonus, count)| shortfall(ai.goal, view, bonus) + count <= 0)
}

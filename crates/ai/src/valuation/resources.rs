//! What a resource is worth to the empire.

use crate::state::ai::AiState;
use regent_game::View;
use regent_rules::formula::percent;
use regent_rules::{BonusId, Id, TechId};

/// In points, of which a happy face is ten. A use counts for less the further off its era is.
pub(crate) fn resource_worth(ai: &AiState, view: View, id: BonusId) -> i32 {
    let w = &ai.weights.resources;
    let rules = view.rules();
    let me = view.me();
    let eras_off =
        |tech: Option<TechId>| tech.map_or(0, |tech| rules.techs[tech].era.index() as i32) - me.era.index() as i32;
    let discounted = |worth: i32, tech| {
        if me.techs.allows(tech) { percent(worth, w.unlocked_percent) } else { worth / eras_off(tech).max(1) }
    };
    let units = ai.catalog.resource_units[id].iter().map(|&unit| rules.units[unit].main_tech);
    let for_units: i32 =
        units.filter(|&tech| eras_off(tech) > -w.obsolete_eras).map(|tech| discounted(w.unit, tech)).sum();
    let for_buildings: i32 = ai.catalog.resource_buildings[id].iter().map(|&tech| discounted(w.building, tech)).sum();
    let faces = (rules.bonuses[id].happiness + rules.bonuses[id].health).clamp(0, 100);
    (w.face * faces + for_units + for_buildings) / 10
}

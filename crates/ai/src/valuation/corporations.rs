//! What a corporation is worth in a city.

use crate::valuation::valuer::CityValuer;
use crate::valuation::yields::yields_worth;
use crate::weights::Weights;
use regent_game::{Branch, View};
use regent_rules::formula::raised;
use regent_rules::{CorporationId, Stat};

/// What one more branch would bring the player, if it has the headquarters.
pub(crate) fn headquarters_worth(weights: &Weights, view: View, id: CorporationId) -> i64 {
    i64::from(view.rules().corporations[id].headquarters_commerce.sum()) * weights.effects.corporation_gold
}

/// What it would make in one of the player's own cities, less its upkeep.
pub(crate) fn branch_worth(valuer: &CityValuer, id: CorporationId) -> i64 {
    let CityValuer { weights, view, city, .. } = *valuer;
    let corporation = &view.rules().corporations[id];
    let resources = corporation.bonuses.iter().map(|&bonus| view.me().available(bonus).max(0)).sum();
    let output = view.formulas().corporation_output(id, resources);
    let is_new = |bonus| resources > 0 && view.me().available(bonus) <= 0;
    let upkeep =
        raised(view.branch_upkeep(city, &Branch { corporation: id, resources }), city.effects()[Stat::Maintenance]);
    yields_worth(weights, output)
        + valuer.commerce(output)
        + i64::from(corporation.produces.is_some_and(is_new)) * weights.yields.citizen
        - i64::from(upkeep) * weights.effects.corporation_gold / 100
}

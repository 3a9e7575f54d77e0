//! A city's needs for hunters, and for units that keep a property in hand.

use crate::catalog::UnitCategory;
use crate::chooser::{Score, choose};
use crate::cities::case::{Answer, Case};
use crate::cities::recruiting::{best_of, trainable};
use crate::facts::era_percent;
use regent_game::Order;
use regent_rules::PropertySource;

pub(super) fn hunter(case: &mut Case) -> Answer {
    let w = &case.ai.weights.hunting;
    let is_due = case.ai.catalog.has_game
        && era_percent(case.view) <= w.last_era_percent
        && !case.view.me().accounts.in_trouble
        && case.planned(UnitCategory::Hunter) < w.hunters;
    is_due.then(|| best_of(case, UnitCategory::Hunter))?
}

pub(super) fn warden(case: &mut Case) -> Answer {
    let Case { ai, view, city, .. } = *case;
    let w = &ai.weights.hunting;
    let properties = &view.rules().properties;
    let harm = |id| -i64::from(city.property(id)) * i64::from(properties[id].ai_weight);
    let worst = properties.ids().max_by_key(|&id| harm(id)).filter(|&id| harm(id) > w.warden_harm)?;
    let posted =
        view.units_at(city.tile).filter(|unit| ai.catalog.categories[unit.kind] == UnitCategory::Warden).count();
    if view.me().accounts.in_trouble || posted as i32 * w.citizens_per_warden > city.population {
        return None;
    }
    let relief = |source: &PropertySource| i64::from(source.amount) * i64::from(properties[worst].ai_weight);
    let options = trainable(case, UnitCategory::Warden).map(|(id, unit)| {
        let relief: i64 = unit.properties.iter().filter(|it| it.property == worst).map(relief).sum();
        (Order::Unit(id).into(), Score::new(view).plus("what it does for the property", relief))
    });
    choose(options.filter(|(_, score)| score.total() > 0))
}

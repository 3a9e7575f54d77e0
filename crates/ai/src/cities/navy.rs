//! A city's needs for ships.

use crate::catalog::UnitCategory;
use crate::chooser::Chosen;
use crate::cities::case::{Answer, Case, Pick};
use crate::cities::recruiting::best_of;
use crate::facts::port_count;
use crate::units::voyage::transports_wanted;
use regent_game::{Order, View};
use regent_rules::UnitTypeId;

/// Transports for the voyage under way, and a few warships to explore and to guard the coast.
pub(super) fn ship(case: &mut Case) -> Answer {
    let Case { ai, view, city, .. } = *case;
    let w = &ai.weights.navy;
    if !view.is_coastal(city.tile)
        || city.population < w.min_population
        || ai.survey.expense_percent > w.max_expense_percent
    {
        return None;
    }
    let is_seagoer = |kind| is_seagoer(view, kind);
    let lacks_seagoer =
        || !view.units().any(|unit| ai.catalog.categories[unit.kind] == UnitCategory::Warship && is_seagoer(unit.kind));
    let planned = case.planned(UnitCategory::Warship);
    let wanted = w.warships
        + port_count(view) / w.ports_per_warship
        + i32::from(ai.survey.threats.iter().any(|threat| threat.at_sea));
    let is_wanted = |chosen: &Chosen<Pick>| {
        let is_first_seagoer = matches!(chosen.option.order, Order::Unit(kind) if is_seagoer(kind))
            && planned == ai.survey.count(UnitCategory::Warship)
            && lacks_seagoer();
        planned < wanted || is_first_seagoer
    };
    // Where land units embark, no type is a transport.
    let transports = transports_wanted(ai, view, city).max(w.transports_per_ten_ports * port_count(view) / 10);
    let transport =
        (case.planned(UnitCategory::Transport) < transports).then(|| best_of(case, UnitCategory::Transport));
    let ship = transport.flatten().or_else(|| best_of(case, UnitCategory::Warship).filter(is_wanted));
    ship.filter(|chosen| case.is_within(chosen.option.order, w.max_build_turns))
}

fn is_seagoer(view: View, kind: UnitTypeId) -> bool {
    view.rules().units[kind].barred_terrains.is_empty()
}

/// A first ship for the ocean, while a civilization is unmet.
pub(super) fn seafarer(case: &mut Case) -> Answer {
    let Case { ai, view, city, .. } = *case;
    let is_one = |kind| ai.catalog.categories[kind] == UnitCategory::Warship && is_seagoer(view, kind);
    let is_ordered = |order| matches!(order, Order::Unit(kind) if is_one(kind));
    let is_due = view.is_coastal(city.tile)
        && !view.living().without(city.owner).minus(view.me().met).is_empty()
        && !view.units().any(|unit| is_one(unit.kind))
        && !view.cities().filter_map(|it| it.order()).any(is_ordered);
    is_due.then(|| best_of(case, UnitCategory::Warship))?.filter(|chosen| is_ordered(chosen.option.order))
}

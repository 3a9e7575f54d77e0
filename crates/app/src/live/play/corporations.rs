//! Corporations: founding one, an executive's work, and a city's branches.

use super::choice::Choice;
use super::request::Request;
use super::session::Session;
use crate::live::names;
use regent_game::{Branch, City, Mission, Unit, UnitCommand, View};
use regent_rules::CorporationId;
use regent_study::text::words::{listed, title};

fn name(view: View, id: CorporationId) -> String {
    title(&view.rules().corporations[id].name)
}

fn needs(view: View, id: CorporationId) -> String {
    let resources = view.rules().corporations[id].bonuses.iter().map(|&bonus| title(&view.rules().bonuses[bonus].name));
    format!("uses {}", listed(resources))
}

/// An executive always shows its job, with the reason why not here.
pub fn choices(session: &Session, unit: &Unit) -> Vec<Choice> {
    let view = session.view();
    let kind = &view.rules().units[unit.kind];
    let choice = |label, command| Choice::new(view, "corporation", label, Request::Unit(unit.id, command));
    let foundings = kind.great_person.buildings.iter().filter_map(|&headquarters| {
        let id = view.rules().buildings[headquarters].founds?;
        let command = UnitCommand::Give(Mission::Construct(headquarters));
        Some(choice(format!("Found {}", name(view, id)), command).with(needs(view, id))).filter(Choice::is_allowed)
    });
    let spreads = kind.spreads_corporations.iter().map(|&(id, _)| {
        let terms = view.spread_price(unit.tile, id).zip(view.spread_chance(unit, id));
        let terms =
            terms.map_or_else(|| needs(view, id), |(price, chance)| format!("{price} gold, {chance}% to succeed"));
        choice(format!("Spread {}", name(view, id)), UnitCommand::SpreadCorporation(id)).with(terms)
    });
    foundings.chain(spreads).collect()
}

/// Each with what it makes and costs in the city.
pub fn branches(view: View, city: &City) -> Vec<String> {
    let branch = |branch: &Branch| {
        let id = branch.corporation;
        if !view.is_corporation_active(city, id) {
            let why = if branch.resources == 0 { "it has no resources" } else { "your civics forbid it" };
            return format!("{} (idle: {why})", name(view, id));
        }
        let output = view.formulas().corporation_output(id, branch.resources);
        let gains = output.iter().filter(|&(_, amount)| amount != 0);
        let gains = gains.map(|(kind, amount)| format!("{amount:+} {}", names::words(kind)));
        let upkeep = format!("{:.1} upkeep", f64::from(view.branch_upkeep(city, branch)) / 100.0);
        format!("{} ({})", name(view, id), listed(gains.chain([upkeep])))
    };
    city.corporations.iter().map(branch).collect()
}

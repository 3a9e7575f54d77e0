//! What a seat has only under Vox Populi: policies, trade routes, digs and city-states. Under other rules all is empty.

use super::choice::Choice;
use super::request::Request;
use super::session::Session;
use crate::live::names;
use regent_game::{Unit, View, VpCommand};
use regent_rules::{PolicyId, vp};
use regent_study::text::words::title;
use serde_json::{Value, json};

fn choice(view: View, kind: &'static str, label: impl Into<String>, command: VpCommand) -> Choice {
    Choice::new(view, kind, label, Request::Vp(command))
}

fn open_policies<'r>(view: View<'_, 'r>) -> Vec<(PolicyId, &'r vp::Policy)> {
    let policies = view.rules().vp.iter().flat_map(|tables| tables.policies.iter());
    policies.filter(|&(id, _)| view.vp().is_some_and(|vp| vp.is_open(id))).collect()
}

pub fn is_due_policy(view: View) -> bool {
    view.vp().is_some_and(|vp| view.me().vp.culture >= vp.policy_cost()) && !open_policies(view).is_empty()
}

/// For the top of the screen, each with its name.
pub fn figures(view: View) -> Vec<(&'static str, String)> {
    let own = &view.me().vp;
    view.vp().map_or(Vec::new(), |vp| {
        vec![
            ("Culture", format!("{}/{}", own.culture, vp.policy_cost())),
            ("Approval", format!("{}%", own.mood.approval())),
            ("Supply", format!("{}/{}", own.supply.used, own.supply.limit)),
        ]
    })
}

/// The policies, and each city-state that has been seen.
pub fn groups(session: &Session) -> Vec<Value> {
    let view = session.view();
    let Some(vp) = view.vp() else { return Vec::new() };
    let adopted = regent_study::text::words::listed(
        view.me().vp.policies.iter().map(|&id| title(&vp.formulas.vp.policies[id].name)),
    );
    let adopt = |(id, policy): (PolicyId, &vp::Policy)| {
        let about = [session.board.rules().label(policy.branch), names::effects(&policy.effects)].join(": ");
        choice(view, "policy", title(&policy.name), VpCommand::Adopt(id)).with(about.trim_end_matches(": "))
    };
    let policies = json!({
        "name": "Policies",
        "about": format!("You have {}. The next costs {} culture.", if adopted.is_empty() { "none" } else { &adopted }, vp.policy_cost()),
        "choices": open_policies(view).into_iter().map(adopt).collect::<Vec<_>>(),
    });
    let city_state = |other| {
        let stance = match view.me().enemies.contains(other) {
            true => choice(view, "peace", "Make peace", VpCommand::MakePeace(other)),
            false => choice(view, "war", "Declare war", VpCommand::DeclareWar(other)),
        };
        let envoy =
            choice(view, "envoy", "Send an envoy", VpCommand::Envoy(other)).with(format!("{} gold", vp.envoy_price()));
        let about = format!("A city-state. Your influence is {}.", vp.influence(other));
        json!({ "name": names::player(session.board.game(), other), "about": about, "choices": [envoy, stance] })
    };
    [policies].into_iter().chain(vp.city_states().map(city_state)).collect()
}

pub fn errands(session: &Session, unit: &Unit) -> Vec<Choice> {
    let view = session.view();
    let Some(vp) = view.vp() else { return Vec::new() };
    let traits = &vp.formulas.vp.units[unit.kind];
    let home = view.cities().filter(|city| traits.trades && city.tile == unit.tile);
    let routes = home.flat_map(|city| vp.routes_from(city, unit.kind)).map(|route| {
        let gains = vp::Gain::ALL.into_iter().filter(|&gain| route.gains[gain] != 0);
        let gains =
            regent_study::text::words::listed(gains.map(|gain| format!("{} {}", route.gains[gain], gain.name())));
        choice(view, "trade", format!("Trade with {}", names::city(route.to)), VpCommand::Trade(unit.id, route.to))
            .with(gains)
    });
    let sites = vp.dig_sites().filter(|&site| traits.digs && site != unit.tile);
    let nearest = sites.min_by_key(|&site| view.grid().step_distance(site, unit.tile)).map(|site| {
        Choice::new(
            view,
            "site",
            "Go to the nearest site",
            Request::Standing(unit.id, Some(super::session::StandingOrder::GoTo(site))),
        )
    });
    routes.chain(traits.digs.then(|| choice(view, "dig", "Dig", VpCommand::Dig(unit.id)))).chain(nearest).collect()
}

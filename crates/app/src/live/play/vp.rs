//! What a seat has only under Vox Populi: policies, trade routes, digs and city-states. Under other rules all is empty.

use super::choice::Choice;
use super::request::{Request, VpOrder};
use super::session::Session;
use crate::live::names;
use regent_game::{Unit, View};
use regent_rules::{Gain, GovernmentSystem, Policy, PolicyId, Yield};
use regent_study::text::words::title;
use serde_json::{Value, json};

fn choice(view: View, kind: &'static str, label: impl Into<String>, command: VpOrder) -> Choice {
    Choice::new(view, kind, label, Request::Vp(command))
}

fn open_policies<'r>(view: View<'_, 'r>) -> Vec<(PolicyId, &'r Policy)> {
    view.rules().policies.iter().filter(|&(id, _)| view.is_policy_open(id)).collect()
}

fn has_policies(view: View) -> bool {
    view.rules().systems.government == GovernmentSystem::Policies
}

pub fn is_due_policy(view: View) -> bool {
    let can_pay = || view.me().policy_culture >= view.policy_cost() && !open_policies(view).is_empty();
    has_policies(view) && (can_pay() || view.has_free_policy())
}

/// For the top of the screen, each with its name.
pub fn figures(view: View) -> Vec<(&'static str, String)> {
    let own = view.me();
    if !has_policies(view) {
        return Vec::new();
    }
    let rate = |kind| view.cities().map(|city| city.output.rates(own.sliders)[kind]).fold(0, i32::saturating_add);
    let faith =
        super::culture::has_faith(view).then(|| ("Faith", format!("{} {:+}", own.piety.faith, rate(Yield::Faith))));
    let tourism = view.rules().systems.tourism.then(|| ("Tourism", format!("{:+}", own.heritage.tourism)));
    let usual = [
        ("Culture", format!("{}/{}", own.policy_culture, view.policy_cost())),
        ("Approval", format!("{}%", own.approval.percent())),
        ("Supply", format!("{}/{}", own.supply.used, own.supply.limit)),
    ];
    faith.into_iter().chain(tourism).chain(usual).collect()
}

/// The policies, and each city-state that has been seen.
pub fn groups(session: &Session) -> Vec<Value> {
    let view = session.view();
    if !has_policies(view) {
        return Vec::new();
    }
    let adopted =
        regent_study::text::words::listed(view.me().policies.iter().map(|&id| title(&view.rules().policies[id].name)));
    let adopt = |(id, policy): (PolicyId, &Policy)| {
        let about = [session.board.rules().label(policy.branch), session.board.rules().about(id).join("; ")].join(": ");
        choice(view, "policy", title(&policy.name), VpOrder::Adopt(id)).with(about.trim_end_matches(": "))
    };
    let price = match view.has_free_policy() {
        true => "You may take one for nothing.".into(),
        false => format!("The next costs {} culture.", view.policy_cost()),
    };
    let policies = json!({
        "name": "Policies",
        "about": format!("You have {}. {price}", if adopted.is_empty() { "none" } else { &adopted }),
        "choices": open_policies(view).into_iter().map(adopt).collect::<Vec<_>>(),
    });
    let city_state = |other| {
        let stance = match view.me().enemies.contains(other) {
            true => choice(view, "peace", "Make peace", VpOrder::MakePeace(other)),
            false => choice(view, "war", "Declare war", VpOrder::DeclareWar(other)),
        };
        let envoy =
            choice(view, "envoy", "Send an envoy", VpOrder::Envoy(other)).with(format!("{} gold", view.envoy_price()));
        let about = super::city_states::standing(session, other);
        json!({ "name": names::player(session.board.game(), other), "about": about, "choices": [envoy, stance] })
    };
    [policies].into_iter().chain(view.city_states().map(city_state)).collect()
}

pub fn errands(session: &Session, unit: &Unit) -> Vec<Choice> {
    let view = session.view();
    let traits = &view.rules().units[unit.kind];
    let home = view.cities().filter(|city| traits.trades && city.tile == unit.tile);
    let routes = home.flat_map(|city| view.routes_from(city, unit.kind)).map(|route| {
        let gains = Gain::ALL.into_iter().filter(|&gain| route.gains[gain] != 0);
        let gains =
            regent_study::text::words::listed(gains.map(|gain| format!("{} {}", route.gains[gain], gain.name())));
        choice(view, "trade", format!("Trade with {}", names::city(route.to)), VpOrder::Trade(unit.id, route.to))
            .with(gains)
    });
    let sites = view.dig_sites().filter(|&site| traits.digs && site != unit.tile);
    let nearest = sites.min_by_key(|&site| view.grid().step_distance(site, unit.tile)).map(|site| {
        Choice::new(
            view,
            "site",
            "Go to the nearest site",
            Request::Standing(unit.id, Some(super::session::StandingOrder::GoTo(site))),
        )
    });
    routes.chain(traits.digs.then(|| choice(view, "dig", "Dig", VpOrder::Dig(unit.id)))).chain(nearest).collect()
}

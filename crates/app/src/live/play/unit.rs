//! One of the player's units, and all that it can do where it stands.

use super::choice::Choice;
use super::request::Request;
use super::session::{Session, StandingOrder};
use super::{corporations, espionage, flights};
use crate::problem::{Answer, Problem};
use crate::wording::Names;
use regent_game::{Mission, Order, Unit, UnitCommand, UnitId, View};
use regent_rules::Purpose;
use regent_study::text::words::title;
use serde_json::{Value, json};

pub fn details(session: &Session, id: UnitId) -> Answer {
    let view = session.view();
    let unit = view.unit(id).ok_or_else(|| Problem::missing("unit"))?;
    let orders = [
        jobs(session, unit),
        gifts(session, unit),
        callings(session, unit),
        corporations::choices(session, unit),
        flights::patrol(view, unit).into_iter().collect(),
        training(session, unit),
        super::vp::errands(session, unit),
        standing_orders(session, unit),
    ];
    Ok(json!({
        "id": id,
        "experience": unit.experience,
        "full_moves": view.mover(unit).full_moves(),
        "promotions": unit.promotions.iter().map(|&it| title(&view.rules().promotions[it].name)).collect::<Value>(),
        "flights": flights::list(view, unit),
        "spy_missions": espionage::missions(session, unit),
        "choices": orders.into_iter().flatten().collect::<Vec<_>>(),
    }))
}

/// The choice, if the unit can take it now.
fn offer(
    view: View,
    unit: &Unit,
    kind: &'static str,
    label: impl Into<String>,
    command: UnitCommand,
) -> Option<Choice> {
    Some(Choice::new(view, kind, label, Request::Unit(unit.id, command))).filter(Choice::is_allowed)
}

fn jobs(session: &Session, unit: &Unit) -> Vec<Choice> {
    let view = session.view();
    let rules = session.board.rules();
    let kind = &rules.tables.units[unit.kind];
    // A settler always shows its job, with the reason why not here.
    let found =
        kind.founds.then(|| Choice::new(view, "found", "Found city", Request::Unit(unit.id, UnitCommand::Found)));
    let builds = kind.builds.iter().map(|&id| {
        let build = &rules.tables.builds[id];
        offer(
            view,
            unit,
            if build.route.is_some() { "route" } else { "work" },
            title(&build.name),
            UnitCommand::Work(id),
        )
    });
    let spreads = kind.spreads.iter().map(|&(religion, _)| {
        offer(view, unit, "spread", format!("Spread {}", rules.religion(religion)), UnitCommand::Spread(religion))
    });
    let board = |ship: &Unit| {
        offer(view, unit, "board", format!("Board {}", rules.unit(ship.kind)), UnitCommand::Board(ship.id))
    };
    let others = [
        offer(view, unit, "pillage", "Pillage", UnitCommand::Pillage),
        offer(view, unit, "bombard", "Bombard", UnitCommand::Bombard),
        offer(view, unit, "unload", "Unload", UnitCommand::Unload),
        view.units_at(unit.tile).filter(|_| unit.carrier.is_none()).find_map(board),
    ];
    [found].into_iter().chain(builds).chain(spreads).chain(others).flatten().collect()
}

fn gifts(session: &Session, unit: &Unit) -> Vec<Choice> {
    let view = session.view();
    let rules = session.board.rules();
    let gifts = &rules.tables.units[unit.kind].great_person;
    let discovery = view.discovery(unit).map(|(tech, beakers)| format!("{beakers} beakers for {}", rules.tech(tech)));
    let plain = [
        (Mission::GoldenAge, "Start a golden age".into()),
        (Mission::Discover, discovery.unwrap_or_default()),
        (Mission::Hurry, "Hurry production".into()),
        (Mission::Trade, format!("Trade mission for {} gold", view.trade_mission_gold(unit, unit.tile))),
        (Mission::Infiltrate, "Infiltrate".into()),
        (Mission::GreatWork, "Great work".into()),
    ];
    let joins = gifts.joins_as.iter().map(|&it| (Mission::Join(it), format!("Join as {}", rules.label(it))));
    let builds = gifts
        .buildings
        .iter()
        .filter(|&&it| rules.tables.buildings[it].founds.is_none())
        .map(|&it| (Mission::Construct(it), format!("Build {}", rules.order(Order::Building(it)))));
    let leads = view.units_at(unit.tile).map(|it| (Mission::Lead(it.id), format!("Lead {}", rules.unit(it.kind))));
    let actions = rules.tables.units[unit.kind].actions.iter().enumerate();
    let actions = actions.map(|(place, it)| (Mission::Act(place), regent_study::text::words::title(&it.name)));
    let all = plain.into_iter().chain(actions).chain(joins).chain(builds).chain(leads);
    all.filter_map(|(gift, label)| offer(view, unit, "gift", label, UnitCommand::Give(gift))).collect()
}

/// The missions that a unit exists for, so each is shown even where it is refused.
fn callings(session: &Session, unit: &Unit) -> Vec<Choice> {
    let view = session.view();
    let kind = &view.rules().units[unit.kind];
    let choice = |suits: bool, mission, label: &str| {
        suits.then(|| Choice::new(view, "calling", label, Request::Unit(unit.id, UnitCommand::Give(mission))))
    };
    let lump = view.windfall(unit).map(|yields| Names(&session.board.rules().source).yields(yields));
    let influence = view.mission_influence(unit);
    let prophecy = if view.me().faith.is_some() { "Enhance your religion" } else { "Found a religion" };
    let all = [
        choice(kind.great_person.work.is_some(), Mission::Compose, "Make a great work"),
        choice(kind.great_person.windfall.is_some(), Mission::Windfall, "Take a windfall")
            .map(|it| lump.into_iter().fold(it, Choice::with)),
        choice(kind.faith.is_prophet, Mission::Prophesy, prophecy),
        choice(kind.faith.spreads > 0, Mission::Preach, "Preach")
            .map(|it| it.with(format!("{} left", kind.faith.spreads - unit.sermons))),
        choice(influence > 0, Mission::Diplomacy, "Court this city-state")
            .map(|it| it.with(format!("{influence} influence"))),
    ];
    all.into_iter().flatten().collect()
}

fn training(session: &Session, unit: &Unit) -> Vec<Choice> {
    let view = session.view();
    let rules = session.board.rules();
    let promotions = rules.tables.promotions.iter().filter(|_| view.is_due_promotion(unit));
    let promotions = promotions.filter_map(|(id, it)| {
        let choice = offer(view, unit, "promote", title(&it.name), UnitCommand::Promote(id))?;
        Some(choice.with(rules.about(id).join("; ")))
    });
    let upgrades = view.upgrades(unit).map(|(into, price)| {
        let command = Request::Unit(unit.id, UnitCommand::Upgrade(into));
        Choice::new(view, "upgrade", format!("Upgrade to {}", rules.unit(into)), command).with(format!("{price} gold"))
    });
    promotions.chain(upgrades).collect()
}

fn standing_orders(session: &Session, unit: &Unit) -> Vec<Choice> {
    let view = session.view();
    let kind = &view.rules().units[unit.kind];
    let present = session.standing_of(unit);
    let works = kind.work_rate > 0 && !kind.founds;
    let orders = [
        (present.is_some(), "wake", "Wake", None),
        (true, "skip", "Skip", Some(StandingOrder::Skip)),
        (true, "fortify", if kind.fights() { "Fortify" } else { "Sleep" }, Some(StandingOrder::Fortify)),
        (kind.fights(), "sentry", "Sentry", Some(StandingOrder::Sentry)),
        (unit.hit_points < view.rules().defines.hit_points, "heal", "Heal", Some(StandingOrder::Heal)),
        (works, "automate", "Automate", Some(StandingOrder::Automate)),
        (
            !works && (kind.fights() || kind.purpose == Purpose::Explore),
            "explore",
            "Explore",
            Some(StandingOrder::Automate),
        ),
    ];
    let orders = orders.into_iter().filter(|&(suits, .., order)| suits && order != present);
    let orders =
        orders.map(|(_, kind, label, order)| Choice::new(view, kind, label, Request::Standing(unit.id, order)));
    orders.chain(offer(view, unit, "disband", "Disband", UnitCommand::Disband)).collect()
}

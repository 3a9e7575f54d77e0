//! The player's points against each rival, what they show, and a spy's missions.

use super::choice::Choice;
use super::request::Request;
use super::session::Session;
use crate::live::names;
use regent_game::{City, GameOption, Order, Rival, SpyOrder, SpySubject, Unit, UnitCommand, View};
use regent_study::text::words::title;
use serde_json::{Value, json};

pub fn is_played(view: View) -> bool {
    !view.rules().spy_missions.is_empty() && !view.settings().has(GameOption::NoEspionage)
}

pub fn rivals(session: &Session) -> Value {
    let view = session.view();
    let rules = session.board.rules();
    let city = |city: &City| {
        json!({
            "name": names::city(city.id), "population": city.population,
            "order": city.order().map(|order| rules.order(order)),
            "buildings": city.buildings().map(|it| rules.order(Order::Building(it))).collect::<Value>(),
        })
    };
    let rival = |rival: Rival| {
        let spying = view.me().relations[rival.id].spying;
        let cities = view.foreign_cities().filter(|it| it.owner == rival.id).filter_map(|it| view.investigate(it.tile));
        let figures = rival.demographics().map(|it| {
            json!({ "cities": it.cities, "population": it.population, "production": it.production, "economy": it.economy, "power": it.power })
        });
        json!({
            "id": rival.id, "points": spying.points, "their_points": rival.spy_points(), "weight": spying.weight,
            "counter_turns": spying.counter_turns, "research": rival.research().map(|tech| rules.tech(tech)),
            "figures": figures, "cities": cities.map(city).collect::<Value>(),
        })
    };
    view.rivals().filter(|it| is_played(view) && !view.me().teammates.contains(it.id)).map(rival).collect()
}

/// All that the spy could do where it stands, the cheapest first. It is `None` for any other unit.
pub fn missions(session: &Session, spy: &Unit) -> Option<Vec<Choice>> {
    let view = session.view();
    let rules = session.board.rules();
    let choice = |(order, price): (SpyOrder, i32)| {
        let subject = order.subject.map(|subject| match subject {
            SpySubject::Tech(tech) => rules.tech(tech),
            SpySubject::Building(building) => rules.order(Order::Building(building)),
            SpySubject::Project(project) => rules.order(Order::Project(project)),
            SpySubject::Civic(civic) => title(&rules.tables.civics[civic].name),
            SpySubject::Religion(religion) => rules.religion(religion),
        });
        let label = [title(&rules.tables.spy_missions[order.mission].name)].into_iter().chain(subject);
        let risk = (view.spy_risk(spy, order.mission) + 50) / 100;
        Choice::new(view, "spy", label.collect::<Vec<_>>().join(": "), Request::Unit(spy.id, UnitCommand::Spy(order)))
            .with(format!("{price} points, {risk}% to be caught first"))
    };
    rules.tables.units[spy.kind].is_spy.then(|| {
        let mut missions = view.spy_missions(spy);
        missions.sort_by_key(|&(_, price)| price);
        missions.into_iter().map(choice).collect()
    })
}

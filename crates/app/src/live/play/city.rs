//! One of the player's cities, and all that it can build.

use super::choice::Choice;
use super::request::Request;
use super::session::{Session, turns_for};
use super::{battle, citizens, purchases};
use crate::live::names;
use crate::problem::{Answer, Problem};
use regent_game::{City, CityCommand, CityId, Command, Forecast, Order, OrderForecast, Terms, View};
use regent_rules::{MoodSystem, Yield};
use regent_study::text::words::counted;
use serde_json::{Value, json};

/// The city with this turn's figures.
fn reckoned<'f>(forecast: &'f Forecast, city: &'f City) -> &'f City {
    forecast.view().city(city.id).unwrap_or(city)
}

fn total(terms: &Terms) -> i32 {
    terms.iter().map(|term| term.1).sum()
}

pub fn summary(session: &Session, forecast: &Forecast, city: &City) -> Value {
    let view = forecast.view();
    let now = reckoned(forecast, city);
    let outlook = forecast.city(city.id);
    // What waits in the queue will begin in another city than today's, so its turns are only at today's rate.
    let queued = |(place, &order): (usize, &Order)| {
        let hammers = view.hammer_rate(now, order);
        let turns = view.order_cost(order).and_then(|cost| turns_for(cost - city.hammers_in(order), hammers));
        let is_under_way = place == 0 && now.order() == Some(order);
        progress(
            session,
            city,
            order,
            if is_under_way { outlook.order } else { OrderForecast { hammers, turns, obstacle: None } },
        )
    };
    let happiness = match view.rules().systems.mood {
        MoodSystem::Needs | MoodSystem::Disorder => total(&view.mood_terms(now)),
        _ => now.output.happiness,
    };
    // Where tiles give research and faith too, the commerce alone says little.
    let rates = super::culture::has_faith(view).then(|| now.output.rates(view.me().sliders).with(Yield::Commerce, 0));
    json!({
        "rates": rates.map(names::tile_yields),
        "id": city.id, "name": names::city(city.id), "tile": city.tile, "population": city.population,
        "food": city.food(), "food_needed": now.growing_by(view.formulas()).growth_threshold(city.population),
        "food_surplus": outlook.food, "grows_in": outlook.grows_in,
        "yields": names::tile_yields(now.output.yields), "happiness": happiness, "health": now.output.health,
        "resistance": city.resistance, "riots": now.output.disorder, "razable": city.razable_on == Some(view.turn()),
        "queue": city.queue.iter().enumerate().map(queued).collect::<Value>(),
    })
}

pub fn details(session: &Session, id: CityId) -> Answer {
    let view = session.view();
    let rules = session.board.rules();
    let city = view.city(id).ok_or_else(|| Problem::missing("city"))?;
    let forecast = session.forecast();
    let now = reckoned(&forecast, city);
    let open: Vec<Order> = orders(view).filter(|&it| view.can_order(city, it)).collect();
    let offer = |(&order, outlook)| {
        let outlook = if now.order() == Some(order) { forecast.city(id).order } else { outlook };
        let mut entry = progress(session, city, order, outlook);
        entry["about"] = rules.about_order(order).join("; ").into();
        entry["can_queue"] = view.check(&Command::City(id, CityCommand::Enqueue(order))).is_ok().into();
        entry
    };
    let needs = forecast.view().needs(now).into_iter().map(|(need, has, median)| {
        json!({ "name": need.name(), "has": f64::from(has) / 100.0, "median": f64::from(median) / 100.0, "unhappy": now.needy[need as usize] })
    });
    Ok(json!({
        "summary": summary(session, &forecast, city),
        "maintenance": f64::from(now.output.maintenance) / 100.0,
        "defense": view.city_defense(city.tile, false),
        "tiles": citizens::tiles(session, now),
        "posts": citizens::specialists(session, now),
        "mood": forecast.view().mood_terms(now),
        "health": forecast.view().health_terms(now),
        "needs": needs.collect::<Value>(),
        "buildings": city.buildings().map(|it| rules.order(Order::Building(it))).collect::<Value>(),
        "religions": city.religions.iter().map(|it| rules.religion(it)).collect::<Value>(),
        "corporations": super::corporations::branches(view, city),
        "troubles": troubles(city),
        "specialists": now.all_specialists().map(|(id, count)| format!("{count} {}", rules.label(id))).collect::<Value>(),
        "orders": open.iter().zip(forecast.try_orders(id, &open)).map(offer).collect::<Value>(),
        "focuses": citizens::focuses(city),
        "choices": choices(view, city),
        "shots": shots(session, city),
        "for_gold": purchases::with_gold(session, city, &open),
        "for_faith": purchases::with_faith(session, city),
        "tiles_for_sale": purchases::tiles(session, city),
    }))
}

/// Each that the city could take now.
fn shots(session: &Session, city: &City) -> Value {
    let view = session.view();
    let shot = |(tile, exchange)| {
        let forecast = battle::prospect(session, tile, exchange)?;
        let (label, detail) = forecast.as_shot();
        let choice = Choice::new(view, "shoot", label, Request::City(city.id, CityCommand::Shoot(tile))).with(detail);
        Some(json!({ "tile": tile, "choice": choice, "forecast": forecast }))
    };
    battle::city_targets(view, city).into_iter().filter_map(shot).collect()
}

fn troubles(city: &City) -> Vec<String> {
    let stores = &city.stores;
    let timers = [
        (stores.poison_turns, "Its water is poisoned"),
        (stores.unrest_turns, "A spy has stirred unrest"),
        (stores.defiance_timer, "It resents your defiance of a resolution"),
    ];
    let running = timers.into_iter().filter(|&(turns, _)| turns > 0);
    running.map(|(turns, what)| format!("{what}, for {}.", counted(turns as usize, "turn"))).collect()
}

fn orders<'a>(view: View<'a, '_>) -> impl Iterator<Item = Order> + 'a {
    let units = view.me().unlocked_units().iter().map(|&it| Order::Unit(it));
    let buildings = view.me().unlocked_buildings().iter().map(|&it| Order::Building(it));
    let projects = view.rules().projects.ids();
    let processes = view.rules().processes.ids();
    units.chain(buildings).chain(projects.map(Order::Project)).chain(processes.map(Order::Process))
}

fn progress(session: &Session, city: &City, order: Order, outlook: OrderForecast) -> Value {
    let rules = session.board.rules();
    let group = match order {
        Order::Unit(_) => "Units",
        Order::Building(id) if rules.tables.building_classes[rules.tables.buildings[id].class].limits.is_limited() => {
            "Wonders"
        }
        Order::Building(_) => "Buildings",
        Order::Project(_) => "Projects",
        Order::Process(_) => "Processes",
    };
    json!({
        "order": order, "name": rules.order(order), "group": group, "cost": session.view().order_cost(order),
        "hammers": city.hammers_in(order), "gain": outlook.hammers, "turns": outlook.turns, "obstacle": outlook.obstacle,
    })
}

fn choices(view: View, city: &City) -> Vec<Choice> {
    let choice = |kind, label, command| Choice::new(view, kind, label, Request::City(city.id, command));
    let hurries = view.rules().hurries.ids().filter_map(|hurry| {
        let price = view.hurry_price(city, hurry).ok()?;
        let price = match price.citizens {
            0 => format!("{} gold", price.gold),
            citizens => counted(citizens as usize, "citizen"),
        };
        Some(choice("hurry", "Hurry", CityCommand::Hurry(hurry)).with(price))
    });
    let colony = view
        .land(city.tile)
        .map(|land| Choice::new(view, "colony", "Free this landmass", Request::FreeColony(land.area)));
    let others = [
        choice("draft", "Draft", CityCommand::Draft),
        choice("annex", "Annex", CityCommand::Annex),
        choice("raze", "Raze", CityCommand::Raze),
    ];
    hurries.chain(others).chain(colony).filter(Choice::is_allowed).collect()
}

//! One of the player's cities, and all that it can build.

use super::choice::Choice;
use super::request::Request;
use super::session::{Session, turns_for};
use crate::live::{catalogue, names};
use crate::problem::{Answer, Problem};
use regent_game::{City, CityCommand, CityId, Focus, Order, View};
use regent_rules::{Building, Effect, Ruleset, UnitTypeId, Yield, YieldStat};
use regent_rules::{Change, Scope};
use regent_study::text::words::counted;
use serde_json::{Value, json};

pub fn summary(session: &Session, city: &City) -> Value {
    let view = session.view();
    let threshold = city.growing_by(view.formulas()).growth_threshold(city.population);
    json!({
        "id": city.id, "name": names::city(city.id), "tile": city.tile, "population": city.population,
        "food": city.food(), "food_needed": threshold, "food_surplus": city.output.food_surplus,
        "grows_in": turns_for(threshold - city.food(), city.output.food_surplus).filter(|_| view.can_grow(city)),
        "yields": names::tile_yields(city.output.yields), "happiness": city.output.happiness, "health": city.output.health,
        "resistance": city.resistance,
        "queue": city.queue.iter().map(|&order| progress(session, city, order)).collect::<Value>(),
    })
}

pub fn details(session: &Session, id: CityId) -> Answer {
    let view = session.view();
    let rules = session.board.rules();
    let city = view.city(id).ok_or_else(|| Problem::missing("city"))?;
    let tiles = city
        .tiles(view.grid())
        .map(|(tile, worked, yields)| json!({ "tile": tile, "worked": worked, "yields": names::tile_yields(yields) }));
    let specialists = city.specialists.iter().filter(|(_, count)| **count > 0);
    Ok(json!({
        "summary": summary(session, city),
        "maintenance": f64::from(city.output.maintenance) / 100.0,
        "defense": view.city_defense(city.tile, false),
        "tiles": tiles.collect::<Value>(),
        "buildings": city.buildings().map(|it| rules.order(Order::Building(it))).collect::<Value>(),
        "religions": city.religions.iter().map(|it| rules.religion(it)).collect::<Value>(),
        "corporations": super::corporations::branches(view, city),
        "troubles": troubles(city),
        "specialists": specialists.map(|(id, count)| format!("{count} {}", rules.label(id))).collect::<Value>(),
        "orders": orders(view).filter(|&it| view.can_order(city, it)).map(|it| progress(session, city, it)).collect::<Value>(),
        "focuses": focuses(city),
        "choices": choices(view, city),
    }))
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

fn progress(session: &Session, city: &City, order: Order) -> Value {
    let view = session.view();
    let rules = session.board.rules();
    let cost = view.order_cost(order);
    let hammers = city.hammers_in(order);
    let (group, about) = match order {
        Order::Unit(unit) => ("Units", unit_words(&rules.tables, unit)),
        Order::Building(id) => {
            let building = &rules.tables.buildings[id];
            let is_wonder = rules.tables.building_classes[building.class].limits.is_limited();
            (if is_wonder { "Wonders" } else { "Buildings" }, building_words(building))
        }
        Order::Project(_) => ("Projects", String::new()),
        Order::Process(_) => ("Processes", String::new()),
    };
    json!({
        "order": order, "name": rules.order(order), "group": group, "about": about, "cost": cost, "hammers": hammers,
        "turns": cost.and_then(|cost| turns_for(cost - hammers, view.hammer_rate(city, order))),
    })
}

fn unit_words(tables: &Ruleset, id: UnitTypeId) -> String {
    let unit = &tables.units[id];
    let strength =
        (unit.fights() || unit.air.strength > 0).then(|| format!("strength {}", catalogue::strength(tables, id)));
    let jobs = [
        (unit.founds, "founds a city"),
        (unit.work_rate > 0, "improves tiles"),
        (unit.is_spy, "spies"),
        (!unit.spreads_corporations.is_empty(), "spreads a corporation"),
        (unit.air.blast.is_some(), "a nuke"),
    ];
    let jobs = jobs.into_iter().filter(|job| job.0).map(|job| job.1.to_owned());
    jobs.chain(strength).chain([format!("moves {}", unit.moves)]).collect::<Vec<_>>().join(", ")
}

fn building_words(building: &Building) -> String {
    let flat = (building.commerce + building.lasting_commerce).iter().filter(|&(_, amount)| amount != 0);
    let flat = flat.map(|(kind, amount)| Effect::new(Scope::City, Change::Yield(YieldStat::Flat, kind), amount));
    names::effects(&building.effects.within(Scope::City).iter().copied().chain(flat).collect::<Vec<_>>())
}

fn focuses(city: &City) -> Value {
    let stress = |kind| {
        let mut focus = Focus::default();
        focus.yields[kind] *= 3;
        focus
    };
    let all = [
        ("Balanced", Focus::default()),
        ("Food", stress(Yield::Food)),
        ("Production", stress(Yield::Production)),
        ("Commerce", stress(Yield::Commerce)),
        ("Great people", Focus { great_people: 20, ..Focus::default() }),
    ];
    let entry = |(label, focus)| json!({ "label": label, "chosen": focus == city.focus, "command": Request::City(city.id, CityCommand::SetFocus(focus)) });
    all.into_iter().map(entry).collect()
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
    let others = [choice("draft", "Draft", CityCommand::Draft), choice("raze", "Raze", CityCommand::Raze)];
    hurries.chain(others).chain(colony).filter(Choice::is_allowed).collect()
}

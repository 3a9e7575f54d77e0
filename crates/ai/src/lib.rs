//! The computer player. Internal to Regent: nothing here is a stable interface.

mod autoplay;

pub use autoplay::Autoplay;

use regent_game::*;

/// The controller of one seat.
pub struct Mind;

impl Mind {
    pub fn new(_view: View) -> Self {
        Self
    }

    /// Founds a capital, raises the cheapest building and researches the cheapest tech.
    pub fn play_turn(&mut self, seat: &mut Seat) {
        let view = seat.view();
        let founding = view.units().map(|unit| Command::Unit(unit.id, UnitCommand::Found));
        let cheapest =
            view.rules().techs.ids().filter(|&tech| view.can_research(tech)).min_by_key(|&tech| view.tech_cost(tech));
        let building = view.cities().filter(|city| city.order().is_none()).filter_map(|city| {
            let orders = view.me().unlocked_buildings().iter().map(|&building| Order::Building(building));
            let order =
                orders.filter(|&order| view.can_order(city, order)).min_by_key(|&order| view.order_cost(order))?;
            Some(Command::City(city.id, CityCommand::Produce(order)))
        });
        let commands: Vec<Command> = founding.chain(building).chain(cheapest.map(Command::Research)).collect();
        commands.iter().for_each(|command| _ = seat.send(command));
    }
}

//! What gold and faith can buy in a city. A thing that is too dear is listed with its refusal.

use super::choice::Choice;
use super::request::Request;
use super::session::Session;
use crate::live::names;
use regent_game::{City, CityCommand, Order};
use serde_json::{Value, json};

/// `open` is all that the city could build.
pub fn with_gold(session: &Session, city: &City, open: &[Order]) -> Vec<Choice> {
    let view = session.view();
    let offer = |&order: &Order| {
        let price = view.gold_price(city, order).ok()?;
        let verb = if matches!(order, Order::Building(_)) { "Invest in" } else { "Buy" };
        let label = format!("{verb} {}", session.board.rules().order(order));
        Some(
            Choice::new(view, "buy", label, Request::City(city.id, CityCommand::Buy(order)))
                .with(format!("{price} gold")),
        )
    };
    open.iter().filter_map(offer).collect()
}

/// Faith also buys what no city can build.
pub fn with_faith(session: &Session, city: &City) -> Vec<Choice> {
    let view = session.view();
    let rules = view.rules();
    let offer = |order| {
        let price = view.faith_price(city, order).ok()?;
        let label = format!("Buy {}", session.board.rules().order(order));
        let command = Request::City(city.id, CityCommand::BuyWithFaith(order));
        Some(Choice::new(view, "buy_with_faith", label, command).with(format!("{price} faith")))
    };
    let all = rules.units.ids().map(Order::Unit).chain(rules.buildings.ids().map(Order::Building));
    all.take_while(|_| !rules.beliefs.is_empty()).filter_map(offer).collect()
}

pub fn tiles(session: &Session, city: &City) -> Value {
    let view = session.view();
    let offer = |(tile, price)| {
        let ground = session.board.rules().label(view.land(tile)?.terrain);
        let command = Request::City(city.id, CityCommand::BuyTile(tile));
        let choice = Choice::new(view, "buy_tile", format!("Buy {ground}"), command).with(format!("{price} gold"));
        let yields = names::tile_yields(view.tile_yields(city, tile, view.surface(tile)));
        Some(json!({ "tile": tile, "price": price, "yields": yields, "choice": choice }))
    };
    view.tiles_for_sale(city).filter_map(offer).collect()
}

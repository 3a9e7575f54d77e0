//! Trade routes.

pub mod caravans;
pub mod routes;

use regent_rules::TradeSystem;
use regent_world::{PlayerId, World};

pub fn run_trade(world: &mut World, player: PlayerId) {
    match world.rules.systems.trade {
        TradeSystem::Routes => routes::update_trade_routes(world, player),
        TradeSystem::Roads => {}
        TradeSystem::Caravans => caravans::advance_routes(world, player),
    }
}

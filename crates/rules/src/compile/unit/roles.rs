//! The roles that the real game's AI gives to units.

use crate::compile::reader::Fields;
use crate::source::{Kind, Node, Origin};

const STOCK: &str = "UNKNOWN ANIMAL SETTLE WORKER ATTACK ATTACK_CITY COLLATERAL PILLAGE RESERVE COUNTER CITY_DEFENSE \
    CITY_COUNTER CITY_SPECIAL EXPLORE MISSIONARY PROPHET ARTIST SCIENTIST GENERAL MERCHANT ENGINEER SPY ICBM WORKER_SEA \
    ATTACK_SEA RESERVE_SEA ESCORT_SEA EXPLORE_SEA ASSAULT_SEA SETTLER_SEA MISSIONARY_SEA SPY_SEA CARRIER_SEA \
    MISSILE_CARRIER_SEA PIRATE_SEA ATTACK_AIR DEFENSE_AIR CARRIER_AIR MISSILE_AIR PARADROP ATTACK_CITY_LEMMING";

/// A mod's DLL may add roles, so an override may name a stock role or one that some unit's file has.
pub(super) fn check(field: Fields) {
    let role = field.node.text.trim_start_matches("UNITAI_");
    let is_stock = || STOCK.split_whitespace().any(|stock| stock == role);
    if !field.reader.is_strict(field.node) || is_stock() {
        return;
    }
    let units = field.reader.source.table(Kind::Unit).iter();
    let listed = units.flat_map(|unit| {
        let suited = unit.child("UnitAIs").into_iter().flat_map(|list| &list.children).map(Node::key);
        unit.child("DefaultUnitAI").into_iter().chain(suited)
    });
    let mut known: Vec<String> = STOCK.split_whitespace().map(|role| format!("UNITAI_{role}")).collect();
    if field.node.origin != Origin::File {
        known.extend(listed.filter(|it| it.origin == Origin::File).map(|it| it.text.to_string()));
        if !known.iter().any(|it| *it == field.node.text) {
            field.dangling("unit role", known.iter().map(String::as_str));
        }
    } else {
        let fault = field.fault(&format!("unknown unit role \"{}\"", field.node.text));
        field.warn_of_slip(fault.suggest(&field.node.text, known.iter().map(String::as_str)));
    }
}

//! The odds of an attack, with each thing that moves them.

use super::session::Session;
use crate::live::rules::Rules;
use crate::wording::Names;
use regent_game::{Edge, Modifier, TileId, Unit, View};
use regent_rules::{Abilities, Ability};
use regent_study::text::words::title;
use serde_json::{Value, json};

/// `None` unless a defender is in sight there. Each modifier is a percentage on the defender's strength, but for the
/// attacker's own. An exchange of damage has a forecast instead.
pub fn at(session: &Session, unit: &Unit, tile: TileId) -> Option<Value> {
    let view = session.view();
    let rules = session.board.rules();
    let odds = view
        .odds(unit, tile)
        .filter(|_| view.rules().units[unit.kind].attacks() && view.forecast(unit, tile).is_none())?;
    let defender = view.units_at(tile).find(|it| it.id == odds.defender)?;
    let general =
        |unit: &Unit| Some(("promotions".to_owned(), unit.abilities.get(Ability::Strength))).filter(|it| it.1 != 0);
    let modifiers = view.modifiers(unit, tile).into_iter();
    let modifiers = modifiers.map(|(modifier, amount)| (reason(view, rules, tile, modifier, amount), amount));
    let strikes = |unit: &Unit| [Ability::FirstStrikes, Ability::FirstStrikeChances].map(|it| unit.abilities.get(it));
    Some(json!({
        "win_percent": odds.win_percent, "kind": defender.kind, "hit_points": defender.hit_points,
        "modifiers": general(defender).into_iter().chain(modifiers).collect::<Vec<_>>(),
        "attacker_modifiers": Vec::from_iter(general(unit)),
        "first_strikes": [strikes(unit), strikes(defender)],
    }))
}

fn reason(view: View, rules: &Rules, tile: TileId, modifier: Modifier, amount: i32) -> String {
    let tables = view.rules();
    let surface = view.surface(tile);
    match modifier {
        Modifier::Ground => {
            let terrain = view.land(tile).map(|land| &tables.terrains[land.terrain].name);
            surface
                .feature
                .map(|it| &tables.features[it].name)
                .or(terrain)
                .map_or("the ground".into(), |name| title(name))
        }
        Modifier::Hills => "hills".into(),
        Modifier::Improvement => surface.improvement.map(|it| title(&tables.improvements[it].name)).unwrap_or_default(),
        Modifier::City => "the city's defences".into(),
        Modifier::Fortified => "fortified".into(),
        Modifier::River => "the attack crosses a river".into(),
        Modifier::Surrounded => "the defender is surrounded".into(),
        Modifier::Landing => "the attack comes from a ship".into(),
        Modifier::BarbariansAtCity => "a city against barbarians".into(),
        Modifier::Own { of_attacker: true, edge } => format!("your unit's {}", of_edge(rules, edge, -amount)),
        Modifier::Own { edge, .. } => format!("its {}", of_edge(rules, edge, amount)),
    }
}

fn of_edge(rules: &Rules, edge: Edge, amount: i32) -> String {
    let mut abilities = Abilities::default();
    match edge {
        Edge::Ability(ability) => abilities.general.set(ability, amount),
        Edge::Situation(situation) => abilities.situations.push((situation, amount)),
        Edge::AgainstWarmonger => return "resistance to a warmonger".into(),
        Edge::Handicap => return "handicap in a fight with barbarians".into(),
    }
    Names(&rules.source).abilities(&abilities).concat()
}

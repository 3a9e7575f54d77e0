//! How the player stands with a city-state, and what more influence would bring.

use super::session::{Session, person};
use crate::live::names;
use regent_game::PlayerId;

pub fn standing(session: &Session, other: PlayerId) -> String {
    let view = session.view();
    let defines = &view.rules().defines.city_states;
    let influence = view.influence(other);
    let ally = view.ally_of(other);
    let status = match () {
        _ if view.me().enemies.contains(other) => "At war",
        _ if ally.is_some_and(|(ally, _)| ally == person()) => "Your ally",
        _ if influence >= defines.friend_influence.max(1) => "Your friend",
        _ => "Neutral",
    };
    let (gain, amount) = view.city_state_gift(other);
    let rival = ally.filter(|(ally, _)| *ally != person()).map_or(String::new(), |(ally, influence)| {
        let name =
            if view.me().met.contains(ally) { names::player(session.board.game(), ally) } else { "a stranger".into() };
        format!(" Its ally is {name}, with {influence}.")
    });
    format!(
        "{status}, with {influence} influence. From {} it is a friend, and gives your capital {amount} {} a turn. From {} it \
         is the ally of whoever has most, and gives {}.{rival} An envoy adds {}, and influence fades each turn.",
        defines.friend_influence,
        gain.name(),
        defines.ally_influence,
        2 * amount,
        defines.envoy_influence,
    )
}

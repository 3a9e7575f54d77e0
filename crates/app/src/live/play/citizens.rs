//! Where a city's citizens work, and the commands that move them.

use super::request::Request;
use super::session::Session;
use crate::live::names;
use crate::wording::Names;
use regent_game::{City, CityCommand, Command, Focus, Post};
use regent_rules::Yield;
use serde_json::{Value, json};

/// The command, if the game would take it.
fn allowed(session: &Session, city: &City, command: CityCommand) -> Option<Request> {
    session.view().check(&Command::City(city.id, command)).ok().map(|()| Request::City(city.id, command))
}

pub fn tiles(session: &Session, city: &City) -> Value {
    let plot = |(tile, worked, yields)| {
        let placed = city.placed.contains(&Post::Tile(tile));
        let command = if placed { CityCommand::Release } else { CityCommand::Place };
        json!({
            "tile": tile, "worked": worked, "yields": names::tile_yields(yields), "placed": placed,
            "command": allowed(session, city, command(Post::Tile(tile))),
        })
    };
    city.tiles(session.view().grid()).map(plot).collect()
}

pub fn specialists(session: &Session, city: &City) -> Value {
    let rules = session.board.rules();
    let view = session.view();
    let open =
        rules.tables.specialists.ids().filter(|&id| view.specialist_room(city, id) > 0 || city.specialists[id] > 0);
    let post = |id| {
        let post = Post::Specialist(id);
        json!({
            "name": rules.label(id), "count": city.specialists[id],
            "placed": city.placed.iter().filter(|&&other| other == post).count(),
            "about": Names(&rules.source).yields(city.derived.specialist_yields[id]),
            "more": allowed(session, city, CityCommand::Place(post)),
            "fewer": allowed(session, city, CityCommand::Release(post)),
        })
    };
    open.map(post).collect()
}

pub fn focuses(city: &City) -> Value {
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

impl Session {
    /// Gives every citizen back to the governors.
    pub(super) fn release_citizens(&mut self) {
        let cities = self.view().cities();
        let posts: Vec<_> = cities.flat_map(|city| city.placed.iter().map(|&post| (city.id, post))).collect();
        posts.into_iter().for_each(|(city, post)| _ = self.send(&Command::City(city, CityCommand::Release(post))));
    }
}

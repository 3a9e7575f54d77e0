//! The routes of Play.

use super::call::{Call, get, post, reply, reply_with};
use crate::site::Site;
use axum::Router;
use axum::response::Response;
use regent_app::live::play::{
    Session, assemblies, city, congress, culture, empire, ending, espionage, planned_path, save, talks, unit,
};
use regent_app::live::{NewGame, catalogue};
use regent_app::problem::{Answer, Problem, ProblemKind};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::sync::Arc;

/// How the name of an autosave begins. No other save is ever written over.
const AUTOMATIC: &str = "game";

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/saves", get(|call| reply(save::list(&call.site.saves))))
        .route("/api/saves/{save}/load", post(load))
        .route("/api/games", post(start))
        .route("/api/games/{game}", get(|call| at(call, |game| Ok(game.state(Value::Null)))))
        .route("/api/games/{game}/catalogue", get(show_catalogue))
        .route(
            "/api/games/{game}/techs/{tech}",
            get(|call| at(call, |game| catalogue::about_tech(game.board.rules(), call.number("tech")?))),
        )
        .route("/api/games/{game}/victories", get(|call| at(call, |game| Ok(empire::victories(game)))))
        .route("/api/games/{game}/units/{unit}", get(|call| at(call, |game| unit::details(game, call.id("unit")?))))
        .route("/api/games/{game}/units/{unit}/path/{tile}", get(|call| at(call, |game| path(call, game))))
        .route("/api/games/{game}/cities/{city}", get(|call| at(call, |game| city::details(game, call.id("city")?))))
        .route("/api/games/{game}/research", get(|call| at(call, |game| Ok(empire::research(game)))))
        .route("/api/games/{game}/government", get(|call| at(call, |game| Ok(empire::government(game)))))
        .route("/api/games/{game}/faith", get(|call| at(call, |game| Ok(culture::faith(game)))))
        .route("/api/games/{game}/culture", get(|call| at(call, |game| Ok(culture::culture(game)))))
        .route("/api/games/{game}/congress", get(|call| at(call, |game| Ok(congress::groups(game)))))
        .route("/api/games/{game}/espionage", get(|call| at(call, |game| Ok(espionage::rivals(game)))))
        .route("/api/games/{game}/assemblies", get(|call| at(call, |game| Ok(assemblies::list(game)))))
        .route(
            "/api/games/{game}/leaders/{leader}",
            get(|call| at(call, |game| talks::table(game, call.id("leader")?))),
        )
        .route("/api/games/{game}/leaders/{leader}/opinion", post(opinion))
        .route("/api/games/{game}/commands", post(obey))
        .route("/api/games/{game}/end-turn", post(|call| advance(call, Session::end_turn)))
        .route("/api/games/{game}/hand-over", post(hand_over))
        .route("/api/games/{game}/save", post(keep))
        .route("/api/games/{game}/ending", get(|call| at(call, |game| ending::ending(game))))
}

/// A game that is not in memory comes from its autosave, so it outlasts the server.
fn at<T: Serialize>(call: &Call, act: impl FnOnce(&mut Session) -> Answer<T>) -> Answer<Response> {
    reply(with_game(call, act)?)
}

fn with_game<T>(call: &Call, act: impl FnOnce(&mut Session) -> Answer<T>) -> Answer<T> {
    let site = &call.site;
    let id = call.text("game");
    if !id.starts_with(AUTOMATIC) {
        return Err(Problem::missing("game"));
    }
    enter(site, id, || Session::load(&site.saves, id), act)
}

fn enter<T>(
    site: &Site,
    id: &str,
    load: impl FnOnce() -> Answer<Session>,
    act: impl FnOnce(&mut Session) -> Answer<T>,
) -> Answer<T> {
    // A game that cannot be saved as it leaves the memory still has the autosave of its turn.
    let session = site.games.get(id, load, |oldest| {
        oldest.board.rules().use_titles();
        _ = oldest.save(&site.saves, &oldest.id);
    })?;
    let mut session = session.lock().map_err(|_| Problem::crashed())?;
    session.board.rules().use_titles();
    act(&mut session)
}

/// Gives a game an id and an autosave of its own.
fn admit(site: &Site, mut session: Session) -> Answer<Response> {
    let id = session.save_as_new(&site.saves, AUTOMATIC)?;
    session.id.clone_from(&id);
    site.games.forget(&id);
    reply(enter(site, &id, || Ok(session), |game| Ok(game.state(Value::Null)))?)
}

fn show_catalogue(call: &Call) -> Answer<Response> {
    reply_with(with_game(call, |game| {
        let rules = game.board.rules();
        rules.remembered_json("catalogue", || Ok(catalogue::catalogue(rules)))
    }))
}

/// An order that could not be kept is taken back, by going back to what is on the disk.
fn obey(call: &Call) -> Answer<Response> {
    at(call, |game| game.obey_and_keep(&call.site.saves, &call.body).map(|it| game.state(it))).inspect_err(|problem| {
        if problem.kind == ProblemKind::Crashed {
            call.site.games.forget(call.text("game"));
        }
    })
}

fn start(call: &Call) -> Answer<Response> {
    let (rules, settings, seed) = call.json::<NewGame>()?.resolve(&call.site.lab.rulesets)?;
    admit(&call.site, Session::start(String::new(), rules, &settings, seed)?)
}

fn load(call: &Call) -> Answer<Response> {
    admit(&call.site, Session::load(&call.site.saves, call.text("save"))?)
}

fn advance(call: &Call, play: impl FnOnce(&mut Session) -> Answer<()>) -> Answer<Response> {
    at(call, |game| {
        play(game)?;
        game.save(&call.site.saves, &game.id)?;
        Ok(game.state(Value::Null))
    })
}

fn hand_over(call: &Call) -> Answer<Response> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Span {
        turns: std::num::NonZeroU16,
    }
    let Span { turns } = call.json()?;
    advance(call, |game| game.hand_over(turns.get()))
}

fn keep(call: &Call) -> Answer<Response> {
    #[derive(Deserialize)]
    struct Naming {
        name: Option<String>,
    }
    let name = call.json::<Naming>()?.name.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty());
    if name.as_ref().is_some_and(|name| name.to_lowercase().starts_with(AUTOMATIC)) {
        return Err(Problem::bad(format!("a name that begins with \"{AUTOMATIC}\" is an autosave's")));
    }
    at(call, |game| {
        let usual = format!("saved-{}-turn-{}", game.id, game.board.game().turn());
        let folder = &call.site.saves;
        let name = game.save_as_new(folder, &name.unwrap_or(usual))?;
        game.save(folder, &game.id)?;
        Ok(json!({ "name": name }))
    })
}

fn path(call: &Call, game: &Session) -> Answer {
    planned_path(game, call.id("unit")?, game.read(call.text("tile").as_bytes())?)
}

fn opinion(call: &Call) -> Answer<Response> {
    at(call, |game| talks::opinion(game, call.id("leader")?, &call.body))
}

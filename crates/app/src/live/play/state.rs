//! All that the main screen shows, which is the answer to every command.

use super::session::{Session, person};
use super::{assemblies, battle, city, congress, culture, empire, talks};
use crate::live::event::Event;
use crate::live::scene::Scene;
use regent_game::{PlayerId, Unit};
use regent_study::text::words::title;
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Serialize)]
pub struct State {
    id: String,
    seat: PlayerId,
    over: bool,
    scene: Scene,
    empire: Value,
    cities: Vec<Value>,
    units: Vec<Value>,
    rivals: Vec<Value>,
    offers: Vec<Value>,
    awaiting: Vec<Value>,
    help: regent_ai::Help,
    events: Vec<Event>,
    /// Counting those that have been forgotten, so that a client can tell which are new.
    events_told: usize,
    /// What came of the command, if it was a fight, a mission or an offer.
    outcome: Value,
}

impl Session {
    pub fn state(&self, outcome: Value) -> State {
        let view = self.view();
        let unit = |unit: &Unit| {
            json!({
                "id": unit.id, "kind": unit.kind, "tile": unit.tile, "hit_points": unit.hit_points, "moves": unit.moves,
                "standing": self.standing_of(unit), "carrier": unit.carrier, "patrols": unit.patrols,
                "job": unit.job.map(|job| title(&view.rules().builds[job].name)),
            })
        };
        let forecast = self.forecast();
        State {
            id: self.id.clone(),
            seat: person(),
            over: self.is_over(),
            scene: Scene::new(self.board.game(), Some(person())),
            empire: empire::summary(self, &forecast),
            cities: view.cities().map(|it| city::summary(self, &forecast, it)).collect(),
            units: view.units().map(unit).collect(),
            rivals: view.rivals().map(|rival| talks::summary(self, &rival)).collect(),
            offers: view.offers().map(|offer| talks::offer(self, offer)).collect(),
            awaiting: self.awaiting(),
            help: self.desk.help,
            events: self.desk.events.clone(),
            events_told: self.desk.forgotten_events + self.desk.events.len(),
            outcome,
        }
    }

    /// What has no orders, the most pressing first. None of it stops the turn from ending.
    fn awaiting(&self) -> Vec<Value> {
        let view = self.view();
        let help = self.desk.help;
        let me = view.me();
        let ask = |kind: &str, id: Value| json!({ "kind": kind, "id": id });
        let has_choice = || view.rules().techs.ids().any(|tech| view.can_research(tech));
        let needs_tech = (me.research.is_none() || me.free_techs > 0) && !me.cities.is_empty() && has_choice();
        let idle_cities = view.cities().filter(|city| !help.cities && city.queue.is_empty() && city.resistance == 0);
        let is_idle = |unit: &&Unit| unit.moves > 0 && unit.job.is_none() && unit.carrier.is_none() && !unit.patrols;
        let idle_units = view.units().filter(is_idle).filter(|unit| !help.units && self.standing_of(unit).is_none());
        let votes = assemblies::joined(view).filter(|&id| assemblies::awaits(view, id));
        let gunners = view.cities().filter(|city| !help.units && !battle::city_targets(view, city).is_empty());
        let due = [
            ("congress", congress::awaits(view)),
            ("belief", !help.cities && !culture::beliefs_to_choose(view).is_empty()),
            ("great_person", !help.cities && !culture::people_to_pick(view).is_empty()),
        ];
        (view.offers().map(|offer| ask("offer", json!(offer.serial))))
            .chain(votes.map(|id| ask("vote", json!(id))))
            .chain((needs_tech && !help.research).then(|| ask("research", Value::Null)))
            .chain(super::vp::is_due_policy(view).then(|| ask("policy", Value::Null)))
            .chain(due.into_iter().filter(|it| it.1).map(|(kind, _)| ask(kind, Value::Null)))
            .chain(gunners.map(|city| ask("shot", json!(city.id))))
            .chain(idle_cities.map(|city| ask("city", json!(city.id))))
            .chain(idle_units.map(|unit| ask("unit", json!(unit.id))))
            .filter(|_| !self.is_over())
            .collect()
    }
}

//! What happened, in words and with reasons: the game's decisions, and the changes that show from one look to the next.

use super::names;
use regent_game::{Award, CityId, Game, Player, PlayerId, TileId};
use regent_rules::{EraId, Id, Table, vp};
use regent_study::engine::RegentWithReasons;
use regent_study::record::{DecisionRecord, DecisionText, ReasonTerms};
use regent_study::text::words::title;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Event {
    pub turn: i32,
    pub kind: String,
    pub text: String,
    pub reason: Option<String>,
    pub terms: ReasonTerms,
    /// Who did it, then to whom.
    pub players: Vec<usize>,
    pub tile: Option<usize>,
}

impl Event {
    pub fn new(turn: i32, kind: &str, text: String, players: &[PlayerId]) -> Self {
        Self {
            turn,
            kind: kind.into(),
            text,
            players: players.iter().map(|it| it.index()).collect(),
            ..Self::default()
        }
    }

    pub fn at(self, tile: TileId) -> Self {
        Self { tile: Some(tile.index()), ..self }
    }
}

/// The game as of the last look.
pub struct EventWatcher {
    turn: i32,
    cities: BTreeMap<CityId, (PlayerId, TileId)>,
    /// Each player's era while it lives.
    eras: Table<PlayerId, Option<EraId>>,
    wars_ended: Vec<bool>,
    awards: usize,
}

impl EventWatcher {
    pub fn new(game: &Game) -> Self {
        Self {
            turn: game.turn(),
            cities: game.overview().cities().map(|city| (city.id, (city.owner, city.tile))).collect(),
            eras: game.players().map(|player| player.alive.then_some(player.era)),
            wars_ended: game.chronicle().wars.iter().map(|war| war.end.is_some()).collect(),
            awards: game.awards().len(),
        }
    }

    /// All that has happened since the last look, or as much of it as one player may know. The caller then clears the
    /// game's journal.
    pub fn look(&mut self, game: &Game, viewer: Option<PlayerId>) -> Vec<Event> {
        let now = Self::new(game);
        let mut events = self.city_changes(game, &now);
        events.extend(self.player_changes(game, &now));
        events.extend(self.decisions(game, viewer));
        events.extend(game.awards()[self.awards..].iter().filter_map(|award| bonus(game, award)));
        *self = now;
        match viewer {
            Some(viewer) => events.into_iter().filter_map(|event| as_known(event, &game.players()[viewer])).collect(),
            None => events,
        }
    }

    fn decisions(&self, game: &Game, viewer: Option<PlayerId>) -> Vec<Event> {
        if game.journal().is_empty() && game.chronicle().wars.len() == self.wars_ended.len() {
            return Vec::new();
        }
        let mut record = RegentWithReasons.record(game, 0);
        let mut wars = 0..;
        let is_met = |&seat: &usize| viewer.is_none_or(|viewer| knows(&game.players()[viewer], seat));
        for decisions in record.decisions.iter_mut() {
            // A record lists every war of the game.
            decisions.retain(|it| it.kind != "war" || wars.next() >= Some(self.wars_ended.len()));
            decisions.iter_mut().for_each(|decision| decision.brought_in.retain(is_met));
        }
        let decisions = record.decisions.take().unwrap_or_default();
        let event = |decision: DecisionRecord| Event {
            text: DecisionText(&record).tell(&decision),
            turn: decision.turn,
            players: [decision.player].into_iter().chain(decision.other).chain(decision.brought_in).collect(),
            kind: decision.kind,
            reason: Some(decision.reason),
            terms: decision.terms,
            tile: None,
        };
        decisions.into_iter().map(event).collect()
    }

    fn city_changes(&self, game: &Game, now: &Self) -> Vec<Event> {
        let name = |player| names::player(game, player);
        let gained = now.cities.iter().filter_map(|(&id, &(owner, tile))| {
            let (kind, text, players) = match self.cities.get(&id) {
                None => ("city", format!("{} founds {}", name(owner), names::city(id)), vec![owner]),
                Some(&(loser, _)) if loser != owner => (
                    "conquest",
                    format!("{} takes {} from {}", name(owner), names::city(id), name(loser)),
                    vec![owner, loser],
                ),
                Some(_) => return None,
            };
            Some(Event::new(self.turn, kind, text, &players).at(tile))
        });
        let razed = self.cities.iter().filter(|(id, _)| !now.cities.contains_key(id)).map(|(&id, &(owner, tile))| {
            Event::new(self.turn, "conquest", format!("{} of {} is razed", names::city(id), name(owner)), &[owner])
                .at(tile)
        });
        gained.chain(razed).collect()
    }

    fn player_changes(&self, game: &Game, now: &Self) -> Vec<Event> {
        let name = |player| names::player(game, player);
        let players = game.seats().filter_map(|&Player { id, .. }| match (self.eras[id]?, now.eras[id]) {
            (_, None) => Some(Event::new(self.turn, "elimination", format!("{} is eliminated", name(id)), &[id])),
            (before, Some(era)) => (era != before).then(|| {
                let text = format!("{} enters the {} era", name(id), title(&game.rules().eras[era].name));
                Event::new(self.turn, "era", text, &[id])
            }),
        });
        let wars = game.chronicle().wars.iter().enumerate();
        let ended = wars.filter(|(place, war)| war.end.is_some() && self.wars_ended.get(*place) != Some(&true));
        let peace = ended.map(|(_, war)| {
            let text = format!("The war of {} on {} ends", name(war.attacker), name(war.defender));
            Event::new(self.turn, "peace", text, &[war.attacker, war.defender])
        });
        players.chain(peace).collect()
    }
}

/// A difficulty bonus, if it paid anything.
fn bonus(game: &Game, award: &Award) -> Option<Event> {
    let paid = vp::Gain::ALL.into_iter().filter(|&gain| award.paid[gain] != 0);
    let terms: ReasonTerms = paid.map(|gain| (gain.name().replace('_', " "), award.paid[gain].into())).collect();
    let text = format!("{} is paid a difficulty bonus", names::player(game, award.player));
    let reason = Some(format!("it was set off by: {}", award.trigger.label().to_lowercase()));
    (!terms.is_empty()).then(|| Event { reason, terms, ..Event::new(award.turn, "bonus", text, &[award.player]) })
}

fn knows(viewer: &Player, seat: usize) -> bool {
    viewer.met.with(viewer.id).contains(PlayerId::new(seat))
}

/// A player hears of its own affairs, and of wars between those that it has met, but of nobody's plans.
fn as_known(event: Event, viewer: &Player) -> Option<Event> {
    let is_party = event.players.iter().take(2).any(|&seat| seat == viewer.id.index());
    match event.kind.as_str() {
        "war" | "peace" if event.players.iter().all(|&seat| knows(viewer, seat)) || is_party => {
            Some(Event { reason: event.reason.filter(|_| is_party), terms: ReasonTerms::new(), ..event })
        }
        // The journal's refusals include offers that an AI only thought of making.
        "war_plan" | "research" | "refusal" => None,
        "cancellation" if is_party => Some(Event { terms: ReasonTerms::new(), ..event }),
        _ => is_party.then_some(event),
    }
}

//! What happened, in words and with reasons: the game's events and decisions.

use super::event::Event;
use super::{late_news, names};
use regent_game::{Award, Game, Player, PlayerId, War};
use regent_rules::{Gain, Id};
use regent_study::engine::RegentWithReasons;
use regent_study::record::{DecisionRecord, DecisionText, ReasonTerms};
use regent_study::text::words::title;

/// The game as of the last look.
pub struct EventWatcher {
    wars: usize,
    awards: usize,
}

impl EventWatcher {
    pub fn new(game: &Game) -> Self {
        Self { wars: game.chronicle().wars.len(), awards: game.awards().len() }
    }

    /// All that has happened since the last look, or as much of it as one player may know. The caller then clears the
    /// game's journal.
    pub fn look(&mut self, game: &Game, viewer: Option<PlayerId>) -> Vec<Event> {
        let tell = |&(turn, ref event): &(i32, _)| {
            news(game, turn, event).or_else(|| late_news::tell(game, turn, event, viewer))
        };
        let mut events: Vec<Event> = game.events().iter().filter_map(tell).collect();
        // A wing of aircraft makes one line.
        events.dedup_by(|a, b| a.kind == "air" && (a.turn, a.tile, &a.text) == (b.turn, b.tile, &b.text));
        events.extend(self.decisions(game, viewer));
        events.extend(game.awards()[self.awards..].iter().filter_map(|award| bonus(game, award)));
        *self = Self::new(game);
        match viewer {
            Some(viewer) => events.into_iter().filter_map(|event| as_known(event, &game.players()[viewer])).collect(),
            None => events.into_iter().map(|event| with_hearers(game, event)).collect(),
        }
    }

    fn decisions(&self, game: &Game, viewer: Option<PlayerId>) -> Vec<Event> {
        if game.journal().is_empty() && game.chronicle().wars.len() == self.wars {
            return Vec::new();
        }
        // A player is told of nobody's everyday choices.
        let engine = if viewer.is_some() { RegentWithReasons::MAIN } else { RegentWithReasons::ALL };
        let mut record = engine.record(game, 0);
        let mut wars = 0..;
        let is_met = |&seat: &usize| viewer.is_none_or(|viewer| knows(&game.players()[viewer], seat));
        for decisions in record.decisions.iter_mut() {
            // A record lists every war of the game.
            decisions.retain(|it| it.kind != "war" || wars.next() >= Some(self.wars));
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
            tile: decision.tile,
            ..Event::default()
        };
        decisions.into_iter().map(event).collect()
    }
}

/// `None` for an event that is no news.
fn news(game: &Game, turn: i32, event: &regent_game::Event) -> Option<Event> {
    use regent_game::Event::{
        CityChangedHands, CityConquered, CityFounded, CityRazed, EraEntered, PeaceMade, PlayerEliminated,
    };
    let name = |player| names::player(game, player);
    let in_city = |city, kind, text, players: &[PlayerId]| {
        Event::new(turn, kind, text, players).at(game.world().cities[city].tile)
    };
    let is_established = |id| game.seats().any(|seat| seat.id == id && seat.born != Some(turn));
    Some(match *event {
        CityFounded { player, city, .. } => {
            in_city(city, "city", format!("{} founds {}", name(player), names::city(city)), &[player])
        }
        CityChangedHands { from, to, city } if !game.events().contains(&(turn, CityConquered { player: to, city })) => {
            let text = format!("{} passes from {} to {} without a fight", names::city(city), name(from), name(to));
            in_city(city, "cession", text, &[to, from])
        }
        CityChangedHands { from, to, city } => in_city(
            city,
            "conquest",
            format!("{} takes {} from {}", name(to), names::city(city), name(from)),
            &[to, from],
        ),
        CityRazed { player, city } => {
            in_city(city, "conquest", format!("{} of {} is razed", names::city(city), name(player)), &[player])
        }
        EraEntered { player, era } if is_established(player) => {
            let text = format!("{} enters the {} era", name(player), title(&game.rules().eras[era].name));
            Event::new(turn, "era", text, &[player])
        }
        PlayerEliminated { player } if game.seats().any(|seat| seat.id == player) => {
            Event::new(turn, "elimination", format!("{} is eliminated", name(player)), &[player])
        }
        PeaceMade { one, other } => {
            let is_theirs = |war: &&War| [(one, other), (other, one)].contains(&(war.attacker, war.defender));
            let war = game.chronicle().wars.iter().filter(is_theirs).find(|war| war.end == Some(turn))?;
            let text = format!("The war of {} on {} ends", name(war.attacker), name(war.defender));
            Event::new(turn, "peace", text, &[war.attacker, war.defender])
        }
        _ => return None,
    })
}

/// A difficulty bonus, if it paid anything.
fn bonus(game: &Game, award: &Award) -> Option<Event> {
    let paid = Gain::ALL.into_iter().filter(|&gain| award.paid[gain] != 0);
    let terms: ReasonTerms = paid.map(|gain| (gain.name().replace('_', " "), award.paid[gain].into())).collect();
    let text = format!("{} is paid a difficulty bonus", names::player(game, award.player));
    let reason = Some(format!("it was set off by: {}", award.trigger.label().to_lowercase()));
    (!terms.is_empty()).then(|| Event { reason, terms, ..Event::new(award.turn, "bonus", text, &[award.player]) })
}

fn knows(viewer: &Player, seat: usize) -> bool {
    viewer.met.with(viewer.id).contains(PlayerId::new(seat))
}

fn is_party(event: &Event, viewer: &Player) -> bool {
    event.players.iter().take(2).any(|&seat| seat == viewer.id.index())
}

/// A player hears of its own affairs, and of wars between those that it has met, but of nobody's plans.
fn hears(event: &Event, viewer: &Player) -> bool {
    match event.kind.as_str() {
        "war" | "peace" if event.players.iter().all(|&seat| knows(viewer, seat)) => true,
        // The journal's refusals include offers that an AI only thought of making.
        "war_plan" | "research" | "refusal" => false,
        // It knows of its own raids.
        "air" if event.players.first() == Some(&viewer.id.index()) => false,
        "corporation" | "nuke" | "vote" => true,
        _ => is_party(event, viewer),
    }
}

fn as_known(event: Event, viewer: &Player) -> Option<Event> {
    let is_party = is_party(&event, viewer);
    hears(&event, viewer).then(|| match event.kind.as_str() {
        "war" | "peace" | "cancellation" => {
            Event { reason: event.reason.filter(|_| is_party), terms: ReasonTerms::new(), ..event }
        }
        _ => event,
    })
}

/// A seat knows what it did itself. Without a fog a spy's master is named, so nobody else is given that line.
fn with_hearers(game: &Game, event: Event) -> Event {
    let is_own = |seat: &Player| event.players.first() == Some(&seat.id.index());
    let hearers = game.seats().filter(|seat| is_own(seat) || (event.kind != "spy" && hears(&event, seat)));
    Event { known_to: Some(hearers.map(|seat| seat.id.index()).collect()), ..event }
}

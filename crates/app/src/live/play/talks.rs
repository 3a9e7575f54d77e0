//! The table at which the player deals with a leader.

use super::choice::Choice;
use super::request::{Request, grounds};
use super::session::{Session, person};
use crate::live::names;
use crate::problem::{Answer, Problem};
use regent_game::{Agreement, Command, Deal, Greeting, Item, Offer, Party, PlayerId, Rival, Tie, Treaty, View};
use regent_rules::formula::Consent;
use regent_study::text::words::title;
use serde_json::{Value, json};

pub fn summary(session: &Session, rival: &Rival) -> Value {
    let me = session.view().me();
    json!({
        "id": rival.id,
        "attitude": rival.them().attitude(),
        "at_war": me.enemies.contains(rival.id),
        "teammate": me.teammates.contains(rival.id),
        "open_borders": me.open_borders.contains(rival.id),
    })
}

fn refusal(consent: Consent) -> Value {
    consent.err().map_or(Value::Null, |denial| grounds(&denial.into()))
}

fn rival(session: &Session, id: PlayerId) -> Answer<Rival<'_>> {
    session.view().rival(id).ok_or_else(|| Problem::missing("leader that has been met"))
}

pub fn table(session: &Session, id: PlayerId) -> Answer {
    let view = session.view();
    let rival = rival(session, id)?;
    let us = rival.us();
    let them = rival.them();
    let treaties = [Treaty::Peace, Treaty::Ceasefire, Treaty::OpenBorders, Treaty::Pact, Treaty::Alliance];
    let is_legal =
        |&treaty: &Treaty| view.check(&Command::Propose { to: id, deal: Deal::treaty(treaty), contact: None }).is_ok();
    let treaty = |treaty| json!({ "treaty": treaty, "label": treaty_words(treaty), "refusal": refusal(them.would_sign(treaty)) });
    let side = |party: Party, consent: &dyn Fn(Item) -> Consent| {
        let entry =
            |item| json!({ "item": item, "label": item_words(session, item), "refusal": refusal(consent(item)) });
        let items: Value = items(view, party).into_iter().map(entry).collect();
        json!({ "items": items, "gold": party.gold_on_offer(), "pays_per_turn": party.can_give(Item::GoldPerTurn(1)) })
    };
    Ok(json!({
        "summary": summary(session, &rival),
        "feelings": them.feelings(),
        "silence": refusal(them.would_talk()),
        "treaties": treaties.into_iter().filter(is_legal).map(treaty).collect::<Value>(),
        "ours": side(us, &|item| them.would_take(item)),
        "theirs": side(them, &|item| them.would_give(item)),
        "choices": choices(session, id),
    }))
}

/// What the leader would answer, without being asked.
pub fn opinion(session: &Session, id: PlayerId, body: &[u8]) -> Answer {
    let deal = session.read::<Deal>(body)?;
    let rival = rival(session, id)?;
    session.view().check(&Command::Propose { to: id, deal: deal.clone(), contact: None })?;
    Ok(json!({ "refusal": refusal(rival.them().would_accept(&deal)) }))
}

pub fn offer(session: &Session, offer: &Offer) -> Value {
    let words = |items: &[Item]| items.iter().map(|&item| item_words(session, item)).collect::<Value>();
    let greeting = match offer.greeting {
        Greeting::Plain => None,
        Greeting::WorstEnemy(enemy) => Some(format!("Do not trust {}.", names::player(session.board.game(), enemy))),
        Greeting::Boast(unit) => Some(format!("You have heard of my {}, I hope.", session.board.rules().unit(unit))),
    };
    json!({
        "serial": offer.serial, "from": offer.from, "greeting": greeting, "contact": offer.contact,
        "treaty": offer.deal.treaty.map(treaty_words), "gives": words(&offer.deal.give), "wants": words(&offer.deal.get),
    })
}

/// All but gold that one side could put on the table.
fn items(view: View, party: Party) -> Vec<Item> {
    let me = view.me();
    let thirds = me.met.iter().flat_map(|it| [Item::WarOn(it), Item::PeaceWith(it), Item::Embargo(it)]);
    let ways = me.civics.values().flatten().map(|&it| Item::Civic(it)).chain(me.state_religion().map(Item::Religion));
    let others = [Item::Map, Item::Vassalage].into_iter().chain(thirds).chain(ways).filter(|&it| party.can_give(it));
    let goods = party.techs().map(Item::Tech).chain(party.resources(0).map(Item::Resource));
    let cities = party.cities().filter(|&city| party.id == me.id || view.foreign_cities().any(|it| it.id == city));
    goods.chain(others).chain(cities.map(Item::City)).chain(party.units().map(Item::Unit)).collect()
}

fn choices(session: &Session, id: PlayerId) -> Vec<Choice> {
    let view = session.view();
    let cancel = |agreement: &Agreement| {
        let given =
            |by| regent_study::text::words::listed(agreement.given_by(by).iter().map(|&it| item_words(session, it)));
        let what = match agreement.tie {
            Tie::OpenBorders => "open borders".into(),
            Tie::Pact => "the defensive pact".into(),
            Tie::Vassalage => "the vassalage".into(),
            Tie::Trade(_) => {
                [given(person()), given(id)].map(|it| if it.is_empty() { "nothing".into() } else { it }).join(" for ")
            }
        };
        Choice::new(view, "cancel", format!("End {what}"), Request::Cancel(agreement.serial))
    };
    let vote = match view.me().intent.ballot == Some(id) {
        true => Choice::new(view, "vote", "Stop backing in elections", Request::Vote(None)),
        false => Choice::new(view, "vote", "Back in elections", Request::Vote(Some(id))),
    };
    let vote = (!view.rules().assemblies.is_empty()).then_some(vote);
    let war =
        (!view.me().enemies.contains(id)).then(|| Choice::new(view, "war", "Declare war", Request::DeclareWar(id)));
    view.agreements().filter(|it| it.is_between(person(), id)).map(cancel).chain(vote).chain(war).collect()
}

fn treaty_words(treaty: Treaty) -> &'static str {
    match treaty {
        Treaty::Peace => "Peace treaty",
        Treaty::Ceasefire => "Ceasefire",
        Treaty::OpenBorders => "Open borders",
        Treaty::Pact => "Defensive pact",
        Treaty::Alliance => "Permanent alliance",
    }
}

fn item_words(session: &Session, item: Item) -> String {
    let rules = session.board.rules();
    let game = session.board.game();
    let name = |player| {
        if session.view().me().met.contains(player) { names::player(game, player) } else { "a stranger".into() }
    };
    match item {
        Item::Tech(tech) => rules.tech(tech),
        Item::Gold(gold) => format!("{gold} gold"),
        Item::GoldPerTurn(gold) => format!("{gold} gold a turn"),
        Item::Resource(bonus) => title(&rules.tables.bonuses[bonus].name),
        Item::Map => "World map".into(),
        Item::City(city) => format!("The city of {}", names::city(city)),
        Item::Unit(unit) => game.world().units.get(unit).map_or("A unit".into(), |it| rules.unit(it.kind)),
        Item::Vassalage => "Become a vassal".into(),
        Item::WarOn(player) => format!("War on {}", name(player)),
        Item::PeaceWith(player) => format!("Peace with {}", name(player)),
        Item::Embargo(player) => format!("Stop trading with {}", name(player)),
        Item::Civic(civic) => format!("Adopt {}", title(&rules.tables.civics[civic].name)),
        Item::Religion(religion) => format!("Convert to {}", rules.religion(religion)),
    }
}

//! A game's journal and wars, from ids to names.

use crate::record::{DecisionRecord, ItemRecord, ReasonTerms, WarRecord};
use regent_game::{Deal, Decision, Entry, Game, Greeting, Item, PlayerId, Reason, Tie, Treaty, War};
use regent_rules::{Id, Ruleset};

pub fn war(war: &War) -> WarRecord {
    WarRecord {
        attacker: war.attacker.index(),
        defender: war.defender.index(),
        start: war.start,
        end: war.end,
        kind: Some(war.kind.word().into()),
        brought_in: war.brought_in.iter().map(Id::index).collect(),
        reason: Some(war.reason.text.into()),
        terms: terms(&war.reason),
    }
}

/// In the order of play, but for each turn's declarations of war, which come last in it.
pub fn decisions(game: &Game, with_choices: bool) -> Vec<DecisionRecord> {
    let declaration = |war: &War| DecisionRecord {
        war: Some(war.kind.word().into()),
        brought_in: war.brought_in.iter().map(Id::index).collect(),
        ..decided(war.start, war.attacker, "war", Some(war.defender), &war.reason)
    };
    let is_told = |entry: &&Entry| with_choices || !matches!(entry.decision, Decision::Choice { .. });
    let mut all: Vec<_> = game.journal().iter().filter(is_told).map(|entry| decision(game.rules(), entry)).collect();
    all.extend(game.chronicle().wars.iter().map(declaration));
    all.sort_by_key(|decision| decision.turn);
    all
}

fn terms(reason: &Reason) -> ReasonTerms {
    let mut terms = ReasonTerms::new();
    for &(what, value) in &reason.terms {
        let mut name = what.to_owned();
        while terms.contains_key(&name) {
            name += ", again";
        }
        terms.insert(name, value.into());
    }
    terms
}

fn decided(turn: i32, player: PlayerId, kind: &str, other: Option<PlayerId>, reason: &Reason) -> DecisionRecord {
    DecisionRecord {
        turn,
        player: player.index(),
        kind: kind.into(),
        other: other.map(Id::index),
        reason: reason.text.into(),
        terms: terms(reason),
        ..DecisionRecord::default()
    }
}

fn decision(rules: &Ruleset, entry: &Entry) -> DecisionRecord {
    let plain = |kind, other| decided(entry.turn, entry.player, kind, other, &entry.reason);
    let dealing = |kind, other, deal: &Deal| DecisionRecord {
        treaty: deal.treaty.map(|treaty| treaty_name(treaty).into()),
        gives: deal.give.iter().map(|&it| item(rules, it)).collect(),
        gets: deal.get.iter().map(|&it| item(rules, it)).collect(),
        ..plain(kind, Some(other))
    };
    match &entry.decision {
        &Decision::Research(tech) => {
            DecisionRecord { tech: Some(rules.techs[tech].name.clone()), ..plain("research", None) }
        }
        &Decision::WarPlan(target, kind) => {
            DecisionRecord { war: Some(kind.word().into()), ..plain("war_plan", Some(target)) }
        }
        Decision::Deal(offer) => {
            let (warns_of, boasts_of) = match offer.greeting {
                Greeting::Plain => (None, None),
                Greeting::WorstEnemy(enemy) => (Some(enemy.index()), None),
                Greeting::Boast(unit) => (None, Some(rules.units[unit].name.clone())),
            };
            let contact = offer.contact.map(|contact| contact.word().into());
            DecisionRecord { contact, warns_of, boasts_of, ..dealing("deal", offer.to, &offer.deal) }
        }
        Decision::Refusal { asker, deal, grounds } => DecisionRecord {
            denial: Some(grounds.code().into()),
            ..dealing("refusal", *asker, &deal.clone().reversed())
        },
        // The journal does not say which party gave what, so a trade's items are all listed as given.
        Decision::Cancellation(partner, tie) => match tie {
            Tie::OpenBorders => dealing("cancellation", *partner, &Deal::treaty(Treaty::OpenBorders)),
            Tie::Pact => dealing("cancellation", *partner, &Deal::treaty(Treaty::Pact)),
            Tie::Vassalage => dealing("cancellation", *partner, &Deal::swap([Item::Vassalage], [])),
            Tie::Trade(sides) => dealing("cancellation", *partner, &Deal::swap(sides.concat(), [])),
        },
        &Decision::Colony(colony) => plain("colony", Some(colony)),
        Decision::Choice { topic, chosen, tile } => DecisionRecord {
            topic: Some(topic.replace(' ', "_")),
            chosen: Some(chosen.clone()),
            tile: tile.map(Id::index),
            ..plain(DecisionRecord::CHOICE, None)
        },
    }
}

fn treaty_name(treaty: Treaty) -> &'static str {
    match treaty {
        Treaty::Peace => "peace",
        Treaty::Ceasefire => "ceasefire",
        Treaty::OpenBorders => "open_borders",
        Treaty::Pact => "defensive_pact",
        Treaty::Alliance => "permanent_alliance",
    }
}

fn item(rules: &Ruleset, item: Item) -> ItemRecord {
    let plain = |item: &str| ItemRecord { item: item.into(), ..ItemRecord::default() };
    let named = |item, name: &str| ItemRecord { name: Some(name.into()), ..plain(item) };
    let about = |item, player: PlayerId| ItemRecord { player: Some(player.index()), ..plain(item) };
    match item {
        Item::Tech(tech) => named("tech", &rules.techs[tech].name),
        Item::Resource(bonus) => named("resource", &rules.bonuses[bonus].name),
        Item::Civic(civic) => named("civic", &rules.civics[civic].name),
        Item::Religion(religion) => named("religion", &rules.religions[religion].name),
        Item::Gold(gold) => ItemRecord { amount: Some(gold), ..plain("gold") },
        Item::GoldPerTurn(gold) => ItemRecord { amount: Some(gold), ..plain("gold_per_turn") },
        Item::Map => plain("map"),
        Item::City(_) => plain("city"),
        Item::Unit(_) => plain("unit"),
        Item::Vassalage => plain("vassalage"),
        Item::WarOn(target) => about("war_on", target),
        Item::PeaceWith(enemy) => about("peace_with", enemy),
        Item::Embargo(partner) => about("embargo_on", partner),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use regent_game::Offer;
    use regent_rules::formula::Grounds;
    use regent_rules::{Contact, UnitTypeId};
    use serde_json::{Value, json};

    #[test]
    fn a_deal_is_told_from_the_side_of_whoever_decided() {
        let rules = regent_rules::compile(&regent_formats::Recipe::new("civ4").load().unwrap()).unwrap().rules;
        let [from, to, third] = [0, 1, 2].map(PlayerId::new);
        let unit = UnitTypeId::new(3);
        let told = |player, decision| -> Value {
            let entry = Entry { turn: 9, player, decision, reason: Reason::new("why").with("n", 1).with("n", 2) };
            json!(super::decision(&rules, &entry))
        };
        let deal = Deal::swap([Item::Gold(70)], [Item::WarOn(third)]);
        let gold = json!([{ "item": "gold", "amount": 70 }]);
        let war = json!([{ "item": "war_on", "player": 2 }]);
        let contact = Some(Contact::JoinWar);
        let greeting = Greeting::Boast(unit);
        assert_eq!(
            told(from, Decision::Deal(Offer { serial: 0, from, to, deal: deal.clone(), contact, greeting })),
            json!({ "turn": 9, "player": 0, "kind": "deal", "other": 1, "gives": gold, "gets": war,
                "contact": "CONTACT_JOIN_WAR", "boasts_of": rules.units[unit].name, "reason": "why",
                "terms": { "n": 1, "n, again": 2 } })
        );
        let refusal = told(to, Decision::Refusal { asker: from, deal, grounds: Grounds::TooManyWars });
        assert_eq!(
            [&refusal["gives"], &refusal["gets"], &refusal["denial"]],
            [&war, &gold, &json!("DENIAL_TOO_MANY_WARS")]
        );
    }
}

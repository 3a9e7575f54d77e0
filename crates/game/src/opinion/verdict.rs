//! A leader's answer to a whole deal, and whether it would keep one that is running.

use crate::opinion::{attitude, denial, submission, value};
use crate::relations::{frontier, standing_deals};
use crate::systems::bargaining;
use crate::teams;
use regent_rules::formula::{Consent, Denial, Grounds, PEACE_SHARE, Request, Role, TRADE_SHARE, WAR_SHARE, deny_if};
use regent_rules::{Attitude, Memory};
use regent_world::{Agreement, Deal, Item, PlayerId, Tie, Treaty, World};

/// An AI looks again at a running deal after twice the time for which it must stand.
const REVIEW_AFTER_TREATIES: i32 = 2;

/// What the leader at `to` makes of a deal that the rules allow.
pub fn verdict(world: &World, from: PlayerId, to: PlayerId, deal: &Deal) -> Consent {
    let human_asks_ai = world.players[from].role == Role::Human && world.players[to].role == Role::Ai;
    let is_plain_peace = deal.treaty == Some(Treaty::Ceasefire) && world.players[from].role == Role::Ai;
    if !is_plain_peace {
        denial::consent_to_talk(world, to, from)?;
    }
    deal.treaty.iter().try_for_each(|&treaty| denial::consent_to_sign(world, to, from, treaty))?;
    deal.get.iter().try_for_each(|&item| denial::consent_to_give(world, to, from, item))?;
    deal.give.iter().try_for_each(|&item| denial::consent_to_take(world, to, from, item))?;
    deny_if(deal.give.iter().any(Item::is_gold) && deal.get.iter().any(Item::is_gold), Grounds::Joking.plainly())?;
    let submits = deal.give.contains(&Item::Vassalage);
    if (deal.get.is_empty() && (submits || is_plain_peace)) || world.players.team(to).contains(from) {
        return Ok(());
    }
    let (received, given) = balance(world, from, to, deal);
    if deal.is_request() && !deal.get.contains(&Item::Vassalage) {
        return consent_to_request(world, from, to, deal, given);
    }
    let (at_least, of) = if human_asks_ai {
        (1, 1)
    } else {
        share_between_ais(deal, bargaining::trade_share(world.rules, &world.settings, &world.players, from, to))
    };
    let short = Denial::not_enough(received, given);
    deny_if(i64::from(received) * of < i64::from(given) * at_least, short)
}

/// The value that `to` would receive, and the value that it would give. In an AI's peace treaty a coin is one point.
fn balance(world: &World, from: PlayerId, to: PlayerId, deal: &Deal) -> (i32, i32) {
    let counts_coins = deal.treaty == Some(Treaty::Peace) && world.players[from].role == Role::Ai;
    let side = |receiver, giver, items: &[Item]| {
        let value = |&item: &Item| match item {
            Item::Gold(gold) if counts_coins => gold,
            _ => value::value(world, receiver, giver, item),
        };
        let treaty = deal.treaty.map_or(0, |treaty| value::treaty_value(world, receiver, giver, treaty));
        items.iter().map(value).fold(treaty, i32::saturating_add)
    };
    (side(to, from, &deal.give), side(from, to, &deal.get))
}

fn consent_to_request(world: &World, asker: PlayerId, id: PlayerId, deal: &Deal, mut value: i32) -> Consent {
    let relation = world.players.relation(id, asker);
    let power = teams::own_power(world, id);
    let asker_power = teams::own_power(world, asker);
    if standing_deals::is_tribute(&world.players, asker, id, deal) {
        let attitude = Attitude::of(attitude::true_regard(world, id, asker));
        let [at_war, has_pact] = [world.foes(id), world.players[asker].pacts].map(|others| !others.is_empty());
        if world.personality(id).obeys_any_demand(attitude, at_war, has_pact) || world.players[asker].role == Role::Ai {
            return Ok(());
        }
        value = world.formulas(id).weigh_demand(value, power, asker_power);
    } else {
        let is_unafraid = attitude::team_attitude(world, id, asker) < Attitude::Pleased
            && 3 * i64::from(power) > 4 * i64::from(asker_power);
        deny_if(relation.memories[Memory::AskedRecently] > 0, Grounds::AskedRecently.plainly())?;
        deny_if(is_unafraid, Grounds::WeAreStrong.since(("its power", power), ("the asker's", asker_power)))?;
    }
    let limit = world.formulas(id).request_limit(&Request {
        met_turns: relation.met_turns,
        land_target: frontier::is_land_target(&world.players, asker, id),
        asker_power,
        power,
        gifts_so_far: world.players.relation(asker, id).received.gifts,
    });
    deny_if(value >= limit, Grounds::TooMuch.since(("value asked", value), ("granted below", limit)))
}

pub fn consent_to_keep(world: &World, id: PlayerId, agreement: &Agreement) -> Consent {
    let is_due = world.turn - agreement.since >= REVIEW_AFTER_TREATIES * world.rules.defines.peace_treaty_length;
    let Some(partner) = agreement.partner_of(id).filter(|_| is_due) else { return Ok(()) };
    let gives = agreement.given_by(id);
    let gets = agreement.given_by(partner);
    // Toward a human the game compares values only. A treaty is worth the same to both, and vassalage nothing.
    if world.players[partner].role == Role::Human {
        let received = value::value_of_all(world, id, partner, gets);
        let given = value::value_of_all(world, partner, id, gives);
        let short = Denial::not_enough(received, given);
        return deny_if(
            110 * i64::from(received) < 100 * i64::from(given) && !teams::is_vassal_of(&world.players, id, partner),
            short,
        );
    }
    match agreement.tie {
        Tie::OpenBorders => denial::consent_to_sign(world, id, partner, Treaty::OpenBorders),
        Tie::Pact => denial::consent_to_sign(world, id, partner, Treaty::Pact),
        Tie::Vassalage if world.players.sovereign(id) == partner => submission::consent_to_submit(world, id, partner),
        Tie::Vassalage => Ok(()),
        Tie::Trade(_) => gives
            .iter()
            .filter(|item| !item.is_gold())
            .try_for_each(|&item| denial::consent_to_give(world, id, partner, item)),
    }
}

/// The share of what it gives that a leader wants back when no human is asking.
fn share_between_ais(deal: &Deal, by_level: Option<(i64, i64)>) -> (i64, i64) {
    let has = |test: fn(&Item) -> bool| deal.items().any(test);
    match deal.treaty {
        Some(Treaty::Peace) => PEACE_SHARE,
        _ if has(|item| matches!(item, Item::WarOn(_))) => WAR_SHARE,
        _ if has(|item| !matches!(item, Item::Resource(_) | Item::Map)) => by_level.unwrap_or(TRADE_SHARE),
        _ => (0, 1),
    }
}

//! The three ways out of a war: capitulation, a treaty with tribute, and a plain peace between AIs.

use super::bargain::{Bargain, pick_tech};
use super::talks::{Proposal, are_on_speaking_terms, open_talks, roll_contact};
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::weights::Weights;
use regent_game::{Deal, Dice, Item, PlayerId, Rival, Seat, Treaty, View};
use regent_rules::formula::{PEACE_SHARE, Role};
use regent_rules::{Bond, Contact, Id, WarKind};

pub(super) fn seek_peace(ai: &mut AiState, seat: &mut Seat, enemy: PlayerId) {
    let view = seat.view();
    let turns = view.me().relations[enemy].counters[Bond::AtWar];
    let Some(rival) =
        view.rival(enemy).filter(|it| turns > ai.weights.diplomacy.min_war_turns && it.us().can_sign(Treaty::Peace))
    else {
        return;
    };
    let talks = are_on_speaking_terms(&rival);
    if talks && rival.us().can_give(Item::Vassalage) && rival.us().would_give(Item::Vassalage).is_ok() {
        let deal = Deal { give: vec![Item::Vassalage], ..Deal::treaty(Treaty::Peace) };
        open_talks(ai, seat, enemy, Some(Contact::PeaceTreaty), |_, _, _| Proposal::Offer(deal));
    } else if Roll::Peace.dice(view, enemy.index()).one_in(view.personality().war.peace_rand)
        && has_had_enough(&ai.weights, view, &rival)
    {
        open_talks(ai, seat, enemy, None, |_, _, _| Proposal::Offer(Deal::treaty(Treaty::Ceasefire)));
    } else if talks {
        roll_contact(ai, seat, enemy, Contact::PeaceTreaty, |_, view, rival, dice| peace_treaty(view, rival, dice));
    }
}

fn has_had_enough(weights: &Weights, view: View, rival: &Rival) -> bool {
    let w = &weights.diplomacy;
    let relation = &view.me().relations[rival.id];
    let turns = relation.counters[Bond::AtWar];
    let Some(kind) =
        relation.chosen_war.filter(|_| turns > w.ceasefire_min_turns && [view.me().role, rival.role] == [Role::Ai; 2])
    else {
        return false;
    };
    let ours = rival.us().values_peace();
    let theirs = rival.them().values_peace();
    let is_stale = turns > if kind == WarKind::Total { w.stale_total_war_turns } else { w.stale_war_turns }
        && ours > theirs / w.even_war_ratio
        && theirs > ours / w.even_war_ratio;
    let own_side = view.me().vassals.with(view.me().id).joined(view.me().teammates);
    is_stale || (kind == WarKind::Dogpile && rival.foes.minus(own_side).is_empty())
}

/// The side that values peace more pays: a tech, then gold, then a city. A proposer adds only what fits the gap.
fn peace_treaty(view: View, rival: &Rival, dice: &mut Dice) -> Proposal {
    let us = rival.us();
    let them = rival.them();
    let mut bargain = Bargain::new(rival);
    bargain.deal.treaty = Some(Treaty::Peace);
    bargain.to_us = us.values_peace();
    bargain.to_them = them.values_peace();
    let we_pay = bargain.gap() > 0;
    let (payer, payee) = if we_pay { (us, them) } else { (them, us) };
    let gap = |bargain: &Bargain| if we_pay { bargain.gap() } else { -bargain.gap() };
    let add = |bargain: &mut Bargain, item: Option<Item>| match item.filter(|_| gap(bargain) > 0) {
        Some(item) if !we_pay => bargain.get(item),
        Some(item) if payee.values(item) <= gap(bargain) => bargain.give(item),
        _ => {}
    };
    add(&mut bargain, pick_tech(payer, payee, dice));
    if view.me().role == Role::Ai {
        // In an AI's treaty one gold counts for one point of value.
        let gold = gap(&bargain).min(payer.gold_on_offer()).max(0);
        let (items, value) = match we_pay {
            true => (&mut bargain.deal.give, &mut bargain.to_them),
            false => (&mut bargain.deal.get, &mut bargain.to_us),
        };
        items.extend((gold > 0).then_some(Item::Gold(gold)));
        *value += gold;
    } else if gap(&bargain) > 0 {
        bargain.even_with_gold();
    }
    let fitting = payer.cities().map(Item::City).filter(|&city| payee.values(city) <= gap(&bargain));
    let city = fitting.min_by_key(|&city| payee.values(city));
    add(&mut bargain, city);
    bargain.close(view, PEACE_SHARE)
}

//! What any leader may propose to any other: treaties, swaps, and a war for pay.

use super::bargain::{Bargain, pick, pick_tech};
use super::talks::{Proposal, is_ai_to_human, open_talks};
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::weights::Weights;
use regent_game::{Deal, Dice, Item, Party, PlayerId, Rival, Seat, Treaty, View};
use regent_rules::formula::{Role, TRADE_SHARE, WAR_SHARE, percent};
use regent_rules::{Bond, Id, WarKind};

pub(super) fn offer_treaty(rival: &Rival, treaty: Treaty) -> Proposal {
    match rival.us().can_sign(treaty) && rival.us().would_sign(treaty).is_ok() {
        true => Proposal::trying(rival, Deal::treaty(treaty)),
        false => Proposal::Nothing,
    }
}

/// Builds a proposal around one of the items that the rival would give, or reports its refusal.
fn asking_for(
    rival: &Rival,
    items: impl Iterator<Item = Item>,
    dice: &mut Dice,
    then: impl FnOnce(Item, &mut Dice) -> Proposal,
) -> Proposal {
    match pick(rival.them(), rival.us(), items, dice) {
        None => Proposal::Nothing,
        Some(Err((item, denial))) => Proposal::Refused { by: rival.id, deal: Deal::swap([], [item]), denial },
        Some(Ok(item)) => then(item, dice),
    }
}

pub(super) fn trade_techs(view: View, rival: &Rival, dice: &mut Dice) -> Proposal {
    asking_for(rival, rival.them().techs().map(Item::Tech), dice, |wanted, dice| {
        let mut bargain = Bargain::new(rival);
        bargain.get(wanted);
        pick_tech(rival.us(), rival.them(), dice).into_iter().for_each(|tech| bargain.give(tech));
        bargain.even_with_gold();
        if bargain.deal.give.is_empty() {
            Proposal::Nothing
        } else {
            bargain.close(view, view.trade_share(rival.id).unwrap_or(TRADE_SHARE))
        }
    })
}

/// Two AIs swap without comparing values, but an AI never gives a human more than it gets.
fn plain_swap(view: View, rival: &Rival, give: Item, get: Item) -> Proposal {
    match is_ai_to_human(view, rival) && rival.us().values(get) < rival.them().values(give) {
        true => Proposal::Nothing,
        false => Proposal::trying(rival, Deal::swap([give], [get])),
    }
}

pub(super) fn trade_resources(view: View, rival: &Rival, dice: &mut Dice) -> Proposal {
    let us = rival.us();
    let them = rival.them();
    let useful = |giver: Party, taker: Party| -> Vec<Item> {
        giver.resources(1).map(Item::Resource).filter(|&item| taker.values(item) > 0).collect()
    };
    let Some(Ok(spare)) = pick(us, them, useful(us, them).into_iter(), dice) else { return Proposal::Nothing };
    asking_for(rival, useful(them, us).into_iter(), dice, |wanted, _| plain_swap(view, rival, spare, wanted))
}

pub(super) fn trade_maps(view: View, rival: &Rival) -> Proposal {
    let us = rival.us();
    match us.can_give(Item::Map)
        && us.would_give(Item::Map).is_ok()
        && us.values(Item::Map) > view.rules().defines.value_step
    {
        true => plain_swap(view, rival, Item::Map, Item::Map),
        false => Proposal::Nothing,
    }
}

/// A leader at war offers an AI techs and gold to join in. It tries hardest while the war is young.
pub(super) fn hire_war_ally(ai: &mut AiState, seat: &mut Seat, other: PlayerId) {
    let view = seat.view();
    let me = seat.view().me();
    let age = |foe: PlayerId| {
        let turns = me.relations[foe].counters[Bond::AtWar];
        if me.relations[foe].chosen_war == Some(WarKind::Dogpile) {
            ai.weights.diplomacy.dogpile_age_factor * turns + ai.weights.diplomacy.dogpile_age_offset
        } else {
            turns
        }
    };
    let Some(youngest) = view.foes().iter().map(age).min() else { return };
    let mut sides = view.personality().war.hire_rand;
    if youngest < ai.weights.diplomacy.hire_young_war_turns {
        sides = percent(sides, ai.weights.diplomacy.hire_percent_per_turn * youngest) + 1;
    }
    if youngest < ai.weights.diplomacy.hire_new_war_turns {
        sides = sides / ai.weights.diplomacy.hire_new_war_divisor + 1;
    }
    let mut dice = Roll::Hiring.dice(view, other.index());
    if dice.one_in(sides) {
        open_talks(ai, seat, other, None, |weights, view, rival| war_for_pay(weights, view, rival, &mut dice));
    }
}

fn war_for_pay(weights: &Weights, view: View, rival: &Rival, dice: &mut Dice) -> Proposal {
    let crowd = (view.living_teams() / weights.diplomacy.hire_crowd_divisor).max(2) as usize;
    let targets =
        view.rivals().filter(|it| it.foes.contains(view.me().id) && it.master.is_none() && it.foes.len() < crowd);
    let jobs = targets
        .map(|target| Item::WarOn(target.id))
        .filter(|&job| rival.role == Role::Ai && rival.them().can_give(job));
    asking_for(rival, jobs, dice, |job, dice| {
        let mut bargain = Bargain::new(rival);
        bargain.get(job);
        for _ in 0..weights.diplomacy.hire_max_techs {
            let unoffered = rival.us().techs().map(Item::Tech).filter(|tech| !bargain.deal.give.contains(tech));
            if let Some(Ok(tech)) = pick(rival.us(), rival.them(), unoffered, dice).filter(|_| bargain.gap() > 0) {
                bargain.give(tech);
            }
        }
        bargain.even_with_gold();
        if bargain.deal.give.is_empty() { Proposal::Nothing } else { bargain.close(view, WAR_SHARE) }
    })
}

/// A leader at war offers a tech for as many of the rival's spare soldiers as it is worth.
pub(super) fn buy_soldiers(ai: &mut AiState, seat: &mut Seat, other: PlayerId) {
    let view = seat.view();
    if !view.rules().systems.unit_trade || view.foes().is_empty() || view.me().accounts.in_trouble {
        return;
    }
    let mut dice = Roll::Hiring.dice(view, other.index());
    if !dice.one_in(view.personality().war.hire_rand / ai.weights.diplomacy.hire_new_war_divisor + 1) {
        return;
    }
    open_talks(ai, seat, other, None, |_, view, rival| {
        let Some(tech) = pick_tech(rival.us(), rival.them(), &mut dice) else { return Proposal::Nothing };
        let mut bargain = Bargain::new(rival);
        bargain.give(tech);
        // One from a city, since its owner judges each by the guards that would stay.
        let mut spare: Vec<_> =
            rival.them().soldiers().filter(|it| rival.them().would_give(Item::Unit(it.0)).is_ok()).collect();
        spare.sort_by_key(|&(_, tile)| tile);
        spare.dedup_by_key(|&mut (_, tile)| tile);
        for (unit, _) in spare {
            if bargain.gap() < 0 {
                bargain.get(Item::Unit(unit));
            }
        }
        if bargain.deal.get.is_empty() {
            return Proposal::Nothing;
        }
        bargain.even_with_gold();
        bargain.close(view, TRADE_SHARE)
    });
}

//! What any leader may propose to any other: treaties, swaps, and a war for pay.

use super::Approach;
use super::bargain::{Bargain, pick, pick_tech};
use crate::Roll;
use crate::prelude::*;

pub(super) fn treaty(rival: &Rival, treaty: Treaty) -> Approach {
    match rival.us().can_sign(treaty) && rival.us().would_sign(treaty).is_ok() {
        true => Approach::trying(rival, Deal::treaty(treaty)),
        false => Approach::Nothing,
    }
}

/// Goes on with one of the items that the rival would give, or ends with its refusal.
fn asking_for(
    rival: &Rival,
    items: impl Iterator<Item = Item>,
    dice: &mut Dice,
    then: impl FnOnce(Item, &mut Dice) -> Approach,
) -> Approach {
    match pick(rival.them(), rival.us(), items, dice) {
        None => Approach::Nothing,
        Some(Err((item, denial))) => Approach::Refused { by: rival.id, deal: Deal::swap([], [item]), denial },
        Some(Ok(item)) => then(item, dice),
    }
}

pub(super) fn techs(view: View, rival: &Rival, dice: &mut Dice) -> Approach {
    asking_for(rival, rival.them().techs().map(Item::Tech), dice, |wanted, dice| {
        let mut bargain = Bargain::new(rival);
        bargain.get(wanted);
        pick_tech(rival.us(), rival.them(), dice).into_iter().for_each(|tech| bargain.give(tech));
        bargain.even_with_gold();
        if bargain.deal.give.is_empty() {
            Approach::Nothing
        } else {
            bargain.close(view, view.trade_share(rival.id).unwrap_or(formula::TRADE_SHARE))
        }
    })
}

/// Two AIs do not compare values, but an AI does not lose by a human.
fn plain_swap(view: View, rival: &Rival, give: Item, get: Item) -> Approach {
    match super::is_ai_to_human(view, rival) && rival.us().values(get) < rival.them().values(give) {
        true => Approach::Nothing,
        false => Approach::trying(rival, Deal::swap([give], [get])),
    }
}

pub(super) fn resources(view: View, rival: &Rival, dice: &mut Dice) -> Approach {
    let us = rival.us();
    let them = rival.them();
    let useful = |giver: Party, taker: Party| -> Vec<Item> {
        giver.resources(1).map(Item::Resource).filter(|&item| taker.values(item) > 0).collect()
    };
    let Some(Ok(spare)) = pick(us, them, useful(us, them).into_iter(), dice) else { return Approach::Nothing };
    asking_for(rival, useful(them, us).into_iter(), dice, |wanted, _| plain_swap(view, rival, spare, wanted))
}

pub(super) fn maps(view: View, rival: &Rival, _: &mut Dice) -> Approach {
    let us = rival.us();
    match us.can_give(Item::Map)
        && us.would_give(Item::Map).is_ok()
        && us.values(Item::Map) > view.rules().defines.value_step
    {
        true => plain_swap(view, rival, Item::Map, Item::Map),
        false => Approach::Nothing,
    }
}

impl Mind {
    /// A leader at war offers an AI up to two techs, and gold, to join in. It tries hardest while the war is young.
    pub(super) fn hire(&mut self, seat: &mut Seat, other: PlayerId) {
        let view = seat.view();
        let me = seat.view().me();
        let age = |foe: PlayerId| {
            let turns = me.relations[foe].counters[Bond::AtWar];
            if me.relations[foe].chosen_war == Some(WarKind::Dogpile) { 2 * turns + 5 } else { turns }
        };
        let Some(youngest) = view.foes().iter().map(age).min() else { return };
        let mut sides = view.personality().war.hire_rand;
        if youngest < 10 {
            sides = percent(sides, 10 * youngest) + 1;
        }
        if youngest < 4 {
            sides = sides / 4 + 1;
        }
        let mut dice = Roll::Hiring.dice(view, other.index());
        if dice.one_in(sides) {
            self.open_talks(seat, other, None, |view, rival| war_for_pay(view, rival, &mut dice));
        }
    }
}

fn war_for_pay(view: View, rival: &Rival, dice: &mut Dice) -> Approach {
    let crowd = (view.living_teams() / 2).max(2) as usize;
    let targets =
        view.rivals().filter(|it| it.foes.contains(view.me().id) && it.master.is_none() && it.foes.len() < crowd);
    let jobs = targets
        .map(|target| Item::WarOn(target.id))
        .filter(|&job| rival.role == Role::Ai && rival.them().can_give(job));
    asking_for(rival, jobs, dice, |job, dice| {
        let mut bargain = Bargain::new(rival);
        bargain.get(job);
        for _ in 0..2 {
            let unoffered = rival.us().techs().map(Item::Tech).filter(|tech| !bargain.deal.give.contains(tech));
            if let Some(Ok(tech)) = pick(rival.us(), rival.them(), unoffered, dice).filter(|_| bargain.gap() > 0) {
                bargain.give(tech);
            }
        }
        bargain.even_with_gold();
        if bargain.deal.give.is_empty() { Approach::Nothing } else { bargain.close(view, formula::WAR_SHARE) }
    })
}

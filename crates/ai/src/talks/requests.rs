//! What only an AI asks, and only of a human: pressure, pleas and demands. And its gifts to one that is far behind.

use super::bargain::pick_tech;
use super::{Approach, is_ai_to_human};
use crate::prelude::*;

const LEAST_GOLD_DEMANDED: i32 = 50;
const LEAST_MAP_DEMANDED: i32 = 100;

fn request(view: View, rival: &Rival, item: impl FnOnce() -> Option<Item>) -> Approach {
    let item = is_ai_to_human(view, rival).then(item).flatten().filter(|&item| rival.them().can_give(item));
    item.map_or(Approach::Nothing, |item| Approach::Offer(Deal::swap([], [item])))
}

pub(super) fn conversion(view: View, rival: &Rival, _: &mut Dice) -> Approach {
    request(view, rival, || view.me().state_religion().map(Item::Religion))
}

pub(super) fn civic(view: View, rival: &Rival, _: &mut Dice) -> Approach {
    request(view, rival, || view.personality().favorite_civic.map(Item::Civic))
}

pub(super) fn call_to_arms(view: View, rival: &Rival, dice: &mut Dice) -> Approach {
    let memories = &view.me().relations[rival.id].memories;
    let is_trusted = memories[Memory::DeclaredWar] + memories[Memory::HiredWarAlly] == 0;
    let wars = view.foes().iter().map(Item::WarOn);
    request(view, rival, || dice.choose(wars.filter(|&war| is_trusted && rival.them().can_give(war))))
}

pub(super) fn embargo(view: View, rival: &Rival, _: &mut Dice) -> Approach {
    request(view, rival, || view.me().worst_enemy.map(Item::Embargo))
}

fn is_far_behind(view: View, rival: &Rival) -> bool {
    rival.assets() < view.assets() / 2
}

/// The game reads this threshold, and the one for demands, from the human's leader.
pub(super) fn gift(view: View, rival: &Rival, dice: &mut Dice) -> Approach {
    let is_kind = is_ai_to_human(view, rival) && rival.is_above(Threshold::NoHelp, rival.us().attitude());
    let tech = (is_kind && is_far_behind(view, rival)).then(|| pick_tech(rival.us(), rival.them(), dice)).flatten();
    tech.map_or(Approach::Nothing, |tech| Approach::Offer(Deal::swap([tech], [])))
}

pub(super) fn plea(view: View, rival: &Rival, dice: &mut Dice) -> Approach {
    request(view, rival, || pick_tech(rival.them(), rival.us(), dice).filter(|_| !is_far_behind(view, rival)))
}

pub(super) fn tribute(view: View, rival: &Rival, dice: &mut Dice) -> Approach {
    request(view, rival, || {
        let [gold, map, tech, resource] =
            [(); 4].map(|()| dice.one_in(view.personality().trade.contact_rands[Contact::DemandTribute]));
        let can_bully = (gold || map || tech || resource)
            && !rival.is_above(Threshold::DemandTribute, rival.us().attitude())
            && view.check(&Command::DeclareWar(rival.id)).is_ok()
            && view.me().intent.plan.as_ref().is_none_or(|plan| plan.victim != rival.id)
            && view.power() > rival.defensive_power();
        let them = can_bully.then(|| rival.them())?;
        let sum = (them.gold_on_offer() - LEAST_GOLD_DEMANDED) / 10 * 10;
        let is_common = |&tech: &TechId| view.rivals().filter(|other| other.techs().contains(tech)).count() >= 2;
        let has_map = them.can_give(Item::Map) && rival.us().values(Item::Map) > LEAST_MAP_DEMANDED;
        (gold && sum > LEAST_GOLD_DEMANDED)
            .then_some(Item::Gold(sum))
            .or((map && has_map).then_some(Item::Map))
            .or_else(|| dice.choose(them.techs().filter(is_common)).filter(|_| tech).map(Item::Tech))
            .or_else(|| dice.choose(them.resources(1)).filter(|_| resource).map(Item::Resource))
    })
}

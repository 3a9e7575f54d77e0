//! What only an AI asks, and only of a human: pressure, pleas and demands. And its gifts to one that is far behind.

use super::bargain::pick_tech;
use super::talks::{Proposal, is_ai_to_human};
use crate::weights::Weights;
use regent_game::{Command, Deal, Dice, Item, Rival, View};
use regent_rules::{Contact, Memory, TechId, Threshold};

fn request(view: View, rival: &Rival, item: impl FnOnce() -> Option<Item>) -> Proposal {
    let item = is_ai_to_human(view, rival).then(item).flatten().filter(|&item| rival.them().can_give(item));
    item.map_or(Proposal::Nothing, |item| Proposal::Offer(Deal::swap([], [item])))
}

pub(super) fn ask_conversion(view: View, rival: &Rival) -> Proposal {
    request(view, rival, || view.me().state_religion().map(Item::Religion))
}

pub(super) fn ask_civic(view: View, rival: &Rival) -> Proposal {
    request(view, rival, || view.personality().favorite_civic.map(Item::Civic))
}

pub(super) fn call_to_arms(view: View, rival: &Rival, dice: &mut Dice) -> Proposal {
    let memories = &view.me().relations[rival.id].memories;
    let is_trusted = memories[Memory::DeclaredWar] + memories[Memory::HiredWarAlly] == 0;
    let wars = view.foes().iter().map(Item::WarOn);
    request(view, rival, || dice.choose(wars.filter(|&war| is_trusted && rival.them().can_give(war))))
}

pub(super) fn ask_embargo(view: View, rival: &Rival) -> Proposal {
    request(view, rival, || view.me().worst_enemy.map(Item::Embargo))
}

fn is_far_behind(weights: &Weights, view: View, rival: &Rival) -> bool {
    rival.assets() < view.assets() / weights.diplomacy.far_behind_divisor
}

/// A tech for a human who is far behind. The real game reads the attitude threshold from the human's leader.
pub(super) fn offer_gift(weights: &Weights, view: View, rival: &Rival, dice: &mut Dice) -> Proposal {
    let is_kind = is_ai_to_human(view, rival) && rival.is_above(Threshold::NoHelp, rival.us().attitude());
    let tech =
        (is_kind && is_far_behind(weights, view, rival)).then(|| pick_tech(rival.us(), rival.them(), dice)).flatten();
    tech.map_or(Proposal::Nothing, |tech| Proposal::Offer(Deal::swap([tech], [])))
}

pub(super) fn ask_help(weights: &Weights, view: View, rival: &Rival, dice: &mut Dice) -> Proposal {
    request(view, rival, || pick_tech(rival.them(), rival.us(), dice).filter(|_| !is_far_behind(weights, view, rival)))
}

pub(super) fn demand_tribute(weights: &Weights, view: View, rival: &Rival, dice: &mut Dice) -> Proposal {
    let w = &weights.diplomacy;
    request(view, rival, || {
        let [gold, map, tech, resource] =
            [(); 4].map(|()| dice.one_in(view.personality().trade.contact_rands[Contact::DemandTribute]));
        let can_bully = (gold || map || tech || resource)
            && !rival.is_above(Threshold::DemandTribute, rival.us().attitude())
            && view.check(&Command::DeclareWar(rival.id)).is_ok()
            && view.me().intent.plan.as_ref().is_none_or(|plan| plan.victim != rival.id)
            && view.power() > rival.defensive_power();
        let them = can_bully.then(|| rival.them())?;
        let sum = (them.gold_on_offer() - w.min_gold_demand) / w.gold_demand_step * w.gold_demand_step;
        let is_common = |&tech: &TechId| {
            view.rivals().filter(|other| other.techs().contains(tech)).count() >= w.demanded_tech_knowers
        };
        let has_map = them.can_give(Item::Map) && rival.us().values(Item::Map) > w.min_map_demand;
        (gold && sum > w.min_gold_demand)
            .then_some(Item::Gold(sum))
            .or((map && has_map).then_some(Item::Map))
            .or_else(|| dice.choose(them.techs().filter(is_common)).filter(|_| tech).map(Item::Tech))
            .or_else(|| dice.choose(them.resources(1)).filter(|_| resource).map(Item::Resource))
    })
}

//! A leader's diplomacy for the turn: whom it contacts, and about what.

use super::peace::seek_peace;
use super::requests::{ask_civic, ask_conversion, ask_embargo, ask_help, call_to_arms, demand_tribute, offer_gift};
use super::talks::{DealFinder, are_on_speaking_terms, roll_contacts};
use super::trades::{buy_soldiers, hire_war_ally, offer_treaty, trade_maps, trade_resources, trade_techs};
use super::vassals::{deal_as_master, free_colonies, offer_alliance_or_vassalage};
use crate::state::ai::AiState;
use regent_game::{Command, Decision, PlayerSet, Seat, Treaty};
use regent_rules::Contact;
use regent_rules::formula::Role;

/// The subjects of talks in peace, in the order in which they come up, after any offer of an alliance or vassalage.
const IN_PEACE: [(Contact, DealFinder); 12] = [
    (Contact::ReligionPressure, |_, view, rival, _| ask_conversion(view, rival)),
    (Contact::CivicPressure, |_, view, rival, _| ask_civic(view, rival)),
    (Contact::JoinWar, |_, view, rival, dice| call_to_arms(view, rival, dice)),
    (Contact::StopTrading, |_, view, rival, _| ask_embargo(view, rival)),
    (Contact::GiveHelp, offer_gift),
    (Contact::AskForHelp, ask_help),
    (Contact::DemandTribute, demand_tribute),
    (Contact::OpenBorders, |_, _, rival, _| offer_treaty(rival, Treaty::OpenBorders)),
    (Contact::DefensivePact, |_, _, rival, _| offer_treaty(rival, Treaty::Pact)),
    (Contact::TradeTech, |_, view, rival, dice| trade_techs(view, rival, dice)),
    (Contact::TradeBonus, |_, view, rival, dice| trade_resources(view, rival, dice)),
    (Contact::TradeMap, |_, view, rival, _| trade_maps(view, rival)),
];

pub(crate) fn conduct_diplomacy(ai: &mut AiState, seat: &mut Seat) {
    if ai.is_due(seat.view(), ai.weights.diplomacy.review_turns) {
        cancel_unwanted_agreements(seat);
        free_colonies(&ai.weights, &ai.war, seat);
    }
    let met = seat.view().me().met;
    let humans = seat.view().rivals().filter(|it| it.role == Role::Human).map(|it| it.id).collect::<PlayerSet>();
    for other in met.minus(humans).iter().chain(humans.iter()) {
        let Some(rival) = seat.view().rival(other) else { continue };
        if rival.foes.contains(seat.view().me().id) {
            seek_peace(ai, seat, other);
        } else if are_on_speaking_terms(&rival) {
            offer_alliance_or_vassalage(ai, seat, other);
            deal_as_master(ai, seat, other);
            hire_war_ally(ai, seat, other);
            buy_soldiers(ai, seat, other);
            roll_contacts(ai, seat, other, &IN_PEACE);
        }
    }
}

fn cancel_unwanted_agreements(seat: &mut Seat) {
    let view = seat.view();
    let unwanted = view.agreements().filter_map(|it| Some((it.clone(), view.would_keep(it).err()?)));
    for (agreement, denial) in unwanted.collect::<Vec<_>>() {
        if let (Ok(()), Some(partner)) =
            (seat.send(&Command::Cancel(agreement.serial)), agreement.partner_of(seat.view().me().id))
        {
            seat.note(|_| (Decision::Cancellation(partner, agreement.tie), denial.into()));
        }
    }
}

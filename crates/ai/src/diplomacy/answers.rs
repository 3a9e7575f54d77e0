//! Answers to other players' offers.

use crate::weights::Weights;
use regent_game::{Command, Offer, Rival, Seat, View};
use regent_rules::formula::{Consent, Grounds, Role, deny_if};
use regent_rules::{Attitude, Contact};

/// Answers every offer that waits for this seat. It need not be the seat's turn.
pub(crate) fn answer_offers(weights: &Weights, seat: &mut Seat) {
    loop {
        let view = seat.view();
        let Some(offer) = view.offers().next() else { return };
        let serial = offer.serial;
        let from = offer.from;
        let me = view.me().id;
        let is_legal = view.check(&Command::Answer { offer: serial, accept: true }).is_ok();
        let answer = view.rival(from).filter(|_| is_legal).map(|rival| consider_offer(weights, view, &rival, offer));
        if let Some(Err(denial)) = answer {
            seat.note_refusal(me, from, offer.deal.clone(), denial);
        }
        if seat.send(&Command::Answer { offer: serial, accept: answer == Some(Ok(())) }).is_err() {
            return;
        }
    }
}

/// The game has no rule for how a human answers an AI's request, so the AI in a human's seat uses a simple one.
fn consider_offer(weights: &Weights, view: View, rival: &Rival, offer: &Offer) -> Consent {
    let us = rival.us();
    if view.me().role != Role::Human || !offer.deal.is_request() {
        return us.would_accept(&offer.deal);
    }
    if offer.contact == Some(Contact::DemandTribute) {
        let power = view.power();
        let theirs = rival.own_power();
        let is_cowed = rival.frontier.on_homeland
            && 3 * i64::from(theirs) > weights.diplomacy.tribute_power_thirds * i64::from(power);
        return deny_if(!is_cowed, Grounds::WeAreStrong.since(("its power", power), ("the asker's", theirs)));
    }
    offer.deal.get.iter().try_for_each(|&item| us.would_give(item))?;
    deny_if(us.attitude() < Attitude::Pleased, Grounds::Attitude.plainly())
}
